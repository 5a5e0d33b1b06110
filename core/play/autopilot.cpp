#include "core/play/autopilot.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/movement/leap_flights.h"
#include "core/movement/side_graph.h"

namespace mapwright {

namespace {

/// Returns the keys of the tick that leads from one pose to the next.
Keys keysBetween(const Pose& from, const Pose& to, const JumpArcs& arcs)
{
    if (from.ticks > 0 || from.x != to.x)
        return {{std::clamp(to.x - from.x, -1, 1), 0}};
    const Phase::Kind kind = to.phase.kind;
    const bool isStanding = from.phase.kind == Phase::Stand;
    if (kind == Phase::Stand || kind == Phase::ClimbUp)
        return {{0, -1}};
    if (isStanding && to.phase.direction() > 0)
        return {{0, 1}};
    if (isStanding)
        return {.jumps = true, .jumpsHigh = to.phase != arcs.jump()};
    const int move = to.spent & ~from.spent;
    return {.jumps = move == DoubleJumpBit,
            .holdsJump = kind == Phase::Rise,
            .dashes = move == DashBit};
}

class Autopilot {
public:
    Autopilot(const NavWorld& world, const QList<RouteMove>& moves)
        : m_world(world), m_moves(moves), m_paths(moves.size())
    {
        for (m_spots = {world.start.value()}; const RouteMove& step : moves) {
            const std::optional<NavWorld::Move> move = world.step(m_spots.back(), step);
            if (!move)
                throw Error(Tr::tr("The route cannot be walked."));
            m_spots.push_back(move->to);
        }
    }

    std::vector<RouteTick> run()
    {
        // Where a leap must end in the air depends on how the next one goes on.
        for (m_move = m_moves.size() - 1; m_move >= 0; --m_move) {
            if (m_moves[m_move].leap >= 0)
                findPath();
        }
        arriveAt(m_spots.front());
        for (m_move = 0; m_move < m_moves.size(); ++m_move)
            play();
        if (!m_moves.isEmpty() && m_spots.back().air == 0 && m_moves.last().leap < 0) {
            m_move = m_moves.size() - 1;
            walkTo(SideTerrain::middleOf(m_spots.back().at.x()));
        }
        return std::move(m_ticks);
    }

private:
    const NavGrid& grid() const { return m_world.grid(m_spots[m_move].part); }

    void findPath()
    {
        const SideGraph::Leap& leap = grid().sideGraph().leaps()[m_moves[m_move].leap];
        const Flight& flight = m_flights.of(grid(), leap);
        const bool goesOn = leap.to.air != 0 && m_move + 1 < m_moves.size() &&
                            !m_paths[m_move + 1].empty() &&
                            m_paths[m_move + 1].front().phase.kind != Phase::Stand;
        m_paths[m_move] = flight.pathTo(leap.node, goesOn ? m_paths[m_move + 1].front().x : leap.x);
    }

    void arriveAt(const Spot& spot)
    {
        const NavGrid& there = m_world.grid(spot.part);
        if (spot.air != 0)
            m_pose = there.sideGraph().airState(spot.air).poses.pose;
        else if (there.isSideView())
            m_pose = restingPose(there.sideTerrain(), spot.at);
        else
            m_pose = {SideTerrain::middleOf(spot.at.x()), spot.at.y()};
    }

    void press(const Keys& keys)
    {
        m_ticks.push_back({keys, m_move, m_spots[m_move].part, m_pose});
    }

    void goTo(const Pose& pose)
    {
        const Keys keys = keysBetween(m_pose, pose, grid().arcs());
        m_pose = pose;
        press(keys);
    }

    void walkTo(int x)
    {
        while (m_pose.x != x)
            goTo({m_pose.x + (x > m_pose.x ? 1 : -1), m_pose.row});
    }

    void climb(int direction)
    {
        walkTo(SideTerrain::middleOf(m_spots[m_move].at.x()));
        const Phase phase{direction < 0 ? Phase::ClimbUp : Phase::ClimbDown};
        const int row = m_pose.row + direction;
        for (int ticks = grid().arcs().timing(phase).ticks; ticks >= 0; --ticks)
            goTo({m_pose.x, row, phase, ticks});
        goTo({m_pose.x, row});
    }

    void play()
    {
        const RouteMove& step = m_moves[m_move];
        const Spot& next = m_spots[m_move + 1];
        if (!grid().isSideView()) {
            press({step.offset});
            arriveAt(next);
        } else if (step.leap >= 0) {
            const std::vector<Pose>& path = m_paths[m_move];
            walkTo(path.front().x);
            for (const Pose& pose : std::span(path).subspan(1))
                goTo(pose);
            if (grid().sideGraph().leaps()[step.leap].teleporter >= 0)
                arriveAt(next);
        } else if (m_spots[m_move].air != 0) {
            // The leap to the top or the bottom edge has crossed it already.
            if (step.offset.x() != 0)
                press({step.offset});
            arriveAt(next);
        } else if (step.offset.y() != 0) {
            climb(step.offset.y());
        }
        // A step sideways is left to the next move, which walks straight to where it begins.
    }

    const NavWorld& m_world;
    const QList<RouteMove>& m_moves;
    /// Where each move begins, and where the last one ends.
    std::vector<Spot> m_spots;
    /// The poses of each move that is a leap.
    std::vector<std::vector<Pose>> m_paths;
    LeapFlights m_flights;
    qsizetype m_move = 0;
    Pose m_pose;
    std::vector<RouteTick> m_ticks;
};

} // namespace

std::vector<RouteTick> keysFor(const NavWorld& world, const QList<RouteMove>& moves)
{
    return Autopilot(world, moves).run();
}

} // namespace mapwright
