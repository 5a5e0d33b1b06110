#pragma once

#include "core/generate/generator_registry.h"
#include "core/model/level.h"

/// Queries and edits of a level's recipe. None of them runs a generator.
namespace mapwright {

/// The id of the generator that checks and repairs a level.
inline constexpr QStringView repairGeneratorId = u"repair";

/// Adds a step with the generator's defaults and returns its index. A shaping step is inserted
/// before the finishing steps, because it would overwrite their results. Any step is inserted
/// before a final repair step.
MAPWRIGHT_EXPORT qsizetype insertStep(Recipe& recipe, const GeneratorInfo& generator,
                                      const GeneratorRegistry& generators);

MAPWRIGHT_EXPORT bool hasRepairStep(const Recipe& recipe);

/// Returns the generators' names for the enabled steps that were set up with another version.
MAPWRIGHT_EXPORT QStringList outdatedSteps(const Recipe& recipe,
                                           const GeneratorRegistry& generators);

/// Makes the next run build the level around all its hand work, as with a new seed.
MAPWRIGHT_EXPORT void forgetRun(Level& level);

/// Counts of the work that belongs to a seed other than the level's current seed.
struct SetAside {
    quint64 seed = 1;
    int repairs = 0;
    int rerolls = 0;
    int marks = 0;

    bool operator==(const SetAside&) const = default;
};

/// Returns one entry for each other seed that has a retouch or a problem marked as intended, the
/// most recently used first.
MAPWRIGHT_EXPORT QList<SetAside> setAsideWork(const Level& level);

/// Returns a message that says what is set aside, and for which seed.
MAPWRIGHT_EXPORT QString describe(const SetAside& work);

/// Drops the retouches and marks of that seed.
MAPWRIGHT_EXPORT void discardSetAsideWork(Level& level, quint64 seed);

} // namespace mapwright
