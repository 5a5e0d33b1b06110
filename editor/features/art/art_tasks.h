#pragma once

#include "editor/ui/window/window_parts.h"

/// The tasks of the Art menu that ask something. Each is one undo step, and tells the user if it
/// fails. All need a level.
namespace mapwright {

/// By its ending: an image, a TSX or a TSJ file.
bool isArtFile(const QString& path);

/// Opens the dialog that suits the file. A Tiled tileset without Wang colours is just added.
void bringArt(const Parts& parts, const QString& path);
void askToBringArt(const Parts& parts);

void askForWangColours(const Parts& parts, const Tileset& tileset);
void askForMasks(const Parts& parts, const Terrain& terrain);
void askForAnimation(const Parts& parts, const QList<TileRef>& tiles);

/// Of the current layer.
void turnLayerIntoTerrain(const Parts& parts);

} // namespace mapwright
