#pragma once

#include "core/grid/regions.h"
#include "core/movement/nav_grid.h"

#include <memory>

namespace mapwright {

/// Where the character can get to from the start, found without visiting cells.
///
/// Within a *zone*, a connected area of Plain positions, it moves freely and its keys stay the
/// same. So the graph needs only one *node* for each zone, each position with fixtures and each
/// teleporter's jump. Zones come first, under their own numbers.
class MAPWRIGHT_EXPORT Reachability {
public:
    /// For each node, a bit for each set of keys with which the character can be there.
    using States = std::vector<quint16>;

    /// `navGrid` has a start and outlives this. `regions` are those of its floor.
    Reachability(const NavGrid& navGrid, const Regions& regions);
    ~Reachability();
    Q_DISABLE_COPY_MOVE(Reachability)

    const Regions& zones() const { return m_zones; }
    int nodeCount() const { return int(m_reached.size()); }
    /// -1 where the character does not fit.
    int nodeAt(QPoint position) const;
    QPoint anchorOf(int node) const;
    /// How many positions it has.
    qint64 sizeOf(int node) const;

    /// In play: with no keys at first, and picking them up.
    const States& reached() const { return m_reached; }
    /// As if every door were open.
    const States& unlocked() const { return m_unlocked; }
    /// With `given` keys from the outset.
    States explore(Keys given, bool picksUp = true) const;
    /// Whether the character covers `cell` in any of the states, or is teleported off it.
    bool touches(const States& states, QPoint cell) const;
    /// The same for any of an entity's cells.
    bool touches(const States& states, const NavGrid::Entity& entity) const;
    /// Which of `areas`, which hold whole nodes, it could get into if every door were open.
    std::vector<bool> areasEntered(const Regions& areas) const;
    /// The colours that it can come to hold.
    Keys keysFound() const;

    bool reachesExit() const { return m_reachesExit; }
    /// A *trap* is a connected group of nodes where the character can end up unable to get to an
    /// exit. Gives the trap's largest node, or -1. There are none unless reachesExit().
    int trapOf(int node) const { return node < 0 || !m_reachesExit ? -1 : m_traps[node]; }
    /// Whether a trap's node holds only those who come without some key.
    bool isEscapedWithKeys(int node) const { return m_finishing[node] != 0; }

private:
    struct Graph;

    int firstJump() const { return m_zones.count() + int(m_spots.size()); }
    void buildGraph();
    void findFinishing();
    void findTraps();

    const NavGrid& m_navGrid;
    Regions m_zones;
    /// The positions with fixtures, in reading order.
    QList<QPoint> m_spots;
    QHash<QPoint, int> m_spotNodes;
    QMultiHash<QPoint, int> m_jumpNodes;
    std::unique_ptr<Graph> m_graph;
    States m_reached;
    States m_unlocked;
    /// The states from which an exit can be reached.
    States m_finishing;
    bool m_reachesExit = false;
    std::vector<int> m_traps;
};

} // namespace mapwright
