#pragma once

#include "editor/document/workspace.h"
#include "editor/ui/widgets/field.h"

/// These return bindings to the workspace's current level or layer. Each write is an undo step.
namespace mapwright {

Binding<Level> currentLevel(Workspace& workspace);
Binding<Layer> currentLayer(Workspace& workspace);
/// Returns a binding that reads the first selected object and writes to all of them.
Binding<MapObject> selectedObjects(Workspace& workspace);

/// Returns the field for the current layer's opacity, in percent.
Field opacityField(Workspace& workspace);

} // namespace mapwright
