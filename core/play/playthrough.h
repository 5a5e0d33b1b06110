#pragma once

#include "core/movement/nav_grid.h"

#include <QRegion>

namespace mapwright {

/// One walk through a level, by the rules of its NavGrid. It works on a copy.
class MAPWRIGHT_EXPORT Playthrough {
public:
    /// How far the character sees, in cells.
    static constexpr int sightRadius = 7;

    /// Begins on `cell`, or with none on the start. Throws Error if the character cannot be there.
    Playthrough(const Definitions& definitions, Level level, std::optional<QPoint> cell);

    /// Says whether the character moved. A diagonal step is refused where the rules have none.
    bool step(QPoint direction);

    const NavGrid& navGrid() const { return m_navGrid; }
    /// The cells that the character covers.
    QRect body() const { return m_navGrid.bodyAt(m_player.at); }
    int steps() const { return m_steps; }
    /// How many it took to come to an exit. The walk may go on from there.
    std::optional<int> stepsToExit() const { return m_stepsToExit; }
    /// The names of the keys held, in the order found.
    const QStringList& keyNames() const { return m_keyNames; }

    const QRegion& inSight() const { return m_inSight; }
    const QRegion& seen() const { return m_seen; }

    /// The level as the player sees it: the start is where the character is, and the keys that it
    /// has taken and the doors that it has opened are gone.
    Level scene() const;

private:
    void arrive();
    void lookAround();

    Legend m_legend;
    Level m_level;
    NavGrid m_navGrid;
    /// The keys and locked doors that are still there, under each of their cells.
    QMultiHash<QPoint, NavGrid::Entity> m_remaining;
    PlayerState m_player;
    int m_steps = 0;
    std::optional<int> m_stepsToExit;
    QStringList m_keyNames;
    QRegion m_inSight;
    QRegion m_seen;
};

} // namespace mapwright
