#pragma once

#include "core/formats/tiled/read/source.h"

namespace mapwright::tiled {

/// The terrains and the two colour lists from before Tiled 1.5 are converted as Tiled does it.
QList<WangSet> wangSetsOf(const Source& source, const Element& tileset);

} // namespace mapwright::tiled
