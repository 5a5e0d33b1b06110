#include "editor/app/menus.h"

namespace mapwright {

void installPrefabs(const Parts&) {}

} // namespace mapwright
