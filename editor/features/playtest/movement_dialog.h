#pragma once

namespace mapwright {

struct WindowParts;

/// Asks for the current level's goal and movement rules, and sets them. The dialog starts in side
/// view if `proposesSideView` is set. Returns false if the user cancels.
bool editMovement(const WindowParts& parts, bool proposesSideView = false);

} // namespace mapwright
