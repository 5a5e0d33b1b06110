#include "core/formats/level_export.h"

#include "core/formats/export_files.h"
#include "core/formats/export_names.h"
#include "core/formats/files.h"
#include "core/model/world_geometry.h"
#include "core/model/world_links.h"

namespace mapwright {

QStringList exportLevel(const Project& project, const Level& level, const ExportSettings& settings,
                        const ExportGuard& guard)
{
    requireFormatOf(settings.path);
    return aboutFile(settings.path, [&] { return pipeLevel(project, level, settings, guard, {}); });
}

QStringList pipeLevel(const Project& project, const Level& level, const ExportSettings& settings,
                      const ExportGuard& guard, const ExportPipe& pipe)
{
    ExportFiles files(project, settings.path,
                      ExportLog(guard, ownerOfExport(project, level, settings.path)), pipe);
    QStringList warnings;
    Project withLevel = project;
    int id = level.id;
    // The caller's level may be newer than the project's, or not be in it.
    if (Level* own = withLevel.level(level.id))
        *own = level;
    else
        id = withLevel.addLevel(level);
    requireFormatOf(settings.path)
        .write({withLevel, *withLevel.level(id), settings, files, warnings});
    return warnings;
}

const Level& ownerOfExport(const Project& project, const Level& level, const QString& path)
{
    return formatHas(path, Format::ExportsAllLevels) && !project.levels.isEmpty()
               ? project.levels.first()
               : level;
}

std::optional<ExportConflict> conflictOfTarget(const Project& project, const Level& level,
                                               const QString& path, const ExportGuard& guard)
{
    if (formatHas(path, Format::KeepsTarget))
        return std::nullopt;
    return ExportLog(guard, ownerOfExport(project, level, path)).conflictAt(path);
}

QList<int> levelsToExportWith(const Project& project, int levelId, const QString& path)
{
    if (!formatHas(path, Format::StoresLinks) || !project.world.contains(levelId))
        return {};
    QMultiMap<int, int> joined;
    for (const Border& border : bordersOf(project))
        joined.insert(border.neighbour, border.level);
    for (const WorldLink& link : linksOf(project)) {
        joined.insert(link.to.level, link.from.level);
        joined.insert(link.from.level, link.to.level);
    }
    QList<int> found{levelId};
    for (qsizetype next = 0; next < found.size(); ++next) {
        for (const int other : joined.values(found[next])) {
            if (project.world.contains(other) && !found.contains(other))
                found << other;
        }
    }
    return found.mid(1);
}

QHash<int, QString> filesLinkedWith(const Project& project, int levelId, const QString& path)
{
    const QFileInfo target(path);
    QHash<int, QString> files = exportNames(project);
    for (const Level& level : project.levels) {
        const QString& earlier = level.exportSettings.path;
        files[level.id] = formatOf(earlier) == formatOf(path)
                              ? earlier
                              : target.dir().filePath(files[level.id] + u'.' + target.suffix());
    }
    return realPathOf(files[levelId]) == realPathOf(path) ? files : QHash<int, QString>();
}

QList<int> exportedLevelsJoinedTo(const Project& project, int levelId,
                                  const QHash<int, QString>& files, const ExportGuard& guard)
{
    QList<int> joined = levelsToExportWith(project, levelId, files[levelId]);
    joined.removeIf([&](int id) {
        return !QFileInfo::exists(files[id]) ||
               ExportLog(guard, *project.level(id)).ownTargetOf(files[id]).isEmpty();
    });
    return joined;
}

QHash<int, QString> targetsOfAllLevels(const Project& project, const QString& like)
{
    const QFileInfo pattern(like);
    QHash<int, QString> targets;
    QSet<QString> taken;
    const auto take = [&](int id, const QString& name) {
        const QString free = firstFreeName(
            name, "-", [&](const QString& tried) { return taken.contains(tried.toCaseFolded()); });
        taken.insert(free.toCaseFolded());
        targets[id] = pattern.dir().filePath(free + u'.' + pattern.suffix());
    };
    for (const Level& level : project.levels) {
        const QFileInfo earlier(level.exportSettings.path);
        if (formatHas(like, Format::KeepsTarget) && earlier.suffix() == pattern.suffix() &&
            earlier.isFile() && earlier.dir() == pattern.dir())
            take(level.id, earlier.completeBaseName());
    }
    const QHash<int, QString> names = exportNames(project);
    for (const Level& level : project.levels) {
        if (!targets.contains(level.id))
            take(level.id, names[level.id]);
    }
    return targets;
}

} // namespace mapwright
