#pragma once

#include "core/formats/export_ids.h"
#include "core/render/tile_art.h"

namespace mapwright {

inline constexpr QLatin1StringView terrainDataName("terrain_data");

/// Returns the layer of terrain data that an earlier export has put in the map, or null.
const Layer* terrainDataLayerOf(const Level& map);

/// Gives `map`, which was baked from `source`, a hidden tile layer with one transparent tile for
/// each pair of ground and feature. The tiles' properties are the terrain's names and fields. A
/// layer from an earlier export is updated, and keeps its tiles where `source` has no terrain.
/// Returns the tileset, which has no image yet.
Tileset addTerrainData(const Project& project, const Level& source, const TileArt& art,
                       const ExportIds& ids, Level& map, QStringList& warnings);

} // namespace mapwright
