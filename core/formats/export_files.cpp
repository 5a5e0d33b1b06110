#include "core/formats/export_files.h"

#include "core/formats/source_files.h"
#include "core/tr.h"

#include <QBuffer>

#include <list>

namespace mapwright {

namespace {

/// The same for any two paths of one file, whether or not it exists.
QString identityOf(const QString& path)
{
    const QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    return file.exists() ? file.canonicalFilePath() : file.filePath();
}

bool fileHolds(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.size() == bytes.size() &&
           file.open(QIODevice::ReadOnly) && file.readAll() == bytes;
}

} // namespace

ExportFiles::ExportFiles(const Project& project, const QString& target) : m_target(target)
{
    for (const QString& path : sourceFilesOf(project))
        m_sources.insert(identityOf(path));
    if (m_sources.contains(identityOf(target)))
        throw Error(Tr::tr(
            "the project uses this as an image, tileset or template, so it is not replaced"));
}

bool ExportFiles::holds(const QString& path) const
{
    const QString relative = folder().relativeFilePath(path);
    return QDir::isRelativePath(relative) && !relative.startsWith("../");
}

QString ExportFiles::add(const QString& name, const QByteArray& bytes)
{
    const QString suffix = QFileInfo(name).suffix();
    const QString ending = suffix.isEmpty() ? QString() : u'.' + suffix;
    const auto pathFor = [&](const QString& stem) {
        return QDir::cleanPath(folder().absoluteFilePath(stem + ending));
    };
    // The folder may be moved to a system where letter case does not tell names apart.
    const auto keyOf = [](const QString& path) { return identityOf(path).toCaseFolded(); };
    const QString path =
        pathFor(firstFreeName(name.chopped(ending.size()), "-", [&](const QString& stem) {
            const QString tried = pathFor(stem);
            if (const auto added = m_added.constFind(keyOf(tried)); added != m_added.cend())
                return added->path != tried || added->bytes != bytes;
            return m_sources.contains(identityOf(tried)) && !fileHolds(tried, bytes);
        }));
    if (!m_sources.contains(identityOf(path)))
        m_added[keyOf(path)] = {path, bytes};
    return path;
}

void ExportFiles::write(const ByteSource& targetBytes) const
{
    PendingFile target(m_target.filePath(), targetBytes);
    // Newest first, so that a failure removes each file before the folder made for it.
    std::list<PendingFile> pending;
    for (const File& file : m_added)
        aboutFile(file.path, [&] { pending.emplace_front(file.path, sourceOf(file.bytes)); });
    for (auto next = pending.rbegin(); const File& file : m_added)
        aboutFile(file.path, [&] { (next++)->commit(); });
    target.commit();
}

QByteArray pngBytes(const QImage& image)
{
    QBuffer buffer;
    // Qt turns this into zlib's level 3, the last of its fast ones.
    constexpr int quality = 65;
    if (!image.save(&buffer, "PNG", quality))
        throw Error(Tr::tr("there is not enough memory"));
    return buffer.data();
}

} // namespace mapwright
