#pragma once

#include "core/grid/value_block.h"

#include <QRect>
#include <QRegion>

#include <span>
#include <vector>

namespace mapwright {

/// Calls `visit(QPoint)` for each cell of `rect`, row by row.
template <typename Visit>
void forEachCell(const QRect& rect, const Visit& visit)
{
    for (int y = rect.top(); y <= rect.bottom(); ++y)
        for (int x = rect.left(); x <= rect.right(); ++x)
            visit(QPoint(x, y));
}

/// Calls `visit(QPoint)` for each cell of `region`.
template <typename Visit>
void forEachCell(const QRegion& region, const Visit& visit)
{
    for (const QRect& rect : region)
        forEachCell(rect, visit);
}

/// A dense rectangle of values for use in algorithms. Levels store their cells in a Grid instead.
/// It is indexed in the coordinates of `bounds()`, which may start anywhere.
template <typename T>
class Raster {
public:
    Raster() = default;
    // Without a fill value the memory is only zeroed, which is several times faster for a struct.
    explicit Raster(const QRect& bounds) : m_bounds(bounds), m_values(areaOf(bounds)) {}
    explicit Raster(const QRect& bounds, T value)
        : m_bounds(bounds), m_values(areaOf(bounds), value)
    {
    }
    explicit Raster(QSize size) : Raster(QRect({}, size)) {}
    explicit Raster(QSize size, T value) : Raster(QRect({}, size), value) {}

    const QRect& bounds() const { return m_bounds; }
    QSize size() const { return m_bounds.size(); }
    int width() const { return m_bounds.width(); }
    int height() const { return m_bounds.height(); }
    void moveTo(QPoint topLeft) { m_bounds.moveTopLeft(topLeft); }

    bool contains(QPoint cell) const
    {
        return cell.x() >= m_bounds.left() && cell.x() <= m_bounds.right() &&
               cell.y() >= m_bounds.top() && cell.y() <= m_bounds.bottom();
    }

    T& operator[](QPoint cell) { return m_values.data()[indexOf(cell)]; }
    const T& operator[](QPoint cell) const { return m_values.data()[indexOf(cell)]; }
    T valueOr(QPoint cell, T outside) const { return contains(cell) ? (*this)[cell] : outside; }

    std::span<T> row(int y) { return {&(*this)[{m_bounds.left(), y}], std::size_t(width())}; }
    std::span<const T> row(int y) const
    {
        return {&(*this)[{m_bounds.left(), y}], std::size_t(width())};
    }
    std::span<const T> rows(int top, int count) const
    {
        return {row(top).data(), std::size_t(width()) * count};
    }
    std::span<T> values() { return {m_values.data(), m_values.size()}; }
    std::span<const T> values() const { return {m_values.data(), m_values.size()}; }

    bool operator==(const Raster&) const = default;

private:
    static std::size_t areaOf(const QRect& rect)
    {
        return rect.isEmpty() ? 0 : std::size_t(rect.width()) * rect.height();
    }

    std::size_t indexOf(QPoint cell) const
    {
        Q_ASSERT(contains(cell));
        return std::size_t(cell.y() - m_bounds.top()) * width() + (cell.x() - m_bounds.left());
    }

    QRect m_bounds;
    ValueBlock<T> m_values;
};

} // namespace mapwright
