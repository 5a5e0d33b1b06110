#pragma once

#include <QRect>

namespace mapwright {

/// Calls `visit(QRect)` for horizontal bands of `rect`, from top to bottom. A copy of one band fits
/// in the CPU cache and needs very little memory.
template <typename Visit>
void forEachBand(const QRect& rect, const Visit& visit)
{
    constexpr int height = 64;
    for (int top = rect.top(); top <= rect.bottom(); top += height)
        visit(QRect(rect.left(), top, rect.width(), height) & rect);
}

} // namespace mapwright
