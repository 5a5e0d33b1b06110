#pragma once

#include "core/model/level.h"

namespace mapwright {

/// Converts between an object's lengths in cells and Tiled's object pixels.
struct MAPWRIGHT_EXPORT ObjectSpace {
    /// Pixels per cell: the tile size, or on an isometric level the tile height along both axes.
    QSizeF unit{1, 1};
    /// Tiled's object coordinates of the level's corner. Null unless the level is infinite.
    QPointF origin;
    bool isIsometric = false;

    static ObjectSpace of(const Level& level);

    /// Returns the point of an object's box that Tiled stores, as a fraction of the box's size.
    /// `tileset` is the tileset of a sprite's tile, and may be null.
    QPointF anchorOf(const MapObject& object, const Tileset* tileset) const;

    ObjectPixels pixelsOf(const MapObject& object, const Tileset* tileset) const;
    /// Sets the lengths so that pixelsOf() returns exactly `pixels`. Set the object's shape and
    /// rotation before calling this.
    void setPixels(MapObject& object, const ObjectPixels& pixels, const Tileset* tileset) const;
};

} // namespace mapwright
