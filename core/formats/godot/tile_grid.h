#pragma once

#include "core/formats/godot/values.h"
#include "core/model/level.h"
#include "core/model/projection.h"

#include <cmath>

namespace mapwright::godot {

/// A level's grid in the terms of a TileSet. Godot's cell (x, y) is the level's.
struct TileGrid {
    enum Shape { Square, Isometric, HalfOffsetSquare, Hexagon };

    /// Throws Error for an oblique level.
    explicit TileGrid(const Level& level);

    Projection projection;
    Shape shape = Square;
    /// The properties of the TileSet.
    Entries properties;
    /// The position of a TileMapLayer that has no offset.
    QPointF origin;
    /// A cell's box and outline, from its centre.
    QRectF box;
    QPolygonF outline;
};

/// Returns the shift from a position to the pixel at which the editor draws it.
inline QPointF toWholePixel(QPointF position)
{
    return QPointF(std::floor(position.x() + 0.5), std::floor(position.y() + 0.5)) - position;
}

/// The value of a TileMapLayer's `tile_map_data`.
class TileMapData {
public:
    struct Tile {
        int source = 0;
        QPoint coords;
        /// The id of an alternative tile, or the flags that flip the plain one.
        int alternative = 0;
    };

    void add(QPoint cell, const Tile& tile);
    QString value() const;

private:
    QByteArray m_bytes;
};

} // namespace mapwright::godot
