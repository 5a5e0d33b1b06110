#pragma once

#include "core/formats/registry.h"
#include "core/model/project.h"

#include <QFileInfo>

/// Files by their extension. Each function throws an Error that names the file, the place and the
/// cause, and a failure to write leaves the old file whole.
namespace mapwright {

/// Opens a project, or a map as a new project with its level. Runs no generator.
/// What a map misses or cannot keep is added to `warnings`, each line naming the file.
MAPWRIGHT_EXPORT Project openProject(const QString& path, QStringList* warnings = nullptr);

/// Adds a map to the project as a new level. The warnings do not name the file.
MAPWRIGHT_EXPORT void importMap(Project& project, const QString& path, QStringList& warnings);

MAPWRIGHT_EXPORT void saveProject(const Project& project, const QString& path);

/// Writes one level in the format of `settings.path`. Art that has no file of its own goes beside a
/// map. It replaces none of the project's source files. Returns warnings: what a preset had to
/// change, and what its engine will not take.
MAPWRIGHT_EXPORT QStringList exportLevel(const Project& project, const Level& level,
                                         const ExportSettings& settings);

} // namespace mapwright
