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
        result.stamps.emplace();
        return result;
    }
    // A file that is new to the map, such as the rules of another folder, may differ from the
    // document.
    const MapSync::Stamps stamps = MapSync::stampsOf(filesOfMapDocument(project, path));
    if (stamps.keys() != expectedStamps.keys())
        return result;
    // Later versions of the files are compared with a reading, so the baseline is one too.
    try {
        Project reread = openProject(path);
        reread.levels.first().id = project.levels.first().id;
        if (MapSync::stampsOf(stamps.keys()) == stamps) {
            result.baseline = reread;
            result.stamps = stamps;
        }
    } catch (const Error& error) {
        result.warnings << error.message();
    }
    return result;
}

} // namespace mapwright
