#pragma once

#include "core/formats/ldtk/layer_definitions.h"
#include "core/formats/ldtk/level_draft.h"

namespace mapwright::ldtk {

/// Fills the draft's layers and lists its entities. A layer from the original project goes back to
/// its definition, with live rules. Any other art becomes finished tiles in added layers.
void writeLayers(LevelDraft& draft, ExportState& state, TilesetWriter& tilesets,
                 LayerDefinitions& definitions);

} // namespace mapwright::ldtk
