#include "editor/app/menus.h"

namespace mapwright {

void installPlaytest(const Parts&) {}

} // namespace mapwright
