#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/form.h"

namespace mapwright {

/// These make `form` show and edit the entry at `index` of the legend's list.
void showTerrain(Form& form, Workspace& workspace, int index);
void showEntityType(Form& form, Workspace& workspace, int index);

} // namespace mapwright
