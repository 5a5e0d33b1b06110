#pragma once

#include "core/base/export.h"
#include "core/grid/grid.h"
#include "core/grid/raster.h"
#include "core/grid/steps.h"

#include <memory>
#include <optional>
#include <ranges>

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

    /// Replaces the label that a run is stored with by the number of its region.
    struct Numbering {
        const int* numbers = nullptr;
        Run operator()(Run run) const
        {
            return {run.left, run.end, numbers ? numbers[run.region] : run.region};
        }
    };
    using Runs = std::ranges::transform_view<std::span<const Run>, Numbering>;

    Regions() = default;
    /// Finds the regions of the cells that have any of `bits` set.
    explicit Regions(const Raster<quint8>& cells, Connectivity connectivity = Connectivity::Four,
                     quint8 bits = 0xff);
    Regions(const Grid<quint8>& cells, Connectivity connectivity, quint8 bits);

    /// Returns the same as the constructor, for cells that differ from the earlier ones only within
    /// `changes`. Unless a change joins or splits large regions, it looks only around them.
    Regions updated(const Grid<quint8>& cells, const QList<QRect>& changes) const;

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
    Runs row(int y) const { return {storedRow(y), numbering()}; }
    /// Returns the runs of a row that overlap the columns from `left` to `right`.
    Runs row(int y, int left, int right) const { return {storedRow(y, left, right), numbering()}; }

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
    class Update;
    static constexpr int bandRows = 64;

    /// Appends the runs of a piece of a row that starts in the column `left`.
    static void findRuns(std::span<const quint8> cells, int left, quint8 bits,
                         std::vector<Run>& runs);
    void addRows(const Raster<quint8>& cells, std::vector<Run>& runs);
    void joinRuns(std::vector<Run> runs);
    Numbering numbering() const { return {m_numbers.isEmpty() ? nullptr : m_numbers.constData()}; }
    std::span<const Run> storedRow(int y) const;
    std::span<const Run> storedRow(int y, int left, int right) const;

    Connectivity m_connectivity = Connectivity::Four;
    quint8 m_bits = 0xff;
    QRect m_bounds;
    /// All runs. Copies share them, because a huge level has millions.
    std::shared_ptr<const std::vector<Run>> m_runs;
    /// The index in m_runs of each row's first run, followed by the total number of runs.
    QList<int> m_rowStarts;
    /// The rows that updates have replaced, by band and by row in the band. A list may be empty.
    QList<QList<std::optional<QList<Run>>>> m_newRows;
    /// The number of the region of each label. Empty until an update: the labels are the numbers.
    QList<int> m_numbers;
    std::vector<Region> m_regions;
};

} // namespace mapwright
