#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Cells of one terrain whose picture tells the player something else about whether they block.
struct MAPWRIGHT_EXPORT MisleadingArt {
    /// The terrain's name.
    QString terrain;
    /// True if the cells block and look open; false for the reverse.
    bool blocks = false;
    /// The name of the Wang colour or the terrain that shows instead.
    QString colour;
    /// In reading order.
    QList<QPoint> cells;
    /// Whether that is because the terrain's layer is hidden.
    bool isOnHiddenLayer = false;

    /// All of this as a sentence, with the first cell.
    QString message() const;
};

/// Returns nothing at once if the level's theme has no Wang set. Safe on any thread.
MAPWRIGHT_EXPORT QList<MisleadingArt> findMisleadingArt(const Project& project, const Level& level);

/// Where terrain on a hidden layer overrules the terrain that shows. Safe on any thread.
MAPWRIGHT_EXPORT QList<MisleadingArt> findHiddenTerrain(const Legend& legend, const Level& level);

} // namespace mapwright
