#pragma once

#include "core/model/legend.h"
#include "core/model/level.h"

namespace mapwright {

/// A place in the tree of layers: a group's id or 0 for the top, and an index from the bottom.
struct LayerPlace {
    int group = 0;
    int index = 0;
};

MAPWRIGHT_EXPORT std::optional<LayerPlace> placeOf(const Level& level, int layerId);

/// Where a layer goes when it is moved one row up or down a list of them: past its neighbour, into
/// it if that is a group, or out of its own group. Unset at either end.
MAPWRIGHT_EXPORT std::optional<LayerPlace> nextPlace(const Level& level, int layerId, bool isUp);

/// Adds an empty layer over the layer `above`, or over all if there is no such layer.
/// Throws Error for terrain on a level that supports none.

MAPWRIGHT_EXPORT int addLayer(Level& level, Layer::Kind kind, int above = 0);

/// The copy is all paint, so that no reroll changes it. Returns its id.
MAPWRIGHT_EXPORT int duplicateLayer(const Legend& legend, Level& level, int layerId);

MAPWRIGHT_EXPORT void removeLayer(Level& level, int layerId);

/// `place` counts the layer where it is now. Does nothing if the place is not in a group, is inside
/// the layer itself, or would nest groups too deeply.
MAPWRIGHT_EXPORT void moveLayer(Level& level, int layerId, LayerPlace place);

/// The layer that an edit of that kind goes to: `preferred` if it is of that kind, else the
/// topmost that is, else a new one. Throws Error if that layer is locked or hidden.
MAPWRIGHT_EXPORT int layerToEdit(Level& level, Layer::Kind kind, int preferred);

/// The ids of the layers that are visible and unlocked.
MAPWRIGHT_EXPORT QList<int> editableLayers(const Level& level);

} // namespace mapwright
