#include "embedding.h"

#include "core/generate/toolkit/planar_graph.h"
#include <algorithm>
#include <numeric>

namespace mapwright::graph {

namespace {

using Rotations = std::vector<std::vector<int>>;

/// Boost's embedding depends on the order of its input, so this shuffles it.
Rotations anyRotations(const Task& task, Random& random)
{
    const int size = int(task.rooms.size());
    std::vector<int> labels(size);
    std::iota(labels.begin(), labels.end(), 0);
    random.shuffle(labels, size);
    PlainGraph graph{size, {}};
    for (const auto* edges : {&task.connections, &task.ties}) {
        for (const auto& [from, to] : *edges)
            graph.edges.emplace_back(labels[from], labels[to]);
    }
    random.shuffle(graph.edges, std::ssize(graph.edges));

    const Rotations labelled = planarEmbedding(graph);
    std::vector<int> rooms(size);
    for (int room = 0; room < size; ++room)
        rooms[labels[room]] = room;
    Rotations rotations(size);
    for (int room = 0; room < size; ++room) {
        for (const int label : labelled[labels[room]])
            rotations[room].push_back(rooms[label]);
    }
    return rotations;
}

/// Splits an embedding into blocks, the parts that no single room can cut apart. Then it turns each
/// block's largest face outwards, and hangs the blocks into each other's largest faces.
class BlockArrangement {
public:
    BlockArrangement(const Rotations& rotations, Random& random)
        : m_random(random), m_order(rotations.size(), -1), m_low(rotations.size())
    {
        for (const std::vector<int>& neighbours : rotations) {
            std::vector<Arc>& arcs = m_arcs.emplace_back();
            for (const int neighbour : neighbours)
                arcs.push_back({neighbour});
        }
        findBlocks(0, -1);
        for (int room = 0; room < std::ssize(m_arcs); ++room) {
            for (const Arc& arc : m_arcs[room]) {
                if (arc.face < 0)
                    traceFace(room, arc.to);
            }
        }
        arrange();
    }

    const Embedding& result() const { return m_result; }
    /// Returns how much lies on the outside of the blocks.
    int score() const { return m_score; }

private:
    /// One direction of an edge. Its face is that of its block alone, and lies before it.
    struct Arc {
        int to = 0;
        int block = -1;
        int face = -1;
    };

    struct Face {
        int block = 0;
        int weight = 0;
    };

    struct Block {
        std::vector<int> rooms;
        int outerFace = -1;
    };

    Arc& arcBetween(int from, int to) { return *std::ranges::find(m_arcs[from], to, &Arc::to); }

    void findBlocks(int room, int parent)
    {
        m_low[room] = m_order[room] = m_visited++;
        for (const Arc& arc : m_arcs[room]) {
            if (arc.to == parent || m_order[arc.to] > m_order[room])
                continue;
            const std::size_t before = m_open.size();
            m_open.emplace_back(room, arc.to);
            if (m_order[arc.to] >= 0) {
                m_low[room] = std::min(m_low[room], m_order[arc.to]);
                continue;
            }
            findBlocks(arc.to, room);
            m_low[room] = std::min(m_low[room], m_low[arc.to]);
            if (m_low[arc.to] >= m_order[room])
                closeBlock(before);
        }
    }

    void closeBlock(std::size_t firstEdge)
    {
        std::vector<int> rooms;
        for (; m_open.size() > firstEdge; m_open.pop_back()) {
            const auto [a, b] = m_open.back();
            arcBetween(a, b).block = arcBetween(b, a).block = int(m_blocks.size());
            rooms.insert(rooms.end(), {a, b});
        }
        std::ranges::sort(rooms);
        rooms.erase(std::unique(rooms.begin(), rooms.end()), rooms.end());
        m_blocks.push_back({rooms});
    }

