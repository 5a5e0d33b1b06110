#include "core/render/shared_images.h"

#include "core/render/image_reader.h"

#include <QDateTime>
#include <QFileInfo>
#include <QHash>
#include <mutex>

namespace mapwright {

namespace {

struct LoadedImage {
    /// The file's size and times, which change whenever it is written.
    std::tuple<qint64, QDateTime, QDateTime> stamp;
    std::once_flag loaded;
    QImage image;
};

struct LoadedImages {
    std::mutex mutex;
    QHash<QString, std::weak_ptr<LoadedImage>> byPath;
};

LoadedImages& loadedImages()
{
    // It is never destroyed, because a thread may still draw while the program ends.
    static auto* const images = new LoadedImages;
    return *images;
}

std::shared_ptr<LoadedImage> loadedImageFor(const QString& path)
{
    const QFileInfo file(path);
    const std::tuple stamp(file.size(), file.lastModified(), file.metadataChangeTime());
    const std::scoped_lock lock(loadedImages().mutex);
    std::weak_ptr<LoadedImage>& known = loadedImages().byPath[path];
    std::shared_ptr<LoadedImage> entry = known.lock();
    if (!entry || entry->stamp != stamp) {
        known = entry = std::make_shared<LoadedImage>();
        entry->stamp = stamp;
    }
    return entry;
}

} // namespace

std::shared_ptr<const QImage> sharedImage(const QString& path)
{
    // A small file can be read and written again within one tick of the file system's clock.
    constexpr qsizetype minSharedBytes = qsizetype{256} << 10;
    const std::shared_ptr<LoadedImage> entry = loadedImageFor(path);
    std::call_once(entry->loaded, [&] {
        entry->image = readImage(path).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    });
    if (entry->image.sizeInBytes() < minSharedBytes)
        forgetSharedImage(path);
    return {entry, &entry->image};
}

void forgetSharedImage(const QString& path)
{
    const std::scoped_lock lock(loadedImages().mutex);
    loadedImages().byPath.remove(path);
}

} // namespace mapwright
