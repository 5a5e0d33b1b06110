#pragma once

#include "core/analysis/check.h"

namespace mapwright {

/// Adds a warning to the report wherever the level looks blocked but is open, or the reverse. See
/// findMisleadingArt(), findHiddenTerrain() and findStrayShapes(). Safe on any thread.
MAPWRIGHT_EXPORT void addArtWarnings(Report& report, const Project& project, const Level& level);

/// Adds the same warnings for one version of a level after another, and looks only at the cells
/// that have changed. Cheap to copy.
class MAPWRIGHT_EXPORT ArtChecker {
public:
    void addWarnings(Report& report, const Project& project, const Level& level);

private:
    struct State;
    std::shared_ptr<const State> m_state;
};

} // namespace mapwright
