#include "locked_areas.h"

#include "catalogue.h"
#include "core/grid/mask.h"
#include "core/grid/steps.h"
#include "item_entities.h"
#include <QHash>
#include <algorithm>

namespace mapwright::graph {

namespace {

/// Divides the locked floor among its owners: the rooms of the graph, and then the annexes.
class LockedFloor {
public:
    LockedFloor(Generation& generation, const RoomGraph& graph, LockedAreas& result)
        : m_generation(generation), m_graph(graph), m_result(result),
          m_width(generation.movement().width), m_crossable(crossableTable(generation.legend()))
    {
        const Raster<quint8>& fixed = generation.fixed();
        forEachMarked(fixed, fixed.bounds(), [&](QPoint cell) {
            if (fixed[cell] == Generation::Locked && m_crossable[generation.cells()[cell].top()]) {
                m_cells.push_back(cell);
                m_marks.insert(cell, {});
            }
        });
        for (const MapObject& object : generation.objects()) {
            const EntityType::Role role = generation.legend().roleOf(object.type);
            if (role == EntityType::Role::LockedDoor || role == EntityType::Role::OneWay)
                forEachCell(object.cells(), [&](QPoint cell) { m_gates.insert(cell, &object); });
            if (const EntityType* type = generation.legend().entityType(object.type);
                type && type->blocks)
                forEachCell(object.cells(), [&](QPoint cell) { m_marks.remove(cell); });
        }
        std::erase_if(m_cells, [&](QPoint cell) { return !m_marks.contains(cell); });
    }

    void divide()
    {
        std::vector<QPoint> seeds;
        for (const MapObject& object : m_generation.objects()) {
            const int room =
                object.type == roomObjectType ? m_graph.indexOf(textOf(object, nodeProperty)) : -1;
            if (room < 0 || m_generation.takesObject(object.cell()))
                continue;
            forEachCell(grown(object.cells(), -1), [&](QPoint cell) {
                if (m_marks.contains(cell) && m_marks[cell].owner < 0) {
                    m_marks[cell].owner = room;
                    seeds.push_back(cell);
                }
            });
        }
        spread(seeds);
        int owners = int(m_graph.rooms.size());
        for (const QPoint cell : m_cells) {
            if (m_marks[cell].owner < 0) {
                m_marks[cell].owner = owners++;
                spread({cell});
            }
        }
        collect(owners);
    }

private:
    /// A value of Port::connection that no connection has.
    static constexpr int noConnection = -2;

    struct Mark {
        int owner = -1;
        /// As in Port. It is set behind a gate, as seen from the room. In an annex it numbers the
        /// sides of one-way passages.
        int connection = -1;

        bool operator==(const Mark&) const = default;
    };

    bool isRoom(int owner) const { return owner < m_graph.rooms.size(); }

    void spread(std::vector<QPoint> queue)
    {
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const Mark mark = m_marks[queue[next]];
            for (const QPoint step : sideSteps) {
                const auto found = m_marks.find(queue[next] + step);
                if (found == m_marks.end())
                    continue;
                if (found->owner < 0) {
                    *found = {mark.owner, isRoom(mark.owner) ? connectionAt(found.key(), mark)
                                                             : sideAt(queue[next], step, mark)};
                    queue.push_back(found.key());
                } else if (found->owner > mark.owner) {
                    m_result.joined.insert({mark.owner, found->owner});
                }
            }
        }
    }

    /// Returns a new number if a step in an annex passes the tip of a one-way passage. Each side of
    /// that needs a corridor.
    int sideAt(QPoint from, QPoint step, const Mark& mark)
    {
        for (const auto& [cell, direction] :
             {std::pair(from, step), std::pair(from + step, -step)}) {
            const MapObject* gate = m_gates.value(cell);
            const EntityType* type = gate ? m_generation.legend().entityType(gate->type) : nullptr;
            if (type && type->role == EntityType::Role::OneWay &&
                sideSteps[type->direction] == direction)
                return int(gate - m_generation.objects().constData());
        }
        return mark.connection;
    }

