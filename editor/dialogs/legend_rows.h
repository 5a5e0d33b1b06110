#pragma once

#include "editor/app/context.h"
#include "editor/widgets/form.h"

namespace mapwright {

/// These make `form` show and edit the entry at `index` of the legend's list.
void showTerrain(Form& form, Context& context, int index);
void showEntityType(Form& form, Context& context, int index);

} // namespace mapwright
