#pragma once

namespace mapwright {

struct WindowParts;

/// Adds the View menu.
void installView(const WindowParts& parts);

} // namespace mapwright
