#pragma once

#include "core/play/autopilot.h"
#include "core/play/playthrough.h"
#include "core/play/side_controls.h"

namespace mapwright {

/// How the character is drawn at one moment.
struct Figure {
    enum class Stance { Standing, Running, InAir, Climbing };

    /// In cells.
    QRectF body;
    Stance stance = Stance::Standing;
    bool facesLeft = false;
    /// 0 or 1, by turns as the character runs or climbs.
    int stride = 0;
    /// Grows from 0 to 1 between a death and the restart.
    std::optional<double> dying;

    bool operator==(const Figure&) const = default;
};

/// A Playthrough in real time: buttons and elapsed time go in, and ticks and a Figure come out. In
/// a top-down level time stands still, unless a route is being followed.
class MAPWRIGHT_EXPORT LivePlay {
public:
    static constexpr double dyingSeconds = 0.7;

    explicit LivePlay(const Playthrough& start);

    Playthrough& walk() { return m_walk; }
    const Playthrough& walk() const { return m_walk; }

    /// A press also takes over from a route.
    void press(SideControls::Button button);
    void release(SideControls::Button button) { m_controls.release(button); }
    void releaseAll() { m_controls = {}; }

    /// Plays these ticks by itself. The walk must have a platformer().
    void follow(std::vector<RouteTick> ticks);
    bool isFollowing() const { return m_nextTick < m_route.size(); }
    void takeOver();

    /// Goes back to the beginning, with the items of the beginning.
    void restart();
    void advance(double seconds);

    /// Returns the character, between its last two ticks.
    Figure figure() const;
    bool isDead() const { return m_walk.platformer() && m_walk.platformer()->isDead(); }
    int deaths() const { return m_deaths; }
    int restarts() const { return m_restarts; }
    /// Returns the time that the latest try that reached an exit took.
    std::optional<double> secondsToExit() const { return m_secondsToExit; }

private:
    bool isRunning() const;
    void playTick();
    QPointF shownCorner() const;

    Playthrough m_start;
    Playthrough m_walk;
    SideControls m_controls;
    std::vector<RouteTick> m_route;
    std::size_t m_nextTick = 0;

    /// The last tick is shown as a move between these corners. It is ahead of the time shown.
    QPointF m_from;
    QPointF m_to;
    double m_tickSeconds = 0;
    double m_secondsAhead = 0;
    bool m_facesLeft = false;
    /// How far the figure is ahead of the physics, in cells, which hides the wait on a brink.
    double m_lead = 0;

    double m_secondsPlayed = 0;
    double m_secondsDead = 0;
    std::optional<double> m_secondsToExit;
    int m_deaths = 0;
    int m_restarts = 0;
};

} // namespace mapwright
