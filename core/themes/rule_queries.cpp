#include "core/themes/rule_queries.h"

#include "core/autotile/level_rule_tiler.h"
#include "core/autotile/swatches.h"
#include "core/base/tr.h"
#include "core/grid/shapes.h"
#include "core/grid/steps.h"
#include "core/themes/rule_edits.h"

namespace mapwright {

QRegion ruleMatches(Project project, const Level& level, int ruleId, const QRect& cells)
{
    Theme* theme = findBy(project.themes, &Theme::id, level.theme);
    const RulePlace place = theme ? placeOfRule(*theme, ruleId) : RulePlace();
    const QRect inside = cells & level.bounds();
    if (place.rule < 0 || inside.isEmpty())
        return {};
    RuleLayer& rules = theme->ruleLayers[place.layer];
    if (QList<RuleStamp>& stamps = rules.groups[place.group].rules[place.rule].stamps;
        stamps.isEmpty())
        stamps.append({{{swatches::collision}}});

    const Autotiler autotiler(project, level);
    LevelRuleTiler tiler(project, level, autotiler);
    Raster<quint8> isMatch(inside);
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (tiler.rulesDrawnBy(layer).contains(&rules))
            tiler.forEachRawTile(layer, rules, inside, [&](const RuleTile& placed) {
                isMatch[placed.cell] |= quint8(placed.rule->id == ruleId);
            });
    });
    return shapes::fromMask(isMatch);
}

QList<RuleHit> rulesAt(const Project& project, const Level& level, QPoint cell)
{
    const Autotiler autotiler(project, level);
    LevelRuleTiler tiler(project, level, autotiler);
    QList<RuleHit> hits;
    const auto note = [&](const ShownRuleTile& shown) {
        if (const RuleHit hit{shown.rule->id, shown.cell};
            shown.nearestCell() == cell && !hits.contains(hit))
            hits.prepend(hit);
    };
    for (const PlacedLayer& placed : level.placedLayers()) {
        for (const RuleLayer* rules :
             placed.visible ? tiler.rulesDrawnBy(*placed.layer) : QList<const RuleLayer*>())
            tiler.forEachTile(*placed.layer, *rules,
                              QRect(cell, cell).marginsAdded(QMargins() + tiler.spill()), note);
    }
    return hits;
}

QString nameOfSubject(const Legend& legend, const QString& key)
{
    if (const Terrain* terrain = legend.terrain(key))
        return displayName(terrain->name);
    if (key == Legend::emptyKey)
        return Tr::tr("Empty");
    return key.startsWith(TerrainGroup::prefix) ? Tr::tr("%1 (group)").arg(key.sliced(1)) : key;
}

QString describeRule(const Legend& legend, const PatternRule& rule)
{
    if (!rule.name.isEmpty())
        return displayName(rule.name);
    const auto nameOf = [&](const RuleCondition& condition) {
        const QString name = nameOfSubject(legend, condition.terrain);
        return condition.isNegated ? Tr::tr("not %1").arg(name) : name;
    };
    const RuleCondition* centre = findBy(rule.conditions, &RuleCondition::at, QPoint());
    QStringList parts{centre ? nameOf(*centre) : Tr::tr("Any cell")};
    const QStringList sides{Tr::tr("%1 above"), Tr::tr("%1 right"), Tr::tr("%1 below"),
                            Tr::tr("%1 left")};
    for (std::size_t side = 0; side < sideSteps.size(); ++side) {
        const RuleCondition* next = findBy(rule.conditions, &RuleCondition::at, sideSteps.at(side));
        if (next && (!centre || nameOf(*next) != nameOf(*centre)))
            parts.append(sides[qsizetype(side)].arg(nameOf(*next)));
    }
    return parts.join(", ");
}

int likelyTilesetOf(const Project& project, const Theme& theme)
{
    const auto isOwnSheet = [](const Tileset& tileset) {
        return !tileset.isBuiltIn() && tileset.composition.isEmpty();
    };
    const auto newest =
        std::find_if(project.tilesets.rbegin(), project.tilesets.rend(), isOwnSheet);
    return newest == project.tilesets.rend() || theme.isBuiltIn ? theme.collision.tilesetId()
                                                                : newest->id;
}

} // namespace mapwright
