#pragma once

#include "editor/ui/window/window_parts.h"

/// The Art menu tasks that need user input. Each is one undo step and reports failure to the user.
/// All of them require a level.
namespace mapwright {

/// Returns whether the extension is that of an image, a TSX file or a TSJ file.
bool isArtFile(const QString& path);

/// Opens the dialog for this type of file. A Tiled tileset without Wang colours is added directly.
void importArt(const WindowParts& parts, const QString& path);
void askToImportArt(const WindowParts& parts);

void askForWangColours(const WindowParts& parts, const Tileset& tileset);
void askForMasks(const WindowParts& parts, const Terrain& terrain);
void askForAnimation(const WindowParts& parts, const QList<TileRef>& tiles);

/// Adds a prop whose sprite is the block of these tiles.
void askToMakeProp(const WindowParts& parts, const QList<TileRef>& tiles);
/// Converts the current layer into terrain.
void turnLayerIntoTerrain(const WindowParts& parts);

} // namespace mapwright
