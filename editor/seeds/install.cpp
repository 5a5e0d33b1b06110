#include "editor/app/menus.h"

namespace mapwright {

void installSeeds(const Parts&) {}

} // namespace mapwright
