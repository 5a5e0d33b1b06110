#pragma once

#include "core/generate/generator.h"

namespace mapwright::climbing {

/// Adds platforms and ladders so that, within each space between gates, the character can go back
/// and forth between the entities, the gates and the long ledges, and can leave every pit.
void buildClimbs(Generation& generation, const QList<MapObject>& entities);

} // namespace mapwright::climbing
