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
    /// True if the street is vertical, so that the halves are to its left and right.
    bool isUpright = false;
    int depth = 0;
    /// The plot indices of the two halves are [first, middle) and [middle, end).
    int first = 0;
    int middle = 0;
    int end = 0;
};

struct Plan {
    int corridorWidth = 1;
    std::vector<Plot> plots;
    /// The divisions in post-order: children come before their parent.
    std::vector<Division> divisions;
};

/// Divides the map and chooses the rooms according to the parameters. Does not dig.
Plan makePlan(Generation& generation, const WallCarver& carver);

} // namespace mapwright::bsp
