#pragma once

#include "core/base/export.h"
#include "core/grid/raster.h"
#include "core/grid/steps.h"

#include <memory>

namespace mapwright {

/// The connected areas of a level's walkable cells, or of any other set of cells.
class MAPWRIGHT_EXPORT Regions {
public:
    /// Adjacent walkable cells in one row, from `left` up to but not including `end`.
    struct Run {
        int left = 0;
        int end = 0;
        int region = 0;
    };

    struct Region {
        qint64 cellCount = 0;
        QRect bounds;
        /// A representative cell: the middle of the region's longest run.
        QPoint anchor;
        /// The region's first cell in reading order.
        QPoint first;
    };

    Regions() = default;
    /// Finds the regions of the cells that have any of `bits` set.
    explicit Regions(const Raster<quint8>& cells, Connectivity connectivity = Connectivity::Four,
                     quint8 bits = 0xff);

    /// Returns all regions, numbered in the reading order of their first cells.
    const std::vector<Region>& all() const { return m_regions; }
    int count() const { return int(m_regions.size()); }
    /// Returns the number of the cell's region, or -1 if the cell is in no region.
    int at(QPoint cell) const;
    /// Returns at() for every cell, for loops that look up many.
    Raster<int> numbers() const;
    /// Returns the number of the first region with the most cells, or -1 if there is none.
    int largest() const;
    /// Returns the runs of a row from left to right, or none if the row is outside the level.
    std::span<const Run> row(int y) const;
    /// Returns the runs of a row that overlap the columns from `left` to `right`.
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
    /// All runs. Copies share them, because a huge level has millions.
    std::shared_ptr<const std::vector<Run>> m_runs;
    /// The index in m_runs of each row's first run, followed by the total number of runs.
    std::vector<int> m_rowStarts;
    std::vector<Region> m_regions;
};

} // namespace mapwright
