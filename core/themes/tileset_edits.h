#pragma once

#include "core/model/project.h"

/// Keeps a project's own tilesets in step with their files. Each throws Error with the cause, and
/// then leaves the project as it was.
namespace mapwright {

/// Refuses while a level, a theme or the legend has one of its tiles.
MAPWRIGHT_EXPORT void removeTileset(Project& project, int tilesetId);

/// Has all that refers to the image, tileset or template file `from` refer to `to`. A tileset that
/// could not be read is read from there.
MAPWRIGHT_EXPORT void relocateArtFile(Project& project, const QString& from, const QString& to);

/// Where the file `other` is if it has moved along with one that went from `from` to `to`.
MAPWRIGHT_EXPORT QString movedAlong(const QString& other, const QString& from, const QString& to);

/// Reads the tileset anew from a TSX or TSJ file. Its tiles keep their places in the sheet.
MAPWRIGHT_EXPORT void rereadTileset(Project& project, int tilesetId, const QString& path);

/// Whether an image of that size has all the tileset's columns and rows, and more.
MAPWRIGHT_EXPORT bool isOutgrown(const Tileset& tileset, QSize imageSize);

/// Takes in the new columns and rows. Tiles are renumbered everywhere, so each keeps its picture.
MAPWRIGHT_EXPORT void growTileset(Project& project, int tilesetId, QSize imageSize);

} // namespace mapwright
