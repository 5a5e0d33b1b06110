#pragma once

#include "core/model/level.h"

/// Properties that Mapwright adds to an exported map to tell the checks how to read it. They remain
/// in the level's properties when the map is opened. writeMapRules() writes them.
namespace mapwright::export_marks {

/// On the map: the name of the layer that was made from the project's walkable cells.
inline constexpr QStringView collision = u"mapwright_collision";
/// On the map: true if its last row and column only hold the outer halves of corner tiles.
inline constexpr QStringView extraRow = u"mapwright_extra_row_and_column";
/// On an infinite map, which has no size of its own: "x,y,width,height" of the level's cells.
inline constexpr QStringView area = u"mapwright_area";
/// On the map: the name of the level in its project.
inline constexpr QStringView levelName = u"mapwright_level";
/// On an entity whose sprite is not drawn on its cells: "x,y,width,height" of those cells, relative
/// to the first cell under the sprite.
inline constexpr QStringView cells = u"mapwright_cells";
/// On the map: the seed of the level's recipe. It is a string, because it has 64 bits.
inline constexpr QStringView seed = u"mapwright_seed";
/// On a tile layer and on its tileset: true if the tiles only name the terrain of each cell.
inline constexpr QStringView terrainData = u"mapwright_terrain_data";
/// On an entity from which a link leads: the file of the map that it leads to.
inline constexpr QLatin1StringView linkMap("link_map");

/// Returns an invalid value if there is no such property.
MAPWRIGHT_EXPORT QVariant valueOf(const Properties& properties, QStringView name);

/// Returns true for the properties of a layer or a tileset of terrain data.
MAPWRIGHT_EXPORT bool isTerrainData(const Properties& properties);

/// Returns true for a tile layer that is part of the level, which one of terrain data is not.
MAPWRIGHT_EXPORT bool isLevelTileLayer(const Layer& layer);

/// Returns the layer that the map's `collision` property names, or null if there is none.
MAPWRIGHT_EXPORT const Layer* collisionLayerOf(const Level& level);

/// Returns true if an exported collision layer blocks in this level. Then every cell that is not
/// blocked is floor, regardless of its art.
MAPWRIGHT_EXPORT bool usesExportedCollision(const Level& level);

/// Returns the cells of the original level: all cells, except those that an export added.
MAPWRIGHT_EXPORT QRect playedArea(const Level& level);

/// Returns nothing unless the value is "x,y,width,height".
MAPWRIGHT_EXPORT std::optional<QRect> rectIn(const QVariant& value);

} // namespace mapwright::export_marks
