#pragma once

namespace mapwright {

struct WindowParts;

/// Adds the seed gallery.
void installSeeds(const WindowParts& parts);

} // namespace mapwright
