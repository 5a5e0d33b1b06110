#pragma once

#include "core/generate/generator.h"

namespace mapwright {

/// Whether the step runs in a selection only, rather than in all of its area.
MAPWRIGHT_EXPORT bool isPartial(const Generation& generation);

/// A count that is meant for the step's whole area, cut to the share that this run covers.
MAPWRIGHT_EXPORT int countForRun(const Generation& generation, int count);

} // namespace mapwright
