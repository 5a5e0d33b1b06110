#pragma once

#include "core/movement/item_logic.h"
#include "core/movement/route.h"
#include "core/movement/world_joins.h"
#include <memory>

namespace mapwright {

/// A position in one of the parts of a NavWorld.
struct Spot {
    int part = 0;
    QPoint at;
    /// In side view, the number of an air state of the SideGraph, or 0.
    int air = 0;

    bool operator==(const Spot&) const = default;
    friend size_t qHash(const Spot& spot, size_t seed = 0)
    {
        return qHashMulti(seed, spot.part, spot.at, spot.air);
    }
};

/// The moves of a whole game: of the levels of a world, or of one level by itself. The checks,
/// repair and walk mode use only these rules.
struct MAPWRIGHT_EXPORT NavWorld {
    struct Move {
        Spot to;
        /// Where the step itself ends. It differs from `to` if a teleporter or a link leads on.
        Spot via;
        /// With the numbers of the sites in `logic`.
        Touches touches;
    };

    /// A step over an edge, before any teleporter that it activates there.
    struct EdgeStep {
        Spot to;
        /// With the numbers of the sites in the grid of `to`.
        NavGrid::Move move;
        /// The edge of `to` that it comes in over, or -1 if a link puts the character on `to`.
        int side = -1;
    };

    /// Returns the game of one level by itself.
    static NavWorld of(std::shared_ptr<const NavGrid> grid);
    /// Returns the game of all levels that have a place in the world. There must be one.
    static NavWorld of(const Project& project);
    /// Returns the rules of the items of all `grids`.
    static std::shared_ptr<const ItemLogic>
    logicOf(const std::vector<std::shared_ptr<const NavGrid>>& grids);

    std::shared_ptr<const WorldJoins> joins;
    /// One for each part.
    std::vector<std::shared_ptr<const NavGrid>> grids;
    std::shared_ptr<const ItemLogic> logic;
    std::optional<Spot> start;
    /// The part whose exits end the game.
    int exitPart = 0;

    /// The part whose start is the game's.
    int startPart = 0;
    /// If false, moves do not touch the sites that are idle, which would only multiply the states.
    bool touchesIdleSites = false;

    /// Sets `startPart`, `start` and `exitPart` as the world says.
    void chooseEnds(const World& world);

    const NavGrid& grid(int part) const { return *grids[part]; }
    /// Returns -1 if the level is not part of the game.
    int partOf(int levelId) const;
    bool isGoal(const Spot& spot) const
    {
        return spot.part == exitPart && grid(spot.part).has(spot.at, NavGrid::Goal);
    }
    /// Returns what the player has after starting at `spot`.
    Inventory inventoryAt(const Spot& spot) const;
    /// Converts the touches of a part's grid to those of `logic`.
    Touches touchesIn(int part, Touches touches) const;

    /// Returns where a teleporter or a link leads, or nothing if there is no room.
    std::optional<Spot> landingOf(int part, int teleporter) const;
    /// Returns the step over the edge `side`, or nothing if `from` is not at it or it leads
    /// nowhere.
    std::optional<EdgeStep> crossEdge(const Spot& from, int side) const;
    /// Returns the move, or nothing if no inventory would allow it.
    std::optional<Move> step(const Spot& from, const RouteMove& move) const;
    /// Returns the move to one of NavGrid::targetsFrom().
    std::optional<Move> enter(const Spot& from, QPoint to) const;

    /// Returns the steps that are worth trying from a spot, always in the same order.
    QVarLengthArray<RouteMove, 16> stepsFrom(const Spot& from) const;
    bool hasSideView() const { return std::ranges::any_of(grids, &NavGrid::isSideView); }

    /// Returns the whole move that begins with crossEdge().
    std::optional<Move> leave(const Spot& from, int side) const;

    /// Returns the whole of a grid's move that ends on `via`, with any teleporter there.
    std::optional<Move> complete(const Spot& via, const NavGrid::Move& move) const;
};

} // namespace mapwright
