#pragma once

#include "core/model/definitions.h"

#include <QRegion>

namespace mapwright {

/// What some strokes have changed in a level.
struct LevelChange {
    /// The cells whose terrain or tiles differ, both in their layer and where they are drawn, and
    /// those of the objects that were placed, edited or deleted by hand.
    QRegion cells;

    /// Returns nothing if the levels differ in anything else that the checks read from their
    /// layers and rules, or in so much that it is quicker to start anew.
    static std::optional<LevelChange> between(const Definitions& definitions, const Level& before,
                                              const Level& after);

    /// Returns the cells of `bounds` that are at most `reach` away from the change.
    QRegion cellsWithin(int reach, const QRect& bounds) const;
};

} // namespace mapwright
