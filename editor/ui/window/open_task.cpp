#include "editor/ui/window/open_task.h"

#include "core/base/progress.h"
#include "core/formats/source_files.h"
#include "core/model/paint_index.h"
#include "core/render/image_reader.h"
#include "core/render/shared_images.h"

namespace mapwright {

namespace {

QList<std::shared_ptr<const QImage>> largeImagesOf(const Project& project)
{
    constexpr qint64 minPixels = qint64{256} * 256;
    qint64 pixelsLeft = qint64{40} << 20;
    const QStringList paths = imageFilesOf(project);
    QList<std::shared_ptr<const QImage>> images;
    Progress progress(paths.size());
    for (const QString& path : paths) {
        progress.next();
        const QSize size = readImageSize(path);
        if (const qint64 pixels = qint64{size.width()} * size.height();
            pixels >= minPixels && pixels <= pixelsLeft) {
            pixelsLeft -= pixels;
            images.append(sharedImage(path));
        }
    }
    return images;
}

} // namespace

OpenTask::Result OpenTask::operator()() const
{
    Progress progress(10);
    progress.next(8);
    // Get the digest first, so that a change made while the file is read is detected.
    Result result{FileWatch::Contents::of(path), MapSync::read(path, symbols)};
    progress.next();
    indexAllObjects(result.reading.project);
    progress.next();
    result.images = largeImagesOf(result.reading.project);
    return result;
}

} // namespace mapwright
