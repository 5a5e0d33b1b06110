#pragma once

#include "core/generate/toolkit/wall_carver.h"

namespace mapwright::bsp {

/// A part of the map that is not divided further.
struct Plot {
    QRect bounds;
    /// The room's floor, with at least one wall between it and the bounds. Empty if fixed cells
    /// left no space for it.
    QRect room;
};

/// A division into two halves, with a strip between them for corridors to run along.
struct Division {
    QRect street;
    /// Whether the halves lie left and right of it.
    bool isUpright = false;
    int depth = 0;
    /// The plots of the halves are those from `first` to `middle`, and from there to `end`.
    int first = 0;
    int middle = 0;
    int end = 0;
};

struct Plan {
    int corridorWidth = 1;
    std::vector<Plot> plots;
    /// Those of the halves come before that of the whole.
    std::vector<Division> divisions;
};

/// Divides the map and picks the rooms, by the generation's parameters. Digs nothing.
Plan makePlan(Generation& generation, const WallCarver& carver);

} // namespace mapwright::bsp
