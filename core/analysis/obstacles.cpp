#include "core/analysis/obstacles.h"

#include "core/base/tr.h"
#include "core/movement/side_graph.h"

#include <map>

namespace mapwright {

namespace {

constexpr quint8 isSource = 5;
constexpr quint8 byLeap = 6;

/// What a step costs. Steps between footholds, and leaps, are free.
constexpr int fallingCost = 1;
constexpr int flyingCost = 16;
constexpr int deadlyCost = 400;

int costOfFlying(const SideTerrain& terrain, QPoint from, QPoint to)
{
    if (!terrain.fits(to))
        return deadlyCost;
    if (terrain.isFoothold(from) && terrain.isFoothold(to))
        return 0;
    return to.y() > from.y() ? fallingCost : flyingCost;
}

/// Returns the widest gap, up to `gap`, that the character clears in open air if its far side is
/// `rise` cells higher.
int widestGap(const NavGrid& grid, int rise, int gap)
{
    const int top = highestLedge(grid.movement().side);
    Raster<SideKind> cells(QSize(gap + 2, top + std::max(-rise, 0) + 2));
    cells[{0, top + 1}] = SideKind::Platform;
    const SideTerrain terrain(cells, Movement());
    Flight flight(terrain, grid.arcs());
    flight.run(PoseRange::standing({0, top}, 0));
    int farthest = 0;
    for (const Flight::Node& node : flight.nodes()) {
        const Pose& pose = node.range.pose;
        if (pose.row == top - rise && pose.ticks == 0 && pose.phase.kind != Phase::Rise)
            farthest = std::max(farthest, node.range.lastX);
    }
    return SideTerrain::columnOf(farthest + SideTerrain::overhang) - 1;
}

/// Returns true if the character jumps over a row of deadly cells that lie on level ground.
bool clearsDeadlyRow(const NavGrid& grid, int length)
{
    const int top = highestLedge(grid.movement().side);
    Raster<SideKind> cells(QSize(length + 2, top + 2));
    std::ranges::fill(cells.row(top + 1), SideKind::Solid);
    std::ranges::fill(cells.row(top).subspan(1, length), SideKind::Deadly);
    const SideTerrain terrain(cells, Movement());
    Flight flight(terrain, grid.arcs());
    flight.run(PoseRange::standing({0, top}, 0));
    return std::ranges::any_of(flight.nodes(), [&](const Flight::Node& node) {
        return node.range.pose.phase.kind == Phase::Stand && node.range.pose.position().x() > 0;
    });
}

/// Returns a sentence if the obstacle is a row of deadly cells that is too long, or else nothing.
QString describeDeadlyRow(const NavGrid& grid, const Obstacle& obstacle)
{
    const QRect between = QRect::span(obstacle.from, obstacle.to).adjusted(1, 0, -1, 0);
    bool isRow = between.height() == 1 && between.width() > 0;
    forEachCell(between,
                [&](QPoint at) { isRow = isRow && SideTerrain::kills(grid.sideTerrain().at(at)); });
    int longest = 0;
    while (isRow && longest < between.width() && clearsDeadlyRow(grid, longest + 1))
        ++longest;
    if (!isRow || longest == between.width())
        return {};
    const int overlap = grid.body().width - 1;
    return Tr::tr("This deadly stretch is %n cell(s), and the jump gets over %1.", nullptr,
                  between.width() - overlap)
        .arg(std::max(longest - overlap, 0));
}

} // namespace

ObstacleSearch::ObstacleSearch(const NavGrid& grid, const QRect& area, const StopToken& stop)
    : m_grid(grid), m_area(area), m_stop(stop)
{
}

void ObstacleSearch::forget()
{
    if (m_visited.empty())
        m_arrivals = Raster<quint8>(m_grid.sideTerrain().bounds());
    for (const QPoint at : std::exchange(m_visited, {}))
        m_arrivals[at] = 0;
}

void ObstacleSearch::run(const std::vector<QPoint>& sources,
                         const std::function<bool(QPoint)>& visit)
{
    const SideTerrain& terrain = m_grid.sideTerrain();
    forget();

    struct Arrival {
        QPoint at;
        quint8 code = 0;
        QPoint from;
    };
    std::map<qint64, std::vector<Arrival>> queue;
    for (const QPoint source : sources)
        queue[0].push_back({source, isSource});
    const auto expand = [&](qint64 cost, QPoint at) {
        for (quint8 side = 0; side < 4; ++side) {
            const QPoint next = at + sideSteps[side];
            if ((terrain.at(next) & SideTerrain::Blocked) != 0 || m_arrivals[next] != 0 ||
                !m_area.contains(m_grid.bodyAt(next)))
                continue;
            queue[cost + costOfFlying(terrain, at, next)].push_back({next, quint8(side + 1)});
        }
        for (const SideGraph::Leap& leap : m_grid.sideGraph().leapsFrom({at})) {
            if (leap.to.air == 0 && leap.touches.empty() && terrain.isFoothold(at))
                queue[cost].push_back({leap.to.at, byLeap, at});
        }
    };
    while (!queue.empty()) {
        m_stop.check();
        const auto cheapest = queue.extract(queue.begin());
        for (const Arrival& arrival : cheapest.mapped()) {
            if (m_arrivals[arrival.at] != 0)
                continue;
            m_arrivals[arrival.at] = arrival.code;
            m_visited.push_back(arrival.at);
            if (arrival.code == byLeap)
                m_takeOffs.insert(arrival.at, arrival.from);
            if (!visit(arrival.at))
                return;
            expand(cheapest.key(), arrival.at);
        }
    }
}

Obstacle ObstacleSearch::obstacleBefore(QPoint position) const
{
    const SideTerrain& terrain = m_grid.sideTerrain();
    Obstacle obstacle{position, position};
    while (m_arrivals[obstacle.from] != isSource) {
        const QPoint at = obstacle.from;
        if (terrain.isFoothold(at))
            obstacle = {at, at};
        obstacle.passesDeadlyCells = obstacle.passesDeadlyCells || !terrain.fits(at);
        obstacle.from =
            m_arrivals[at] == byLeap ? m_takeOffs[at] : at - sideSteps[m_arrivals[at] - 1];
    }
    return obstacle;
}

QString describeObstacle(const NavGrid& grid, const Obstacle& obstacle)
{
    if (obstacle.passesDeadlyCells)
        return Tr::tr("Something deadly fills the way here, and there is no room to get past it.");
    if (QString text = describeDeadlyRow(grid, obstacle); !text.isEmpty())
        return text;
    const int rise = obstacle.from.y() - obstacle.to.y();
    const int highest = highestLedge(grid.movement().side);
    const bool isLedge = grid.sideTerrain().isFoothold(obstacle.to);
    if (rise > highest) {
        return (isLedge
                    ? Tr::tr("This ledge is %n cell(s) high, and the jump reaches %1.", nullptr,
                             rise)
                    : Tr::tr(
                          "It takes a jump of %n cell(s) to get up there, and the jump reaches %1.",
                          nullptr, rise))
            .arg(highest);
    }
    // Positions are top left corners, so a wide character's are closer than the ledges are.
    const int overlap = grid.body().width - 1;
    const int gap = std::max(std::abs(obstacle.to.x() - obstacle.from.x()) - 1, 0);
    const int widest = widestGap(grid, rise, gap);
    if (!isLedge && widest <= gap)
        return Tr::tr("It takes a longer jump from here: %n cell(s) across.", nullptr, gap + 1);
    if (widest >= gap)
        return Tr::tr("The jump is long and high enough here, but it has too little room.");
    if (rise == 0)
        return Tr::tr("This gap is %n cell(s), and the jump clears %1.", nullptr, gap + overlap)
            .arg(widest + overlap);
    return (rise > 0 ? Tr::tr("This gap is %n cell(s) and ends %2 higher. At that height the jump "
                              "clears %1.",
                              nullptr, gap + overlap)
                     : Tr::tr("This gap is %n cell(s) and ends %2 lower. At that height the jump "
                              "clears %1.",
                              nullptr, gap + overlap))
        .arg(widest + overlap)
        .arg(std::abs(rise));
}

} // namespace mapwright
