#include "core/analysis/condense.h"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>

namespace mapwright {

Condensed condense(const std::vector<NodeUse>& nodes, std::vector<AreaEdge> edges)
{
    Condensed result{std::vector<int>(nodes.size(), -1)};
    std::vector<int>& areaOf = result.areaOf;
    int kept = 0;
    for (std::size_t node = 0; node < nodes.size(); ++node)
        areaOf[node] = nodes[node] == NodeUse::LeftOut ? -1 : kept++;
    std::erase_if(
        edges, [&](const AreaEdge& edge) { return areaOf[edge.from] < 0 || areaOf[edge.to] < 0; });

    std::vector<std::pair<int, int>> free;
    for (const AreaEdge& edge : edges) {
        if (edge.touches.empty() && nodes[edge.from] == NodeUse::Merged)
            free.emplace_back(areaOf[edge.from], areaOf[edge.to]);
    }
    const boost::compressed_sparse_row_graph<> graph(boost::edges_are_unsorted_multi_pass,
                                                     free.begin(), free.end(), kept);
    std::vector<int> components(kept);
    boost::strong_components(graph, boost::make_iterator_property_map(
                                        components.begin(), get(boost::vertex_index, graph)));

    std::vector<int> numbers(kept, -1);
    for (int& area : areaOf) {
        if (area < 0)
            continue;
        int& number = numbers[components[area]];
        number = number < 0 ? result.areaCount++ : number;
        area = number;
    }
    for (AreaEdge& edge : edges) {
        edge.from = areaOf[edge.from];
        edge.to = areaOf[edge.to];
    }
    std::erase_if(
        edges, [](const AreaEdge& edge) { return edge.from == edge.to && edge.touches.empty(); });
    std::ranges::stable_sort(edges, [](const AreaEdge& first, const AreaEdge& second) {
        return std::tie(first.from, first.to, first.touches) <
               std::tie(second.from, second.to, second.touches);
    });
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    result.edges = std::move(edges);
    return result;
}

} // namespace mapwright
