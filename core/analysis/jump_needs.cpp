#include "core/analysis/jump_needs.h"

#include "core/analysis/terrain_cutout.h"
#include "core/movement/landings.h"

#include <QSet>

namespace mapwright {

namespace {

double shareOf(int needed, int full)
{
    return full == 0 ? 0 : double(needed) / full;
}

QRect cutoutAround(const RouteLeg& leg, const SideRules& rules, QSize full)
{
    QRect area(leg.from.at, leg.from.at);
    for (const QPoint goal : leg.goals)
        area |= QRect(goal, goal);
    const int second = rules.doubleJump ? rules.doubleJump->cells : 0;
    return area.adjusted(-full.width() - 1, -full.height() - second - 1, full.width() + 1,
                         full.height() + 1);
}

/// Tries one jump of a route with weaker jumps.
class JumpTrial {
public:
    JumpTrial(const NavGrid& grid, const RouteLeg& leg, QSize full)
        : m_grid(grid), m_leg(leg), m_cutout(grid, cutoutAround(leg, grid.movement().side, full))
    {
        // The way round must not need an item that the jump itself can do without.
        const auto isWater = [&](QPoint at) {
            return (grid.sideTerrain().at(at) & SideTerrain::Water) != 0;
        };
        const auto isGate = [&](QPoint at) { return grid.has(at, NavGrid::Gate); };
        const QList<QPoint> ends = leg.goals + QList{leg.from.at};
        const bool swims =
            grid.movement().side.swimItem.isEmpty() || std::ranges::any_of(ends, isWater);
        const bool opens = std::ranges::any_of(ends, isGate);
        forEachCell(m_cutout.area, [&](QPoint at) {
            if ((!swims && isWater(at)) || (!opens && isGate(at)))
                m_closed.insert(at - m_cutout.area.topLeft());
        });
    }

    /// Returns true if a jump of that length and height gets to all goals, in any number of hops.
    bool passes(QSize jump)
    {
        const SideTerrain& terrain = m_cutout.terrain;
        const JumpArcs arcs(weakened(jump));
        Flight flight(terrain, arcs);
        const QPoint from = m_leg.from.at - m_cutout.area.topLeft();
        m_goals.clear();
        for (const QPoint goal : m_leg.goals)
            m_goals.append(goal - m_cutout.area.topLeft());
        m_ledges.clear();
        if (terrain.isFoothold(from)) {
            landOn(from);
        } else {
            const Pose pose = restingPose(terrain, from);
            fly(flight, {pose, pose.x});
        }
        for (qsizetype next = 0; next < m_ledges.size() && !m_goals.isEmpty(); ++next)
            fly(flight, PoseRange::standing(m_ledges[next].topLeft(), m_ledges[next].right()));
        return m_goals.isEmpty();
    }

private:
    Movement weakened(QSize jump) const
    {
        Movement movement = m_grid.movement();
        SideRules& rules = movement.side;
        rules.jumpLength = jump.width();
        rules.jumpHeight = std::min(rules.jumpHeight, jump.height());
        if (rules.highJump)
            rules.highJump->cells = jump.height();
        return movement;
    }

    void landOn(QPoint foothold)
    {
        if (m_closed.contains(foothold) || std::ranges::any_of(m_ledges, [&](const QRect& each) {
                return each.contains(foothold);
            }))
            return;
        const QRect ledge = m_ledges.emplace_back(ledgeAt(m_cutout.terrain, foothold));
        m_goals.removeIf([&](QPoint goal) { return ledge.contains(goal); });
    }

    void fly(Flight& flight, const PoseRange& source)
    {
        const SideTerrain& terrain = m_cutout.terrain;
        flight.run(source, m_leg.extraMoves);
        m_goals.removeIf([&](QPoint goal) {
            return !terrain.isFoothold(goal) &&
                   std::ranges::any_of(flight.nodes(), [&](const Flight::Node& node) {
                       const int x = node.range.nearest(SideTerrain::middleOf(goal.x()));
                       return QPoint(SideTerrain::columnOf(x), node.range.pose.row) == goal;
                   });
        });
        forEachLanding(flight, terrain, [this](int, QPoint foothold) { landOn(foothold); });
    }

    const NavGrid& m_grid;
    const RouteLeg& m_leg;
    TerrainCutout m_cutout;
    QSet<QPoint> m_closed;
    /// What passes() has yet to reach, and the ledges that it has reached.
    QList<QPoint> m_goals;
    QList<QRect> m_ledges;
};

/// Returns the first of `jumps` that passes. The last is taken to pass.
QSize weakestOf(const QList<QSize>& jumps, JumpTrial& trial)
{
    return *std::partition_point(jumps.begin(), jumps.end() - 1,
                                 [&](QSize jump) { return !trial.passes(jump); });
}

/// Returns the jumps from `first` to `last`, which grow by a cell at a time and keep the shape of
/// `last` as well as they can.
QList<QSize> jumpsBetween(QSize first, QSize last)
{
    QList<QSize> jumps{first};
    for (QSize jump = first; jump != last; jumps.append(jump)) {
        const int lead = (jump.width() + 1) * last.height() - (jump.height() + 1) * last.width();
        const bool isFullLength = jump.width() == last.width();
        const bool isFullHeight = jump.height() == last.height();
        jump += QSize(int(!isFullLength && (lead <= 0 || isFullHeight)),
                      int(!isFullHeight && (lead >= 0 || isFullLength)));
    }
    return jumps;
}

JumpNeed needOf(const NavGrid& grid, const RouteLeg& leg)
{
    const SideRules& rules = grid.movement().side;
    const bool isHigh = rules.highJump && (leg.extraMoves & HighJumpBit) != 0;
    const QSize full(rules.jumpLength, isHigh ? rules.highJump->cells : rules.jumpHeight);
    JumpTrial trial(grid, leg, full);
    // Both shrink together first, or a gap over a pit would seem to need neither.
    QSize needed = weakestOf(jumpsBetween({0, 0}, full), trial);
    // A jump that builds on its speed from another level cannot be measured here.
    if (needed == full && !trial.passes(full))
        return {leg, {0, 0}, full};
    needed = weakestOf(jumpsBetween({needed.width(), 0}, needed), trial);
    needed = weakestOf(jumpsBetween({0, needed.height()}, needed), trial);
    return {leg, needed, full};
}

} // namespace

double JumpNeed::shareOfLength() const
{
    return shareOf(needed.width(), full.width());
}

double JumpNeed::shareOfHeight() const
{
    return shareOf(needed.height(), full.height());
}

int JumpNeed::cellsToSpare() const
{
    const QSize spare = full - needed;
    return shareOfLength() >= shareOfHeight() ? spare.width() : spare.height();
}

QList<JumpNeed> jumpNeedsOf(const NavWorld& world, int part, const QList<RouteLeg>& legs,
                            const StopToken& stop)
{
    QList<JumpNeed> needs;
    for (const RouteLeg& leg : legs) {
        stop.check();
        if (leg.kind == RouteLeg::Jump && leg.from.part == part)
            needs.append(needOf(world.grid(part), leg));
    }
    return needs;
}

} // namespace mapwright
