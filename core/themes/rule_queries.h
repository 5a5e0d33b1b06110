#pragma once

#include "core/model/project.h"

#include <QRegion>

namespace mapwright {

/// Answers which rule has drawn what, for the rule editor.

/// Returns the cells among `cells` on which the rule fires in this level. A rule that has no tiles
/// yet counts as having some.
MAPWRIGHT_EXPORT QRegion ruleMatches(Project project, const Level& level, int ruleId,
                                     const QRect& cells);

struct RuleHit {
    int ruleId = 0;
    /// The cell that matched, which may be far from the tile.
    QPoint cell;

    bool operator==(const RuleHit&) const = default;
};

/// Returns the rules whose tiles the visible layers show on the cell, topmost first.
MAPWRIGHT_EXPORT QList<RuleHit> rulesAt(const Project& project, const Level& level, QPoint cell);
/// Returns the name of a terrain or a group of terrains.
MAPWRIGHT_EXPORT QString nameOfSubject(const Legend& legend, const QString& key);
/// Returns the rule's name, or else a few words about its pattern.
MAPWRIGHT_EXPORT QString describeRule(const Legend& legend, const PatternRule& rule);

/// Returns the id of the tileset whose tiles most likely suit the theme: the newest sheet that is
/// the project's own, or else the theme's.
MAPWRIGHT_EXPORT int likelyTilesetOf(const Project& project, const Theme& theme);

} // namespace mapwright
