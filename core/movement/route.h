#pragma once

#include <QList>
#include <QPoint>

namespace mapwright {

/// A walk from the start of a game.
struct Route {
    /// The direction of each step, which is all that is needed to walk it again.
    QList<QPoint> moves;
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

    int steps() const { return int(moves.size()); }
    bool operator==(const Route&) const = default;
};

} // namespace mapwright
