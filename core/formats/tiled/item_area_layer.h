#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Adds a hidden layer with an ItemArea over each terrain that needs an item, if the level has any.
void addItemAreaLayer(const Project& project, Level& level);

} // namespace mapwright