    /// If a gate is in the cell, returns the room's connection that it was made for, and still
    /// fits.
    int connectionAt(QPoint cell, const Mark& mark)
    {
        if (!m_gates.contains(cell))
            return mark.connection;
        const MapObject& gate = *m_gates.value(cell);
        const int room = mark.owner;
        const EntityType& type = *m_generation.legend().entityType(gate.type);
        const ItemRules rules = type.itemRules(gate.properties);
        const bool isArrow = type.role == EntityType::Role::OneWay;
        for (int index = 0; index < m_graph.connections.size(); ++index) {
            const RoomGraph::Connection& way = m_graph.connections[index];
            if ((way.from == room || way.to == room) &&
                m_graph.rooms[way.from].name == textOf(gate, fromProperty) &&
                m_graph.rooms[way.to].name == textOf(gate, toProperty) &&
                (isArrow ? way.isOneWay : rules.needs == way.needs && rules.usesUp == way.usesUp)) {
                (isArrow ? m_result.keptArrows : m_result.keptLocks).insert(index);
                return index;
            }
        }
        if (!isArrow && !m_strayGates.contains(&gate)) {
            m_strayGates.insert(&gate);
            m_result.strayLocks.append(rules);
        }
        return noConnection;
    }

    /// Returns true if a door in these free cells opens onto floor with that mark, and no other.
    bool isOpening(const Port& port, const Mark& mark) const
    {
        const Raster<quint8>& fixed = m_generation.fixed();
        bool opens = true;
        forEachCell(port.cells(m_width), [&](QPoint cell) {
            opens =
                opens && fixed.valueOr(cell, 1) == 0 && m_marks.value(cell - port.facing) == mark;
        });
        forEachCell(opens ? grown(port.cells(m_width), 1) & fixed.bounds() : QRect(),
                    [&](QPoint cell) {
                        const bool isOutsideFloor = (fixed[cell] & Generation::Outside) != 0 &&
                                                    m_crossable[m_generation.cells()[cell].top()];
                        opens = opens && !isOutsideFloor && m_marks.value(cell, mark) == mark;
                    });
        return opens;
    }

    void collect(int owners)
    {
        std::vector<QRect> bounds(owners);
        std::vector<std::vector<Port>> ports(owners);
        for (const QPoint cell : m_cells) {
            const Mark mark = m_marks[cell];
            bounds[mark.owner] |= grown({cell, cell}, 1);
            for (const QPoint step : sideSteps) {
                if (const Port port{cell + step, step, 0, mark.connection};
                    mark.connection != noConnection && isOpening(port, mark))
                    ports[mark.owner].push_back(port);
            }
        }
        for (int owner = 0; owner < owners; ++owner) {
            for (Port& port : ports[owner])
                port.cell -= bounds[owner].topLeft();
            const PlacedRoom placed{
                std::make_shared<const Shape>(Shape{bounds[owner].size(), ports[owner]}),
                bounds[owner].topLeft()};
            if (isRoom(owner) && !bounds[owner].isEmpty())
                m_result.pins.insert(owner, placed);
            else if (!ports[owner].empty())
                addAnnex(owner, placed);
        }
    }

    void addAnnex(int owner, const PlacedRoom& placed)
    {
        LockedAreas::Annex annex{placed};
        for (const MapObject& object : m_generation.objects()) {
            const EntityType* type = m_generation.legend().entityType(object.type);
            if (!type || m_marks.value(object.cell()).owner != owner)
                continue;
            annex.hasStart = annex.hasStart || type->role == EntityType::Role::Start;
            annex.hasExit = annex.hasExit || type->role == EntityType::Role::Exit;
            if (type->role == EntityType::Role::LockedDoor)
                m_result.strayLocks.append(type->itemRules(object.properties));
        }
        m_result.annexes.push_back(annex);
    }

    Generation& m_generation;
    const RoomGraph& m_graph;
    LockedAreas& m_result;
    int m_width;
    std::array<bool, 256> m_crossable;
    /// The locked floor, in reading order.
    std::vector<QPoint> m_cells;
    QHash<QPoint, Mark> m_marks;
    QHash<QPoint, const MapObject*> m_gates;
    QSet<const MapObject*> m_strayGates;
};

} // namespace

LockedAreas LockedAreas::of(Generation& generation, const RoomGraph& graph)
{
    LockedAreas areas;
    LockedFloor(generation, graph, areas).divide();
    return areas;
}

Raster<quint8> takenCellsOf(const Generation& generation, const QRect& window)
{
    const Raster<quint8>& fixed = generation.fixed();
    Raster<quint8> taken(window);
    forEachMarked(fixed, grown(window, 1) & fixed.bounds(), [&](QPoint cell) {
        forEachCell(grown({cell, cell}, 1) & window, [&](QPoint beside) { taken[beside] = 1; });
    });
    return taken;
}

} // namespace mapwright::graph
