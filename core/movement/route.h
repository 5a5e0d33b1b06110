#pragma once

#include <QList>
#include <QPoint>

namespace mapwright {

/// One move of a walk.
struct RouteMove {
    RouteMove() = default;
    // NOLINTNEXTLINE(google-explicit-constructor): from above, a direction is all there is to a
    // step
    RouteMove(QPoint direction, int leapIndex = -1) : offset(direction), leap(leapIndex) {}

    QPoint offset;
    /// In side view, the index in SideGraph::leaps(), or -1 for a plain step.
    int leap = -1;

    bool isNull() const { return offset.isNull() && leap < 0; }
    /// Returns the number of steps that it counts as: for a leap, the cells across and up or down.
    int length() const { return leap < 0 ? 1 : offset.manhattanLength(); }
    bool operator==(const RouteMove&) const = default;
};

inline int lengthOf(const QList<RouteMove>& moves)
{
    int length = 0;
    for (const RouteMove& move : moves)
        length += move.length();
    return length;
}

/// A walk from the start of a game.
struct Route {
    /// All that is needed to walk it again.
    QList<RouteMove> moves;
    /// The character's positions, from the start on. A step onto a teleporter or a link adds two:
    /// the one stepped on and the landing.
    QList<QPoint> positions;
    /// The id of the level of each position.
    QList<int> levels;
    /// The indexes in `positions` of the landings.
    QList<qsizetype> landings;
    /// The indexes in `positions` at which the player finds, uses up or toggles an item.
    QList<qsizetype> pickups;
    qint64 cost = 0;

    int steps() const { return lengthOf(moves); }
    bool operator==(const Route&) const = default;
};

} // namespace mapwright
