#pragma once

#include <QPoint>

namespace mapwright {

enum class Orientation { Orthogonal, Isometric, Staggered, Hexagonal, Oblique };

enum class RenderOrder { RightDown, RightUp, LeftDown, LeftUp };

/// Which rows or columns of a staggered or hexagonal level are shifted by half a cell.
struct Stagger {
    /// Columns are shifted, not rows.
    bool alongX = false;
    /// Those with an even index in Tiled's cells are shifted, not the odd ones.
    bool even = false;

    bool operator==(const Stagger&) const = default;
};

/// How a level's cells are laid out on the screen. Projection does the arithmetic.
struct GridShape {
    Orientation orientation = Orientation::Orthogonal;
    RenderOrder renderOrder = RenderOrder::RightDown;
    Stagger stagger;
    /// Of a hexagonal level, in pixels.
    int hexSide = 0;
    /// Of an oblique level: pixels of x shift per row, and of y shift per column.
    QPoint skew;

    bool operator==(const GridShape&) const = default;
};

} // namespace mapwright
