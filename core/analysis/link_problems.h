#pragma once

#include "core/analysis/check.h"
#include "core/movement/nav_world.h"

namespace mapwright {

/// Returns the errors for the links from one part that lead nowhere.
QList<Problem> findBrokenLinks(const Project& project, const Level& level, const NavWorld& world,
                               int part);

} // namespace mapwright
