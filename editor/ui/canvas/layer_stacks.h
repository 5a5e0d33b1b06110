#pragma once

#include "core/model/level.h"

namespace mapwright {

/// Layers that follow each other and are drawn from one picture, bottom first.
using LayerStack = QList<PlacedLayer>;

/// Returns the visible layers that draw something. A level with few layers gets a stack for each.
/// With more, a picture for each would take too much memory, so they share about eight. The
/// current layer stays alone, so that a stroke redraws no other.
QList<LayerStack> layerStacksOf(const QList<PlacedLayer>& layers, int currentId);

} // namespace mapwright
