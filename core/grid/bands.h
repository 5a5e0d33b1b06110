#pragma once

#include <QRect>

namespace mapwright {

/// Calls `visit(QRect)` for strips of `rect` from the top down. A copy of one stays in the
/// processor's cache, and costs next to no memory.
template <typename Visit>
void forEachBand(const QRect& rect, const Visit& visit)
{
    constexpr int height = 64;
    for (int top = rect.top(); top <= rect.bottom(); top += height)
        visit(QRect(rect.left(), top, rect.width(), height) & rect);
}

} // namespace mapwright
