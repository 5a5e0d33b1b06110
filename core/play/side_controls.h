#pragma once

#include "core/play/platformer.h"

namespace mapwright {

/// Turns the buttons that a player holds into the Keys of each tick of a Platformer in side view.
/// It forgives what a player would not count as a mistake, such as a press that comes a moment
/// early, or a ladder missed by a hair. It only ever chooses keys, so the player can do nothing
/// that the checks have not covered.
class MAPWRIGHT_EXPORT SideControls {
public:
    /// Jump is the high jump if the character has that, and PlainJump never is.
    enum Button { Left, Right, Up, Down, Jump, PlainJump, Dash };

    /// How long a press waits for the moment at which it can act, in seconds.
    static constexpr double bufferSeconds = 0.13;
    /// How long the character waits on the brink before it runs off, so that a late jump counts.
    static constexpr double brinkSeconds = 0.06;

    void press(Button button);
    void release(Button button) { m_buttons[button].isDown = false; }

    /// Returns the keys for the next tick, which must then be played.
    Keys nextKeys(const Platformer& body);
    /// Returns the way that the character is running if those keys held it on a brink, or else 0.
    int brinkDirection() const { return m_brinkDirection; }
    /// Lets the time of that tick pass.
    void elapse(double seconds);
    /// Drops all that is under way, but not the buttons that are down.
    void reset();

private:
    struct State {
        bool isDown = false;
        /// How much longer a press that has not acted yet will wait.
        double wait = 0;
    };

    bool isActive(Button button) const { return m_buttons[button].isDown || isWaiting(button); }
    bool isWaiting(Button button) const { return m_buttons[button].wait > 0; }
    int sideways() const;

    Keys onFoothold(const Platformer& body);
    Keys run(const Platformer& body, int direction);
    std::optional<Keys> jump(const Platformer& body);
    std::optional<Keys> climb(const Platformer& body, int direction);
    std::optional<Keys> leaveWater(const Platformer& body);
    Keys betweenPhases(const Platformer& body);
    int steering(const Platformer& body) const;
    bool grabsLadder(const Platformer& body) const;

    std::array<State, Dash + 1> m_buttons;
    /// The way that was pressed last, which wins while both are down.
    int m_facing = 1;
    int m_dashDirection = 1;
    int m_brinkDirection = 0;
    double m_secondsOnBrink = 0;
    /// True while the character holds on to a ladder, and once it is then asked to step off.
    bool m_isOnLadder = false;
    bool m_stepsOff = false;
    /// The column of a ladder that the character is jumping off.
    std::optional<int> m_ladderLeft;
    /// The foothold that a jump out of the water makes for.
    std::optional<QPoint> m_bank;
};

} // namespace mapwright
