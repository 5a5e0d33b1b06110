#pragma once

#include "board.h"
#include "taken_cells.h"

namespace mapwright::graph {

/// Returns how bad a corridor is, in cells, if it should be `wanted` cells long.
double costOfCorridor(int length, int bends, int wanted);

/// The surroundings of one room. It proposes places for the room, and guesses their cost without
/// routing any corridor.
struct Site {
    /// One of the room's connections.
    struct Way {
        /// The usable ports of the other room. Empty if that has not taken its shape yet.
        std::vector<Port> ports;
        /// Where the other room is, or is expected to be.
        QRect other;
        int wantedLength = 0;
    };

    /// Cells that it is better not to cover.
    struct Claim {
        QRect cells;
        double costPerCell = 0;
    };

    struct Candidate {
        PlacedRoom placed;
        /// The part of the cost that routing will not tell more about.
        double fixedCost = 0;
        /// With a guess for the corridors.
        double cost = 0;
    };

    /// Returns the promising places for these shapes, the cheapest first.
    std::vector<Candidate> candidates(const std::vector<ShapeRef>& shapes, double maxCost) const;
    /// Returns nothing if the room cannot be there, or costs more than `maxCost`.
    std::optional<Candidate> judge(const ShapeRef& shape, QPoint origin, double maxCost) const;

    const TakenCells* space = nullptr;
    int width = 1;
    /// Where the room's middle should be, and the cost of each step away from there.
    QPoint target;
    double pull = 0;
    /// Where its middle is now.
    QPoint present;
    /// The room must lie within this, because the lists below cover no more.
    QRect window;
    /// Those with ports come first.
    std::vector<Way> ways;
    std::vector<QRect> rooms;
    /// The parts of other rooms' corridors.
    std::vector<Claim> corridors;
    /// The space that rooms without a shape will need.
    std::vector<Claim> claims;
};

} // namespace mapwright::graph
