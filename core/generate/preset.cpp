#include "core/generate/preset.h"

#include "core/base/tr.h"

namespace mapwright {

namespace {

/// Returns true if a step's parameter names the entry, or an example contains its character.
template <typename Entry>
bool isNamedIn(const Recipe& recipe, const GeneratorRegistry& generators, const Entry& entry,
               Parameter::Type type)
{
    for (const Step& step : recipe.steps) {
        const GeneratorRegistry::Entry* generator = generators.find(step.generator);
        for (const Parameter& parameter :
             generator ? generator->info.parameters : QList<Parameter>()) {
            const QString value = step.parameters.value(parameter.key).toString();
            if (parameter.type == Parameter::Type::Example
                    ? value.contains(characterText(entry.character))
                    : parameter.type == type && value == entry.key)
                return true;
        }
    }
    return false;
}

/// Returns the entry without references to tilesets, and with a character that is free in `legend`.
template <typename Entry>
Entry portable(Entry entry, const Legend& legend)
{
    entry.icon = {};
    while (!legend.isFree(entry.character))
        ++entry.character;
    return entry;
}

TerrainId addMissingTerrain(Legend& legend, const Legend& own, const Terrain& terrain)
{
    if (const Terrain* known = legend.terrain(terrain.key))
        return known->isFeature() ? known->ground : known->id;
    const Terrain* ground = own.terrain(terrain.ground);
    const TerrainId groundId = ground ? addMissingTerrain(legend, own, *ground) : 0;
    if (legend.terrains.size() >= lastTerrainId)
        throw Error(Tr::tr("A project can have at most %1 terrains.").arg(int{lastTerrainId}));
    Terrain added = portable(terrain, legend);
    added.ground = groundId;
    added.role = legend.freeRoleFor(added.key);
    for (added.id = 1; legend.terrain(added.id);)
        ++added.id;
    legend.terrains.append(added);
    return added.id;
}

} // namespace

Preset presetOf(const Project& project, const Level& level, const GeneratorRegistry& generators)
{
    const Legend standard = Legend::standard();
    Preset preset{
        .name = level.name, .size = level.size, .theme = level.theme, .recipe = level.recipe};
    // Repairs are specific to this level's hand work and terrains.
    preset.recipe.retouches = level.recipe.activeRetouches();
    preset.recipe.retouches.removeIf(
        [](const Retouch& retouch) { return retouch.repair.has_value(); });
    for (const Terrain& terrain : project.legend.terrains) {
        if (!standard.terrain(terrain.key) &&
            isNamedIn(level.recipe, generators, terrain, Parameter::Type::Terrain))
            addMissingTerrain(preset.own, project.legend, terrain);
    }
    for (const EntityType& type : project.legend.entityTypes) {
        if (!standard.entityType(type.key) &&
            isNamedIn(level.recipe, generators, type, Parameter::Type::Entity))
            preset.own.entityTypes.append(portable(type, preset.own));
    }
    // Roles are assigned when the terrains are added to a project.
    for (Terrain& terrain : preset.own.terrains)
        terrain.role = Terrain::Role::None;
    return preset;
}

QString describe(const Preset& preset, const GeneratorRegistry& generators)
{
    if (!preset.description.isEmpty())
        return displayName(preset.description);
    QStringList names;
    for (const Step& step : preset.recipe.steps) {
        const GeneratorRegistry::Entry* entry = generators.find(step.generator);
        if (step.enabled)
            names.append(entry ? entry->info.name : step.generator);
    }
    return names.join(u" · ");
}

Recipe recipeOf(const Preset& preset, const GeneratorRegistry& generators)
{
    Recipe recipe = preset.recipe;
    for (Step& step : recipe.steps) {
        const GeneratorRegistry::Entry* entry = generators.find(step.generator);
        for (const Parameter& parameter : entry ? entry->info.parameters : QList<Parameter>()) {
            if (!step.parameters.contains(parameter.key))
                step.parameters[parameter.key] = parameter.defaultValue;
        }
    }
    return recipe;
}

Level levelFor(const Project& project, const Preset& preset, const GeneratorRegistry& generators)
{
    const Theme* theme = project.theme(preset.theme);
    Level level = Level::blank(displayName(preset.name), preset.size,
                               theme ? theme->id : project.themes.value(0).id);
    level.recipe = recipeOf(preset, generators);
    return level;
}

void addMissing(Legend& legend, const Legend& own)
{
    for (const Terrain& terrain : own.terrains)
        addMissingTerrain(legend, own, terrain);
    for (const EntityType& type : own.entityTypes) {
        if (!legend.entityType(type.key))
            legend.entityTypes.append(portable(type, legend));
    }
}

} // namespace mapwright
