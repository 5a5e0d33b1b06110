#pragma once

namespace mapwright {

struct WindowParts;

/// Adds the Objects panel.
void installObjectList(const WindowParts& parts);

} // namespace mapwright
