#pragma once

#include "core/model/legend.h"
#include "core/model/level.h"

namespace mapwright::ldtk {

/// LDtk has no place for the rules of side view, so such a level has them in one text field, as in
/// `view=side; jump_height=3; terrain lava=deadly; entity Rope=ladder`.

/// Adds that field, unless the level is top-down.
void addSideViewField(const Legend& legend, const Level& level, Properties& properties);

/// Removes it, and gives its rules to the level and the terrains. Returns the parts that are
/// invalid.
QStringList takeSideViewField(Legend& legend, Level& level);

} // namespace mapwright::ldtk
