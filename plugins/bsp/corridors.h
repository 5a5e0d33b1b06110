#pragma once

#include "plan.h"

namespace mapwright::bsp {

/// A path that goes straight from one room to a street, along the street if necessary, and straight
/// to another room.
struct Corridor {
    std::array<QRect, 3> legs;
    /// The cells where the corridor leaves each room.
    std::array<QRect, 2> doorways;
    /// The length of the part along the street.
    int bend = 0;
};

/// Returns the corridors that could join neighbouring rooms across the division without touching
/// fixed cells. The first has the smallest bend; the others are in random order.
std::vector<Corridor> corridorsAcross(const Division& division, const Plan& plan,
                                      const WallCarver& carver, Random& random);

} // namespace mapwright::bsp
