#pragma once

namespace mapwright {

struct Parts;

/// Adds the seed gallery.
void installSeeds(const Parts& parts);

} // namespace mapwright
