#include "core/formats/level_export.h"

#include "core/formats/export_files.h"
#include "core/formats/files.h"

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

} // namespace mapwright
