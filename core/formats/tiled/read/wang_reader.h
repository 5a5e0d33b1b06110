#pragma once

#include "core/formats/tiled/read/source.h"

namespace mapwright::tiled {

/// Returns the tileset's Wang sets. Terrains and the separate edge and corner colour lists from
/// before Tiled 1.5 are converted in the same way as in Tiled.
QList<WangSet> wangSetsOf(const Source& source, const Element& tileset);

} // namespace mapwright::tiled
