#include "core/themes/terrain_groups.h"

#include "core/base/error.h"
#include "core/base/lookup.h"
#include "core/base/tr.h"

namespace mapwright {

void renameTerrainGroup(Theme& theme, const QString& name, const QString& newName)
{
    if (name == newName)
        return;
    if (newName.isEmpty() || findBy(theme.terrainGroups, &TerrainGroup::name, newName))
        throw Error(Tr::tr("Each group of terrains needs a name of its own."));
    TerrainGroup& group = *findBy(theme.terrainGroups, &TerrainGroup::name, name);
    const QString oldKey = group.key();
    group.name = newName;
    forEachRule(theme.ruleLayers, [&](RuleLayer&, RuleGroup&, PatternRule& rule) {
        for (RuleCondition& condition : rule.conditions)
            condition.terrain = condition.terrain == oldKey ? group.key() : condition.terrain;
    });
}

void removeTerrainGroup(Theme& theme, const QString& name)
{
    forEachRule(std::as_const(theme.ruleLayers), [&](const RuleLayer&, const RuleGroup& group,
                                                     const PatternRule& rule) {
        if (findBy(rule.conditions, &RuleCondition::terrain, QString(TerrainGroup::prefix + name)))
            throw Error(
                Tr::tr("A rule of \"%1\" still uses this group of terrains.").arg(group.name));
    });
    theme.terrainGroups.removeIf([&](const TerrainGroup& group) { return group.name == name; });
}

QString groupOfFeatures(const Legend& legend, Theme& theme)
{
    QStringList features;
    for (const Terrain& terrain : legend.terrains) {
        if (terrain.isFeature())
            features.append(terrain.key);
    }
    for (const TerrainGroup& group : std::as_const(theme.terrainGroups)) {
        if (!group.noise && std::ranges::is_permutation(group.terrains, features))
            return group.key();
    }
    const QString name = firstFreeName("features", " ", [&](const QString& taken) {
        return findBy(std::as_const(theme.terrainGroups), &TerrainGroup::name, taken) != nullptr;
    });
    return theme.terrainGroups.emplace_back(TerrainGroup{name, features}).key();
}

} // namespace mapwright
