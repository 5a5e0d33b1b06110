#pragma once

#include "core/model/legend.h"
#include "core/model/level.h"

namespace mapwright {

/// Returns a level that can be checked and repaired by itself, although it is part of a world. It
/// has a start at its stairs, the items from other levels lie at its start, and it needs no exit.
/// Its base is unchanged. A level whose paint has no Surroundings is returned as it is.
Level withStandIns(const Legend& legend, Level level);

} // namespace mapwright
