#include "core/play/live_play.h"

#include <QtMath>

namespace mapwright {

namespace {

/// After a longer hitch the game falls behind, rather than play on unseen.
constexpr double maxFrameSeconds = 0.1;
/// How fast the physics catches up with the figure, in cells a second.
constexpr double catchUpSpeed = 1.5;

} // namespace

LivePlay::LivePlay(const Playthrough& start) : m_start(start), m_walk(start)
{
    m_from = m_to = shownCorner();
}

void LivePlay::press(SideControls::Button button)
{
    takeOver();
    m_controls.press(button);
    // Time stands still there, so the press would wait for ever.
    if (!m_walk.navGrid().isSideView())
        m_controls.reset();
}

void LivePlay::follow(std::vector<RouteTick> ticks)
{
    m_route = std::move(ticks);
    m_nextTick = 0;
}

void LivePlay::takeOver()
{
    follow({});
}

void LivePlay::restart()
{
    takeOver();
    m_walk = m_start;
    m_controls.reset();
    m_lead = 0;
    m_from = m_to = shownCorner();
    m_tickSeconds = m_secondsAhead = m_secondsPlayed = m_secondsDead = 0;
    m_facesLeft = false;
    ++m_restarts;
}

bool LivePlay::isRunning() const
{
    // A route may end in the air, from where the character would fall out of the exit again.
    const bool hasArrived = !m_route.empty() && m_walk.stepsToExit();
    return isFollowing() || (m_walk.navGrid().isSideView() && !isDead() && !hasArrived);
}

void LivePlay::advance(double seconds)
{
    seconds = std::min(seconds, maxFrameSeconds);
    if (isDead()) {
        m_secondsDead += seconds;
        if (m_secondsDead >= dyingSeconds) {
            restart();
            return;
        }
    }
    m_secondsAhead -= seconds;
    while (m_secondsAhead < 0 && isRunning())
        playTick();
    m_secondsAhead = std::max(m_secondsAhead, 0.0);
}

void LivePlay::playTick()
{
    const Platformer& body = *m_walk.platformer();
    const Spot before = body.spot();
    // It may have walked in from a top-down level since the last tick.
    m_to = shownCorner();
    const bool wasAtExit = m_walk.stepsToExit().has_value();

    const Keys keys = isFollowing() ? m_route[m_nextTick++].keys : m_controls.nextKeys(body);
    m_tickSeconds = m_walk.tick(keys);
    m_controls.elapse(m_tickSeconds);
    m_secondsAhead += m_tickSeconds;
    m_secondsPlayed += m_tickSeconds;
    if (keys.direction.x() != 0)
        m_facesLeft = keys.direction.x() < 0;
    if (const int direction = m_controls.brinkDirection(); direction != 0)
        m_lead += 0.7 * direction / unitsPerCell;
    else
        m_lead -= std::clamp(m_lead, -catchUpSpeed * m_tickSeconds, catchUpSpeed * m_tickSeconds);
    m_from = std::exchange(m_to, shownCorner());
    if (body.spot().part != before.part || (body.spot().at - before.at).manhattanLength() > 1)
        m_from = m_to;
    if (!wasAtExit && m_walk.stepsToExit())
        m_secondsToExit = m_secondsPlayed;

    if (body.isDead()) {
        ++m_deaths;
        takeOver();
    }
}

/// Returns the corner of the body, but not inside what has stopped it. The physics stops its middle
/// at a door or an edge, and lets it a little way into walls and ceilings.
QPointF LivePlay::shownCorner() const
{
    if (!m_walk.navGrid().isSideView())
        return m_walk.body().topLeft();
    const Platformer& body = *m_walk.platformer();
    const Pose& pose = body.pose();
    QPointF corner = body.corner() + QPointF(m_lead, 0);
    const int column = pose.position().x();
    if (!body.mayEnter(corner.x() < column ? -1 : 1))
        corner.setX(column);
    if (pose.phase.kind == Phase::Hang &&
        (body.coverAt(pose.x, pose.row - 1) & SideTerrain::Blocked) != 0)
        corner.setY(pose.row);
    return corner;
}

Figure LivePlay::figure() const
{
    Figure figure{.body = m_walk.body(), .facesLeft = m_facesLeft, .dying = {}};
    if (!m_walk.navGrid().isSideView())
        return figure;
    const Platformer& body = *m_walk.platformer();
    const Pose& pose = body.pose();

    const bool isBetween = m_secondsAhead > 0 && m_tickSeconds > 0;
    const QPointF corner =
        isBetween ? m_to + (m_from - m_to) * (m_secondsAhead / m_tickSeconds) : shownCorner();
    figure.body.moveTopLeft(corner);

    const quint8 cover = body.coverAt(pose.x, pose.row);
    const bool isClimbing =
        pose.phase.kind == Phase::ClimbUp || pose.phase.kind == Phase::ClimbDown;
    if (!isClimbing && pose.phase.kind != Phase::Stand)
        figure.stance = Figure::Stance::InAir;
    else if ((cover & SideTerrain::Water) == 0 &&
             (isClimbing || (cover & SideTerrain::holds) == SideTerrain::Ladder))
        figure.stance = Figure::Stance::Climbing;
    else if (isBetween && m_from != m_to)
        figure.stance = Figure::Stance::Running;
    figure.stride = qFloor(corner.x() + corner.y()) & 1;
    if (body.isDead()) {
        // It falls on out of the level, or is thrown up and falls.
        const double done = m_secondsDead / dyingSeconds;
        const bool hasFallenOut = pose.row == body.grid().sideTerrain().bounds().bottom() &&
                                  (cover & SideTerrain::holds) == 0;
        figure.dying = done;
        figure.body.translate(0, hasFallenOut ? 12 * done : done * (8 * done - 6));
    }
    return figure;
}

} // namespace mapwright
