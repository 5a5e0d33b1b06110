#include "core/themes/theme_layers.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/model/project.h"
#include "core/themes/theme_edits.h"

namespace mapwright {

namespace {

/// Returns the names in the order of ThemeLayer. They are not translated, because games look up
/// layers by name.
QStringList defaultThemeLayers()
{
    return {"floor", "surface", "features", "walls"};
}

void addLayerName(Theme& theme, qsizetype index, const QString& name)
{
    if (theme.layers.size() >= Theme::maxLayers)
        throw Error(Tr::tr("A theme can have at most %1 layers.").arg(Theme::maxLayers));
    theme.layers.insert(index, name);
}

/// Returns true if the rule is a copy of a built-in theme's, and still has its tiles.
bool isBuiltInRule(const Project& project, const PatternRule& rule)
{
    bool isFound = false;
    for (const Theme& theme : project.themes) {
        if (theme.isBuiltIn)
            forEachRule(theme.ruleLayers,
                        [&](const RuleLayer&, const RuleGroup&, const PatternRule& other) {
                            isFound |= other.id == rule.id && other.stamps == rule.stamps;
                        });
    }
    return isFound;
}

/// Removes the built-in rules that decorate the terrain, which would not suit other art. Those are
/// the rules that require it on any cell.
void removeBuiltInRulesOf(const Project& project, Theme& theme, const QString& terrain)
{
    const auto requiresIt = [&](const RuleCondition& condition) {
        const TerrainGroup* group = findBy(std::as_const(theme.terrainGroups), &TerrainGroup::name,
                                           condition.terrain.mid(1));
        return !condition.isNegated &&
               (condition.terrain == terrain ||
                (group && group->key() == condition.terrain && group->terrains.contains(terrain)));
    };
    for (RuleLayer& layer : theme.ruleLayers) {
        for (RuleGroup& group : std::exchange(layer.groups, {})) {
            const qsizetype removed = group.rules.removeIf([&](const PatternRule& rule) {
                return std::ranges::any_of(rule.conditions, requiresIt) &&
                       isBuiltInRule(project, rule);
            });
            if (removed == 0 || !group.rules.isEmpty())
                layer.groups.append(group);
        }
    }
}

} // namespace

QString ensureLayer(Theme& theme, ThemeLayer layer)
{
    const QStringList defaultNames = defaultThemeLayers();
    QString name = defaultNames[int(layer)];
    const Look* existingLook = findBy(std::as_const(theme.looks), &Look::layer, name);
    if (existingLook &&
        (existingLook->kind == Look::Kind::Corner || existingLook->kind == Look::Kind::Wang))
        return insertLayer(theme, theme.layers.indexOf(name) + 1, name);
    if (theme.layers.contains(name))
        return name;
    const auto above = std::ranges::find_if(std::as_const(theme.layers), [&](const QString& other) {
        return layer == ThemeLayer::Floor || defaultNames.indexOf(other) > int(layer);
    });
    addLayerName(theme, above - theme.layers.cbegin(), name);
    return name;
}

QString insertLayer(Theme& theme, qsizetype index, const QString& name)
{
    QString free = firstFreeName(name, " ", [&](const QString& taken) {
        return theme.layers.contains(taken) || defaultThemeLayers().contains(taken);
    });
    addLayerName(theme, index, free);
    return free;
}

void removeArtOf(const Project& project, Theme& theme, const QString& terrain)
{
    const Theme before = theme;
    for (int index = 0; index < theme.looks.size(); ++index) {
        Look& look = theme.looks[index];
        if (look.on.allBut || !look.on.keys.contains(terrain))
            continue;
        const bool drawsAnother = std::ranges::any_of(look.on.keys, [&](const QString& key) {
            return key != terrain && lookIndexOf(before, key) == index;
        });
        if (lookIndexOf(before, terrain) != index && look.on.keys.size() > 1)
            continue;
        look.on.keys.removeAll(terrain);
        look.wang.colours.remove(terrain);
        if (!drawsAnother)
            look.on.keys.clear();
    }
    removeBuiltInRulesOf(project, theme, terrain);
    removeUnusedLooks(theme);
}

void removeUnusedLooks(Theme& theme)
{
    QStringList unusedLayers;
    theme.looks.removeIf([&](const Look& look) {
        const bool isIdle = !look.on.allBut && look.on.keys.isEmpty();
        if (isIdle && !defaultThemeLayers().contains(look.layer))
            unusedLayers.append(look.layer);
        return isIdle;
    });
    for (const QString& layer : std::as_const(unusedLayers)) {
        if (theme.layers.size() > 1 && !findBy(std::as_const(theme.looks), &Look::layer, layer) &&
            !findBy(std::as_const(theme.ruleLayers), &RuleLayer::layer, layer))
            theme.layers.removeAll(layer);
    }
}

} // namespace mapwright
