#pragma once

#include "editor/ui/widgets/form.h"
#include "editor/ui/window/context.h"

/// Functions that add the inspector's rows for each tab, except for the property rows.
namespace mapwright {

/// At least one object must be selected.
void addObjectRows(Form& form, Context& context);
/// Returns true if the rows of objects have pixels, and false if they have cells.
bool showsPixels(const Workspace& workspace);
/// There must be a current layer.
void addLayerRows(Form& form, Workspace& workspace);
void addLevelRows(Form& form, Workspace& workspace, QAction& resize);

} // namespace mapwright
