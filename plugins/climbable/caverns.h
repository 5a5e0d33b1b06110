#pragma once

#include "core/generate/generator.h"

namespace mapwright::climbing {

/// Digs tunnels between the spaces that are large or hold an entity, and fills the small ones.
/// Returns true if a cell has changed.
bool joinCaverns(Generation& generation);

} // namespace mapwright::climbing
