#pragma once

#include "core/generate/base.h"
#include "core/generate/generator_registry.h"
#include "core/model/project.h"

#include <functional>

namespace mapwright {

class RunCache;

struct RunOptions {
    bool wantsFrames = false;
    /// Called with the fraction of the work done. Returns false to cancel.
    std::function<bool(double)> progress;
    /// An optional cache. The run skips stages whose result is cached, and stores its own results.
    RunCache* cache = nullptr;
    /// Called each time a step has run or failed, with its id and the lines that it printed.
    std::function<void(const QString& step, const QStringList& lines)> printed;
};

/// Runs the level's recipe. With a new seed, the steps build around the level's hand work. With a
/// seed that has run before, they repeat their earlier result, and only the parts that conflict
/// with later edits change. Scripts run as their files are now. Can be called on any thread.
///
/// Throws Error if a generator is missing, a parameter is invalid or the level does not support
/// terrain. Throws GenerationError if a step fails, and Cancelled if the run is cancelled.
MAPWRIGHT_EXPORT Base runRecipe(const Project& project, const Level& level,
                                const GeneratorRegistry& generators,
                                const RunOptions& options = {});

/// Runs only the recipe's last retouch, on the level's current base. Nothing outside its selection
/// changes, even if the steps would now produce a different level. Throws like runRecipe().
MAPWRIGHT_EXPORT Base runLastReroll(const Project& project, const Level& level,
                                    const GeneratorRegistry& generators,
                                    const RunOptions& options = {});

/// Replaces the level's base and keeps its paint. `base` must have the level's size. An edited
/// start, exit, key or door that was not moved passes its fields to the new one.
MAPWRIGHT_EXPORT void adoptBase(Level& level, const Base& base);

/// Returns the level with only the frame's content, without hand edits.
MAPWRIGHT_EXPORT Level levelAtFrame(const Level& level, const Frame& frame);

/// Appends a step with the generator's defaults and a unique id.
MAPWRIGHT_EXPORT void appendStep(Recipe& recipe, const GeneratorInfo& generator);

/// Returns a level with the generator's size and theme, and that generator as its only step. Does
/// not run the recipe.
MAPWRIGHT_EXPORT Level levelFor(const Project& project, const GeneratorInfo& generator);

} // namespace mapwright
