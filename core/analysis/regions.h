#pragma once

#include "core/export.h"
#include "core/model/raster.h"

namespace mapwright {

/// The connected areas of a level's walkable cells, with four neighbours.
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
    };

    Regions() = default;
    /// `walkable` holds 0 or 1 and starts at the origin.
    explicit Regions(const Raster<quint8>& walkable);

    /// Numbered in reading order of their first cells.
    const std::vector<Region>& all() const { return m_regions; }
    int count() const { return int(m_regions.size()); }
    /// The region's number, or -1 where nobody can walk.
    int at(QPoint cell) const;
    /// From left to right; none for a row outside the level.
    std::span<const Run> row(int y) const;

private:
    void findRuns(const Raster<quint8>& walkable);
    void joinRuns();

    std::vector<Run> m_runs;
    /// Where each row begins in m_runs, and where the last one ends.
    std::vector<int> m_rowStarts;
    std::vector<Region> m_regions;
};

} // namespace mapwright
