#include "core/generate/room_graph_arrangement.h"

#include "core/base/random.h"
#include <QLineF>
#include <QRectF>
#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace mapwright {

namespace {

using GraphPoints = std::vector<QPointF>;
using GraphDistances = std::vector<std::vector<int>>;

bool doRoomBoxesMeet(QPointF a, QPointF b, double gap)
{
    return std::abs(a.x() - b.x()) < roomBoxSize.width() + gap &&
           std::abs(a.y() - b.y()) < roomBoxSize.height() + gap;
}

/// Scales up positions that were made for smaller boxes, or that are in inches.
void spreadCrowdedRooms(RoomGraph& graph)
{
    std::vector<double> scales;
    for (const RoomGraph::Room& room : std::as_const(graph.rooms)) {
        double scale = 0;
        for (const RoomGraph::Room& other : std::as_const(graph.rooms)) {
            if (!room.pos || !other.pos || (*room.pos - *other.pos).manhattanLength() < 0.1)
                continue;
            const QPointF gap = *room.pos - *other.pos;

            scale = std::max(scale, 1 / std::max(std::abs(gap.x()) / roomBoxSize.width(),
                                                 std::abs(gap.y()) / roomBoxSize.height()));
        }
        if (scale > 0)
            scales.push_back(scale);
    }
    std::ranges::sort(scales);
    if (scales.empty() || scales[scales.size() / 2] <= 1)
        return;
    for (RoomGraph::Room& room : graph.rooms) {
        if (room.pos)
            room.pos = snappedRoomPosition(*room.pos * scales[scales.size() / 2] * 1.6);
    }
}

/// Returns the number of connections between each two rooms. Rooms with no way between them count
/// as a little farther apart than any others.
GraphDistances distancesBetweenRooms(const RoomGraph& graph)
{
    const auto count = int(graph.rooms.size());
    std::vector<std::vector<int>> neighbours(count);
    for (const RoomGraph::Connection& connection : graph.connections) {
        neighbours[connection.from].push_back(connection.to);
        neighbours[connection.to].push_back(connection.from);
    }
    GraphDistances distances(count, std::vector<int>(count, -1));
    int maximum = 1;
    for (int first = 0; first < count; ++first) {
        std::vector<int>& row = distances[first];
        row[first] = 0;
        std::vector<int> reached{first};
        for (std::size_t next = 0; next < reached.size(); ++next) {
            const int room = reached[next];
            for (const int other : neighbours[room]) {
                if (row[other] < 0) {
                    row[other] = row[room] + 1;
                    reached.push_back(other);
                }
            }
        }
        maximum = std::max(maximum, row[reached.back()]);
    }
    for (std::vector<int>& row : distances)
        std::ranges::replace(row, -1, maximum / 2 + 2);
    return distances;
}

/// Minimises stress by stochastic gradient descent: each pair of rooms is pulled towards its
/// distance in the graph, in ever smaller steps. A unit is the distance between neighbours.
GraphPoints relaxedRoomPoints(const RoomGraph& graph, const GraphDistances& distances,
                              Random random)
{
    constexpr int rounds = 30;
    GraphPoints points;
    std::vector<std::pair<int, int>> pairs;
    int longest = 1;
    for (int room = 0; room < graph.rooms.size(); ++room) {
        const std::optional<QPointF> pos = graph.rooms[room].pos;
        points.push_back(
            pos ? QPointF(pos->x() / roomSpacing.width(), pos->y() / roomSpacing.height())
                : QPointF{double(random.below(1000)), double(random.below(1000))} / 1000);
        for (int other = 0; other < room; ++other) {
            if (!pos || !graph.rooms[other].pos)
                pairs.emplace_back(room, other);
            longest = std::max(longest, distances[room][other]);
        }
    }
    for (int round = 0; round < rounds; ++round) {
        const double rate =
            longest * longest * std::pow(0.03 / (longest * longest), round / (rounds - 1.0));
        random.shuffle(pairs, std::ssize(pairs));
        for (const auto& [a, b] : pairs) {
            const double wanted = distances[a][b];
            const QPointF gap = points[a] - points[b];
            const double length = std::max(std::hypot(gap.x(), gap.y()), 1e-6);
            const QPointF step =
                gap / length * (length - wanted) / 2 * std::min(1.0, rate / wanted / wanted);
            points[a] -= graph.rooms[a].pos ? QPointF() : step;
            points[b] += graph.rooms[b].pos ? QPointF() : step;
        }
    }
    return points;
}

int crossingsAmong(const RoomGraph& graph, const GraphPoints& points)
{
    int crossings = 0;
    for (qsizetype index = 0; index < graph.connections.size(); ++index) {
        const RoomGraph::Connection& a = graph.connections[index];
        for (qsizetype earlier = 0; earlier < index; ++earlier) {
            const RoomGraph::Connection& b = graph.connections[earlier];
            if (a.from != b.from && a.from != b.to && a.to != b.from && a.to != b.to)
                crossings += int(QLineF(points[a.from], points[a.to])
                                     .intersects({points[b.from], points[b.to]}) ==
                                 QLineF::BoundedIntersection);
        }
    }
    return crossings;
}

/// Turns the drawing so that it fits a wide window best, with the start on the left.
void orientRoomPoints(const RoomGraph& graph, GraphPoints& points)
{
    constexpr int angles = 24;
    constexpr double windowAspect = 1.3;
    GraphPoints best;
    double bestExtent = 0;
    for (int step = 0; step < angles; ++step) {
        const double angle = std::numbers::pi * step / angles;
        GraphPoints turned = points;
        for (QPointF& point : turned)
            point = {point.x() * std::cos(angle) - point.y() * std::sin(angle),
                     point.x() * std::sin(angle) + point.y() * std::cos(angle)};
        const auto [left, right] = std::ranges::minmax(turned, {}, &QPointF::x);
        const auto [bottom, top] = std::ranges::minmax(turned, {}, &QPointF::y);
        const double extent = std::max((right.x() - left.x()) * roomSpacing.width() / windowAspect,
                                       (top.y() - bottom.y()) * roomSpacing.height());
        if (best.empty() || extent < bestExtent) {
            best = turned;
            bestExtent = extent;
        }
    }
    const auto start =
        std::ranges::find(graph.rooms, RoomGraph::Role::Start, &RoomGraph::Room::role);
    const auto [left, right] = std::ranges::minmax(best, {}, &QPointF::x);
    const bool isOnRight =
        best[start == graph.rooms.end() ? 0 : start - graph.rooms.begin()].x() * 2 >
        left.x() + right.x();
    for (QPointF& point : best)
        point.rx() *= isOnRight ? -1 : 1;
    points = best;
}

} // namespace

