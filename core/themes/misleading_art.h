#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Cells of one terrain that a Wang set draws in a colour which tells the player something else
/// about whether they block.
struct MAPWRIGHT_EXPORT MisleadingArt {
    /// The terrain's name.
    QString terrain;
    /// True if the cells block and look open; false for the reverse.
    bool blocks = false;
    /// The name of the colour that shows instead.
    QString colour;
    /// In reading order.
    QList<QPoint> cells;

    /// All of this as a sentence, with the first cell.
    QString message() const;
};

/// Returns nothing at once if the level's theme has no Wang set. Safe on any thread.
MAPWRIGHT_EXPORT QList<MisleadingArt> findMisleadingArt(const Project& project, const Level& level);

} // namespace mapwright
