#pragma once

#include "core/render/tile_art.h"

namespace mapwright {

/// Changes a finished map so that Phaser, Excalibur or melonJS draws it as Tiled draws it now. Does
/// nothing for other presets. The tilesets must have their final images. `gridOffset` is that of
/// the cells which the checks use.
void fitBrowserDrawing(ExportSettings::Preset preset, Level& map, QList<Tileset>& tilesets,
                       const TileArt& art, QPointF gridOffset, QStringList& warnings);

} // namespace mapwright
