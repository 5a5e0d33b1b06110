#pragma once

#include "core/grid/raster.h"

namespace mapwright::graph {

/// Counts the marked cells of any rectangle in constant time.
class TakenCells {
public:
    explicit TakenCells(const Raster<quint8>& taken)
        : m_bounds(taken.bounds()), m_sums(m_bounds.adjusted(-1, -1, 0, 0))
    {
        for (int y = m_bounds.top(); y <= m_bounds.bottom(); ++y) {
            int inRow = 0;
            for (int x = m_bounds.left(); x <= m_bounds.right(); ++x) {
                inRow += taken[{x, y}];
                m_sums[{x, y}] = m_sums[{x, y - 1}] + inRow;
            }
        }
    }

    const QRect& bounds() const { return m_bounds; }
    bool isEmpty() const { return m_sums[m_bounds.bottomRight()] == 0; }

    /// Cells outside the bounds count as marked.
    int in(const QRect& rect) const
    {
        const int left = std::max(rect.left(), m_bounds.left()) - 1;
        const int top = std::max(rect.top(), m_bounds.top()) - 1;
        const int right = std::min(rect.right(), m_bounds.right());
        const int bottom = std::min(rect.bottom(), m_bounds.bottom());
        const int area = rect.width() * rect.height();
        if (left >= right || top >= bottom)
            return area;
        return area - (right - left) * (bottom - top) + m_sums[{right, bottom}] -
               m_sums[{left, bottom}] - m_sums[{right, top}] + m_sums[{left, top}];
    }

private:
    QRect m_bounds;
    Raster<int> m_sums;
};

} // namespace mapwright::graph
