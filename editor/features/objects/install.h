#pragma once

namespace mapwright {

struct Parts;

/// Adds the tools that place, draw and move objects.
void installObjects(const Parts& parts);

} // namespace mapwright
