#pragma once

#include "editor/document/workspace.h"
#include "editor/ui/widgets/field.h"

/// Fields of whatever is current in the workspace. A write is an undo step.
namespace mapwright {

Binding<Level> currentLevel(Workspace& workspace);
Binding<Layer> currentLayer(Workspace& workspace);
/// Reads the first of them, and writes to all.
Binding<MapObject> selectedObjects(Workspace& workspace);

/// Of the current layer, in percent.
Field opacityField(Workspace& workspace);

} // namespace mapwright
