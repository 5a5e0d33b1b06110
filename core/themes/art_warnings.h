#pragma once

#include "core/analysis/check.h"

namespace mapwright {

/// Adds a warning to the level's report wherever it looks as if it blocks and does not, or the
/// reverse: see findMisleadingArt(), findHiddenTerrain() and findStrayShapes(). Safe on any thread.
MAPWRIGHT_EXPORT void addArtWarnings(Report& report, const Project& project, const Level& level);

} // namespace mapwright
