#include "editor/ui/window/save_task.h"

#include "core/formats/files.h"
#include "core/formats/registry.h"
#include "core/storage/file_lock.h"

#include <QFileInfo>

namespace mapwright {

SaveTask::Result SaveTask::run() const
{
    constexpr std::chrono::seconds timeout(10);
    const QString name = QFileInfo(path).fileName();
    FileLock lock(path);
    if (!lock.acquire(timeout))
        throw Error(
            Tr::tr("Another program is changing %1. Save again when it has finished.").arg(name));
    const QByteArray onDisk = FileWatch::Contents::of(path).digest;
    if (expectedDigest && !onDisk.isEmpty() && onDisk != *expectedDigest)
        throw Error(
            Tr::tr("Another program has just changed %1. Reload it, or save again to replace it.")
                .arg(name));
    if (!onDisk.isEmpty() && MapSync::stampsOf(expectedStamps.keys()) != expectedStamps)
        throw Error(
            Tr::tr("Another program is changing %1. Save again when it has finished.").arg(name));

    Result result{.baseline = project, .warnings = saveDocument(project, path, options)};
    if (!isMapDocument(path)) {
        result.contents = FileWatch::Contents::of(path);
        return result;
    }
    // Later versions of the files are compared with a reading, so the baseline is one too.
    result.stamps = MapSync::stampsOf(filesOfMapDocument(project, path));
    try {
        const Project reread = openProject(path);
        if (MapSync::stampsOf(result.stamps.keys()) == result.stamps)
            result.baseline = reread;
    } catch (const Error& error) {
        result.warnings << error.message();
    }
    return result;
}

} // namespace mapwright
