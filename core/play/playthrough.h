#pragma once

#include "core/movement/nav_grid.h"

#include <QRegion>

namespace mapwright {

/// One walk through a level, by the rules of its NavGrid. It works on a copy of the level.
class MAPWRIGHT_EXPORT Playthrough {
public:
    /// How far the character sees, in cells.
    static constexpr int sightRadius = 7;

    /// Starts on `cell`, or on the level's start if `cell` is unset. Throws Error if the character
    /// cannot stand there.
    Playthrough(const Definitions& definitions, Level level, std::optional<QPoint> cell);

    /// Takes one step, and returns true if the character moved. A diagonal step fails unless the
    /// rules allow it.
    bool step(QPoint direction);

    const NavGrid& navGrid() const { return m_navGrid; }
    /// Returns the cells that the character covers.
    QRect body() const { return m_navGrid.bodyAt(m_player.at); }
    int steps() const { return m_steps; }
    /// Returns the number of steps taken to first reach an exit, or nothing if none was reached
    /// yet. The walk can continue after that.
    std::optional<int> stepsToExit() const { return m_stepsToExit; }
    /// Returns the names of the collected keys, in the order in which they were found.
    const QStringList& keyNames() const { return m_keyNames; }

    const QRegion& inSight() const { return m_inSight; }
    const QRegion& seen() const { return m_seen; }

    /// Returns the level as the player sees it: the start is at the character's position, and
    /// collected keys and opened doors are removed.
    Level scene() const;

private:
    void arrive();
    void lookAround();

    Legend m_legend;
    Level m_level;
    NavGrid m_navGrid;
    /// The remaining keys and locked doors, indexed by each of their cells.
    QMultiHash<QPoint, NavGrid::Entity> m_remaining;
    PlayerState m_player;
    int m_steps = 0;
    std::optional<int> m_stepsToExit;
    QStringList m_keyNames;
    QRegion m_inSight;
    QRegion m_seen;
};

} // namespace mapwright
