#include "tutte.h"

#include <algorithm>
#include <cmath>

namespace mapwright::graph {

namespace {

/// The graph, with a ring of helper points inside each face. These make it rigid enough for Tutte's
/// method, whatever the graph.
struct Mesh {
    std::vector<std::vector<int>> neighbours;
    /// The helper points of the outer face, in order.
    std::vector<int> rim;

    void link(int a, int b)
    {
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }
};

Mesh meshOf(const Embedding& embedding)
{
    const auto& around = embedding.around;
    // There is one helper point for each direction of each edge.
    std::vector<int> firstHelper;
    int count = int(around.size());
    for (const std::vector<int>& neighbours : around) {
        firstHelper.push_back(count);
        count += int(neighbours.size());
    }
    Mesh mesh{std::vector<std::vector<int>>(count), {}};
    std::vector<int> successors(count);
    for (int from = 0; from < std::ssize(around); ++from) {
        for (int index = 0; index < std::ssize(around[from]); ++index) {
            const int to = around[from][index];
            const int helper = firstHelper[from] + index;
            const auto back = std::ranges::find(around[to], from) - around[to].begin();
            successors[helper] = firstHelper[to] + int((back + 1) % std::ssize(around[to]));
            mesh.neighbours[from].push_back(to);
            mesh.link(helper, from);
            mesh.link(helper, to);
            mesh.link(helper, successors[helper]);
        }
    }
    mesh.rim = {firstHelper[embedding.outerRoom]};
    while (successors[mesh.rim.back()] != mesh.rim.front())
        mesh.rim.push_back(successors[mesh.rim.back()]);
    return mesh;
}

/// Returns the point at a fraction of the way round the unit circle. It avoids sine and cosine,
/// whose last digits differ between machines.
QPointF onCircle(double fraction)
{
    const int side = int(fraction * 4);
    QPointF point(1, 2 * (fraction * 4 - side) - 1);
    for (int turn = 0; turn < side; ++turn)
        point = {-point.y(), point.x()};
    return point / std::sqrt(QPointF::dotProduct(point, point));
}

} // namespace

std::vector<QPointF> drawWithoutCrossings(const Embedding& embedding)
{
    if (embedding.around.size() <= 2)
        return embedding.around.size() == 2 ? std::vector<QPointF>{{-0.5, 0}, {0.5, 0}}
                                            : std::vector<QPointF>(1);
    const Mesh mesh = meshOf(embedding);
    std::vector<QPointF> points(mesh.neighbours.size());
    std::vector<int> depths(points.size(), -1);
    std::vector<int> order = mesh.rim;
    for (std::size_t index = 0; index < order.size(); ++index) {
        points[order[index]] = onCircle(double(index) / double(order.size()));
        depths[order[index]] = 0;
    }
    for (std::size_t next = 0; next < order.size(); ++next) {
        for (const int neighbour : mesh.neighbours[order[next]]) {
            if (depths[neighbour] < 0) {
                depths[neighbour] = depths[order[next]] + 1;
                order.push_back(neighbour);
            }
        }
    }

    // Any positive weights will do. With equal ones, nested cycles shrink exponentially.
    const double outwardWeight = std::max(1, depths[order.back()] - 1);
    constexpr int maxRounds = 2000;
    constexpr double precision = 1e-5;
    double change = 1;
    for (int round = 0; round < maxRounds && change > precision; ++round) {
        change = 0;
        for (const int point : std::span(order).subspan(mesh.rim.size())) {
            QPointF sum;
            double weights = 0;
            for (const int neighbour : mesh.neighbours[point]) {
                const double weight = depths[neighbour] < depths[point] ? outwardWeight : 1;
                sum += points[neighbour] * weight;
                weights += weight;
            }
            change = std::max(change, (sum / weights - points[point]).manhattanLength());
            points[point] = sum / weights;
        }
    }
    points.resize(embedding.around.size());
    return points;
}

} // namespace mapwright::graph
