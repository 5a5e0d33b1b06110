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

    /// Returns the layer to paint on. Throws like layerToEdit().
    int layerIn(Level& draft) const;
    /// Paints the cells and returns layerIn().
    int apply(Level& draft, const QRegion& cells) const;
};

} // namespace mapwright
