#pragma once

#include "core/edit/brush.h"
#include "core/edit/clip.h"

namespace mapwright {

/// What a tool paints, and how. It is a plain value, so it can be passed to another thread.
struct InkSettings {
    Legend legend;
    Brush brush;
    /// The stamp to paint. If nullopt, `terrain` is painted.
    std::optional<Clip> stamp;
    QPoint stampOrigin;
    bool overridesAutotiles = false;
    TerrainId terrain = 0;
    int currentLayer = 0;
    /// If set and there is no stamp, this is painted in place of `terrain`.
    std::optional<WangBrush> wang;

    /// Returns the layer to paint on. Throws like layerToEdit().
    int layerIn(Level& draft) const;
    /// Returns the cells that a fill from `sample` covers. See matchingCells().
    QRegion cellsLike(const Level& level, int layerId, QPoint sample, bool onlyJoined) const;
    /// Paints the cells and returns layerIn().
    int apply(Level& draft, const QRegion& cells) const;
};

} // namespace mapwright
