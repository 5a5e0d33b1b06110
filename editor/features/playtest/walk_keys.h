#pragma once

#include "core/play/side_controls.h"

namespace mapwright {

/// Returns the direction of a movement key in a top-down level, or a null point for any other key.
QPoint directionOfKey(int key);

/// Returns what a key does in side view.
std::optional<SideControls::Button> buttonOfKey(int key);

} // namespace mapwright
