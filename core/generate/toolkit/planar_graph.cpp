#include "core/generate/toolkit/planar_graph.h"

#include <algorithm>
#include <iterator>
#include <set>

// An optimising GCC warns of variables inside Boost's search for a Kuratowski subgraph.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/boyer_myrvold_planar_test.hpp>

namespace mapwright {

namespace {

using PlanarityGraph =
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                          boost::property<boost::edge_index_t, int>>;
using PlanarityEdge = PlanarityGraph::edge_descriptor;

/// Returns the indexes of the edges that repeat no earlier one.
std::vector<int> distinctEdgesOf(const PlainGraph& graph)
{
    std::set<std::pair<int, int>> seen;
    std::vector<int> distinct;
    for (int index = 0; index < std::ssize(graph.edges); ++index) {
        const auto [a, b] = graph.edges[index];
        if (seen.emplace(std::min(a, b), std::max(a, b)).second)
            distinct.push_back(index);
    }
    return distinct;
}

/// Runs the test on some edges. `embedding` and `obstacle` receive indexes into `edges`.
bool testPlanarity(const PlainGraph& graph, const std::vector<int>& edges,
                   std::vector<std::vector<int>>& embedding, std::vector<int>& obstacle)
{
    PlanarityGraph tested(graph.size);
    for (int index = 0; index < std::ssize(edges); ++index)
        add_edge(graph.edges[edges[index]].first, graph.edges[edges[index]].second, index, tested);
    std::vector<std::vector<PlanarityEdge>> around(graph.size);
    std::vector<PlanarityEdge> kuratowski;
    namespace parameters = boost::boyer_myrvold_params;
    const bool isPlanar = boost::boyer_myrvold_planarity_test(
        parameters::graph = tested, parameters::embedding = around.data(),
        parameters::kuratowski_subgraph = std::back_inserter(kuratowski));
    for (const PlanarityEdge& edge : kuratowski)
        obstacle.push_back(get(boost::edge_index, tested, edge));
    embedding.resize(isPlanar ? graph.size : 0);
    for (std::size_t vertex = 0; vertex < embedding.size(); ++vertex) {
        for (const PlanarityEdge& edge : around[vertex])
            embedding[vertex].push_back(get(boost::edge_index, tested, edge));
    }
    return isPlanar;
}

} // namespace

std::vector<int> nonPlanarEdges(const PlainGraph& graph)
{
    const std::vector<int> edges = distinctEdgesOf(graph);
    std::vector<std::vector<int>> embedding;
    std::vector<int> found;
    if (edges.empty() || testPlanarity(graph, edges, embedding, found))
        return {};
    std::set<int> distinct;
    for (const int index : found)
        distinct.insert(edges[index]);

    // Boost's Kuratowski subgraph can have spare edges.
    std::vector<int> needed(distinct.begin(), distinct.end());
    for (const int edge : distinct) {
        std::vector<int> fewer = needed;
        std::erase(fewer, edge);
        embedding.clear();
        if (!testPlanarity(graph, fewer, embedding, found))
            needed = std::move(fewer);
    }
    return needed;
}

std::vector<std::vector<int>> planarEmbedding(const PlainGraph& graph)
{
    const std::vector<int> edges = distinctEdgesOf(graph);
    if (edges.empty())
        return std::vector<std::vector<int>>(graph.size);
    std::vector<std::vector<int>> embedding;
    std::vector<int> obstacle;
    testPlanarity(graph, edges, embedding, obstacle);
    for (int vertex = 0; vertex < std::ssize(embedding); ++vertex) {
        for (int& entry : embedding[vertex]) {
            const auto [a, b] = graph.edges[edges[entry]];
            entry = a == vertex ? b : a;
        }
    }
    return embedding;
}

} // namespace mapwright
