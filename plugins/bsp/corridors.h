#pragma once

#include "plan.h"

namespace mapwright::bsp {

/// A way from one room straight to a street, along it if need be, and straight to another room.
struct Corridor {
    std::array<QRect, 3> legs;
    /// The cells where it leaves each room.
    std::array<QRect, 2> doorways;
    /// Of the way along the street.
    int bend = 0;
};

/// The corridors that could join neighbouring rooms across the division without touching fixed
/// cells. The first is among the straightest; the order is otherwise random.
std::vector<Corridor> corridorsAcross(const Division& division, const Plan& plan,
                                      const WallCarver& carver, Random& random);

} // namespace mapwright::bsp
