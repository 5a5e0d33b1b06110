#pragma once

#include "core/formats/registry.h"
#include "core/model/project.h"

#include <QFileInfo>

/// Reads and writes files in the format given by their extension. Each function throws an Error
/// with the file, the location and the cause. A failed write leaves the old file intact.
namespace mapwright {

/// Opens a project, or opens a map as a new project with one level. Runs no generator. Adds a line
/// with the file's name to `warnings` for each part of a map that is missing or cannot be kept.
/// A Tiled map comes with its data file and the rules of its folder. `symbols` replaces the
/// folder's Conventions::symbols.
MAPWRIGHT_EXPORT Project openProject(const QString& path, QStringList* warnings = nullptr,
                                     const QMap<QString, QString>& symbols = {});

/// Adds a map to the project as a new level. The warnings do not name the file.
MAPWRIGHT_EXPORT void importMap(Project& project, const QString& path, QStringList& warnings);

/// Adds a tileset to the project, and returns its id.  The warnings and errors do not name the
/// file.
MAPWRIGHT_EXPORT int importTileset(Project& project, const QString& path, QStringList& warnings);

/// Adds the rules of a file whose format has Format::ReadsThemes as a theme, and gives it to the
/// level. `mapping` has the file's name for some terrain keys. The warnings and errors do not name
/// the file.
MAPWRIGHT_EXPORT void importTheme(Project& project, int levelId, const QString& path,
                                  const QMap<QString, QString>& mapping, QStringList& warnings);

MAPWRIGHT_EXPORT void saveProject(const Project& project, const QString& path);

/// Writes one level in the format of `settings.path`. Art that has no file of its own is written
/// next to a map. Never replaces the project's source files. Returns warnings about what the preset
/// had to change and what its engine does not support.
MAPWRIGHT_EXPORT QStringList exportLevel(const Project& project, const Level& level,
                                         const ExportSettings& settings);

} // namespace mapwright
