#include "locked_areas.h"

#include "annex_survey.h"
#include "catalogue.h"
#include "core/generate/toolkit/level_queries.h"
#include "core/grid/mask.h"
#include "core/grid/steps.h"
#include "item_entities.h"
#include "locked_floor.h"
#include <algorithm>
#include <cstdlib>
#include <set>

namespace mapwright::graph {

namespace {

/// Divides the locked floor into the insides of the graph's rooms, and the pieces that are left. A
/// piece is an annex if it touches no room, and a connection if it touches two. If it touches one,
/// it is a passage from which a corridor can go on.
class LockSurvey {
public:
    LockSurvey(Generation& generation, const RoomGraph& graph, LockedAreas& result)
        : m_generation(generation), m_graph(graph), m_result(result), m_floor(generation, graph),
          m_rooms(int(graph.rooms.size())), m_roomShapes(m_rooms), m_parts(m_rooms)
    {
    }

    void run()
    {
        m_result.completion = m_floor.completion();
        std::vector<std::vector<QPoint>> pieces;
        for (const MapObject* object : m_floor.rooms()) {
            const int room = m_graph.indexOf(textOf(*object, roomNodeProperty));
            m_result.rooms.insert(textOf(*object, roomNodeProperty), *object);
            forEachCell(room >= 0 ? grown(object->cells(), -1) : QRect(), [&](QPoint cell) {
                if (m_floor.contains(cell))
                    m_floor.setPart(cell, room);
            });
        }
        for (const QPoint cell : m_floor.cells()) {
            if (m_floor.partAt(cell) < 0)
                pieces.push_back(claimPiece(cell));
        }
        for (const QPoint cell : m_floor.cells()) {
            if (const int room = m_floor.partAt(cell); room < m_rooms)
                addPorts(m_roomShapes[room], cell, {});
        }
        for (const std::vector<QPoint>& piece : pieces)
            sortOut(piece);
        for (int room = 0; room < m_rooms; ++room) {
            if (!m_roomShapes[room].bounds.isEmpty())
                m_result.pins.insert(room, m_roomShapes[room].placed());
        }
    }

private:
    /// A value of Port::connection that no connection has.
    static constexpr int noConnection = -2;

    struct Outline {
        QRect bounds;
        std::vector<Port> ports;

        PlacedRoom placed() const
        {
            Shape shape{bounds.size(), {}};
            for (const Port& port : ports)
                shape.ports.push_back(port.moved(-bounds.topLeft()));
            return {std::make_shared<const Shape>(std::move(shape)), bounds.topLeft()};
        }
    };

    std::vector<QPoint> claimPiece(QPoint first)
    {
        std::vector cells{first};
        m_floor.setPart(first, m_parts);
        for (std::size_t next = 0; next < cells.size(); ++next) {
            for (const QPoint step : sideSteps) {
                if (const QPoint cell = cells[next] + step;
                    m_floor.contains(cell) && m_floor.partAt(cell) < 0)
                    m_floor.setPart(cells.emplace_back(cell), m_parts);
            }
        }
        ++m_parts;
        return cells;
    }

    /// Adds the doors that can be made beside a cell. They get the numbers of `model`.
    void addPorts(Outline& outline, QPoint cell, Port model) const
    {
        const int part = m_floor.partAt(cell);
        outline.bounds |= grown({cell, cell}, 1);
        for (const QPoint step : sideSteps) {
            model.cell = cell + step;
            model.facing = step;
            const QRect door = model.cells(passageWidth(m_generation));
            if (!m_floor.isOpening(door, step, part))
                continue;
            Port& port = outline.ports.emplace_back(model);
            // Doors on both sides of a room's corner would touch, so they count as one passage.
            const QPoint along(std::abs(step.y()), std::abs(step.x()));
            const QPoint last = door.bottomRight() - step;
            if (part < m_rooms &&
                !(m_floor.contains(cell - along) && m_floor.contains(last + along))) {
                const QPoint corner = m_floor.contains(cell - along) ? last : cell;
                port.passage = m_parts + corner.y() * m_generation.fixed().width() + corner.x();
                port.cost = 4 * Port::costOfCell;
            }
        }
    }

    /// Returns a number for each cell of a piece. `after` gives it for each step.
    template <typename After>
    QHash<QPoint, int> numbered(QPoint first, int firstNumber, const After& after) const
    {
        QHash<QPoint, int> numbers{{first, firstNumber}};
        std::vector queue{first};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const QPoint from = queue[next];
            for (const QPoint step : sideSteps) {
                if (m_floor.partAt(from + step) == m_floor.partAt(first) &&
                    !numbers.contains(from + step))
                    numbers.insert(queue.emplace_back(from + step),
                                   after(from, step, numbers.value(from)));
            }
        }
        return numbers;
    }

    void sortOut(const std::vector<QPoint>& piece)
    {
        std::set<int> rooms;
        QPoint mouth;
        QList<const MapObject*> gates;
        for (const QPoint cell : piece) {
            for (const QPoint step : sideSteps) {
                if (const int part = m_floor.partAt(cell + step); part >= 0 && part < m_rooms) {
                    rooms.insert(part);
                    mouth = cell;
                }
            }
            if (const MapObject* gate = m_floor.gateAt(cell); gate && !gates.contains(gate))
                gates.append(gate);
        }
        if (rooms.empty())
            addAnnex(piece, gates);
        else if (rooms.size() == 1)
            addPassage(piece, gates, *rooms.begin(), mouth);
        else if (rooms.size() > 2 || !keepConnection(*rooms.begin(), *rooms.rbegin(), gates))
            m_result.strayPassages.append(mouth);
    }

