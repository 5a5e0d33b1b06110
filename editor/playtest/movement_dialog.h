#pragma once

#include "core/model/legend.h"
#include "core/model/movement.h"

class QWidget;

namespace mapwright {

/// Asks for a level's movement rules. Unset if the user cancels.
std::optional<Movement> askMovement(QWidget& parent, const Legend& legend, Movement movement);

} // namespace mapwright
