#pragma once

#include "core/generate/base.h"
#include "core/generate/generator_registry.h"
#include "core/model/project.h"

#include <functional>

namespace mapwright {

class RunMemo;

struct RunOptions {
    bool wantsFrames = false;
    /// Told the share of the work done; returns false to cancel.
    std::function<bool(double)> progress;
    /// If set, the run skips the steps whose result is in it, and leaves its own results there.
    RunMemo* memo = nullptr;
};

/// Runs the level's recipe. With a new seed, the steps build around the level's hand work. With a
/// seed that has run before, they give what they gave, and only what conflicts with later edits
/// changes. Safe on any thread.
/// Throws Error if a generator is missing, a parameter is wrong or the level supports no terrain,
/// GenerationError if a step fails, and Cancelled.
MAPWRIGHT_EXPORT Base runRecipe(const Project& project, const Level& level,
                                const GeneratorRegistry& generators,
                                const RunOptions& options = {});

/// Runs only the last of the recipe's retouches, on the base that the level has, so nothing outside
/// its selection changes even if the steps would now give another level. Throws like runRecipe().
MAPWRIGHT_EXPORT Base runLastReroll(const Project& project, const Level& level,
                                    const GeneratorRegistry& generators,
                                    const RunOptions& options = {});

/// Puts `base`, which has the level's size, under the level's paint. An edited start, exit, key or
/// door that was not moved hands its fields to the new one.
MAPWRIGHT_EXPORT void adoptBase(Level& level, const Base& base);

/// The level as it was at that frame: no hand edits, nothing but the frame.
MAPWRIGHT_EXPORT Level levelAtFrame(const Level& level, const Frame& frame);

/// Appends a step with the generator's defaults, under an id of its own.
MAPWRIGHT_EXPORT void appendStep(Recipe& recipe, const GeneratorInfo& generator);

/// A level of the generator's size and theme whose recipe is that generator, not run yet.
MAPWRIGHT_EXPORT Level levelFor(const Project& project, const GeneratorInfo& generator);

} // namespace mapwright
