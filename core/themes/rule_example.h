#pragma once

#include "core/model/project.h"

#include <QRegion>

namespace mapwright {

/// Makes a rule from a spot that the designer has decorated by hand.

/// Returns the cells of the hand-placed tiles that touch `cell`, as far as one pattern can hold
/// them. Empty if the cell has none.
MAPWRIGHT_EXPORT QRegion decorationAt(const Level& level, QPoint cell);

struct RuleFromExample {
    int ruleId = 0;
    /// True if the pattern has only one terrain. It would cover all of that, so the rule was given
    /// a chance below 1. The example then stays.
    bool isThinnedOut = false;
};

/// Adds a rule to the level's theme, which is first copied if it is built in. It repeats the
/// hand-placed tiles of `spot` wherever the terrain is as in `spot`, and takes their place there.
///
/// If `spot` has only the cells of those tiles, the pattern also gets the neighbours that have
/// another terrain. Throws Error if it has no such tile, or is too large.
MAPWRIGHT_EXPORT RuleFromExample addRuleFromExample(Project& project, int levelId,
                                                    const QRegion& spot);

} // namespace mapwright
