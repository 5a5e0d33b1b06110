#pragma once

#include "core/grid/regions.h"
#include "core/movement/nav_grid.h"

#include <memory>

namespace mapwright {

/// The places that the character can reach from the start, computed without visiting cells.
///
/// A *zone* is a connected area of Plain positions. Inside a zone, the character moves freely and
/// its keys do not change. So the graph needs only one *node* for each zone, each position with
/// triggers and each teleporter jump. Zones come first, so a zone's number is its node number.
class MAPWRIGHT_EXPORT Reachability {
public:
    /// For each node, a bit for each set of keys with which the character can be there.
    using States = std::vector<quint16>;

    /// `navGrid` must have a start and must outlive this object. `regions` are its floor regions.
    Reachability(const NavGrid& navGrid, const Regions& regions);
    ~Reachability();
    Q_DISABLE_COPY_MOVE(Reachability)

    const Regions& zones() const { return m_zones; }
    int nodeCount() const { return int(m_reached.size()); }
    /// Returns the node of a position, or -1 if the character does not fit there.
    int nodeAt(QPoint position) const;
    QPoint anchorOf(int node) const;
    /// Returns the number of positions in the node.
    qint64 sizeOf(int node) const;

    /// Returns the states reached in normal play: starting with no keys and picking them up.
    const States& reached() const { return m_reached; }
    /// Returns the states that would be reached if every door were open.
    const States& unlocked() const { return m_unlocked; }
    /// Returns the states reached when the character starts with the `given` keys.
    States explore(Keys given, bool picksUp = true) const;
    /// Returns true if, in any of `states`, the character covers `cell` or is teleported from it.
    bool touches(const States& states, QPoint cell) const;
    /// Returns true if the character touches any of the entity's cells.
    bool touches(const States& states, const NavGrid::Entity& entity) const;
    /// Returns, for each of `areas`, whether the character could enter it if every door were open.
    /// Each area must consist of whole nodes.
    std::vector<bool> areasEntered(const Regions& areas) const;
    /// Returns the colours of the keys that the character can collect.
    Keys keysFound() const;

    bool reachesExit() const { return m_reachesExit; }
    /// Returns the largest node of the trap that contains `node`, or -1 if it is in no trap. A
    /// *trap* is a connected group of nodes where the character can become unable to reach an exit.
    /// There are no traps if reachesExit() is false.
    int trapOf(int node) const { return node < 0 || !m_reachesExit ? -1 : m_traps[node]; }
    /// Returns true if the character can reach an exit from this trap node with the right keys.
    bool isEscapedWithKeys(int node) const { return m_canReachExit[node] != 0; }

private:
    struct Graph;

    int firstJump() const { return m_zones.count() + int(m_triggerPositions.size()); }
    void buildGraph();
    void findFinishing();
    void findTraps();

    const NavGrid& m_navGrid;
    Regions m_zones;
    /// The positions with triggers, in reading order.
    QList<QPoint> m_triggerPositions;
    QHash<QPoint, int> m_spotNodes;
    QMultiHash<QPoint, int> m_jumpNodes;
    std::unique_ptr<Graph> m_graph;
    States m_reached;
    States m_unlocked;
    /// The states from which an exit can be reached.
    States m_canReachExit;
    bool m_reachesExit = false;
    std::vector<int> m_traps;
};

} // namespace mapwright
