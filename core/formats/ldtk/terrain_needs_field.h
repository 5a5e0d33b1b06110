#pragma once

#include "core/model/project.h"

namespace mapwright::ldtk {

/// An IntGrid's values have no fields, so each level of an export has one text with the items that
/// the terrains need, as in `water: flippers; lava: boots`.

/// Adds that field, unless no terrain needs an item.
void addTerrainNeedsField(const Legend& legend, Properties& properties);
/// Removes it, and gives its rules to the terrains that have none.
void takeTerrainNeedsField(Legend& legend, Properties& properties);

} // namespace mapwright::ldtk
