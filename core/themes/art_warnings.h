#pragma once

#include "core/analysis/check.h"

namespace mapwright {

/// Adds a warning to the level's report for each result of findMisleadingArt(). Safe on any thread.
MAPWRIGHT_EXPORT void addArtWarnings(Report& report, const Project& project, const Level& level);

} // namespace mapwright