    void traceFace(int from, int to)
    {
        constexpr int roomWeight = 8;
        Face face{arcBetween(from, to).block, int(m_random.below(roomWeight))};
        while (arcBetween(from, to).face < 0) {
            arcBetween(from, to).face = int(m_faces.size());
            const std::vector<Arc>& arcs = m_arcs[to];
            const auto others = std::ranges::count_if(
                arcs, [&](const Arc& arc) { return arc.block != face.block; });
            face.weight += roomWeight * (1 + int(others));
            auto next = std::size_t(&arcBetween(to, from) - arcs.data());
            do
                next = (next + 1) % arcs.size();
            while (arcs[next].block != face.block);
            from = std::exchange(to, arcs[next].to);
        }
        m_faces.push_back(face);
    }

    /// Returns the block's outer face if the room is on it, or else the room's largest face.
    int bestFaceAt(int room, int block) const
    {
        int best = -1;
        for (const Arc& arc : m_arcs[room]) {
            if (arc.face == m_blocks[block].outerFace)
                return arc.face;
            if (arc.block == block && (best < 0 || m_faces[arc.face].weight > m_faces[best].weight))
                best = arc.face;
        }
        return best;
    }

    /// Appends the room's neighbours in one block, starting behind `face`.
    void appendNeighbours(int room, int face)
    {
        std::vector<Arc> arcs = m_arcs[room];
        std::ranges::rotate(arcs, std::ranges::find(arcs, face, &Arc::face));
        for (const Arc& arc : arcs) {
            if (arc.block == m_faces[face].block)
                m_result.around[room].push_back(arc.to);
        }
    }

    void arrange()
    {
        m_result.around.resize(m_arcs.size());
        const auto rank = [&](const Face& face) {
            return std::pair(m_blocks[face.block].rooms.size(), face.weight);
        };
        const int outside = int(std::ranges::max_element(m_faces, {}, rank) - m_faces.begin());
        m_blocks[m_faces[outside].block].outerFace = outside;
        std::vector queue{m_faces[outside].block};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const int block = queue[next];
            m_score += m_faces[m_blocks[block].outerFace].weight;
            for (const int room : m_blocks[block].rooms) {
                if (!m_result.around[room].empty())
                    continue;
                const int face = bestFaceAt(room, block);
                m_result.outerRoom = face == outside ? room : m_result.outerRoom;
                appendNeighbours(room, face);
                hangBlocksOn(room, queue);
            }
        }
    }

    void hangBlocksOn(int room, std::vector<int>& queue)
    {
        std::vector<Arc> arcs = m_arcs[room];
        m_random.shuffle(arcs, std::ssize(arcs));
        for (const Arc& arc : arcs) {
            if (m_blocks[arc.block].outerFace >= 0)
                continue;
            m_blocks[arc.block].outerFace = bestFaceAt(room, arc.block);
            appendNeighbours(room, m_blocks[arc.block].outerFace);
            queue.push_back(arc.block);
        }
    }

    Random& m_random;
    std::vector<std::vector<Arc>> m_arcs;
    std::vector<Face> m_faces;
    std::vector<Block> m_blocks;
    /// The state of Hopcroft and Tarjan's search for blocks.
    std::vector<int> m_order;
    std::vector<int> m_low;
    std::vector<std::pair<int, int>> m_open;
    int m_visited = 0;
    Embedding m_result;
    int m_score = 0;
};

} // namespace

Embedding embed(const Task& task, int tries, Random& random)
{
    Embedding best{Rotations(task.rooms.size())};
    // With at most one cycle, all tries are equally good.
    const int needed = task.connections.size() <= task.rooms.size() ? 1 : tries;
    for (int done = 0, bestScore = -1; done < needed && task.rooms.size() > 1; ++done) {
        const BlockArrangement arrangement(anyRotations(task, random), random);
        if (arrangement.score() > bestScore) {
            bestScore = arrangement.score();
            best = arrangement.result();
        }
    }
    return best;
}

} // namespace mapwright::graph
