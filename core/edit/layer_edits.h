#pragma once

#include "core/model/legend.h"
#include "core/model/level.h"

namespace mapwright {

/// A position in the layer tree: a group's id (0 for the top level) and an index from the bottom.
struct LayerPlace {
    int group = 0;
    int index = 0;
};

MAPWRIGHT_EXPORT std::optional<LayerPlace> placeOf(const Level& level, int layerId);

/// Returns the position of a layer after moving it one row up or down in the layer list: past its
/// neighbour, into the neighbour if that is a group, or out of its own group. Returns nullopt at
/// either end of the list.
MAPWRIGHT_EXPORT std::optional<LayerPlace> nextPlace(const Level& level, int layerId, bool isUp);

/// Adds an empty layer above the layer `above`, or at the top if there is no such layer, and
/// returns its id. Throws Error for a terrain layer if the level does not support terrain.

MAPWRIGHT_EXPORT int addLayer(Level& level, Layer::Kind kind, int above = 0);

/// Duplicates a layer and returns the copy's id. The copy is all paint, so no reroll changes it.
MAPWRIGHT_EXPORT int duplicateLayer(const Legend& legend, Level& level, int layerId);

MAPWRIGHT_EXPORT void removeLayer(Level& level, int layerId);

/// Moves a layer. `place` refers to the tree before the move. Does nothing if `place` names a layer
/// that is not a group, is inside the moved layer, or would nest groups too deeply.
MAPWRIGHT_EXPORT void moveLayer(Level& level, int layerId, LayerPlace place);

/// Returns the id of the layer to edit: `preferred` if it is of that kind, else the topmost layer
/// of that kind, else a new layer. Throws Error if the layer is locked or hidden.
MAPWRIGHT_EXPORT int layerToEdit(Level& level, Layer::Kind kind, int preferred);

/// Returns the ids of the layers that are visible and unlocked.
MAPWRIGHT_EXPORT QList<int> editableLayers(const Level& level);

} // namespace mapwright
