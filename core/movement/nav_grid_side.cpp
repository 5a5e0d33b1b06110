// The parts of a NavGrid that only side view has.

#include "core/movement/nav_grid.h"
#include "core/movement/side_cells.h"
#include "core/movement/side_graph.h"

namespace mapwright {

Raster<SideKind> NavGrid::readSideView(const Definitions& definitions, const Level& level,
                                       const Gateways& gateways)
{
    Raster<SideKind> cells = sideCellsOf(definitions, level);
    // NOLINTNEXTLINE(modernize-make-shared): Clang 15 cannot forward to an aggregate
    m_side.reset(
        new SideView{SideTerrain(cells, m_movement), JumpArcs(m_movement), gateways.openEdges});
    m_body = m_side->terrain.body();
    Raster<quint8> all(level.size);
    std::ranges::transform(cells.values(), all.values().begin(), [](SideKind kind) {
        return kind == SideKind::Solid || kind == SideKind::Deadly ? 0 : Floor;
    });
    for (int y = 0; y < m_side->terrain.bounds().height(); ++y) {
        std::ranges::transform(
            m_side->terrain.row(y), all.row(y), all.row(y).begin(), [](quint8 bits, quint8 traits) {
                return (bits & SideTerrain::obstacles) == 0 ? traits | Fits | Plain : traits;
            });
    }
    m_traits = Grid<quint8>(level.size);
    m_traits.write(all);
    return cells;
}

void NavGrid::addSideSites(const Raster<SideKind>& cells)
{
    // Of a wall that an item opens, only the top is stood on.
    forEachCell(m_terrainNeeds.isEmpty() ? QRect() : sideTerrain().bounds(), [&](QPoint at) {
        const QPoint feet = bodyAt(at).bottomLeft();
        const int needs = m_terrainNeeds.kindAt(at);
        if (needs != 0 && needs == m_terrainNeeds.kindAt(at + sideSteps[2]) &&
            cells[feet] == SideKind::Platform &&
            cells.valueOr(feet + sideSteps[2], SideKind::Air) == SideKind::Platform)
            m_side->terrain.remove(at, SideTerrain::Ledge);
    });
    const SideRules& rules = m_movement.side;
    if (!rules.swimItem.isEmpty()) {
        const int site = int(m_sites.size());
        m_sites.append({{.needs = {rules.swimItem}}});
        forEachCell(cells.bounds(), [&](QPoint cell) {
            if (cells[cell] == SideKind::Water)
                m_terrainNeeds.add(positionsOver(cell), cells.size(), site);
        });
    }
    for (const auto& [bit, move] : {std::pair(HighJumpBit, rules.highJump),
                                    {DoubleJumpBit, rules.doubleJump},
                                    {DashBit, rules.dash}}) {
        if (move && (arcs().movesWithItems() & bit) != 0) {
            m_side->moveSites.insert(bit, int(m_sites.size()));
            m_sites.append({{.needs = {move->item}}});
        }
    }
}

/// Gives the character something to stand on wherever an entity may stop its fall.
void NavGrid::addGateTops()
{
    QHash<QPoint, const Entity*> doors;
    for (const Entity& entity : std::as_const(m_entities)) {
        if (entity.items.canBlock())
            forEachCell(entity.cells & m_traits.bounds(),
                        [&](QPoint cell) { doors.insert(cell, &entity); });
    }
    for (const auto& [cell, door] : doors.asKeyValueRange()) {
        const Entity* above = doors.value(cell - QPoint(0, 1));
        if (above != door &&
            !(above && above->items == door->items && door->items.usesUp.isEmpty()))
            m_side->terrain.addLedge(cell);
    }
}

void NavGrid::markSideTerrain()
{
    SideTerrain& terrain = m_side->terrain;
    for (const auto& [position, triggers] : std::as_const(m_triggers).asKeyValueRange()) {
        terrain.add(position, SideTerrain::Marked);
        if (m_terrainNeeds.kindAt(position) != 0 ||
            std::ranges::any_of(triggers.sites,
                                [this](int site) { return m_sites[site].rules.canBlock(); }))
            terrain.addGate(position);
        // Nobody falls into or out of a passage that leads up.
        for (const QPoint at : {position, position - QPoint(0, 1)}) {
            if ((triggers.arrows & 1) != 0 && terrain.fits(at))
                terrain.add(at, SideTerrain::Ledge);
        }
    }
    for (const Entity& entity : std::as_const(m_entities)) {
        forEachCell(positionsOver(entity.cells) & terrain.bounds(), [&](QPoint at) {
            if (!terrain.isFoothold(at))
                terrain.add(at, SideTerrain::Watched);
        });
    }
    Raster<quint8> all = readTraits();
    for (int y = 0; y < terrain.bounds().height(); ++y) {
        std::ranges::transform(
            terrain.row(y), all.row(y), all.row(y).begin(), [](quint8 bits, quint8 traits) {
                return (bits & SideTerrain::holds) != 0 && (traits & Plain) != 0 ? traits | Foothold
                                                                                 : traits;
            });
    }
    m_traits.write(all);
}

const SideGraph& NavGrid::sideGraph(const StopToken& stop) const
{
    const std::lock_guard lock(m_side->graphMutex);
    if (!m_side->graph)
        m_side->graph = std::make_shared<const SideGraph>(*this, stop);
    return *m_side->graph;
}

bool NavGrid::isOpenEdge(QPoint position, int side) const
{
    return std::ranges::any_of(openEdges(), [&](const Gateways::OpenEdge& edge) {
        return edge.side == side &&
               QRect(positionAtEdge(edge.cells.topLeft(), side), edge.cells.size())
                   .contains(position);
    });
}

Touches NavGrid::touchesOfMoves(quint8 moves) const
{
    Touches touches;
    for (const auto& [bit, site] : std::as_const(m_side->moveSites).asKeyValueRange()) {
        if ((moves & bit) != 0)
            touches.push_back({site});
    }
    return touches;
}

} // namespace mapwright
