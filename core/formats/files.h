#pragma once

#include "core/model/project.h"

#include <QFileInfo>

/// Files by their extension. Each function throws an Error that names the file, the place and the
/// cause, and a failure to write leaves the old file whole.
namespace mapwright {

enum class FileFormat { Project, Tmx, Tmj, Text, Png };

/// Unset for an extension that we do not know. Letter case does not matter.
MAPWRIGHT_EXPORT std::optional<FileFormat> formatOf(const QString& path);
MAPWRIGHT_EXPORT FileFormat requireFormatOf(const QString& path);

/// The file with the symbolic links in its path resolved, as far as that path exists. The relative
/// paths in a project count from the folder of this.
MAPWRIGHT_EXPORT QFileInfo realFileOf(const QString& path);

/// Opens a project, or a Tiled or text map as a new project with that one level. Runs no generator.
/// What a Tiled map misses or cannot keep is added to `warnings`, each line naming the file.
MAPWRIGHT_EXPORT Project openProject(const QString& path, QStringList* warnings = nullptr);

MAPWRIGHT_EXPORT void saveProject(const Project& project, const QString& path);

/// Writes one level as TMX, TMJ, text or PNG. Art that has no file of its own goes beside a map.
/// It replaces none of the project's source files. Returns warnings: what a preset had to change,
/// and what its engine will not take.
MAPWRIGHT_EXPORT QStringList exportLevel(const Project& project, const Level& level,
                                         const ExportSettings& settings);

} // namespace mapwright
