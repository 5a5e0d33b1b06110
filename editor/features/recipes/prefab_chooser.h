#pragma once

#include "editor/document/workspace.h"
#include "editor/ui/widgets/controls.h"

namespace mapwright {

/// Creates a button that says how many prefabs a step uses, and opens a dialog to tick them. The
/// field's value is the text of a PrefabSet.
Control prefabSetControl(const Field& field, Workspace& workspace, View view);

} // namespace mapwright
