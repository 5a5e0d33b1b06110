#pragma once

#include <QPoint>

namespace mapwright {

enum class Orientation { Orthogonal, Isometric, Staggered, Hexagonal, Oblique };

enum class RenderOrder { RightDown, RightUp, LeftDown, LeftUp };

/// Which rows or columns of a staggered or hexagonal level are shifted by half a cell.
struct Stagger {
    /// True if columns are shifted, false if rows are.
    bool alongX = false;
    /// True if the rows or columns with an even index in Tiled are shifted, false for the odd ones.
    bool even = false;

    bool operator==(const Stagger&) const = default;
};

/// How a level's cells are laid out on the screen. Projection converts the coordinates.
struct GridShape {
    Orientation orientation = Orientation::Orthogonal;
    RenderOrder renderOrder = RenderOrder::RightDown;
    Stagger stagger;
    /// The side length of a hexagonal level's cells, in pixels.
    int hexSide = 0;
    /// The skew of an oblique level, in pixels: the x shift per row and the y shift per column.
    QPoint skew;

    bool operator==(const GridShape&) const = default;
};

} // namespace mapwright
