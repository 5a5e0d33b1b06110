#pragma once

#include "core/analysis/condense.h"

namespace mapwright {

/// One level as a graph, built without visiting its cells.
///
/// A *zone* is a connected area of Plain positions. Inside a zone, the character moves freely and
/// its items do not change. So the graph needs only one *node* for each zone, each position with
/// triggers and each teleporter jump. Zones come first, so a zone's number is its node number. The
/// nodes are then merged into areas. In side view, only footholds make zones, and each air state is
/// a node too.
class MAPWRIGHT_EXPORT AreaGraph {
public:
    /// `regions` are the floor regions of the grid. `isInWorld` says that it may be entered over
    /// any edge. `earlier` is the graph of another version of the level with the same movement, or
    /// null.
    AreaGraph(std::shared_ptr<const NavGrid> navGrid, const Regions& regions, bool isInWorld,
              const StopToken& stop, const AreaGraph* earlier = nullptr);

    const NavGrid& navGrid() const { return *m_navGrid; }
    const Regions& zones() const { return m_zones; }
    int nodeCount() const { return firstAirNode() + m_airCount; }
    bool isInAir(int node) const { return node >= firstAirNode(); }
    /// Returns the node of a position or an air state, or -1 if the character cannot stay there.
    int nodeAt(QPoint position, int air = 0) const;
    /// Returns the nodes of SideGraph::placesPassing(), and with `evenFatally` also those of
    /// placesFallingPast().
    QList<int> nodesPassing(QPoint position, bool evenFatally) const;
    int jumpNode(int teleporter) const
    {
        return m_zones.count() + int(m_triggerPositions.size()) + teleporter;
    }
    /// Returns the jumps of the teleporters whose representative is `cell`.
    QList<int> jumpsAt(QPoint cell) const { return m_jumpNodes.values(cell); }
    QPoint anchorOf(int node) const;
    /// Returns the number of positions in the node.
    qint64 sizeOf(int node) const;
    /// Returns the pairs of nodes that a move joins.
    const std::vector<std::pair<int, int>>& neighbours() const { return m_neighbours; }

    /// Returns -1 for a node that nothing can lead to.
    int areaOf(int node) const { return node < 0 ? -1 : m_areas.areaOf[node]; }
    int areaAt(QPoint position) const { return areaOf(nodeAt(position)); }
    int areaCount() const { return m_areas.areaCount; }
    const std::vector<AreaEdge>& edges() const { return m_areas.edges; }
    const std::vector<int>& exitAreas() const { return m_exitAreas; }
    const std::vector<int>& deadlyAreas() const { return m_deadlyAreas; }
    /// Returns true for an area in which the player cannot stay.
    bool isAirOnly(int area) const { return !m_isAirOnly.empty() && m_isAirOnly[area]; }
    bool isComplete() const;

    /// Returns true if a search finds the same in both graphs.
    bool playsLike(const AreaGraph& other) const;

private:
    int firstAirNode() const { return jumpNode(int(m_navGrid->teleporters().size())); }
    std::vector<AreaEdge> findEdges() const;
    std::vector<AreaEdge> findLeaps() const;
    std::vector<NodeUse> findUses(const std::vector<AreaEdge>& edges, bool isInWorld) const;

    std::shared_ptr<const NavGrid> m_navGrid;
    Regions m_zones;
    bool m_areRegionsZones = false;
    /// The positions with triggers, in reading order.
    QList<QPoint> m_triggerPositions;
    QHash<QPoint, int> m_triggerNodes;
    QMultiHash<QPoint, int> m_jumpNodes;
    std::vector<std::pair<int, int>> m_neighbours;
    Condensed m_areas;
    std::vector<int> m_exitAreas;
    std::vector<int> m_deadlyAreas;
    std::vector<bool> m_isAirOnly;
    int m_airCount = 0;
};

} // namespace mapwright
