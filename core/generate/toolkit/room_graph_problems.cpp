#include "core/generate/toolkit/room_graph_problems.h"

#include "core/base/tr.h"
#include "core/generate/toolkit/placeable_prefabs.h"
#include "core/generate/toolkit/planar_graph.h"
#include "core/generate/toolkit/prefab_passage.h"
#include "core/prefabs/prefab_set.h"
#include <QSet>
#include <algorithm>
#include <vector>

namespace mapwright {

namespace {

class RoomGraphCheck {
public:
    explicit RoomGraphCheck(const RoomGraph& graph) : m_graph(graph), m_ways(graph.rooms.size())
    {
        for (int index = 0; index < graph.connections.size(); ++index) {
            m_ways[graph.connections[index].from].push_back(index);
            m_ways[graph.connections[index].to].push_back(index);
        }
        for (int room = 0; room < graph.rooms.size(); ++room) {
            if (graph.rooms[room].role == RoomGraph::Role::Start)
                m_starts.append(room);
        }
    }

    QList<RoomGraphProblem> problems;

    void checkShape()
    {
        PlainGraph plain{int(m_graph.rooms.size()), {}};
        QList<int> sources;
        for (int index = 0; index < m_graph.connections.size(); ++index) {
            const RoomGraph::Connection& way = m_graph.connections[index];
            if (way.from == way.to) {
                add(Tr::tr("The room %1 is connected to itself."), {way.from}, {index});
            } else {
                plain.edges.emplace_back(way.from, way.to);
                sources.append(index);
            }
        }
        QList<int> crossing;
        for (const int edge : nonPlanarEdges(plain))
            crossing.append(sources[edge]);
        if (!crossing.isEmpty())
            add(Tr::tr("The connections between %1 cannot be laid out without a crossing. Remove "
                       "one of them."),
                junctionsOf(crossing), crossing);
        if (const QList<int> apart = roomsApart(); !apart.isEmpty())
            add(Tr::tr("These rooms are not connected to the others: %1."), apart);
        if (m_starts.size() > 1)
            add(Tr::tr("Only one room can be the start, but these are: %1."), m_starts);
    }

    void checkRoom(int index, const Legend& legend, const QList<Prefab>& prefabs, int width)
    {
        const RoomGraph::Room& room = m_graph.rooms[index];
        for (const RoomGraph::Entity& entity : room.entities) {
            if (!legend.standardEntityType(entity.type))
                problems.append({Tr::tr("The room %1 asks for the entity type \"%2\", which the "
                                        "project does not have.")
                                     .arg(namesOf({index}), entity.type),
                                 {index}});
        }
        if (room.prefab.isEmpty())
            return;
        const Prefab* named = prefabNamed(prefabs, room.prefab);
        const QList<Prefab> usable = named ? placeable({*named}) : QList<Prefab>();
        if (usable.isEmpty()) {
            problems.append(
                {Tr::tr("The room %1 asks for the prefab \"%2\", which is missing or empty.")
                     .arg(namesOf({index}), room.prefab),
                 {index}});
            return;
        }
        const std::size_t doors = passageOf(usable.first(), legend, width).doors.size();
        if (doors < m_ways[index].size())
            problems.append({Tr::tr("The room %1 has %n connection(s), but the character can use "
                                    "only %3 of the sockets of its prefab \"%2\".",
                                    nullptr, int(m_ways[index].size()))
                                 .arg(namesOf({index}), room.prefab, QString::number(doors)),
                             {index}});
    }

    /// Items that no room gives count as held, because another level may give them.
    void checkProgress()
    {
        if (m_starts.size() != 1)
            return;
        QSet<QString> missing;
        for (const RoomGraph::Room& room : m_graph.rooms) {
            for (const QString& item : room.gives + room.toggles)
                missing.insert(item);
        }
        const auto canPass = [&](const RoomGraph::Connection& way, int from) {
            return (!way.isOneWay || way.from == from) &&
                   std::ranges::none_of(way.needs + way.usesUp, [&](const QString& item) {
                       return missing.contains(item);
                   });
        };
        QList<int> reached;
        for (qsizetype before = -1; before != missing.size();) {
            before = missing.size();
            reached = reachedFrom(m_starts.first(), canPass);
            for (const int room : reached) {
                for (const QString& item : m_graph.rooms[room].gives + m_graph.rooms[room].toggles)
                    missing.remove(item);
            }
        }
        if (const QList<int> rest = allBut(reached); !rest.isEmpty()) {
            add(Tr::tr("Locks or one-way connections keep the player from these rooms: %1."), rest);
            problems.last().preventsLayout = false;
        }
    }

private:
    QString namesOf(const QList<int>& rooms) const
    {
        constexpr int maxNames = 12;
        QStringList names;
        for (const int room : rooms.mid(0, maxNames))
            names.append(u'"' + m_graph.rooms[room].name + u'"');
        return names.join(", ") + (rooms.size() > maxNames ? ", …" : "");
    }

    void add(const QString& message, const QList<int>& rooms, const QList<int>& connections = {})
    {
        problems.append({message.arg(namesOf(rooms)), rooms, connections});
    }

    /// Returns the rooms at which more than two of these connections meet.
    QList<int> junctionsOf(const QList<int>& connections) const
    {
        QList<int> junctions;
        for (int room = 0; room < m_graph.rooms.size(); ++room) {
            if (std::ranges::count_if(m_ways[room],
                                      [&](int way) { return connections.contains(way); }) > 2)
                junctions.append(room);
        }
        return junctions;
    }

    template <typename CanPass>
    QList<int> reachedFrom(int first, const CanPass& canPass) const
    {
        std::vector<bool> isReached(m_ways.size());
        isReached[first] = true;
        QList<int> reached{first};
        for (qsizetype next = 0; next < reached.size(); ++next) {
            const int room = reached[next];
            for (const int index : m_ways[room]) {
                const RoomGraph::Connection& way = m_graph.connections[index];
                if (!isReached[way.otherEnd(room)] && canPass(way, room)) {
                    isReached[way.otherEnd(room)] = true;
                    reached.append(way.otherEnd(room));
                }
            }
        }
        return reached;
    }

    QList<int> allBut(const QList<int>& rooms) const
    {
        QList<int> rest;
        for (int room = 0; room < m_graph.rooms.size(); ++room) {
            if (!rooms.contains(room))
                rest.append(room);
        }
        return rest;
    }

    /// Returns the rooms outside the largest connected part.
    QList<int> roomsApart() const
    {
        QList<int> largest;
        QList<int> seen;
        for (int room = 0; room < m_graph.rooms.size(); ++room) {
            if (seen.contains(room))
                continue;
            const QList<int> part =
                reachedFrom(room, [](const RoomGraph::Connection&, int) { return true; });
            seen += part;
            if (part.size() > largest.size())
                largest = part;
        }
        return allBut(largest);
    }

    const RoomGraph& m_graph;
    /// The connections of each room.
    std::vector<std::vector<int>> m_ways;
    QList<int> m_starts;
};

} // namespace

const Prefab* prefabNamed(const QList<Prefab>& prefabs, const QString& name)
{
    return findPrefab(prefabs, name);
}

QList<RoomGraphProblem> findRoomGraphProblems(const RoomGraph& graph, const Legend& legend,
                                              const QList<Prefab>& prefabs,
                                              const Movement& movement)
{
    RoomGraphCheck check(graph);
    check.checkShape();
    for (int room = 0; room < graph.rooms.size(); ++room)
        check.checkRoom(room, legend, prefabs, movement.width);
    if (check.problems.isEmpty())
        check.checkProgress();
    return check.problems;
}

} // namespace mapwright