    bool isArrow(const MapObject& gate) const
    {
        return m_generation.legend().roleOf(gate.type) == EntityType::Role::OneWay;
    }

    /// Returns true if the gate was made for the connection, and still fits it.
    bool belongsTo(const MapObject& gate, const RoomGraph::Connection& way) const
    {
        return m_graph.rooms[way.from].name == textOf(gate, fromProperty) &&
               m_graph.rooms[way.to].name == textOf(gate, toProperty) &&
               (isArrow(gate) ? way.isOneWay
                              : m_floor.rulesOf(gate).needs == way.needs &&
                                    m_floor.rulesOf(gate).usesUp == way.usesUp);
    }

    bool keepConnection(int a, int b, const QList<const MapObject*>& gates)
    {
        for (int index = 0; index < m_graph.connections.size(); ++index) {
            const RoomGraph::Connection& way = m_graph.connections[index];
            if (std::minmax(way.from, way.to) == std::minmax(a, b) &&
                !m_result.keptConnections.contains(index) &&
                gates.size() == int(way.isLocked()) + int(way.isOneWay) &&
                std::ranges::all_of(gates,
                                    [&](const MapObject* gate) { return belongsTo(*gate, way); })) {
                m_result.keptConnections.insert(index);
                return true;
            }
        }
        return false;
    }

    /// Behind a gate, only the connection that it was made for may go on.
    void addPassage(const std::vector<QPoint>& piece, const QList<const MapObject*>& gates,
                    int room, QPoint mouth)
    {
        QHash<const MapObject*, int> connections;
        for (const MapObject* gate : gates) {
            int& found = connections[gate] = noConnection;
            QSet<int>& kept = isArrow(*gate) ? m_result.keptArrows : m_result.keptLocks;
            for (int index = 0; index < m_graph.connections.size() && found < 0; ++index) {
                const RoomGraph::Connection& way = m_graph.connections[index];
                if ((way.from == room || way.to == room) && belongsTo(*gate, way) &&
                    !kept.contains(index))
                    kept.insert(found = index);
            }
            if (found < 0 && !isArrow(*gate))
                m_result.strayLocks.append(m_floor.rulesOf(*gate));
        }
        const auto behind = [&](QPoint cell, int before) {
            return connections.value(m_floor.gateAt(cell), before);
        };
        const QHash<QPoint, int> numbers =
            numbered(mouth, behind(mouth, -1), [&](QPoint from, QPoint step, int before) {
                return behind(from + step, before);
            });
        for (const QPoint cell : piece) {
            m_roomShapes[room].bounds |= grown({cell, cell}, 1);
            if (numbers.value(cell) != noConnection)
                addPorts(m_roomShapes[room], cell,
                         {.connection = numbers.value(cell), .passage = m_floor.partAt(cell)});
        }
    }

    void addAnnex(const std::vector<QPoint>& piece, const QList<const MapObject*>& gates)
    {
        Outline outline;
        for (const QPoint cell : piece)
            addPorts(outline, cell, {});
        if (outline.ports.empty()) {
            m_result.sealedCells.append(piece.front());
            return;
        }
        const LockedAreas::Annex& annex = m_result.annexes.emplace_back(
            surveyAnnex(m_generation, m_floor, piece, outline.placed()));
        m_result.strayLocks += annex.locks;
        for (const MapObject* gate : gates) {
            for (const QString& need : m_floor.rulesOf(*gate).needs)
                m_result.reservedItems.append(itemOfNeed(need));
        }
        if (annex.hasExit && !annex.hasStart)
            m_result.reservedItems += annex.items;
    }

    Generation& m_generation;
    const RoomGraph& m_graph;
    LockedAreas& m_result;
    LockedFloor m_floor;
    /// The parts below this number are the insides of rooms.
    int m_rooms;
    std::vector<Outline> m_roomShapes;
    int m_parts;
};

} // namespace

LockedAreas LockedAreas::of(Generation& generation, const RoomGraph& graph)
{
    LockedAreas areas;
    LockSurvey(generation, graph, areas).run();
    return areas;
}

Raster<quint8> LockedAreas::takenCells(Generation& generation, const QRect& window) const
{
    const Raster<quint8>& fixed = generation.fixed();
    const std::array<bool, 256> crossable = crossableTable(generation.legend());
    Raster<quint8> taken(window);
    const auto take = [&](const QRect& cells) {
        forEachCell(cells & window, [&](QPoint cell) { taken[cell] = 1; });
    };
    forEachMarked(fixed, grown(window, 1) & fixed.bounds(), [&](QPoint at) {
        const Cell cell = generation.cells()[at];
        take(grown({at, at}, int(cell.isEmpty() || crossable[cell.top()])));
    });
    for (const QRect& cells : completion)
        take(grown(cells, 1));
    // Nothing else may lie in the rectangle of a room, even where the room leaves it empty.
    for (const MapObject& room : rooms)
        take(room.cells());
    return taken;
}

} // namespace mapwright::graph
