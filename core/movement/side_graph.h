#pragma once

#include "core/base/cancel.h"
#include "core/movement/flight.h"
#include "core/movement/item_site.h"

#include <QHash>

namespace mapwright {

class NavGrid;

/// The moves of a side-view level, as a graph in which the player reaches exactly what key presses
/// can reach.
///
/// Between neighbouring footholds that are not Marked, the character simply steps. Every other move
/// is a *leap*. Rows of footholds are cut into short *pieces*, and of all ways from one piece to
/// another the graph keeps only the shortest. A flight that meets an item, a passage or an edge
/// ends in an *air state*, from which further leaps go on.
class MAPWRIGHT_EXPORT SideGraph {
public:
    /// A position at rest, or an air state.
    struct Place {
        QPoint at;
        /// The number of the air state, from 1, or 0.
        int air = 0;

        bool operator==(const Place&) const = default;
    };

    struct Leap {
        Place from;
        Place to;
        Touches touches;
        /// The index of the teleporter that it activates at `to`, or -1.
        int teleporter = -1;
        /// The node of the Flight from `from` at which it ends, and a good `x` of that.
        int node = 0;
        int x = 0;
    };

    struct AirState {
        /// The player can choose among these.
        PoseRange poses;
        /// If not -1, the character is leaving over this edge, and no leap goes on.
        int side = -1;

        QPoint position() const
        {
            return {SideTerrain::columnOf((poses.pose.x + poses.lastX) / 2), poses.pose.row};
        }
        bool operator==(const AirState&) const = default;
        friend size_t qHash(const AirState& state, size_t seed = 0)
        {
            const Pose& pose = state.poses.pose;
            return qHashMulti(seed, pose.x, state.poses.lastX, pose.row,
                              pose.phase.index() << 16 | pose.ticks << 3 | pose.spent);
        }
    };

    SideGraph(const NavGrid& grid, const StopToken& stop);

    /// Returns false if the graph lacks leaps, because it has reached limits::sideLeaps.
    bool isComplete() const { return m_isComplete; }
    const std::vector<Leap>& leaps() const { return m_leaps; }
    std::span<const Leap> leapsFrom(const Place& place) const;
    int airCount() const { return int(m_airStates.size()); }
    const AirState& airState(int air) const { return m_airStates[air - 1]; }
    /// Returns the air state of a character that enters over an open edge, or 0 if it is not open.
    int entryAt(const NavGrid& grid, QPoint position, int side, Phase phase, quint8 spent) const;
    /// Returns places from which the player can die. Each piece and air state has at most one.
    const std::vector<Place>& deadlyPlaces() const { return m_deadlyPlaces; }
    /// Returns the places from which the player passes an entity's position that is no foothold.
    /// It can land afterwards, unless the place itself leads only to death.
    QList<Place> placesPassing(QPoint position) const { return m_passers.values(position); }
    /// Returns the other places from which it passes there.
    QList<Place> placesFallingPast(QPoint position) const { return m_fallers.values(position); }

    /// Returns a Flight by the rules of the grid, which must outlive it.
    static Flight flightIn(const NavGrid& grid);
    /// Returns the source of the Flight that the leaps from a place belong to.
    PoseRange sourceOf(const NavGrid& grid, const Place& place) const;

private:
    class Builder;

    /// Sorted by `from`.
    std::vector<Leap> m_leaps;
    std::vector<AirState> m_airStates;
    QHash<AirState, int> m_airNumbers;
    std::vector<Place> m_deadlyPlaces;
    QMultiHash<QPoint, Place> m_passers;
    QMultiHash<QPoint, Place> m_fallers;
    bool m_isComplete = true;
};

} // namespace mapwright
