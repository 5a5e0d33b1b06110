#include "core/analysis/area_graph.h"
#include "core/movement/side_graph.h"

#include <set>

namespace mapwright {

AreaGraph::AreaGraph(std::shared_ptr<const NavGrid> navGrid, const Regions& regions, bool isInWorld,
                     const StopToken& stop, const AreaGraph* earlier)
    : m_navGrid(std::move(navGrid)), m_triggerPositions(m_navGrid->positionsWithTriggers())
{
    const MovementModel& model = m_navGrid->model();
    m_areRegionsZones = m_triggerPositions.isEmpty() && model.standsOnAllFloor() &&
                        model.zoneConnectivity() == model.floorConnectivity();
    if (m_navGrid->isSideView()) {
        m_zones = Regions(m_navGrid->traits(), Connectivity::Four, NavGrid::Foothold);
        m_airCount = m_navGrid->sideGraph(stop).airCount();
    } else if (m_areRegionsZones) {
        m_zones = regions;
    } else if (earlier && !earlier->m_areRegionsZones) {
        const Grid<quint8>& traits = m_navGrid->traits();
        m_zones = earlier->m_zones.updated(traits, traits.differences(earlier->navGrid().traits()));
    } else {
        m_zones = Regions(m_navGrid->traits(), model.zoneConnectivity(), NavGrid::Plain);
    }
    std::ranges::sort(m_triggerPositions, {}, [](QPoint at) { return std::pair(at.y(), at.x()); });
    for (int index = 0; index < m_triggerPositions.size(); ++index)
        m_triggerNodes.insert(m_triggerPositions[index], m_zones.count() + index);
    for (int index = 0; index < m_navGrid->teleporters().size(); ++index)
        m_jumpNodes.insert(m_navGrid->teleporters()[index].cell, jumpNode(index));

    std::vector<AreaEdge> edges = findEdges();
    for (const AreaEdge& edge : edges)
        m_neighbours.emplace_back(edge.from, edge.to);
    const std::vector<NodeUse> uses = findUses(edges, isInWorld);
    m_areas = condense(uses, std::move(edges));
    for (int node = 0; node < nodeCount(); ++node) {
        if (uses[node] == NodeUse::KeptApart)
            m_exitAreas.push_back(areaOf(node));
    }
    if (m_navGrid->isSideView()) {
        std::set<int> deadly;
        for (const SideGraph::Place& place : m_navGrid->sideGraph().deadlyPlaces())
            deadly.insert(areaOf(nodeAt(place.at, place.air)));
        m_deadlyAreas.assign(deadly.begin(), deadly.end());
        m_isAirOnly.assign(areaCount(), true);
        for (int node = 0; node < jumpNode(0); ++node) {
            if (areaOf(node) >= 0 && m_navGrid->sideTerrain().isFoothold(anchorOf(node)))
                m_isAirOnly[areaOf(node)] = false;
        }
    }
}

std::vector<AreaEdge> AreaGraph::findLeaps() const
{
    std::vector<AreaEdge> edges;
    for (int index = 0; const SideGraph::Leap& leap : m_navGrid->sideGraph().leaps()) {
        edges.push_back(
            {nodeAt(leap.from.at, leap.from.air),
             leap.teleporter >= 0 ? jumpNode(leap.teleporter) : nodeAt(leap.to.at, leap.to.air),
             leap.touches,
             {0, leap.from.at, leap.from.air},
             {leap.to.at - leap.from.at, index++}});
    }
    return edges;
}

std::vector<AreaEdge> AreaGraph::findEdges() const
{
    std::vector<AreaEdge> edges;
    const auto addMove = [&](QPoint from, QPoint to) {
        if (std::optional<NavGrid::Move> move = m_navGrid->enter(from, to))
            edges.push_back({nodeAt(from),
                             move->teleporter >= 0 ? jumpNode(move->teleporter) : nodeAt(to),
                             std::move(move->touches),
                             {0, from},
                             to - from});
    };
    if (m_navGrid->isSideView())
        edges = findLeaps();
    else
        m_navGrid->model().forEachMoveBetweenZones(m_navGrid->positions(), m_zones,
                                                   m_triggerPositions, addMove);
    for (int index = 0; const NavGrid::Teleporter& teleporter : m_navGrid->teleporters()) {
        if (teleporter.landing)
            edges.push_back({jumpNode(index), nodeAt(*teleporter.landing),
                             m_navGrid->landOn(*teleporter.landing)});
        ++index;
    }
    return edges;
}

/// Leaves out the pockets, of which a noisy level has a million, and keeps the exits apart.
std::vector<NodeUse> AreaGraph::findUses(const std::vector<AreaEdge>& edges, bool isInWorld) const
{
    std::vector<NodeUse> uses(nodeCount(), NodeUse::Merged);
    const int rim = m_navGrid->body().width;
    const QRect inside = m_navGrid->traits().bounds().adjusted(1, 1, -rim, -rim);
    for (int zone = 0; zone < m_zones.count(); ++zone) {
        if (!isInWorld || (inside.isValid() && inside.contains(m_zones.all()[zone].bounds)))
            uses[zone] = NodeUse::LeftOut;
    }
    // A world with no start is entered at its largest zone.
    if (isInWorld && m_zones.count() > 0)
        uses[m_zones.largest()] = NodeUse::Merged;
    for (const AreaEdge& edge : edges)
        uses[edge.from] = uses[edge.to] = NodeUse::Merged;
    for (const std::optional<QPoint>& landing : m_navGrid->arrivals() + QList{m_navGrid->start()}) {
        if (landing)
            uses[nodeAt(*landing)] = NodeUse::Merged;
    }
    for (const NavGrid::Entity& exit : m_navGrid->entitiesWith(EntityType::Role::Exit)) {
        forEachCell(m_navGrid->positionsOver(exit.cells), [&](QPoint at) {
            if (m_navGrid->has(at, NavGrid::Goal))
                uses[nodeAt(at)] = NodeUse::KeptApart;
        });
    }
    for (int node = firstAirNode(); node < nodeCount(); ++node) {
        if (m_navGrid->has(anchorOf(node), NavGrid::Goal))
            uses[node] = NodeUse::KeptApart;
    }
    return uses;
}

bool AreaGraph::isComplete() const
{
    return !m_navGrid->isSideView() || m_navGrid->sideGraph().isComplete();
}

QList<int> AreaGraph::nodesPassing(QPoint position, bool evenFatally) const
{
    if (!m_navGrid->isSideView())
        return {};
    const SideGraph& graph = m_navGrid->sideGraph();
    QList<SideGraph::Place> places = graph.placesPassing(position);
    if (evenFatally)
        places += graph.placesFallingPast(position);
    QList<int> nodes;
    for (const SideGraph::Place& place : std::as_const(places))
        nodes.append(nodeAt(place.at, place.air));
    return nodes;
}

int AreaGraph::nodeAt(QPoint position, int air) const
{
    if (air != 0)
        return firstAirNode() + air - 1;
    return m_navGrid->has(position, NavGrid::Plain) ? m_zones.at(position)
                                                    : m_triggerNodes.value(position, -1);
}

QPoint AreaGraph::anchorOf(int node) const
{
    if (node < m_zones.count())
        return m_zones.all()[node].anchor;
    if (isInAir(node))
        return m_navGrid->sideGraph().airState(node - firstAirNode() + 1).position();
    return node < jumpNode(0) ? m_triggerPositions[node - m_zones.count()]
                              : m_navGrid->teleporters()[node - jumpNode(0)].cell;
}

qint64 AreaGraph::sizeOf(int node) const
{
    return node < m_zones.count() ? m_zones.all()[node].cellCount : qint64(node < jumpNode(0));
}

bool AreaGraph::playsLike(const AreaGraph& other) const
{
    return areaCount() == other.areaCount() && edges() == other.edges() &&
           m_exitAreas == other.m_exitAreas && m_deadlyAreas == other.m_deadlyAreas &&
           m_isAirOnly == other.m_isAirOnly && isComplete() == other.isComplete() &&
           m_navGrid->sites() == other.m_navGrid->sites();
}

} // namespace mapwright
