#pragma once

#include <QRect>

#include <algorithm>
#include <array>

namespace mapwright {

/// Offsets from a corner tile's position to its four cells, clockwise from north-east.
inline constexpr std::array<QPoint, 4> cornerCellSteps{{{0, -1}, {0, 0}, {-1, 0}, {-1, -1}}};

inline QPoint nearestCellIn(const QRect& rect, QPoint cell)
{
    return {std::clamp(cell.x(), rect.left(), rect.right()),
            std::clamp(cell.y(), rect.top(), rect.bottom())};
}

} // namespace mapwright
