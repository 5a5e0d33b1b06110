#pragma once

#include "core/model/legend.h"
#include "core/model/tileset.h"

#include <QImage>

/// A tileset drawn from the legend's colours, so that terrains and entities without theme art can
/// still be shown and exported.
namespace mapwright::swatches {

inline constexpr int tilesetId = TileRef::lastTilesetId;
inline constexpr TileRef collision(tilesetId, 0);

MAPWRIGHT_EXPORT TileRef of(const Terrain& terrain);
MAPWRIGHT_EXPORT TileRef of(const Legend& legend, const QString& entityType);

MAPWRIGHT_EXPORT Tileset tileset(const Legend& legend, QSize tileSize);
MAPWRIGHT_EXPORT QImage image(const Legend& legend, QSize tileSize);

} // namespace mapwright::swatches
