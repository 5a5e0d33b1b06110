#pragma once

namespace mapwright {

struct WindowParts;

/// Adds the Generate menu, the Generator panel, the timeline and locks.
void installRecipes(const WindowParts& parts);

} // namespace mapwright
