#pragma once

#include "core/grid/raster.h"

#include <numeric>

namespace mapwright {

/// Returns true if any value is non-zero.
inline bool isAnyMarked(std::span<const quint8> values)
{
    // The loop has no early exit, so that compilers can vectorise it.
    return std::accumulate(values.begin(), values.end(), quint8{0}, std::bit_or<quint8>()) != 0;
}

/// Calls `visit(QPoint)` for each non-zero cell of `rect`, which must be inside `mask`. Rows that
/// are all zero are skipped quickly.
template <typename Visit>
void forEachMarked(const Raster<quint8>& mask, const QRect& rect, const Visit& visit)
{
    for (int y = rect.top(); y <= rect.bottom() && !rect.isEmpty(); ++y) {
        if (!isAnyMarked({&mask[{rect.left(), y}], std::size_t(rect.width())}))
            continue;
        for (QPoint cell(rect.left(), y); cell.x() <= rect.right(); ++cell.rx()) {
            if (mask[cell] != 0)
                visit(cell);
        }
    }
}

} // namespace mapwright
