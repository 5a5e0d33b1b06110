#pragma once

#include <QRect>
#include <algorithm>
#include <memory>
#include <vector>

namespace mapwright::graph {

struct Design;

/// A place on the rim of a room where a door can be. It is as wide as the character.
struct Port {
    /// A `cost` that is as bad as one more cell of corridor.
    static constexpr int costOfCell = 6;

    /// The door's top or left cell.
    QPoint cell;
    /// The outward direction.
    QPoint facing;
    /// How much worse it is than the best place for a door.
    int cost = 0;
    /// If not -1, only this connection may use it.
    int connection = -1;
    /// If not -1, the ports with this number lead into one passage, so only one can be used.
    int passage = -1;

    Port moved(QPoint by) const { return {cell + by, facing, cost, connection, passage}; }
    QRect cells(int width) const
    {
        return {cell, facing.x() == 0 ? QSize(width, 1) : QSize(1, width)};
    }
    /// Returns the top left cell of a character that stands just outside.
    QPoint outside(int width) const
    {
        return cell + facing * (facing.x() + facing.y() > 0 ? 1 : width);
    }
};

/// A rectangle that belongs to one room, walls included, with the places for its doors.
struct Shape {
    QSize size;
    std::vector<Port> ports;
    /// The prefab, or null for a plain room.
    const Design* design = nullptr;
    int quarters = 0;
    bool isMirrored = false;
};

using ShapeRef = std::shared_ptr<const Shape>;

/// The cells at each end of a plain wall that have no door.
inline constexpr int cornerCells = 2;

/// Returns a room that can have a door anywhere but beside its corners.
ShapeRef plainShape(QSize size, int width);
/// Returns the side of the smallest square plain room that has space for its doors.
int plainSideFor(int doors, int width);

/// Returns the number of steps between two rectangles, which is 0 if they touch or overlap.
inline int gapBetween(const QRect& a, const QRect& b)
{
    return std::max({0, a.left() - b.right() - 1, b.left() - a.right() - 1}) +
           std::max({0, a.top() - b.bottom() - 1, b.top() - a.bottom() - 1});
}

/// Like QRect::intersects() for rectangles that are not empty, but inline.
inline bool overlap(const QRect& a, const QRect& b)
{
    return a.left() <= b.right() && b.left() <= a.right() && a.top() <= b.bottom() &&
           b.top() <= a.bottom();
}

inline QRect grown(const QRect& rect, int by)
{
    return rect.adjusted(-by, -by, by, by);
}

} // namespace mapwright::graph
