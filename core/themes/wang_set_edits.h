#pragma once

#include "core/model/project.h"
#include <QPolygonF>

namespace mapwright {

/// Changes to the Wang sets of a project's own tilesets. Colours are counted from 1. On failure,
/// each function throws Error with the cause and changes nothing.

/// These two give the new entry an unused name, and a new colour a colour of its own.
MAPWRIGHT_EXPORT void addWangSet(Tileset& tileset, WangSet::Kind kind);
MAPWRIGHT_EXPORT void addWangColour(WangSet& set);

/// These two fail if a theme or a recipe draws with the set or the colour.
MAPWRIGHT_EXPORT void removeWangSet(Project& project, int tilesetId, int set);
MAPWRIGHT_EXPORT void removeWangColour(Project& project, int tilesetId, int set, int colour);

/// Returns the position in a WangId that this kind of set has at a point of a tile. The point is
/// given in fractions of the tile's size. Returns nullopt for the middle of a tile in a mixed set.
MAPWRIGHT_EXPORT std::optional<int> wangPositionAt(WangSet::Kind kind, QPointF fraction);
/// Returns the part of a unit square for which wangPositionAt() returns `position`.
MAPWRIGHT_EXPORT QPolygonF wangPositionShape(WangSet::Kind kind, int position);

/// Sets one corner or edge of a tile, or all of them if `position` is nullopt. Colour 0 erases.
MAPWRIGHT_EXPORT void paintWangColour(WangSet& set, int tileIndex, std::optional<int> position,
                                      int colour);

} // namespace mapwright
