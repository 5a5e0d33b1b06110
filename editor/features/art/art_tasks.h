#pragma once

#include "editor/ui/window/window_parts.h"

/// The tasks of the Art menu that ask something. Each is one undo step, and tells the user if it
/// fails. All need a level.
namespace mapwright {

/// By its ending: an image, a TSX or a TSJ file.
bool isArtFile(const QString& path);

/// Opens the dialog that suits the file. A Tiled tileset without Wang colours is just added.
void importArt(const WindowParts& parts, const QString& path);
void askToImportArt(const WindowParts& parts);

void askForWangColours(const WindowParts& parts, const Tileset& tileset);
void askForMasks(const WindowParts& parts, const Terrain& terrain);
void askForAnimation(const WindowParts& parts, const QList<TileRef>& tiles);

/// Of the current layer.
void turnLayerIntoTerrain(const WindowParts& parts);

} // namespace mapwright
