#pragma once

#include "core/generate/parameter.h"
#include "editor/ui/widgets/controls.h"
#include "editor/ui/window/context.h"

namespace mapwright {

/// Returns the control for a parameter of the current level's step.
Control controlFor(const Parameter& parameter, const Field& field, Context& context, int step);

} // namespace mapwright
