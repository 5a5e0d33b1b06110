#pragma once

#include "core/model/legend.h"
#include "core/model/level_rules.h"
#include "core/model/movement.h"

class QWidget;

namespace mapwright {

struct GoalAndMovement {
    Goal goal = Goal::Automatic;
    Movement movement;
};

/// Asks for a level's goal and movement rules. `automatic` is the goal that applies if none is
/// selected. Returns nullopt if the user cancels.
std::optional<GoalAndMovement> askRules(QWidget& parent, const Legend& legend,
                                        GoalAndMovement rules, Goal automatic);

} // namespace mapwright
