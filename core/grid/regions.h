#pragma once

#include "core/base/export.h"
#include "core/grid/raster.h"
#include "core/grid/steps.h"

#include <memory>

namespace mapwright {

/// The connected areas of a level's walkable cells, or of any other set of cells.
class MAPWRIGHT_EXPORT Regions {
public:
    /// Walkable cells side by side in one row, from `left` up to but not including `end`.
    struct Run {
        int left = 0;
        int end = 0;
        int region = 0;
    };

    struct Region {
        qint64 cellCount = 0;
        QRect bounds;
        /// A cell of it to point at: the middle of its longest run.
        QPoint anchor;
        /// Its first cell in reading order.
        QPoint first;
    };

    Regions() = default;
    /// Of the cells that have any of `bits` set.
    explicit Regions(const Raster<quint8>& cells, Connectivity connectivity = Connectivity::Four,
                     quint8 bits = 0xff);

    /// Numbered in reading order of their first cells.
    const std::vector<Region>& all() const { return m_regions; }
    int count() const { return int(m_regions.size()); }
    /// The region's number, or -1 where nobody can walk.
    int at(QPoint cell) const;
    /// Returns at() for every cell, for loops that look up many.
    Raster<int> numbers() const;
    /// Returns the number of the first region with the most cells, or -1 if there is none.
    int largest() const;
    /// From left to right; none for a row outside the level.
    std::span<const Run> row(int y) const;
    /// Those that have a cell in the columns from `left` to `right`.
    std::span<const Run> row(int y, int left, int right) const;

    /// Calls `visit(QPoint)` for each cell of one region.
    template <typename Visit>
    void forEachCellOf(int number, const Visit& visit) const
    {
        const QRect& bounds = m_regions[number].bounds;
        for (int y = bounds.top(); y <= bounds.bottom(); ++y) {
            for (const Run& run : row(y, bounds.left(), bounds.right())) {
                for (int x = run.left; run.region == number && x < run.end; ++x)
                    visit(QPoint(x, y));
            }
        }
    }

private:
    std::vector<Run> findRuns(const Raster<quint8>& cells, quint8 bits);
    void joinRuns(std::span<Run> runs, Connectivity connectivity);

    QRect m_bounds;
    /// Shared between copies, as a huge level has millions.
    std::shared_ptr<const std::vector<Run>> m_runs;
    /// Where each row begins in m_runs, and where the last one ends.
    std::vector<int> m_rowStarts;
    std::vector<Region> m_regions;
};

} // namespace mapwright
