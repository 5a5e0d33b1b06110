#pragma once

#include "core/generate/generator.h"
#include "patterns.h"

#include <map>

namespace mapwright::wfc {

/// The cells whose terrain is predetermined: fixed cells near free cells, and the border.
class Pins {
public:
    /// `border` is the required value of free cells at the map's edge and next to fixed empty
    /// cells.
    Pins(Generation& generation, const Patterns& patterns, std::optional<Cell> border);

    /// Returns the pinned value, or an empty cell if the cell is not pinned.
    Cell at(QPoint cell) const { return m_pins[cell]; }
    void release(QPoint cell) { m_pins[cell] = {}; }

    /// Returns the patterns that have `pin` at that offset. If there are none, returns the patterns
    /// whose cell at that offset has the same walkability.
    const PatternSet& matching(Cell pin, QPoint offset);

private:
    const Patterns& m_patterns;
    std::array<bool, 256> m_isWalkable;
    Raster<Cell> m_pins;
    std::map<std::array<int, 4>, PatternSet> m_matches;
};

/// Returns the cell on the example's edge if the whole edge is the same, otherwise nullopt.
std::optional<Cell> borderOf(const Raster<Cell>& example);

} // namespace mapwright::wfc
