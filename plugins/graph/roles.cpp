#include "roles.h"

#include <QSet>
#include <algorithm>
#include <tuple>

namespace mapwright::graph {

namespace {

class Walker {
public:
    explicit Walker(const RoomGraph& graph) : m_graph(graph), m_waysOut(graph.rooms.size())
    {
        for (const RoomGraph::Connection& way : graph.connections) {
            m_waysOut[way.from].push_back(&way);
            if (!way.isOneWay)
                m_waysOut[way.to].push_back(&way);
        }
    }

    /// Does not pass the connections that need one of the `missing` items.
    std::vector<int> depthsFrom(int first, const QSet<QString>& missing = {}) const
    {
        const auto isMissing = [&](const QString& item) { return missing.contains(item); };
        std::vector<int> depths(m_waysOut.size(), -1);
        depths[first] = 0;
        std::vector queue{first};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (const RoomGraph::Connection* way : m_waysOut[queue[next]]) {
                const int other = way->otherEnd(queue[next]);
                if (depths[other] < 0 && std::ranges::none_of(way->needs, isMissing) &&
                    std::ranges::none_of(way->usesUp, isMissing)) {
                    depths[other] = depths[queue[next]] + 1;
                    queue.push_back(other);
                }
            }
        }
        return depths;
    }

    /// Returns, for each room, how many rounds of fetching items it takes to get there, or -1.
    std::vector<int> stagesFrom(int first) const
    {
        QSet<QString> missing;
        for (const RoomGraph::Room& room : m_graph.rooms) {
            for (const QString& item : room.gives + room.toggles)
                missing.insert(item);
        }
        std::vector<int> stages(m_waysOut.size(), -1);
        for (qsizetype stage = 0, before = -1; before != missing.size(); ++stage) {
            before = missing.size();
            const std::vector<int> depths = depthsFrom(first, missing);
            for (int room = 0; room < std::ssize(stages); ++room) {
                if (depths[room] < 0 || stages[room] >= 0)
                    continue;
                stages[room] = int(stage);
                for (const QString& item : m_graph.rooms[room].gives + m_graph.rooms[room].toggles)
                    missing.remove(item);
            }
        }
        return stages;
    }

private:
    const RoomGraph& m_graph;
    std::vector<std::vector<const RoomGraph::Connection*>> m_waysOut;
};

} // namespace

std::vector<int> depthsFrom(const RoomGraph& graph, int first)
{
    return Walker(graph).depthsFrom(first);
}

int roomWith(const RoomGraph& graph, RoomGraph::Role role)
{
    const auto found = std::ranges::find(graph.rooms, role, &RoomGraph::Room::role);
    return found == graph.rooms.end() ? -1 : int(found - graph.rooms.begin());
}

Ends endsOf(const RoomGraph& graph)
{
    const Ends given{roomWith(graph, RoomGraph::Role::Start),
                     roomWith(graph, RoomGraph::Role::Exit)};
    if (given.first >= 0 && given.last >= 0)
        return given;
    const Walker walker(graph);
    const int count = int(graph.rooms.size());
    std::vector<std::vector<int>> depths;
    std::vector<int> roomsLeadingTo(count);
    for (int room = 0; room < count; ++room) {
        depths.push_back(walker.depthsFrom(room));
        for (int other = 0; other < count; ++other)
            roomsLeadingTo[other] += int(depths[room][other] >= 0);
    }

    Ends best;
    std::tuple bestRank(-1, 0, 0, 0);
    for (int first = 0; first < count; ++first) {
        if (given.first >= 0 ? first != given.first : first == given.last)
            continue;
        const std::vector<int> stages = walker.stagesFrom(first);
        const int reached = count - int(std::ranges::count(stages, -1));
        for (int last = 0; last < count; ++last) {
            const std::tuple rank(reached, roomsLeadingTo[last], stages[last], depths[first][last]);
            if ((given.last >= 0 ? last == given.last : last != first) && rank > bestRank) {
                best = {first, last};
                bestRank = rank;
            }
        }
    }
    return best;
}

} // namespace mapwright::graph
