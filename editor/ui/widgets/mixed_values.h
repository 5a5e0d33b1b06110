#pragma once

#include "editor/ui/widgets/controls.h"

namespace mapwright {

/// Returns a control that shows no value while `isMixed` returns true, because the things that it
/// edits disagree. Any value that the user then gives is set.
Control allowingMixed(Control control, const std::function<bool()>& isMixed);

} // namespace mapwright
