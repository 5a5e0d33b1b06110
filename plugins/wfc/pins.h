#pragma once

#include "core/generate/generator.h"
#include "patterns.h"

#include <map>

namespace mapwright::wfc {

/// The cells whose terrain is settled beforehand: fixed cells near free ones, and the border.
class Pins {
public:
    /// `border` is what the free cells at the edge of the map and beside the void must be.
    Pins(Generation& generation, const Patterns& patterns, std::optional<Cell> border);

    /// Empty where the cell is not pinned.
    Cell at(QPoint cell) const { return m_pins[cell]; }
    void release(QPoint cell) { m_pins[cell] = {}; }

    /// The patterns that have the pin at that offset. A terrain that no pattern has there is
    /// matched by any other that blocks, or can be walked on, as it does.
    const PatternSet& matching(Cell pin, QPoint offset);

private:
    const Patterns& m_patterns;
    std::array<bool, 256> m_isWalkable;
    Raster<Cell> m_pins;
    std::map<std::array<int, 4>, PatternSet> m_matches;
};

/// The terrain all around the example's edge, if it is the same everywhere.
std::optional<Cell> borderOf(const Raster<Cell>& example);

} // namespace mapwright::wfc
