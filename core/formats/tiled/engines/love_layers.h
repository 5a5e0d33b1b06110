#pragma once

#include "core/formats/export_files.h"
#include "core/render/tile_art.h"

namespace mapwright {

/// Changes a finished map so that Simple Tiled Implementation draws it as Tiled draws it now, and
/// warns of what it cannot draw. The map must be finite and have no groups, and the tilesets must
/// have their final images.
void fitLoveDrawing(Level& map, QList<Tileset>& tilesets, TileArt& art, ExportFiles& files,
                    QStringList& warnings);

} // namespace mapwright
