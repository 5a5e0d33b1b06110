#pragma once

#include "editor/ui/widgets/form.h"
#include "editor/ui/window/context.h"

namespace mapwright {

/// These make `form` show and edit the entry at `index` of the legend's list.
void showTerrain(Form& form, Context& context, int index);
void showEntityType(Form& form, Context& context, int index);

/// Makes `form` show and edit the fields that all levels have.
void showLevelFields(Form& form, Context& context);

} // namespace mapwright
