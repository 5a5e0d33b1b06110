#pragma once

#include "core/generate/parameter.h"
#include "editor/document/workspace.h"
#include "editor/ui/widgets/controls.h"

namespace mapwright {

/// Returns the control for a generator's parameter.
Control controlFor(const Parameter& parameter, const Field& field, Workspace& workspace);

} // namespace mapwright
