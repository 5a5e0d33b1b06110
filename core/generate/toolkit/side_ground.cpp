#include "core/generate/toolkit/side_ground.h"

#include "core/generate/toolkit/level_queries.h"
#include "core/grid/bucket_queue.h"
#include "core/grid/flood.h"
#include "core/movement/side_cells.h"

namespace mapwright {

namespace {

Raster<SideKind> sideKindsOf(Generation& generation, SideGround::Gates gates)
{
    const Legend& legend = generation.legend();
    std::array<SideKind, 256> kindOf{};
    for (const Terrain& terrain : legend.terrains)
        kindOf[terrain.id] = passableKindOf(terrain);
    Raster<SideKind> kinds(generation.cells().bounds());
    std::ranges::transform(generation.cells().values(), kinds.values().begin(),
                           [&](Cell cell) { return kindOf[cell.top()]; });
    const QSet<QString> obstacles = legend.propKeys(true);
    for (const MapObject& object : generation.objects()) {
        if ((object.isEntity() && obstacles.contains(object.type)) ||
            (gates == SideGround::Gates::Solid && isGate(legend, object)))
            forEachCell(cellsOf(generation, object),
                        [&](QPoint cell) { kinds[cell] = SideKind::Solid; });
    }
    return kinds;
}

} // namespace

bool isGate(const Legend& legend, const MapObject& object)
{
    const EntityType* type = object.isEntity() ? legend.entityType(object.type) : nullptr;
    return type &&
           (type->role == EntityType::Role::LockedDoor || type->role == EntityType::Role::OneWay ||
            type->itemRules(object.properties).canBlock());
}

SideGround::SideGround(Generation& generation, Gates gates)
    : m_generation(generation), m_cells(sideKindsOf(generation, gates)),
      m_terrain(m_cells, generation.movement())
{
}

std::optional<QPoint> SideGround::positionOn(QPoint cell) const
{
    const Body body = m_terrain.body();
    std::optional<QPoint> best;
    for (QPoint at = cell - QPoint(0, body.height - 1); at.x() > cell.x() - body.width; --at.rx()) {
        if (m_terrain.fits(at) &&
            (!best || (!m_terrain.isFoothold(*best) && m_terrain.isFoothold(at))))
            best = at;
    }
    return best;
}

bool SideGround::isGround(QPoint cell) const
{
    const SideKind under = m_cells.valueOr(cell + QPoint(0, 1), SideKind::Air);
    return (under == SideKind::Solid || under == SideKind::Platform) &&
           m_cells.valueOr(cell, SideKind::Solid) == SideKind::Air && positionOn(cell);
}

Raster<quint8> SideGround::openCells() const
{
    Raster<quint8> mask(m_cells.bounds());
    std::ranges::transform(m_cells.values(), mask.values().begin(), [](SideKind kind) {
        return kind != SideKind::Solid && kind != SideKind::Deadly;
    });
    return mask;
}

std::unique_ptr<LeapTable> SideGround::leapTable(const Movement& movement,
                                                 const QList<QPoint>& watched) const
{
    SideTerrain terrain = m_terrain;
    for (const QPoint at : watched) {
        if (terrain.fits(at) && !terrain.isFoothold(at))
            terrain.add(at, SideTerrain::Watched);
    }
    return std::make_unique<LeapTable>(
        m_cells, terrain, movement,
        LeapTable::Permissions{quint8(~JumpArcs(movement).movesWithItems())});
}

Raster<int> SideGround::byFeet(const Raster<int>& ofPositions) const
{
    Raster<int> distances(m_cells.bounds(), unreached);
    forEachCell(distances.bounds(), [&](QPoint cell) {
        if (const std::optional<QPoint> at = positionOn(cell))
            distances[cell] = ofPositions[*at];
    });
    return distances;
}

Raster<int> SideGround::distancesFrom(QPoint cell) const
{
    LeapTable table(m_cells, m_terrain, m_generation.movement(), {});
    Raster<int> distances(m_cells.bounds(), unreached);
    BucketQueue queue;
    if (const std::optional<QPoint> first = positionOn(cell)) {
        distances[*first] = 0;
        queue.push(0, *first);
    }
    queue.drain([&](int distance, QPoint from) {
        if (distance != distances[from])
            return;
        m_generation.progress(0);
        for (const QPoint to : table.leapsFrom({Perch::Position, from}).landings) {
            const int total = distance + (to - from).manhattanLength();
            if (distances[to] == unreached || total < distances[to]) {
                distances[to] = total;
                queue.push(total, to);
            }
        }
    });
    return byFeet(distances);
}

Raster<int> SideGround::expectedDistancesFrom(QPoint cell) const
{
    const Raster<int> real = distancesFrom(cell);
    const Raster<int> open = openDistancesFrom(cell);
    qint64 surplus = 0;
    forEachCell(m_cells.bounds(), [&](QPoint at) {
        if (open[at] != unreached && isGround(at))
            surplus += real[at] == unreached ? -1 : 1;
    });
    const std::optional<QPoint> exit = cellWithRole(m_generation, EntityType::Role::Exit);
    return surplus >= 0 || (exit && real.valueOr(*exit, unreached) != unreached) ? real : open;
}

Raster<int> SideGround::openDistancesFrom(QPoint cell) const
{
    Raster<quint8> fits(m_cells.bounds());
    forEachCell(m_terrain.bounds(), [&](QPoint at) { fits[at] = quint8(m_terrain.fits(at)); });
    const std::optional<QPoint> first = positionOn(cell);
    return byFeet(fourWayDistances(first ? std::vector{*first} : std::vector<QPoint>(), fits));
}

} // namespace mapwright
