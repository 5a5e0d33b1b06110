#pragma once

#include "core/model/map_object.h"

#include <QRect>

/// Tiled's defaults for values that a file omits. Both the reader and the writer use them.
namespace mapwright::tiled {

/// Tiled rounds the bounds of an infinite map to square blocks with this side, in cells.
inline constexpr int blockSide = 16;

/// Returns `cells` expanded to multiples of `step`.
inline QRect roundedOut(const QRect& cells, QSize step)
{
    if (cells.isEmpty())
        return {};
    const auto down = [](int value, int unit) { return value - (value % unit + unit) % unit; };
    return {QPoint(down(cells.left(), step.width()), down(cells.top(), step.height())),
            QPoint(down(cells.right(), step.width()) + step.width() - 1,
                   down(cells.bottom(), step.height()) + step.height() - 1)};
}

/// Returns an object with Tiled's default values.
inline MapObject blankObject()
{
    return {.shape = MapObject::Shape::Rectangle, .size = {0, 0}};
}

} // namespace mapwright::tiled
