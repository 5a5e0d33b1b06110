#pragma once

#include "core/generate/generator.h"
#include <vector>

namespace mapwright {

/// What the rest of the world means for the steps of one level. It travels among the hand work as
/// objects that are not entities, so a seed keeps its level when the world changes.
struct MAPWRIGHT_EXPORT Surroundings {
    bool isInWorld = false;
    /// The cells at the level's edge where it will be joined to a neighbour. The runner digs the
    /// passages after the last step.
    QList<QRect> openings;
    /// The items that other levels give, and those that they need or use up. Sorted.
    QStringList givenElsewhere;
    QStringList neededElsewhere;

    /// Reads the surroundings from Generation::objects() of a finishing step.
    static Surroundings in(const QList<MapObject>& objects);
    QList<MapObject> toObjects() const;
};

/// Returns, for each opening, the nearest position in the largest area that the character fits in.
MAPWRIGHT_EXPORT std::vector<QPoint> positionsAtOpenings(Generation& generation);

/// Returns where the player comes into the level: its start, or else its first stairs, or else the
/// floor at its first opening.
MAPWRIGHT_EXPORT std::optional<QPoint> wayInto(Generation& generation);

} // namespace mapwright
