#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Cells of one terrain that block but look open, or the reverse.
struct MAPWRIGHT_EXPORT MisleadingArt {
    /// The terrain's name.
    QString terrain;
    /// True if the cells block and look open; false for the reverse.
    bool blocks = false;
    /// The name of the Wang colour or the terrain that is shown instead.
    QString colour;
    /// In reading order.
    QList<QPoint> cells;
    /// True if the cause is that the terrain's layer is hidden.
    bool isOnHiddenLayer = false;
    /// What the terrain is, if the level is in side view.
    std::optional<SideKind> side;

    /// Returns a description as a sentence, with the first cell.
    QString message() const;
};

/// Returns the cells whose Wang art is misleading. Returns an empty list immediately if the level's
/// theme has no Wang set. Safe on any thread.
MAPWRIGHT_EXPORT QList<MisleadingArt> findMisleadingArt(const Project& project, const Level& level);

/// Returns the cells where terrain on a hidden layer overrides the visible terrain. Safe on any
/// thread.
MAPWRIGHT_EXPORT QList<MisleadingArt> findHiddenTerrain(const Legend& legend, const Level& level);

} // namespace mapwright
