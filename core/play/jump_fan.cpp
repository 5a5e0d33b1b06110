#include "core/play/jump_fan.h"

#include "core/analysis/terrain_cutout.h"
#include "core/movement/landings.h"
#include "core/play/platformer.h"
#include "core/play/route_lines.h"

#include <map>

namespace mapwright {

namespace {

/// How far from the take-off a jump is followed, in cells.
constexpr int fanRadius = 96;

std::optional<QPoint> footholdBelow(const NavGrid& grid, QPoint cell)
{
    const SideTerrain& terrain = grid.sideTerrain();
    const std::optional<QPoint> position = grid.dropOn(cell);
    // The pointer is often on the ground itself, rather than above it.
    QPoint at = position.value_or(cell - QPoint(0, grid.body().height));
    while (terrain.fits(at) && !terrain.isFoothold(at))
        ++at.ry();
    return terrain.isFoothold(at) ? std::optional(at) : std::nullopt;
}

/// Returns true if a node of the flight is reached through the air.
bool isAirborne(const Flight& flight, int node)
{
    for (; node > 0; node = flight.nodes()[node].parent) {
        const Phase::Kind kind = flight.nodes()[node].range.pose.phase.kind;
        if (kind == Phase::Rise || kind == Phase::Hang || kind == Phase::Fall)
            return true;
    }
    return false;
}

} // namespace

std::optional<JumpFan> jumpsFrom(const NavGrid& grid, QPoint cell)
{
    const std::optional<QPoint> from = footholdBelow(grid, cell);
    if (!from)
        return std::nullopt;
    const QPoint radius(fanRadius, fanRadius);
    const TerrainCutout cutout(grid, QRect(*from - radius, *from + radius));
    const QPoint origin = cutout.area.topLeft();
    Flight flight(cutout.terrain, grid.arcs());
    flight.run(PoseRange::standing(*from - origin, from->x() - origin.x()));

    // For each row and column: the extra moves, the distance from the middle, the node and the x.
    std::map<std::pair<int, int>, std::tuple<quint8, int, int, int>> best;
    forEachLanding(flight, cutout.terrain, [&](int index, QPoint foothold) {
        if (!isAirborne(flight, index))
            return;
        const Flight::Node& node = flight.nodes()[index];
        const int middle = SideTerrain::middleOf(foothold.x());
        const int x = node.range.nearest(middle);
        const std::tuple way(node.used, std::abs(x - middle), index, x);
        auto& known = best.try_emplace({foothold.y(), foothold.x()}, way).first->second;
        known = std::min(known, way);
    });

    JumpFan fan{*from, {}};
    for (const auto& [place, way] : best) {
        const auto [used, distance, node, x] = way;
        JumpFan::Landing landing{origin + QPoint(place.second, place.first), used, {}};
        for (const Pose& pose : flight.pathTo(node, x))
            landing.path.append(middleOfPose(grid, pose) + origin);
        if (landing.position != *from)
            fan.landings.append(landing);
    }
    return fan;
}

} // namespace mapwright
