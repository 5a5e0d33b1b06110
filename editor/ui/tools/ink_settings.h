#pragma once

#include "core/edit/brush.h"
#include "core/edit/clip.h"

namespace mapwright {

/// What a tool puts down, and how. A plain value, so it can go to another thread.
struct InkSettings {
    Legend legend;
    Brush brush;
    /// If unset, it paints the terrain.
    std::optional<Clip> stamp;
    QPoint stampOrigin;
    bool overridesAutotiles = false;
    TerrainId terrain = 0;
    int currentLayer = 0;

    /// Where the ink goes. Throws like layerToEdit().
    int layerIn(Level& draft) const;
    /// Returns layerIn().
    int apply(Level& draft, const QRegion& cells) const;
};

} // namespace mapwright
