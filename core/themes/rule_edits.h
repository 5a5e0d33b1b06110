#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Changes to the rules of a project's own theme. Rules and groups are named by their ids.

/// Where a rule or a group is in a theme. An index is -1 where it does not apply, and all are if it
/// was not found.
struct RulePlace {
    qsizetype layer = -1;
    qsizetype group = -1;
    qsizetype rule = -1;

    bool operator==(const RulePlace&) const = default;
};

MAPWRIGHT_EXPORT RulePlace placeOfRule(const Theme& theme, int id);
/// Returns null if the place is no rule's.
MAPWRIGHT_EXPORT const PatternRule* ruleAt(const Theme& theme, RulePlace place);
/// Returns an id that no rule or group has, nor anything in the LDtk project that the theme is
/// from.
MAPWRIGHT_EXPORT int nextRuleId(const Project& project, const Theme& theme);

/// Adds a rule layer on top of the level's theme, which must be editable, and returns its index.
/// Throws Error if the theme is full.
MAPWRIGHT_EXPORT qsizetype addRuleLayer(Project& project, int levelId, const QString& name);
/// Adds a group at the top of a rule layer and returns its id. With a layer of -1, it goes where
/// its tiles are drawn above all others.
MAPWRIGHT_EXPORT int addRuleGroup(Project& project, int levelId, qsizetype layer,
                                  const QString& name);
/// Adds a rule before the one at `place`, or first in that group. With no group, it goes to the
/// group for the designer's own rules, which is drawn on top. Returns its new id.
MAPWRIGHT_EXPORT int addRule(Project& project, int levelId, RulePlace place, PatternRule rule);
/// Removes the rule, the group or the rule layer.
MAPWRIGHT_EXPORT void removeRules(Project& project, const QString& themeId, RulePlace place);
/// Moves a rule or a group by one place, where needed into the next group or layer. Up means that
/// it is tried earlier. A layer moves among the theme's layers.
MAPWRIGHT_EXPORT void moveRules(Theme& theme, RulePlace place, bool isUp);

/// Sets the condition on one cell of the pattern, or with an empty terrain removes it.
MAPWRIGHT_EXPORT void setCondition(PatternRule& rule, const RuleCondition& condition);
/// Returns a stamp of these tiles as they lie, with its bottom middle tile on the rule's cell.
MAPWRIGHT_EXPORT RuleStamp stampOf(const Raster<TileRef>& tiles, QSize cellSize);

} // namespace mapwright
