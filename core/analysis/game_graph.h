#pragma once

#include "core/analysis/area_graph.h"
#include <functional>
#include <span>

namespace mapwright {

using AreaGraphs = std::vector<std::shared_ptr<const AreaGraph>>;

/// A move from an area of one level to an area of another, or of the same by a link.
struct WayOut {
    /// `to` is an area of `part`, and the touches are those of its grid.
    AreaEdge edge;
    /// -1 for a link that leads nowhere, which therefore cannot be entered.
    int part = -1;

    bool operator==(const WayOut&) const = default;
};

/// Returns the ways out of one part.
std::vector<WayOut> findWaysOut(const NavWorld& world, const AreaGraphs& levels, int part);

/// A whole game as a graph: the areas of all its levels that the player could reach if nothing were
/// locked, merged once more across the levels.
struct GameGraph {
    /// Says whether the player has what an entry of ItemRules::needs names, such as `!lever`.
    using ItemTest = std::function<bool(const QString& need)>;

    /// What a list of the nodes reached has for each. A node is Doomed if the player gets there
    /// only in mid-air, and cannot go on to land or to touch an exit.
    enum Reach : quint8 { Unreached = 0, Reached = 1, Doomed = 2 };

    /// `world` must have a start. `waysOut` has a list for each part.
    static GameGraph of(const NavWorld& world, const AreaGraphs& levels,
                        const std::vector<std::vector<WayOut>>& waysOut);

    std::shared_ptr<const ItemLogic> logic;
    int nodeCount = 0;
    /// Sorted by their ends. Their touches are those of `logic`.
    std::vector<AreaEdge> edges;
    std::vector<bool> isExit;
    /// True where the player can die, and so start again.
    std::vector<bool> isDeadly;
    /// True where the player cannot stay.
    std::vector<bool> isAirOnly;
    /// False if a level has more moves than its graph could hold.
    bool isComplete = true;
    int start = 0;
    Touches startTouches;
    /// The node of each area of each level, or -1, and where each level's areas begin in that list.
    std::vector<int> nodeOfArea;
    std::vector<int> firstAreas;

    /// Returns -1 if the area is -1 or cannot be reached.
    int nodeOf(int part, int area) const
    {
        return area < 0 ? -1 : nodeOfArea[firstAreas[part] + area];
    }
    std::span<const AreaEdge> edgesFrom(int node) const;
    /// Returns true if a player who gets to the node has survived.
    bool isSafe(int node) const { return !isAirOnly[node] || isExit[node]; }
    /// Returns the Reach of each node if nothing were locked.
    std::vector<quint8> unlocked() const;

    /// Returns a quick estimate of the nodes reached, which has at least all that really are. The
    /// player starts with what `holds` accepts, and collects what `mayFind` accepts. Nothing is
    /// used up, and a switch that was reached is both on and off.
    std::vector<quint8> flood(const ItemTest& holds, const ItemTest& mayFind) const;
    /// Returns an item that the player can lack at the node, cannot find from there, and needs for
    /// every exit. Returns an empty string if no single item is to blame.
    QString itemMissedFrom(int node) const;
};

} // namespace mapwright
