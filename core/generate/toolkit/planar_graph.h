#pragma once

#include "core/base/export.h"
#include <QPoint>
#include <utility>
#include <vector>

namespace mapwright {

/// An undirected graph without loops, on the vertices from 0 to `size` - 1. Repeated edges count as
/// one.
struct PlainGraph {
    int size = 0;
    std::vector<std::pair<int, int>> edges;
};

/// Returns the indexes of edges that cannot all be drawn without a crossing, and of which none can
/// be left out. Returns nothing if the graph is planar.
MAPWRIGHT_EXPORT std::vector<int> nonPlanarEdges(const PlainGraph& graph);

/// Returns each vertex's neighbours, in their order around it in a drawing without crossings.
/// Returns nothing if the graph is not planar.
MAPWRIGHT_EXPORT std::vector<std::vector<int>> planarEmbedding(const PlainGraph& graph);

} // namespace mapwright
