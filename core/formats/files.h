#pragma once

#include "core/model/project.h"

/// Files by their extension. Each function throws an Error that names the file, the place and the
/// cause, and a failure to write leaves the old file whole.
namespace mapwright {

enum class FileFormat { Project, Tmx, Tmj, Text, Png };

/// Unset for an extension that we do not know. Letter case does not matter.
MAPWRIGHT_EXPORT std::optional<FileFormat> formatOf(const QString& path);
MAPWRIGHT_EXPORT FileFormat requireFormatOf(const QString& path);

/// Opens a project, or a text map as a new project with that one level. Runs no generator.
MAPWRIGHT_EXPORT Project openProject(const QString& path);

MAPWRIGHT_EXPORT void saveProject(const Project& project, const QString& path);

/// Writes one level as TMX, TMJ, text or PNG. The built-in art that a map uses goes beside it.
MAPWRIGHT_EXPORT void exportLevel(const Project& project, const Level& level,
                                  const ExportSettings& settings);

} // namespace mapwright
