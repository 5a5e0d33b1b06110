#include "core/play/platformer.h"

namespace mapwright {

namespace {

constexpr double topDownSeconds = 0.12;

} // namespace

QPointF cornerOf(const Pose& pose, const JumpArcs& arcs)
{
    const double done = 1 - double(pose.ticks) / arcs.timing(pose.phase).ticks;
    return {(pose.x + 0.5) / unitsPerCell - 0.5, pose.row - JumpArcs::liftAt(pose.phase, done)};
}

Platformer::Platformer(const NavWorld& world, const Spot& spot)
    : Platformer(world, spot, world.inventoryAt(spot))
{
}

Platformer::Platformer(const NavWorld& world, const Spot& spot, Inventory inventory)
    : m_world(&world), m_inventory(std::move(inventory))
{
    putOn(spot);
}

double Platformer::tick(const Keys& keys)
{
    m_touched.clear();
    m_refused.clear();
    if (!grid().isSideView()) {
        const std::optional<NavWorld::Move> move = m_world->step(spot(), keys.direction);
        if (admit(move) && move) {
            putOn(move->to);
            if (move->to.air != 0)
                m_pose = grid().sideGraph().airState(move->to.air).poses.pose;
        }
        return topDownSeconds;
    }
    const JumpArcs::Timing timing = grid().arcs().timing(m_pose.phase);
    const int direction = keys.direction.x();
    if (m_isDead)
        return timing.seconds;
    if (m_pose.ticks > 0) {
        steer(direction);
        return timing.seconds / timing.ticks;
    }
    const bool isAtEdge = m_pose.x + direction < 0 || m_pose.x + direction > terrain().lastX();
    if (isAtEdge && leave(direction < 0 ? 3 : 1, m_pose.phase, m_pose.spent))
        return timing.seconds / timing.ticks;
    if (m_pose.phase.kind != Phase::Stand) {
        decideInAir(keys);
        return 0;
    }
    if (act(keys))
        return 0;
    if (!isAtEdge)
        walk(direction);
    return timing.seconds;
}

QPointF Platformer::corner() const
{
    return grid().isSideView() ? cornerOf(m_pose, grid().arcs()) : QPointF(m_pose.position());
}

bool Platformer::has(ExtraMoveBit move) const
{
    return grid().isSideView() && (grid().arcs().extraMoves() & move) != 0 &&
           m_world->logic->after(m_inventory,
                                 m_world->touchesIn(m_part, grid().touchesOfMoves(move)));
}

bool Platformer::mayEnter(int direction) const
{
    const QPoint to = m_pose.position() + QPoint(direction, 0);
    if (!terrain().bounds().contains(to)) {
        Platformer walker = *this;
        return walker.leave(direction < 0 ? 3 : 1, m_pose.phase, m_pose.spent);
    }
    if ((terrain().at(to) & SideTerrain::Blocked) != 0)
        return false;
    if (((terrain().at(to) | terrain().at(m_pose.position())) & SideTerrain::Marked) == 0 ||
        !terrain().fits(to))
        return true;
    const std::optional<NavWorld::Move> move = m_world->enter(spot(), to);
    return move && m_world->logic->after(m_inventory, move->touches);
}

quint8 Platformer::coverAt(int x, int row) const
{
    return row < 0 || row > terrain().bounds().bottom() ? 0 : terrain().coverAt(x, row);
}

void Platformer::putOn(const Spot& spot)
{
    m_part = spot.part;
    m_pose = grid().isSideView() ? restingPose(terrain(), spot.at)
                                 : Pose{SideTerrain::middleOf(spot.at.x()), spot.at.y()};
}

/// Returns true if the items allow a move, and applies its touches.
bool Platformer::admit(const std::optional<NavWorld::Move>& move)
{
    if (!move)
        return false;
    const std::optional<Inventory> after = m_world->logic->after(m_inventory, move->touches);
    (after ? m_touched : m_refused) = move->touches;
    m_inventory = after.value_or(m_inventory);
    return after.has_value();
}

/// Takes a pose where the body has room. Returns false if an entity or a terrain refuses it.
bool Platformer::moveTo(const Pose& pose)
{
    const QPoint from = m_pose.position();
    const QPoint to = pose.position();
    const std::optional<NavGrid::Move> move = from == to ? NavGrid::Move() : grid().enter(from, to);
    const std::optional<NavWorld::Move> whole =
        move ? m_world->complete({m_part, to}, *move) : std::nullopt;
    if (!move || !whole || !admit(whole))
        return false;
    m_pose = pose;
    if (move->teleporter >= 0)
        putOn(whole->to);
    return true;
}

bool Platformer::leave(int side, Phase phase, quint8 spent)
{
    const std::optional<NavWorld::EdgeStep> step = m_world->crossEdge(spot(), side);
    const std::optional<NavWorld::Move> move =
        step ? m_world->complete(step->to, step->move) : std::nullopt;
    if (!step || !move || !admit(move))
        return false;
    putOn(move->to);
    if (grid().isSideView() && step->side >= 0 && step->move.teleporter < 0) {
        const JumpArcs& arcs = grid().arcs();
        m_pose = {terrain().entryX(step->to.at, step->side), m_pose.row, arcs.onEntry(phase), 0,
                  quint8(spent & arcs.extraMoves())};
    }
    return true;
}

/// Returns true if the phase has begun, or the character has died of it.
bool Platformer::begin(Phase phase, quint8 move)
{
    const Pose next{m_pose.x, m_pose.row + phase.direction(), phase,
                    grid().arcs().timing(phase).ticks, quint8(m_pose.spent | move)};
    if (next.row < 0) {
        const std::optional<Phase> beyond = terrain().throughTop(phase);
        return beyond && leave(0, *beyond, next.spent);
    }
    if (next.row > terrain().bounds().bottom()) {
        m_isDead = !leave(2, phase, next.spent);
        return true;
    }
    const quint8 cover = coverAt(next.x, next.row);
    m_isDead = SideTerrain::kills(cover);
    return m_isDead || ((cover & SideTerrain::obstacles) == 0 && moveTo(next));
}

/// Jumps, climbs or drops from a foothold. Returns false if the keys do none of these.
bool Platformer::act(const Keys& keys)
{
    const JumpArcs& arcs = grid().arcs();
    const std::optional<Phase> jump =
        keys.jumpsHigh && has(HighJumpBit) ? arcs.firstPhaseOf(HighJumpBit) : arcs.jump();
    if (keys.jumps && jump && begin(*jump))
        return true;
    const quint8 here = coverAt(m_pose.x, m_pose.row);
    const int direction = keys.direction.y();
    const bool isHeldThere = (coverAt(m_pose.x, m_pose.row + direction) & SideTerrain::holds) != 0;
    if (direction < 0)
        return (isHeldThere || (here & (SideTerrain::Ladder | SideTerrain::Water)) != 0) &&
               begin({Phase::ClimbUp});
    if (direction == 0 || (here & SideTerrain::Ground) != 0)
        return false;
    return begin(isHeldThere || m_pose.row == terrain().bounds().bottom() ? Phase{Phase::ClimbDown}
                                                                          : Phase{Phase::Fall, 1});
}

void Platformer::walk(int direction)
{
    const quint8 cover = coverAt(m_pose.x + direction, m_pose.row);
    m_isDead = SideTerrain::kills(cover);
    if ((cover & SideTerrain::obstacles) == 0)
        moveTo({m_pose.x + direction,
                m_pose.row,
                {(cover & SideTerrain::holds) != 0 ? Phase::Stand : Phase::Hang}});
}

void Platformer::decideInAir(const Keys& keys)
{
    const JumpArcs& arcs = grid().arcs();
    if (const int x = terrain().slipFrom(m_pose.x, m_pose.row); std::exchange(m_pose.x, x) != x)
        return;
    const Phase phase = m_pose.phase;
    const quint8 stops =
        SideTerrain::stopsAfter(phase) | (keys.direction.y() != 0 ? SideTerrain::Ladder : 0);
    if ((coverAt(m_pose.x, m_pose.row) & stops) != 0) {
        m_pose = {m_pose.x, m_pose.row};
        return;
    }
    const auto spend = [&](ExtraMoveBit move) {
        return (m_pose.spent & move) == 0 && has(move) && begin(arcs.firstPhaseOf(move), move);
    };
    if ((keys.jumps && spend(DoubleJumpBit)) || (keys.dashes && spend(DashBit)))
        return;
    if (keys.holdsJump && phase.kind == Phase::Rise && phase.rows > 1 &&
        begin({Phase::Rise, quint8(phase.rows - 1)}))
        return;
    // A fall into a place that the character may not enter, such as deep water, is its end.
    if (!begin(arcs.after(phase)))
        m_isDead = true;
}

/// Returns true if both rows of a climb are plain water at `x`. Steering there reaches nothing new,
/// and lets the character swim at an angle.
bool Platformer::isInOpenWater(int x) const
{
    const auto isOpen = [&](int row) {
        return (coverAt(x, row) & (SideTerrain::Water | SideTerrain::Marked)) == SideTerrain::Water;
    };
    return isOpen(m_pose.row) && isOpen(m_pose.row - m_pose.phase.direction());
}

void Platformer::steer(int direction)
{
    const int x = std::clamp(m_pose.x + direction, 0, terrain().lastX());
    const int rowBehind = m_pose.row - (m_pose.ticks > 1 ? m_pose.phase.direction() : 0);
    const bool isClimbing =
        m_pose.phase.kind == Phase::ClimbUp || m_pose.phase.kind == Phase::ClimbDown;
    const bool isSteering = m_pose.ticks <= grid().arcs().timing(m_pose.phase).steers;
    const bool isSwimming = isClimbing && isInOpenWater(m_pose.x) && isInOpenWater(x);
    --m_pose.ticks;
    const quint8 cover = coverAt(x, m_pose.row) | coverAt(x, rowBehind);
    m_isDead = isSteering && SideTerrain::kills(cover);
    if ((isSteering || isSwimming) && (cover & SideTerrain::obstacles) == 0)
        moveTo({x, m_pose.row, m_pose.phase, m_pose.ticks, m_pose.spent});
}

} // namespace mapwright
