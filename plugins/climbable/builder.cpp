#include "builder.h"

#include "climbable_generator.h"
#include "core/generate/toolkit/level_queries.h"
#include "core/generate/toolkit/side_ground.h"
#include "core/grid/regions.h"
#include "scaffold.h"

namespace mapwright::climbing {

namespace {

/// Each round leads out of the pits that the climbs of the one before have brought into reach.
constexpr int maxPitRounds = 4;

/// Returns the rules by which climbs are planned, so that no jump needs the very edge of a ledge.
Movement withRoomForError(Movement movement)
{
    if (movement.side.jumpLength > movement.width + 1)
        --movement.side.jumpLength;
    movement.side.highJump.reset();
    movement.side.doubleJump.reset();
    movement.side.dash.reset();
    return movement;
}

QList<QPoint> positionsOver(const QList<MapObject>& entities, Body body)
{
    QList<QPoint> positions;
    for (const MapObject& entity : entities)
        forEachCell(body.positionsOver(entity.cells()), [&](QPoint at) { positions.append(at); });
    return positions;
}

class Builder {
public:
    Builder(Generation& generation, const QList<MapObject>& entities)
        : m_generation(generation), m_entities(entities),
          m_ground(generation, SideGround::Gates::Solid),
          m_table(m_ground.leapTable(withRoomForError(generation.movement()),
                                     positionsOver(entities, m_ground.terrain().body()))),
          m_scaffold(generation, *m_table, entities), m_stop{[&generation] {
              generation.progress(0);
              return false;
          }},
          m_search(
              *m_table,
              [this](QPoint cell, ClimbSearch::Piece piece) {
                  return m_scaffold.priceOf(cell, piece);
              },
              m_stop)
    {
        Raster<quint8> fits(terrain().bounds());
        forEachCell(fits.bounds(), [&](QPoint at) { fits[at] = quint8(terrain().fits(at)); });
        m_spaces = Regions(fits);
    }

    void run()
    {
        addEntityTargets();
        addLedgeTargets();
        addBlockTargets();
        for (const QPoint hub : std::as_const(m_hubs))
            m_search.addSource(hub);
        const auto build = [this](const ClimbSearch::Climb& climb) { m_scaffold.build(climb); };
        m_search.leadTo(m_targets, build);
        m_generation.addFrame(
            ClimbableGenerator::tr("Platforms and ladders lead to the entities and ledges"));
        m_generation.progress(0.6);

        for (int round = 0, before = -1;
             round < maxPitRounds &&
             std::exchange(before, m_scaffold.cellsBuilt()) != m_scaffold.cellsBuilt();
             ++round)
            m_search.leadOut(
                footholdsInReach(),
                [this](QPoint at) {
                    return m_hubs.value(m_spaces.at(at), {-1, -1}) == at;
                },
                build);
        m_generation.addFrame(ClimbableGenerator::tr("Every pit has a way out"));
    }

private:
    const SideTerrain& terrain() const { return m_table->terrain(); }

    /// The first foothold among the targets of a space is its hub.
    void addTarget(const QRect& positions)
    {
        forEachCell(positions, [this](QPoint at) {
            if (terrain().isFoothold(at) && !m_hubs.contains(m_spaces.at(at)))
                m_hubs.insert(m_spaces.at(at), at);
        });
        m_targets.append(positions);
    }

    void addEntityTargets()
    {
        const Legend& legend = m_generation.legend();
        const Body body = terrain().body();
        std::ranges::stable_partition(m_entities, [&](const MapObject& entity) {
            return legend.roleOf(entity.type) == EntityType::Role::Start;
        });
        for (const MapObject& entity : std::as_const(m_entities)) {
            if (!isGate(legend, entity)) {
                addTarget(body.positionsOver(entity.cells()));
                continue;
            }
            const QRect gate = cellsOf(m_generation, entity);
            if (gate.isEmpty())
                continue;
            m_scaffold.equip(gate);
            const int row = gate.bottom() - body.height + 1;
            for (const QPoint beside :
                 {QPoint(gate.left() - body.width, row), QPoint(gate.right() + 1, row),
                  gate.topLeft() - QPoint(0, body.height), gate.bottomLeft() + QPoint(0, 1)}) {
                if (terrain().isFoothold(beside))
                    addTarget({beside, beside});
            }
        }
    }

    void addLedgeTargets()
    {
        Raster<quint8> isLedge(terrain().bounds());
        forEachCell(isLedge.bounds(), [&](QPoint at) {
            isLedge[at] = quint8((terrain().at(at) & SideTerrain::Ground) != 0 &&
                                 m_generation.takesObject(at) &&
                                 (m_generation.fixed()[at] & Generation::Sealed) == 0);
        });
        const Regions ledges(isLedge);
        const int shortest = m_generation.integer("ledge");
        // With no entity to begin at, every space of the shape is made climbable.
        const bool hasHubs = !m_hubs.isEmpty();
        for (const Regions::Region& ledge : ledges.all()) {
            const int space = m_spaces.at(ledge.first);
            if (ledge.cellCount >= shortest &&
                (hasHubs ? m_hubs.contains(space) : !m_generation.cells()[ledge.first].isEmpty()))
                addTarget(ledge.bounds);
        }
    }

    /// Adds the ground of each roomy block, because a rugged part may have no long ledge.
    void addBlockTargets()
    {
        const int side = 2 * m_generation.integer("ledge");
        const QRect bounds = terrain().bounds();
        for (int y = 0; y < bounds.height(); y += side) {
            for (int x = 0; x < bounds.width(); x += side) {
                int room = 0;
                QRegion ground;
                forEachCell(QRect(x, y, side, side) & bounds, [&](QPoint at) {
                    if (!m_hubs.contains(m_spaces.at(at)) || m_generation.fixed()[at] != 0)
                        return;
                    ++room;
                    if ((terrain().at(at) & SideTerrain::Ground) != 0)
                        ground += QRect(at, at);
                });
                if (3 * room >= side * side && !ground.isEmpty())
                    m_targets.append(ground);
            }
        }
    }

    /// Returns the footholds that the character gets to with its full jump.
    QList<QPoint> footholdsInReach()
    {
        LeapTable table(m_table->cells(), SideTerrain(m_table->cells(), m_generation.movement()),
                        m_generation.movement(), {});
        return ClimbSearch::footholdsFrom(table, m_hubs.values(), m_stop);
    }

    Generation& m_generation;
    QList<MapObject> m_entities;
    SideGround m_ground;
    std::unique_ptr<LeapTable> m_table;
    Scaffold m_scaffold;
    StopToken m_stop;
    ClimbSearch m_search;
    /// The connected positions, with all gates shut.
    Regions m_spaces;
    /// For each space that the player visits, the foothold that all others are joined to.
    QMap<int, QPoint> m_hubs;
    QList<QRegion> m_targets;
};

} // namespace

void buildClimbs(Generation& generation, const QList<MapObject>& entities)
{
    Builder(generation, entities).run();
}

} // namespace mapwright::climbing
