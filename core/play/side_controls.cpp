#include "core/play/side_controls.h"

namespace mapwright {

namespace {

/// How far the character is moved sideways to get what the player meant, in units.
constexpr int ladderNudge = 4;
constexpr int cornerNudge = 3;

int signOf(int number)
{
    return std::clamp(number, -1, 1);
}

bool coversBits(const Platformer& body, int bits, int rowsBelow = 0)
{
    return (body.coverAt(body.pose().x, body.pose().row + rowsBelow) & bits) != 0;
}

int towardsMiddle(const Pose& pose)
{
    return signOf(SideTerrain::middleOf(pose.position().x()) - pose.x);
}

/// Returns true if the keys begin a phase, or lead into another level, and do not kill.
bool begins(Platformer body, const Keys& keys)
{
    const int part = body.spot().part;
    body.tick(keys);
    return !body.isDead() && (body.pose().ticks > 0 || body.spot().part != part);
}

/// Returns the way to walk to a place within `units` where the keys begin a phase, or 0. Only the
/// way of `held` is tried, unless that is 0.
int nudgeFor(const Platformer& body, const Keys& keys, int units, int held)
{
    std::array walkers{std::pair(-1, body), std::pair(1, body)};
    for (int walked = 0; walked < units; ++walked) {
        for (auto& [direction, walker] : walkers) {
            if (direction == 0 || direction == -held)
                continue;
            walker.tick({{direction, 0}});
            if (walker.isDead() || walker.pose().phase.kind != Phase::Stand ||
                walker.spot().part != body.spot().part)
                direction = 0;
            else if (begins(walker, keys))
                return direction;
        }
    }
    return 0;
}

/// Returns the way past the corner of a ceiling that a rising character would just catch, or 0.
int wayPastCorner(const Platformer& body)
{
    const Pose& pose = body.pose();
    const auto roomAbove = [&](int x) {
        int rows = 0;
        while (rows < pose.phase.rows &&
               (body.coverAt(x, pose.row - rows) & SideTerrain::obstacles) == 0)
            ++rows;
        return rows;
    };
    const int room = roomAbove(pose.x);
    for (int units = 1; units <= cornerNudge; ++units) {
        for (const int direction : {-1, 1}) {
            if (roomAbove(pose.x + direction * units) > room)
                return direction;
        }
    }
    return 0;
}

/// Returns the foothold beside the water that a jump gets onto, or nothing.
std::optional<QPoint> bankOf(const Platformer& body, int direction)
{
    const SideTerrain& terrain = body.grid().sideTerrain();
    const int height = std::max(body.grid().movement().side.jumpHeight, 1);
    QPoint above = body.pose().position();
    for (int rows = 1; rows <= height && terrain.fits(above -= QPoint(0, 1)); ++rows) {
        if (const QPoint bank = above + QPoint(direction, 0); terrain.isFoothold(bank))
            return bank;
    }
    return std::nullopt;
}

} // namespace

void SideControls::press(Button button)
{
    m_buttons[button] = {true, bufferSeconds};
    if (button == Left || button == Right) {
        m_facing = button == Left ? -1 : 1;
        m_stepsOff = m_isOnLadder;
    } else if (button == Up || button == Down) {
        m_stepsOff = false;
        m_ladderLeft.reset();
    }
}

void SideControls::elapse(double seconds)
{
    for (State& state : m_buttons)
        state.wait = std::max(state.wait - seconds, 0.0);
}

void SideControls::reset()
{
    elapse(bufferSeconds);
    m_isOnLadder = m_stepsOff = false;
    m_brinkDirection = 0;
    m_secondsOnBrink = 0;
    m_ladderLeft.reset();
    m_bank.reset();
}

int SideControls::sideways() const
{
    return isActive(Left) && isActive(Right) ? m_facing
                                             : int(isActive(Right)) - int(isActive(Left));
}

Keys SideControls::nextKeys(const Platformer& body)
{
    const Pose& pose = body.pose();
    m_brinkDirection = 0;
    if (pose.ticks > 0)
        m_secondsOnBrink = 0;
    Keys keys;
    if (pose.ticks > 0)
        keys.direction.setX(steering(body));
    else
        keys = pose.phase.kind == Phase::Stand ? onFoothold(body) : betweenPhases(body);
    // A move in the air can only begin between two phases, so its press waits for that.
    const auto keep = [&](Button button, ExtraMoveBit move) {
        if (pose.ticks > 0 && isWaiting(button) && (pose.spent & move) == 0 && body.has(move))
            m_buttons[button].wait = bufferSeconds;
    };
    keep(Jump, DoubleJumpBit);
    keep(PlainJump, DoubleJumpBit);
    keep(Dash, DashBit);
    // However short a tap sideways is, it gives one step.
    if (pose.ticks > 0 || pose.phase.kind == Phase::Stand)
        m_buttons[Left].wait = m_buttons[Right].wait = 0;
    return keys;
}

Keys SideControls::onFoothold(const Platformer& body)
{
    m_ladderLeft.reset();
    m_bank.reset();
    m_isOnLadder = coversBits(body, SideTerrain::Ladder) && !coversBits(body, SideTerrain::Ground);
    m_stepsOff = m_stepsOff && m_isOnLadder;
    if (const std::optional<Keys> keys = jump(body))
        return *keys;
    const int direction = sideways();
    // Against a wall, the climb goes on up to the next opening.
    const int beside = body.pose().x + direction * (unitsPerCell / 2);
    if (m_stepsOff && direction != 0 &&
        (body.coverAt(beside, body.pose().row) & SideTerrain::Blocked) == 0)
        return {{direction, 0}};
    std::optional<Keys> keys;
    if (isActive(Up) != isActive(Down))
        keys = climb(body, isActive(Up) ? -1 : 1);
    return keys ? *keys : run(body, direction);
}

Keys SideControls::run(const Platformer& body, int direction)
{
    const Pose& pose = body.pose();
    const bool isBrink = coversBits(body, SideTerrain::Ground | SideTerrain::Ledge) &&
                         (body.coverAt(pose.x + direction, pose.row) &
                          (SideTerrain::holds | SideTerrain::obstacles)) == 0;
    if (isBrink && m_secondsOnBrink < brinkSeconds) {
        m_secondsOnBrink += body.grid().arcs().timing(pose.phase).seconds;
        m_brinkDirection = direction;
        return {};
    }
    if (direction != 0)
        m_secondsOnBrink = 0;
    return {{direction, 0}};
}

std::optional<Keys> SideControls::jump(const Platformer& body)
{
    if (!isWaiting(Jump) && !isWaiting(PlainJump))
        return std::nullopt;
    const Keys keys{.jumps = true, .jumpsHigh = isWaiting(Jump)};
    if (!begins(body, keys)) {
        const int nudge = nudgeFor(body, keys, cornerNudge, sideways());
        return nudge == 0 ? std::nullopt : std::optional(Keys{{nudge, 0}});
    }
    m_buttons[Jump].wait = m_buttons[PlainJump].wait = 0;
    if (coversBits(body, SideTerrain::Ladder))
        m_ladderLeft = body.pose().position().x();
    m_isOnLadder = false;
    return keys;
}

std::optional<Keys> SideControls::climb(const Platformer& body, int direction)
{
    const Pose& pose = body.pose();
    if (direction < 0 && coversBits(body, SideTerrain::Water) && pose.row > 0 &&
        !coversBits(body, SideTerrain::holds | SideTerrain::obstacles, -1))
        return leaveWater(body);
    const Keys keys{{0, direction}};
    if (begins(body, keys)) {
        const bool isLadder = coversBits(body, SideTerrain::Ladder) ||
                              coversBits(body, SideTerrain::Ladder, direction);
        if (isLadder && towardsMiddle(pose) != 0)
            return Keys{{towardsMiddle(pose), 0}};
        m_isOnLadder = isLadder;
        m_buttons[direction < 0 ? Up : Down].wait = 0;
        return keys;
    }
    int nudge = nudgeFor(body, keys, ladderNudge, sideways());
    const SideTerrain& terrain = body.grid().sideTerrain();
    const bool isOverShaft = !terrain.isFoothold(pose.position()) &&
                             terrain.isFoothold(pose.position() + QPoint(1, 0)) &&
                             terrain.isFoothold(pose.position() - QPoint(1, 0));
    if (direction > 0 && isOverShaft && sideways() == 0)
        nudge = towardsMiddle(pose);
    return nudge == 0 ? std::nullopt : std::optional(Keys{{nudge, 0}});
}

/// Jumps onto a bank next to the character. Away from one, it stays afloat.
std::optional<Keys> SideControls::leaveWater(const Platformer& body)
{
    m_bank = bankOf(body, sideways() != 0 ? sideways() : m_facing);
    if (!m_bank && sideways() == 0)
        m_bank = bankOf(body, -m_facing);
    if (!m_bank)
        return std::nullopt;
    // From right beside the bank, even a character that cannot jump gets out.
    const int direction = m_bank->x() - body.pose().position().x();
    const int beside = SideTerrain::middleOf(m_bank->x()) - direction * unitsPerCell +
                       (direction > 0 ? 1 : -SideTerrain::overhang);
    if ((beside - body.pose().x) * direction > 0)
        return Keys{{direction, 0}};
    m_buttons[Up].wait = 0;
    return Keys{.direction = {0, -1}, .jumps = body.grid().movement().side.jumpHeight > 0};
}

bool SideControls::grabsLadder(const Platformer& body) const
{
    const Pose& pose = body.pose();
    return isActive(Up) && coversBits(body, SideTerrain::Ladder) &&
           (m_ladderLeft != pose.position().x() || pose.phase.kind == Phase::Fall);
}

Keys SideControls::betweenPhases(const Platformer& body)
{
    Keys keys{.direction = {sideways(), grabsLadder(body) ? -1 : 0},
              .jumps = isWaiting(Jump) || isWaiting(PlainJump),
              .holdsJump = m_buttons[Jump].isDown || m_buttons[PlainJump].isDown ||
                           (m_bank && body.pose().row > m_bank->y()),
              .dashes = isWaiting(Dash)};
    if (!keys.jumps && !keys.dashes)
        return keys;
    Platformer next = body;
    next.tick(keys);
    const int spent = next.pose().spent & ~body.pose().spent;
    if ((spent & DoubleJumpBit) != 0)
        m_buttons[Jump].wait = m_buttons[PlainJump].wait = 0;
    if ((spent & DashBit) != 0) {
        m_buttons[Dash].wait = 0;
        m_dashDirection = sideways() != 0 ? sideways() : m_facing;
    }
    return keys;
}

int SideControls::steering(const Platformer& body) const
{
    const Pose& pose = body.pose();
    const Phase::Kind kind = pose.phase.kind;
    if (kind == Phase::Dash)
        return m_dashDirection;
    if ((kind == Phase::ClimbUp || kind == Phase::ClimbDown) && m_isOnLadder)
        return 0;
    // The character would otherwise fly past before the phase ends and it can hold on.
    if (grabsLadder(body))
        return towardsMiddle(pose);
    if (sideways() != 0)
        return sideways();
    if (m_bank)
        return signOf(SideTerrain::middleOf(m_bank->x()) - pose.x);
    return kind == Phase::Rise ? wayPastCorner(body) : 0;
}

} // namespace mapwright
