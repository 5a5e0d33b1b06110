#pragma once

namespace mapwright {

struct WindowParts;

/// Adds the tools that place, draw and move objects.
void installObjects(const WindowParts& parts);

} // namespace mapwright