void placeRooms(RoomGraph& graph)
{
    constexpr double maxReach = 1e5;
    for (RoomGraph::Room& room : graph.rooms) {
        if (room.pos && room.pos->manhattanLength() > maxReach)
            room.pos.reset();
    }
    spreadCrowdedRooms(graph);
    const auto isPlaced = [](const RoomGraph::Room& room) { return room.pos.has_value(); };
    if (std::ranges::all_of(graph.rooms, isPlaced))
        return;
    const GraphDistances distances = distancesBetweenRooms(graph);
    const qsizetype tries =
        std::clamp<qsizetype>(20000 / graph.rooms.size() / graph.rooms.size(), 1, 20);
    GraphPoints best;
    int fewest = -1;
    for (int seed = 0; seed < tries && fewest != 0; ++seed) {
        const GraphPoints points = relaxedRoomPoints(graph, distances, Random(seed));
        if (const int crossings = crossingsAmong(graph, points); fewest < 0 || crossings < fewest) {
            best = points;
            fewest = crossings;
        }
    }
    if (std::ranges::none_of(graph.rooms, isPlaced))
        orientRoomPoints(graph, best);
    for (int room = 0; room < graph.rooms.size(); ++room) {
        if (!graph.rooms[room].pos)
            graph.rooms[room].pos =
                freeRoomPosition(graph, {best[room].x() * roomSpacing.width(),
                                         best[room].y() * roomSpacing.height()});
    }
}

QPointF freeRoomPosition(const RoomGraph& graph, QPointF wanted)
{
    constexpr double gap = 20;
    for (int ring = 0;; ++ring) {
        const int places = std::max(1, 8 * ring);
        for (int place = 0; place < places; ++place) {
            const QPointF pos = snappedRoomPosition(
                wanted + QLineF::fromPolar(ring * gap, 360.0 * place / places).p2());
            if (std::ranges::none_of(graph.rooms, [&](const RoomGraph::Room& room) {
                    return room.pos && doRoomBoxesMeet(*room.pos, pos, gap);
                }))
                return pos;
        }
    }
}

QPointF snappedRoomPosition(QPointF pos)
{
    constexpr double grid = 10;

    // Adding 0 turns -0 into 0.
    const auto snapped = [=](double value) { return std::round(value / grid) * grid + 0.0; };
    return {snapped(pos.x()), snapped(pos.y())};
}

} // namespace mapwright
