#pragma once

#include "core/model/project.h"

#include <QRegion>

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
    /// The ids of the terrain, and of the terrain that is shown if it is on a hidden layer.
    std::pair<TerrainId, TerrainId> ids{};

    /// Returns a description as a sentence, with the first cell.
    QString message() const;
};

/// Returns the cells whose Wang art is misleading. Returns an empty list immediately if the level's
/// theme has no Wang set. Safe on any thread.
MAPWRIGHT_EXPORT QList<MisleadingArt> findMisleadingArt(const Project& project, const Level& level);

/// Returns the cells where terrain on a hidden layer overrides the visible terrain. Safe on any
/// thread.
MAPWRIGHT_EXPORT QList<MisleadingArt> findHiddenTerrain(const Legend& legend, const Level& level);

/// These work like the two above, for a level in which nothing outside `changed` can differ from
/// what was found `earlier`.
QList<MisleadingArt> findMisleadingArt(const Project& project, const Level& level,
                                       const QRegion& changed, QList<MisleadingArt> earlier);
QList<MisleadingArt> findHiddenTerrain(const Legend& legend, const Level& level,
                                       const QRegion& changed, QList<MisleadingArt> earlier);

} // namespace mapwright
