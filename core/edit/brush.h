#pragma once

#include "core/edit/clip.h"

namespace mapwright {

/// How the cells that a tool picks out get painted.
struct MAPWRIGHT_EXPORT Brush {
    /// Also paint the mirror image, left to right and top to bottom, about the level's middle.
    bool mirrorsX = false;
    bool mirrorsY = false;
    /// Each cell gets one of the stamp's cells by chance, in place of its pattern.
    bool scatters = false;
    /// The percentage of cells that get any paint.
    int density = 100;
    /// Chance depends on this and the cell alone, so going over a cell again changes nothing.
    quint64 seed = 0;
    /// The only cells that may change, unless it is empty.
    QRegion mask;

    /// `cells` and their mirror images, within the level and the mask.
    QRegion reach(const Level& level, const QRegion& cells) const;

    /// These throw Error if the layer that they need is locked or hidden.
    void paintTerrain(const Legend& legend, Level& level, int layerId, const QRegion& cells,
                      TerrainId terrain) const;
    /// The stamp repeats in all directions from a copy whose corner is at `origin`.
    void paintStamp(const Legend& legend, Level& level, int layerId, const QRegion& cells,
                    const Clip& stamp, QPoint origin) const;
};

/// The cells that hold the same as `sample` does: tiles on a tile layer, terrain on a terrain
/// layer, and the level's terrain for any other. Optionally only those that are joined to it.
MAPWRIGHT_EXPORT QRegion cellsLike(const Level& level, int layerId, QPoint sample, bool onlyJoined);

} // namespace mapwright
