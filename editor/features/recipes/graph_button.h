#pragma once

#include "editor/ui/widgets/controls.h"
#include "editor/ui/window/context.h"

namespace mapwright {

/// Creates a button with a picture of the graph in a parameter of the current level's step. It
/// opens the graph editor.
Control graphControl(const Field& field, Context& context, int step, const QString& parameter);

} // namespace mapwright
