#include "entities.h"

#include "climbable_generator.h"
#include "core/generate/toolkit/level_queries.h"
#include "core/generate/toolkit/side_ground.h"
#include "core/generate/toolkit/surroundings.h"
#include "core/grid/flood.h"
#include "core/grid/regions.h"

namespace mapwright::climbing {

namespace {

class Settler {
public:
    explicit Settler(Generation& generation)
        : m_generation(generation), m_legend(generation.legend()),
          m_ground(generation, SideGround::Gates::Solid), m_isTaken(generation.cells().bounds())
    {
        for (const MapObject& object : generation.objects()) {
            if (object.isEntity())
                take(object, 1);
        }
    }

    QList<MapObject> run()
    {
        for (const MapObject& object : QList(m_generation.objects())) {
            if (needsReaching(m_legend, object))
                m_entities.append(settled(object));
        }
        if (m_generation.flag("ends") && !Surroundings::in(m_generation.objects()).isInWorld)
            addEnds();
        return m_entities;
    }

private:
    void take(const MapObject& object, quint8 isTaken)
    {
        forEachCell(cellsOf(m_generation, object), [&](QPoint cell) { m_isTaken[cell] = isTaken; });
    }

    bool isFree(QPoint cell) const
    {
        const QPoint under = cell + QPoint(0, 1);
        return m_ground.isGround(cell) && m_isTaken[cell] == 0 && m_isTaken[under] == 0 &&
               m_generation.takesObject(cell);
    }

    /// Returns the free ground that is nearest to where something falls from `cell`, on the same
    /// side of all gates.
    std::optional<QPoint> groundUnder(QPoint cell) const
    {
        const Raster<SideKind>& cells = m_ground.cells();
        const auto isOpen = [&](QPoint at) {
            return cells.valueOr(at, SideKind::Solid) != SideKind::Solid;
        };
        while (isOpen(cell + QPoint(0, 1)) && !m_ground.isGround(cell))
            ++cell.ry();
        std::optional<QPoint> found = isFree(cell) ? std::optional(cell) : std::nullopt;
        QSet<QPoint> seen{cell};
        spread(cells.bounds(), {cell}, [&](QPoint, QPoint to) {
            if (found || !isOpen(to) || seen.contains(to))
                return false;
            seen.insert(to);
            if (isFree(to))
                found = to;
            return true;
        });
        return found;
    }

    MapObject settled(MapObject entity)
    {
        const QPoint foot = entity.cells().bottomLeft();
        const bool stands = m_ground.isGround(foot) && m_isTaken[foot + QPoint(0, 1)] == 0;
        if (m_generation.isKept(entity) || isGate(m_legend, entity) || stands ||
            !m_isTaken.contains(foot))
            return entity;
        take(entity, 0);
        if (const std::optional<QPoint> ground = groundUnder(foot)) {
            m_generation.moveObject(entity, entity.cell() + *ground - foot);
            entity.position += *ground - foot;
        }
        take(entity, 1);
        return entity;
    }

    std::optional<QPoint> cellOf(EntityType::Role role) const
    {
        const auto found = std::ranges::find(m_entities, role, [this](const MapObject& entity) {
            return m_legend.roleOf(entity.type);
        });
        return found == m_entities.end() ? std::nullopt : std::optional(found->cell());
    }

    /// Returns one of the free cells that are about the farthest from `origin`, if possible on a
    /// wide ledge.
    std::optional<QPoint> farFrom(QPoint origin, const SideGround& ground)
    {
        const Raster<int> distances = ground.openDistancesFrom(origin);
        const quint64 seed = m_generation.random().next();
        std::optional<QPoint> best;
        qint64 bestScore = 0;
        forEachCell(distances.bounds(), [&](QPoint cell) {
            if (distances[cell] <= 0 || !isFree(cell))
                return;
            const bool hasRoom = isFree(cell - QPoint(1, 0)) && isFree(cell + QPoint(1, 0));
            const quint64 luck =
                Random::hash(seed, quint64(cell.y()) << 32 | quint64(cell.x())) % 5;
            const qint64 score = qint64(distances[cell]) * qint64(100 + luck + (hasRoom ? 10 : 0));
            if (score > bestScore) {
                best = cell;
                bestScore = score;
            }
        });
        return best;
    }

    void add(EntityType::Role role, std::optional<QPoint> cell)
    {
        const EntityType* type = m_legend.entityTypeWith(role);
        if (type && !cell)
            m_generation.warn(
                ClimbableGenerator::tr("There is no free ground for \"%1\" to stand on.")
                    .arg(displayName(type->name)));
        if (!type || !cell)
            return;
        m_generation.addEntity(role, *cell);
        take(m_entities.emplace_back(MapObject::entity(type->key, *cell)), 1);
    }

    /// Returns free ground of the largest space between gates.
    std::optional<QPoint> someGround() const
    {
        const Regions spaces(m_ground.openCells());
        std::optional<QPoint> best;
        qint64 size = 0;
        forEachCell(m_isTaken.bounds(), [&](QPoint cell) {
            if (isFree(cell) && !m_generation.cells()[cell].isEmpty() &&
                spaces.all()[spaces.at(cell)].cellCount > size) {
                best = cell;
                size = spaces.all()[spaces.at(cell)].cellCount;
            }
        });
        return best;
    }

    void addEnds()
    {
        using enum EntityType::Role;
        m_generation.promise(Generation::Promise::Exit);
        if (!cellOf(Start)) {
            const std::optional<QPoint> origin = cellOf(Exit) ? cellOf(Exit) : someGround();
            add(Start, origin ? farFrom(*origin, m_ground) : std::nullopt);
        }
        if (const std::optional<QPoint> start = cellOf(Start); start && !cellOf(Exit))
            add(Exit, farFrom(*start, SideGround(m_generation)));
    }

    Generation& m_generation;
    const Legend& m_legend;
    SideGround m_ground;
    Raster<quint8> m_isTaken;
    QList<MapObject> m_entities;
};

} // namespace

QList<MapObject> settleEntities(Generation& generation)
{
    return Settler(generation).run();
}

} // namespace mapwright::climbing
