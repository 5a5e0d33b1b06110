#pragma once

#include "core/generate/generator.h"

namespace mapwright::common {

/// Whether the step runs in a selection only, rather than in all of its area.
bool isPartial(const Generation& generation);

/// A count that is meant for the step's whole area, cut to the share that this run covers.
int countForRun(const Generation& generation, int count);

} // namespace mapwright::common
