#include "core/grid/shapes.h"

#include "core/grid/regions.h"

#include <QList>
#include <QtMath>

namespace mapwright::shapes {

namespace {

/// A builder that makes a QRegion row by row in linear time. Adding rectangles one by one is
/// slower.
class RegionBuilder {
public:
    /// Adds a run. Runs must be added from left to right, and must not touch.
    void addRun(int y, int left, int end) { m_row.emplace_back(left, y, end - left, 1); }

    /// Ends the row. QRegion requires identical consecutive rows to be merged into one band.
    void endRow()
    {
        const std::span band(m_rects.end() - m_bandSize, m_rects.end());
        const bool continuesBand = std::ranges::equal(band, m_row, [](QRect above, QRect below) {
            return above.bottom() + 1 == below.top() && above.left() == below.left() &&
                   above.right() == below.right();
        });
        if (continuesBand) {
            for (QRect& rect : band)
                rect.adjust(0, 0, 0, 1);
        } else {
            m_rects.insert(m_rects.end(), m_row.begin(), m_row.end());
            m_bandSize = std::ssize(m_row);
        }
        m_row.clear();
    }

    QRegion region() const
    {
        QRegion result;
        if (!m_rects.empty())
            result.setRects(m_rects.data(), int(m_rects.size()));
        return result;
    }

private:
    std::vector<QRect> m_rects;
    std::vector<QRect> m_row;
    std::ptrdiff_t m_bandSize = 0;
};

} // namespace

QList<QPoint> line(QPoint from, QPoint to)
{
    const qint64 across = std::abs(to.x() - from.x());
    const qint64 down = std::abs(to.y() - from.y());
    const QPoint sideways(to.x() < from.x() ? -1 : 1, 0);
    const QPoint vertically(0, to.y() < from.y() ? -1 : 1);
    QList<QPoint> cells{from};
    for (qint64 x = 0, y = 0; x < across || y < down;) {
        // Cross the cell border that the exact line reaches first.
        const bool goesSideways = (2 * x + 1) * down < (2 * y + 1) * across;
        ++(goesSideways ? x : y);
        cells.append(cells.last() + (goesSideways ? sideways : vertically));
    }
    return cells;
}

QRegion ellipse(const QRect& box)
{
    // The ellipse is slightly smaller than its box, so that small ellipses look round, not square.
    const double radiusX = box.width() / 2.0 - 0.1;
    const double radiusY = box.height() / 2.0 - 0.1;
    RegionBuilder builder;
    for (int row = 0; row < box.height(); ++row) {
        const double height = (row + 0.5 - box.height() / 2.0) / radiusY;
        const bool isMiddle = std::abs(2 * row + 1 - box.height()) <= 1;
        const double halfWidth = isMiddle ? radiusX : radiusX * std::sqrt(1 - height * height);
        const int inset =
            std::min(qCeil(box.width() / 2.0 - halfWidth - 0.5), (box.width() - 1) / 2);
        builder.addRun(box.top() + row, box.left() + inset, box.right() + 1 - inset);
        builder.endRow();
    }
    return builder.region();
}

QRegion outline(const QRegion& region)
{
    QRegion inner = region & region.translated(1, 0) & region.translated(-1, 0);
    inner = inner & inner.translated(0, 1) & inner.translated(0, -1);
    return region - inner;
}

QRegion brush(int size, bool isRound)
{
    const int before = (size - 1) / 2;
    const QRect box(-before, -before, size, size);
    return isRound ? ellipse(box) : box;
}

QRegion stroke(const QRegion& footprint, QPoint from, QPoint to)
{
    QRegion covered;
    for (const QPoint cell : line(from, to))
        covered += footprint.translated(cell);
    return covered;
}

bool covers(const QRegion& region, QPoint cell)
{
    // The rectangles are sorted in bands from top to bottom, and from left to right in a band.
    const auto* found = std::ranges::partition_point(region, [&](const QRect& rect) {
        return rect.bottom() < cell.y() || (rect.top() <= cell.y() && rect.right() < cell.x());
    });
    return found != region.end() && found->contains(cell);
}

QRegion fromMask(const Raster<quint8>& mask)
{
    RegionBuilder builder;
    const int left = mask.bounds().left();
    for (int y = mask.bounds().top(); y <= mask.bounds().bottom(); ++y) {
        const auto cells = mask.row(y);
        for (auto end = cells.begin(); end != cells.end();) {
            const auto first = std::find_if(end, cells.end(), std::identity());
            end = std::find(first, cells.end(), 0);
            if (first != end)
                builder.addRun(y, left + int(first - cells.begin()),
                               left + int(end - cells.begin()));
        }
        builder.endRow();
    }
    return builder.region();
}

QRegion joinedTo(const Raster<quint8>& mask, QPoint seed)
{
    const Regions regions(mask);
    const int wanted = regions.at(seed);
    RegionBuilder builder;
    for (int y = mask.bounds().top(); y <= mask.bounds().bottom(); ++y) {
        for (const Regions::Run& run : regions.row(y)) {
            if (run.region == wanted)
                builder.addRun(y, run.left, run.end);
        }
        builder.endRow();
    }
    return builder.region();
}

} // namespace mapwright::shapes
