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

} // namespace mapwright
