#include "core/generate/preset_legend.h"

#include "core/base/tr.h"
#include "core/generate/legend_changes.h"
#include "core/model/side_view.h"

namespace mapwright {

namespace {

/// Returns true if a step's parameter names the entry, or an example contains its character.
template <typename Entry>
bool isNamedIn(const Recipe& recipe, const GeneratorRegistry& generators, const Entry& entry,
               Parameter::Type type)
{
    for (const Step& step : recipe.steps) {
        const GeneratorRegistry::Entry* generator = generators.find(step);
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

/// Returns the entry with a character that is free in `legend`.
template <typename Entry>
Entry portable(Entry entry, const Legend& legend)
{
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

/// Adds the entity types that the legend lacks. If it has a start or an exit of its own, `own` is
/// changed to use that.
void addMissingEntityTypes(Legend& legend, Project& own)
{
    using enum EntityType::Role;
    for (const EntityType& type : std::as_const(own.legend.entityTypes)) {
        if (legend.entityType(type.key))
            continue;
        const EntityType* known =
            type.role == Start || type.role == Exit ? legend.entityTypeWith(type.role) : nullptr;
        if (!known) {
            legend.entityTypes.append(portable(type, legend));
            continue;
        }
        for (Prefab& prefab : own.prefabs) {
            for (MapObject& entity : prefab.entities)
                entity.type = entity.type == type.key ? known->key : entity.type;
        }
    }
}

/// Returns true if the terrain shares no more than its key with a standard one of side view. Older
/// projects and presets were free to use those keys.
bool hasOwnMeaning(const Terrain& terrain)
{
    static const Legend standard = Legend::standard();
    const auto meaningOf = [](const Terrain& each) {
        return std::tie(each.side, each.walkable, each.fields, each.name, each.colour);
    };
    const Terrain* known = standard.terrain(terrain.key);
    return known && known->side && meaningOf(terrain) != meaningOf(*known);
}

/// Returns true if `own` has the terrain's character for something else.
bool takesCharacterOf(const Legend& own, const Terrain& terrain)
{
    const Terrain* holder = own.terrainFor(terrain.character);
    return holder ? holder->key != terrain.key : own.entityTypeFor(terrain.character) != nullptr;
}

/// Replaces the value of each parameter of that type that a step sets by `change(value)`.
void changeValues(Recipe& recipe, const GeneratorRegistry& generators, Parameter::Type type,
                  const std::function<QString(const QString&)>& change)
{
    for (Step& step : recipe.steps) {
        const GeneratorRegistry::Entry* entry = generators.find(step);
        for (const Parameter& parameter : entry ? entry->info.parameters : QList<Parameter>()) {
            if (parameter.type == type && step.parameters.contains(parameter.key))
                step.parameters[parameter.key] = change(step.parameters[parameter.key].toString());
        }
    }
}

/// Settles the clashes of `own` with the standard terrains of side view. Returns true if that
/// removes one of them from the project.
bool makeRoom(Project& project, Project& own, Recipe& recipe, const GeneratorRegistry& generators)
{
    bool hasRemoved = false;
    for (const Terrain& standard : Legend::standard().terrains) {
        const Terrain* present = project.legend.terrain(standard.key);
        if (!standard.side || !present || hasOwnMeaning(*present))
            continue;
        Terrain* namesake = findBy(own.legend.terrains, &Terrain::key, standard.key);
        const bool takesKey = namesake && hasOwnMeaning(*namesake);
        if (!takesKey && !takesCharacterOf(own.legend, *present))
            continue;
        const Terrain before = *present;
        const bool isUsed = isTerrainUsed(project, generators, before.id);
        if (!isUsed && takesKey) {
            project.legend.terrains.removeOne(before);
            hasRemoved = true;
        } else if (!isUsed) {
            char32_t character = before.character;
            while (!project.legend.isFree(character) || !own.legend.isFree(character))
                ++character;
            findBy(project.legend.terrains, &Terrain::id, before.id)->character = character;
        } else if (takesKey && own.themes.isEmpty()) {
            namesake->key = firstFreeName(standard.key, "_", [&](const QString& key) {
                return own.legend.terrain(key) != nullptr;
            });
            changeValues(recipe, generators, Parameter::Type::Terrain, [&](const QString& key) {
                return key == standard.key ? namesake->key : key;
            });
        }
    }
    return hasRemoved;
}

/// Returns the type that stands for one of `own` or for a standard one, or null if there is none.
const EntityType* typeIn(const Legend& legend, const Legend& own, const QString& key)
{
    using enum EntityType::Role;
    const EntityType::Role role = own.roleOf(key);
    return !legend.entityType(key) && (role == Start || role == Exit)
               ? legend.entityTypeWith(role)
               : legend.standardEntityType(key);
}

char32_t characterIn(const Legend& legend, const Legend& own, char32_t character)
{
    if (const Terrain* terrain = own.terrainFor(character))
        return legend.terrain(terrain->key)->character;
    if (const EntityType* type = own.entityTypeFor(character))
        return typeIn(legend, own, type->key)->character;
    return character;
}

} // namespace

Legend ownLegendOf(const Legend& legend, const Recipe& recipe, const GeneratorRegistry& generators)
{
    const Legend standard = Legend::standard();
    Legend own;
    for (const Terrain& terrain : legend.terrains) {
        if ((!standard.terrain(terrain.key) || hasOwnMeaning(terrain)) &&
            isNamedIn(recipe, generators, terrain, Parameter::Type::Terrain))
            addMissingTerrain(own, legend, terrain);
    }
    for (const EntityType& type : legend.entityTypes) {
        if (!standard.entityType(type.key) &&
            isNamedIn(recipe, generators, type, Parameter::Type::Entity))
            own.entityTypes.append(portable(type, own));
    }
    return own;
}

void addOwnLegend(Project& project, Project& own, Recipe& recipe,
                  const GeneratorRegistry& generators)
{
    const bool hasRemoved = makeRoom(project, own, recipe, generators);
    for (const Terrain& terrain : std::as_const(own.legend.terrains))
        addMissingTerrain(project.legend, own.legend, terrain);
    addMissingEntityTypes(project.legend, own);
    const auto isSideView = [](const Level& level) { return level.rules.movement.isSideView(); };
    if (hasRemoved && std::ranges::any_of(std::as_const(project.levels), isSideView))
        addSideTerrains(project.legend);
}

void addNamedTypes(Legend& legend, const QVariantList& values, bool needsItems)
{
    static const QStringList itemTypes{"small_key", "small_door", "lever",   "gate",
                                       "open_gate", "item",       "barrier", "stairs"};
    const auto isMissing = [&](const QString& key) {
        return values.contains(key) && !legend.standardEntityType(key);
    };
    needsItems = needsItems || std::ranges::any_of(itemTypes, isMissing);
    for (const EntityType& type : Legend::standard().entityTypes) {
        const bool isNeeded = type.isProp ? values.contains(type.key)
                                          : needsItems && itemTypes.contains(type.key) &&
                                                !legend.standardEntityType(type.key);
        if (isNeeded && !legend.entityType(type.key))
            legend.entityTypes.append(portable(type, legend));
    }
}

void useEntriesOf(const Legend& legend, const Legend& own, Recipe& recipe,
                  const GeneratorRegistry& generators)
{
    changeValues(recipe, generators, Parameter::Type::Entity, [&](const QString& key) {
        const EntityType* type = typeIn(legend, own, key);
        return type ? type->key : key;
    });
    changeValues(recipe, generators, Parameter::Type::Terrain, [&](const QString& key) {
        const Terrain* terrain = legend.standardTerrain(key);
        return terrain ? terrain->key : key;
    });
    changeValues(recipe, generators, Parameter::Type::Example, [&](const QString& example) {
        std::u32string characters = example.toStdU32String();
        for (char32_t& character : characters)
            character = characterIn(legend, own, character);
        return QString::fromStdU32String(characters);
    });
}

} // namespace mapwright
