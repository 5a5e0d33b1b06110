#include "sweep.h"

#include <algorithm>
#include <map>

namespace mapwright::graph {

namespace {

/// Adds a helper vertex in each face, joined to all its corners, so that no single vertex cuts the
/// graph apart. Then it takes the vertices one by one such that the rest stays connected. This is
/// an st-order, in which the edges that lead to a vertex always lie side by side.
class Sweeper {
public:
    Sweeper(const Task& task, const Embedding& embedding)
        : m_rooms(int(task.rooms.size())), m_around(m_rooms)
    {
        std::map<std::pair<int, int>, int> edgeBetween;
        for (int index = 0; index < std::ssize(task.connections); ++index) {
            const auto [a, b] = task.connections[index];
            const auto [edge, isNew] = edgeBetween.emplace(std::minmax(a, b), int(m_edges.size()));
            if (isNew)
                m_edges.push_back({a, b, {}});
            m_edges[edge->second].connections.push_back(index);
        }
        for (int room = 0; room < m_rooms; ++room) {
            for (const int neighbour : embedding.around[room])
                m_around[room].insert(m_around[room].end(),
                                      {-1, edgeBetween.at(std::minmax(room, neighbour))});
        }
        addFace(embedding, embedding.outerRoom, 0);
        for (int room = 0; room < m_rooms; ++room) {
            for (int index = 0; index < std::ssize(embedding.around[room]); ++index) {
                if (m_around[room][std::size_t{2} * index] < 0)
                    addFace(embedding, room, index);
            }
        }
        m_isTaken.resize(m_around.size());
        m_levels.assign(m_around.size(), -1);
    }

    std::vector<SweepStep> run(Random& random)
    {
        // The outer face's helper comes last. Its edge to the first room is the leftmost.
        const int firstEdge = random.pick(m_around[m_rooms]);
        const int first = m_edges[firstEdge].otherEnd(m_rooms);
        std::ranges::rotate(m_around[first], std::ranges::find(m_around[first], firstEdge));
        m_levels[first] = 0;
        for (int vertex = first; vertex >= 0; vertex = next(random))
            take(vertex);
        return m_steps;
    }

private:
    struct Edge {
        int a = 0;
        int b = 0;
        /// Empty for the edge of a helper.
        std::vector<int> connections;

        int otherEnd(int vertex) const { return vertex == a ? b : a; }
    };

    void addFace(const Embedding& embedding, int room, int index)
    {
        std::vector<int> spokes;
        while (m_around[room][std::size_t{2} * index] < 0) {
            m_around[room][std::size_t{2} * index] = spokes.emplace_back(int(m_edges.size()));
            m_edges.push_back({room, int(m_around.size()), {}});
            const int to = embedding.around[room][index];
            const std::vector<int>& around = embedding.around[to];
            index =
                int((std::ranges::find(around, room) - around.begin() + 1) % std::ssize(around));
            room = to;
        }
        m_around.emplace_back(spokes.rbegin(), spokes.rend());
    }

    /// Marks the vertices that would cut the rest apart. Returns the lowest order that is reached.
    int findCuts(int vertex, int& visited)
    {
        int lowest = m_orders[vertex] = visited++;
        for (const int edge : m_around[vertex]) {
            const int other = m_edges[edge].otherEnd(vertex);
            if (m_isTaken[other])
                continue;
            const bool isChild = m_orders[other] < 0;
            const int reached = isChild ? findCuts(other, visited) : m_orders[other];
            m_isCut[vertex] = m_isCut[vertex] || (isChild && reached >= m_orders[vertex]);
            lowest = std::min(lowest, reached);
        }
        return lowest;
    }

    /// Returns the vertex that can be highest up, or -1 if only the last is left.
    int next(Random& random)
    {
        m_orders.assign(m_around.size(), -1);
        m_isCut.assign(m_around.size(), false);
        int visited = 0;
        findCuts(m_rooms, visited);
        int best = -1;
        for (int vertex = 0, ties = 0; vertex < std::ssize(m_around); ++vertex) {
            if (m_isTaken[vertex] || m_isCut[vertex] || m_levels[vertex] < 0 || vertex == m_rooms ||
                (best >= 0 && m_levels[vertex] > m_levels[best]))
                continue;
            ties = best >= 0 && m_levels[vertex] == m_levels[best] ? ties + 1 : 1;
            best = random.below(ties) == 0 ? vertex : best;
        }
        return best;
    }

    std::vector<int> connectionsOf(std::span<const int> edges) const
    {
        std::vector<int> connections;
        for (const int edge : edges)
            connections.insert(connections.end(), m_edges[edge].connections.begin(),
                               m_edges[edge].connections.end());
        return connections;
    }

    void take(int vertex)
    {
        const auto leadsHere = [&](int edge) {
            return m_edges[edge].a == vertex || m_edges[edge].b == vertex;
        };
        const auto begin = std::ranges::find_if(m_frontier, leadsHere);
        const auto end = std::find_if_not(begin, m_frontier.end(), leadsHere);
        std::vector<int> onward = m_around[vertex];
        if (begin != end)
            std::ranges::rotate(onward, std::ranges::find(onward, *begin));
        std::erase_if(onward, [&](int edge) { return m_isTaken[m_edges[edge].otherEnd(vertex)]; });
        if (vertex < m_rooms) {
            const std::vector<int> left = connectionsOf({m_frontier.begin(), begin});
            const std::vector<int> right = connectionsOf({end, m_frontier.end()});
            m_steps.push_back({vertex, connectionsOf({begin, end}), connectionsOf(onward),
                               left.empty() ? -1 : left.back(),
                               right.empty() ? -1 : right.front()});
        }
        m_frontier.insert(m_frontier.erase(begin, end), onward.begin(), onward.end());
        m_isTaken[vertex] = true;
        for (const int edge : onward) {
            int& level = m_levels[m_edges[edge].otherEnd(vertex)];
            level = std::max(level, m_levels[vertex] + int(!m_edges[edge].connections.empty()));
        }
    }

    int m_rooms;
    std::vector<Edge> m_edges;
    /// The edges around each room, and then around each helper.
    std::vector<std::vector<int>> m_around;
    std::vector<bool> m_isTaken;
    /// How many rooms must lie above each vertex, or -1 if no neighbour is taken.
    std::vector<int> m_levels;
    std::vector<int> m_orders;
    std::vector<bool> m_isCut;
    /// The edges between the taken vertices and the rest, from left to right.
    std::vector<int> m_frontier;
    std::vector<SweepStep> m_steps;
};

} // namespace

std::vector<SweepStep> sweep(const Task& task, const Embedding& embedding, Random& random)
{
    return task.rooms.size() == 1 ? std::vector<SweepStep>(1)
                                  : Sweeper(task, embedding).run(random);
}

} // namespace mapwright::graph
