#pragma once

#include "core/formats/export_log.h"
#include "core/formats/export_pipe.h"
#include "core/model/project.h"

namespace mapwright {

/// Works like exportLevel() in files.h, but throws ExportRefused instead of replacing a file that
/// the guard protects.
MAPWRIGHT_EXPORT QStringList exportLevel(const Project& project, const Level& level,
                                         const ExportSettings& settings, const ExportGuard& guard);

/// Works like exportLevel(), but gives the target to `pipe`. Its errors do not name the target.
MAPWRIGHT_EXPORT QStringList pipeLevel(const Project& project, const Level& level,
                                       const ExportSettings& settings, const ExportGuard& guard,
                                       const ExportPipe& pipe);

/// Returns the level that the export log records for the file. A file of all levels counts as the
/// first level's.
MAPWRIGHT_EXPORT const Level& ownerOfExport(const Project& project, const Level& level,
                                            const QString& path);

/// Returns the reason why the guard would not let an export replace the file at `path`, if any.
MAPWRIGHT_EXPORT std::optional<ExportConflict> conflictOfTarget(const Project& project,
                                                                const Level& level,
                                                                const QString& path,
                                                                const ExportGuard& guard);

/// Returns the ids of the other levels whose exports go out of date with this level's export to
/// `path`, because links or edges join them to it, directly or not.
MAPWRIGHT_EXPORT QList<int> levelsToExportWith(const Project& project, int levelId,
                                               const QString& path);

/// Returns the file that links name for each level, when one level is exported to `path`. Returns
/// nothing if the other levels' links do not name `path`, so that this export does not affect them.
MAPWRIGHT_EXPORT QHash<int, QString> filesLinkedWith(const Project& project, int levelId,
                                                     const QString& path);

/// Returns those of levelsToExportWith() that this project has exported to their `files`.
MAPWRIGHT_EXPORT QList<int> exportedLevelsJoinedTo(const Project& project, int levelId,
                                                   const QHash<int, QString>& files,
                                                   const ExportGuard& guard);

/// Returns a file for each level id, in the folder and the format of the file `like`. It is named
/// after the level, unless the level already has a target there that belongs to the user.
MAPWRIGHT_EXPORT QHash<int, QString> targetsOfAllLevels(const Project& project,
                                                        const QString& like);

} // namespace mapwright
