#pragma once

#include "core/model/project.h"

/// Keeps a project's art in step with its files. Each function throws Error with the cause, and
/// then leaves the project as it was.
namespace mapwright {

/// Has all that refers to the image, tileset or template file `from` refer to `to`. A tileset that
/// could not be read is read from there.
MAPWRIGHT_EXPORT void relocateArtFile(Project& project, const QString& from, const QString& to);

/// Where the file `other` is if it has moved along with one that went from `from` to `to`.
MAPWRIGHT_EXPORT QString movedAlong(const QString& other, const QString& from, const QString& to);

/// Reads the tileset anew from a TSX or TSJ file. Its tiles keep their places in the sheet.
MAPWRIGHT_EXPORT void rereadTileset(Project& project, int tilesetId, const QString& path);

} // namespace mapwright
