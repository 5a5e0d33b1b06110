#pragma once

namespace mapwright {

struct Parts;

/// Adds the Generate menu, the Generator panel, the timeline and locks.
void installRecipes(const Parts& parts);

} // namespace mapwright
