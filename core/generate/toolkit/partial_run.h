#pragma once

#include "core/generate/generator.h"

namespace mapwright {

/// Returns true if the step runs only in a selection, not in its whole area.
MAPWRIGHT_EXPORT bool isPartial(const Generation& generation);

/// Scales a count for the step's whole area down to the fraction that this run covers.
MAPWRIGHT_EXPORT int countForRun(const Generation& generation, int count);

} // namespace mapwright
