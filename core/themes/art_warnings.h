#pragma once

#include "core/analysis/check.h"

namespace mapwright {

/// Adds a warning to the report wherever the level looks blocked but is open, or the reverse. See
/// findMisleadingArt(), findHiddenTerrain() and findStrayShapes(). Safe on any thread.
MAPWRIGHT_EXPORT void addArtWarnings(Report& report, const Project& project, const Level& level);

} // namespace mapwright
