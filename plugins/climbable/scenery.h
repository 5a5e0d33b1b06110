#pragma once

#include "core/generate/generator.h"

namespace mapwright::climbing {

/// Removes what makes sense only from above: water that nothing holds, and grass, roads, trees and
/// props with nothing under them. Terrain that needs an item stays.
void removeFloatingScenery(Generation& generation);

} // namespace mapwright::climbing
