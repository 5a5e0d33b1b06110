#pragma once

#include "core/model/map_object.h"

#include <QRect>

/// What Tiled assumes where a file says nothing. The reader and the writer both follow it.
namespace mapwright::tiled {

/// Tiled gives the bounds of an infinite map in blocks of this many cells a side.
inline constexpr int blockSide = 16;

/// `cells` rounded out to multiples of `step`.
inline QRect roundedOut(const QRect& cells, QSize step)
{
    if (cells.isEmpty())
        return {};
    const auto down = [](int value, int unit) { return value - (value % unit + unit) % unit; };
    return {QPoint(down(cells.left(), step.width()), down(cells.top(), step.height())),
            QPoint(down(cells.right(), step.width()) + step.width() - 1,
                   down(cells.bottom(), step.height()) + step.height() - 1)};
}

/// An object of which a file has said nothing.
inline MapObject blankObject()
{
    return {.shape = MapObject::Shape::Rectangle, .size = {0, 0}};
}

} // namespace mapwright::tiled
