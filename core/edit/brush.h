#pragma once

#include "core/edit/clip.h"
#include "core/edit/wang_brush.h"
#include "core/model/project.h"

namespace mapwright {

/// Settings for painting the cells that a tool selects.
struct MAPWRIGHT_EXPORT Brush {
    /// Also paint the horizontal or vertical mirror image, about the centre of the level.
    bool mirrorsX = false;
    bool mirrorsY = false;
    /// Paint each cell with a random cell of the stamp instead of repeating its pattern.
    bool scatters = false;
    /// The percentage of cells that are painted.
    int density = 100;
    /// Random choices depend only on this and the cell, so repainting a cell changes nothing.
    quint64 seed = 0;
    /// The cells that may change. If the mask is empty, all cells may change.
    QRegion mask;

    /// Returns `cells` and their mirror images, clipped to the level and the mask.
    QRegion reach(const Level& level, const QRegion& cells) const;

    /// The paint functions throw Error if the target layer is locked or hidden.
    void paintTerrain(const Legend& legend, Level& level, int layerId, const QRegion& cells,
                      TerrainId terrain) const;
    /// Paints in place on a tile layer. This brush's mask and seed replace those of `wang`.
    void paintWang(Level& level, int layerId, const QRegion& cells, WangBrush wang) const;
    /// Repeats the stamp in all directions. One copy has its top left corner at `origin`.
    void paintStamp(const Legend& legend, Level& level, int layerId, const QRegion& cells,
                    const Clip& stamp, QPoint origin) const;
};

/// Returns the cells with the same content as `sample`. Compares tiles on a tile layer, terrain on
/// a terrain layer, and the level's terrain on any other layer. With `onlyJoined`, returns only the
/// cells connected to `sample`.
MAPWRIGHT_EXPORT QRegion matchingCells(const Level& level, int layerId, QPoint sample,
                                       bool onlyJoined);

/// One colour of one of the project's Wang sets. See WangBrush.
struct WangInk {
    int tileset = 0;
    int set = 0;
    int colour = 0;

    bool operator==(const WangInk&) const = default;
};

/// Returns the colours that can be painted on the level's tile layers: those of its own tilesets,
/// set by set. Colour 0 follows the others of a set that has blank parts.
MAPWRIGHT_EXPORT QList<WangInk> wangInksFor(const Project& project, const Level& level);

} // namespace mapwright
