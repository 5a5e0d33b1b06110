#pragma once

#include "core/generate/recipe_runner.h"

namespace mapwright {

/// Generates several levels at once, and keeps a world's generated levels joined.

struct LevelRun {
    int level = 0;
    quint64 seed = 1;
    Base base;
};

/// Returns the ids of the levels that have an enabled step.
MAPWRIGHT_EXPORT QList<int> levelsWithRecipes(const Project& project);

/// Runs the recipes of these levels in order. The first gets `seed`, and the others get seeds that
/// follow from it. The result does not depend on the terrain that they had before. Throws like
/// runRecipe(), with the level's name in the message.
MAPWRIGHT_EXPORT QList<LevelRun> runLevels(Project project, const QList<int>& levelIds,
                                           quint64 seed, const GeneratorRegistry& generators,
                                           const RunOptions& options = {});

/// Gives the levels their new seeds and bases, and calls joinLevels().
MAPWRIGHT_EXPORT void adoptRuns(Project& project, const QList<LevelRun>& runs,
                                const GeneratorRegistry& generators);

/// Digs the passages that join these levels and their neighbours, where they are generated, and
/// fills in those that lead nowhere. Runs no generator, and changes nothing else. Call it after a
/// level got a new base.
MAPWRIGHT_EXPORT void joinLevels(Project& project, const QList<int>& levelIds,
                                 const GeneratorRegistry& generators);

/// Calls joinLevels() for the levels that an edit of `before` has moved or linked, and for those at
/// whose borders the designer has opened a way, or closed one in a hand-made level.
MAPWRIGHT_EXPORT void joinChangedLevels(Project& project, const Project& before,
                                        const GeneratorRegistry& generators);

} // namespace mapwright
