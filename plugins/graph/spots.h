#pragma once

#include "core/grid/raster.h"
#include <optional>

namespace mapwright::graph {

/// Finds places for entities in one room.
class Spots {
public:
    /// `floor` is 1 where the character, which is `width` wide, can go.
    Spots(Raster<quint8> floor, int width);

    /// Keeps other entities off these cells.
    void reserve(const QRect& cells);
    /// Reserves and returns the best place for an entity of that size, or returns nothing if the
    /// room is full. The best is near the middle, and the character can walk around it.
    std::optional<QPoint> take(QSize size);

private:
    Raster<quint8> m_free;
    int m_width;
};

} // namespace mapwright::graph
