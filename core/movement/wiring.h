#pragma once

#include "core/movement/item_logic.h"

namespace mapwright {

/// Returns the rules of all sites, with a name of its own for each level's levers and for each
/// circuit. A lever and a gate are wired if either refers to the other. Then neither takes part in
/// its level's standard circuit, and gates that are wired to the same levers share a circuit.
QList<ItemRules> wiredRules(const ItemLogic::LevelSites& levels);

} // namespace mapwright
