#include "editor/app/menus.h"

namespace mapwright {

void installRecipes(const Parts&) {}

} // namespace mapwright
