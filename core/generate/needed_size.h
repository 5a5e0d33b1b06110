#pragma once

#include "core/generate/generator_registry.h"
#include "core/model/project.h"

namespace mapwright {

/// Returns the size that the level must have for the steps of `recipe`, which is at least its own.
/// Steps that have an area, or cannot run, need nothing. It may take as long as a run.
MAPWRIGHT_EXPORT QSize sizeToFit(const Project& project, const Level& level, const Recipe& recipe,
                                 const GeneratorRegistry& generators);

/// Returns the size for a level whose steps were `before`. It grows to fit the present steps,
/// unless it was too small already, which shows that the user has chosen it.
MAPWRIGHT_EXPORT QSize sizeAfterChange(const Project& project, const Level& level,
                                       const Recipe& before, const GeneratorRegistry& generators);

} // namespace mapwright
