#include "core/formats/export_files.h"

#include "core/base/backups.h"
#include "core/base/tr.h"
#include "core/formats/source_files.h"
#include "core/generate/script_steps.h"

#include <QBuffer>
#include <QCryptographicHash>

#include <list>

namespace mapwright {

namespace {

bool fileHasContent(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.size() == bytes.size() &&
           file.open(QIODevice::ReadOnly) && file.readAll() == bytes;
}

} // namespace

ExportFiles::ExportFiles(const Project& project, const QString& target, ExportLog log,
                         ExportPipe pipe)
    : m_target(target), m_log(std::move(log)), m_pipe(std::move(pipe))
{
    for (const QString& path : sourceFilesOf(project))
        m_sources.insert(realPathOf(path));
    if (!m_pipe.send && m_sources.contains(realPathOf(target)))
        throw Error(Tr::tr(
            "the project uses this as an image, tileset or template, so it is not replaced"));
    for (const QString& script : scriptPathsOf(project.levels)) {
        if (!m_pipe.send && realPathOf(script) == realPathOf(target))
            throw Error(Tr::tr("a recipe runs this script, so it is not replaced"));
    }
}

std::optional<QString> ExportFiles::reachablePath(const QString& path) const
{
    const QDir realFolder(realPathOf(folder().path()));
    const QString real = realPathOf(path);
    for (const QString& relativePath :
         {folder().relativeFilePath(path), realFolder.relativeFilePath(real)}) {
        const QString asText = QDir::cleanPath(folder().absoluteFilePath(relativePath));
        if (realPathOf(asText) == real &&
            realPathOf(realFolder.absoluteFilePath(relativePath)) == real)
            return asText;
    }
    return std::nullopt;
}

QString ExportFiles::add(const QString& name, const QByteArray& bytes)
{
    const QString suffix = QFileInfo(name).suffix();
    const QString extension = suffix.isEmpty() ? QString() : u'.' + suffix;
    const auto pathFor = [&](const QString& stem) {
        return QDir::cleanPath(folder().absoluteFilePath(stem + extension));
    };
    // The folder may later be moved to a case-insensitive file system.
    const auto keyOf = [](const QString& path) { return realPathOf(path).toCaseFolded(); };
    const QString path =
        pathFor(firstFreeName(name.chopped(extension.size()), "-", [&](const QString& stem) {
            const QString tried = pathFor(stem);
            if (const auto added = m_added.constFind(keyOf(tried)); added != m_added.cend())
                return added->path != tried || added->bytes != bytes;
            return m_sources.contains(realPathOf(tried)) && !fileHasContent(tried, bytes);
        }));
    if (!m_sources.contains(realPathOf(path)))
        m_added[keyOf(path)] = {path, bytes};
    return path;
}

QStringList ExportFiles::writeToPipe(const ByteSource& targetBytes) const
{
    QByteArray bytes;
    targetBytes([&](QByteArrayView block) { bytes.append(block); });
    QStringList extraFiles;
    for (const File& file : m_added)
        extraFiles << file.path;
    const auto send = [&] { m_pipe.send(bytes, extraFiles); };
    if (m_pipe.writesExtraFiles)
        return writeWith(nullptr, {}, !m_log.guardsAllFiles(), send);
    send();
    return {};
}

QStringList ExportFiles::write(const ByteSource& targetBytes) const
{
    if (m_pipe.send)
        return writeToPipe(targetBytes);

    QCryptographicHash hash(QCryptographicHash::Sha1);
    PendingFile target(m_target.filePath(), [&](const ByteSink& sink) {
        targetBytes([&](QByteArrayView bytes) {
            hash.addData(bytes);
            sink(bytes);
        });
    });
    return writeWith(&target, {{m_target.absoluteFilePath(), hash.result()}},
                     !m_log.guardsAllFiles());
}

QStringList ExportFiles::earlierTargets(const QFileInfoList& files) const
{
    QStringList targets;
    for (const QFileInfo& file : files) {
        if (const QString target = m_log.ownTargetOf(file.filePath());
            QFileInfo::exists(target) && target != realPathOf(m_target.filePath()))
            targets << target;
    }
    return targets;
}

QStringList ExportFiles::writeKeepingTarget(const QByteArray& newTarget) const
{
    if (QFileInfo(m_target.filePath()).isFile())
        return writeWith(nullptr, {}, true);
    PendingFile target(m_target.filePath(), sourceOf(newTarget));
    return writeWith(&target, {}, true);
}

QStringList ExportFiles::writeWith(PendingFile* target, Digests digests, bool keepsBackups,
                                   const std::function<void()>& beforeCommit) const
{
    for (const File& file : m_added)
        digests.append({file.path, QCryptographicHash::hash(file.bytes, QCryptographicHash::Sha1)});
    QList<ExportConflict> conflicts;
    for (const auto& [path, digest] : std::as_const(digests)) {
        if (const std::optional<ExportConflict> conflict = m_log.conflictAt(path, digest))
            conflicts << *conflict;
    }
    if (!conflicts.isEmpty())
        throw ExportRefused(conflicts);

    // Newest first, so that after a failure each file is removed before the folder created for it.
    std::list<PendingFile> pending;
    for (const File& file : m_added)
        aboutFile(file.path, [&] { pending.emplace_front(file.path, sourceOf(file.bytes)); });
    if (beforeCommit)
        beforeCommit();
    QStringList warnings;
    for (auto next = pending.rbegin(); const File& file : m_added) {
        const auto commit = [&] { aboutFile(file.path, [&] { (next++)->commit(); }); };
        if (!keepsBackups || fileHasContent(file.path, file.bytes) || isUnchangedExport(file.path))
            commit();
        else if (replaceKeepingBackup(file.path, commit))
            warnings << backupWarning(file.path);
    }
    if (target)
        target->commit();
    for (const auto& [path, digest] : std::as_const(digests))
        m_log.record(path, digest, m_target.absoluteFilePath());
    return warnings;
}

QByteArray pngBytes(QImage image)
{
    // A new image has the screen's resolution, so the editor and the command line would differ.
    constexpr int dotsPerMetre = 3780;
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    QBuffer buffer;
    // Qt maps this to zlib level 3, the highest of the fast levels.
    constexpr int quality = 65;
    if (!image.save(&buffer, "PNG", quality))
        throw Error(Tr::tr("there is not enough memory"));
    return buffer.data();
}

} // namespace mapwright
