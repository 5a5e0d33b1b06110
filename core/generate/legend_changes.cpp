#include "core/generate/legend_changes.h"

#include "core/base/tr.h"
#include "core/edit/legend_uses.h"
#include "core/themes/theme_edits.h"

namespace mapwright {

namespace {

/// Calls `visit(step, parameter, value)` for each parameter of that type in every step whose
/// generator is installed. The value is the default where the step has none.
template <typename Visit>
void forEachParameter(Project& project, const GeneratorRegistry& generators, Parameter::Type type,
                      const Visit& visit)
{
    for (Level& level : project.levels) {
        for (Step& step : level.recipe.steps) {
            const GeneratorRegistry::Entry* entry = generators.find(step);
            for (const Parameter& parameter : entry ? entry->info.parameters : QList<Parameter>()) {
                if (parameter.type == type)
                    visit(step, parameter,
                          step.parameters.value(parameter.key, parameter.defaultValue).toString());
            }
        }
    }
}

void replaceInCells(std::span<Cell> cells, TerrainId id, TerrainId replacement)
{
    for (Cell& cell : cells) {
        if (cell.feature == id)
            cell.feature = replacement;
        else if (cell.ground == id)
            cell = {replacement, replacement == 0 ? TerrainId{0} : cell.feature};
    }
}

void replaceInExamples(Project& project, const GeneratorRegistry& generators, char32_t character,
                       char32_t replacement)
{
    forEachParameter(project, generators, Parameter::Type::Example,
                     [&](Step& step, const Parameter& parameter, QString example) {
                         if (example.contains(characterText(character)))
                             step.parameters[parameter.key] = example.replace(
                                 characterText(character), characterText(replacement));
                     });
}

void replaceInPrefab(Prefab& prefab, TerrainId id, TerrainId replacement, TerrainId someGround)
{
    // Never clear a ground: a hole in a prefab could leave a socket off the outline.
    Raster<Cell>& cells = prefab.cells;
    const bool isGround =
        std::ranges::find(cells.values(), id, &Cell::ground) != cells.values().end();
    replaceInCells(cells.values(), id, isGround ? someGround : replacement);
}

void retypeEntities(const Legend& legend, QList<MapObject>& objects, const QString& key,
                    const QString& newKey)
{
    if (newKey.isEmpty()) {
        objects.removeIf(
            [&](const MapObject& object) { return object.isEntity() && object.type == key; });
        return;
    }
    for (MapObject& object : objects) {
        // The checks also treat a shape or a tile object of this class as such an entity.
        if (object.type != key || (!object.isEntity() && !object.origin.isEmpty()))
            continue;
        legend.retype(object, newKey);
        if (!object.link->path.isEmpty())
            object.link.edit().overrides |= TemplateLink::Class;
    }
}

/// Updates the type key in origins. A reroll creates origins with the new key, and hand edits find
/// their objects by origin.
void rekeyOrigins(Project& project, const QString& key, const QString& newKey)
{
    const auto rekeyed = [&](const QString& origin) {
        return origin.startsWith(key + u'@') ? newKey + origin.mid(key.size()) : origin;
    };
    forEachObjectList(project, [&](QList<MapObject>& objects) {
        for (MapObject& object : objects)
            object.origin = rekeyed(object.origin);
    });
    for (Level& level : project.levels) {
        forEachLayer(level.layers, [&](Layer& layer) {
            auto* objects = layer.as<ObjectLayer>();
            if (!objects)
                return;
            for (const QString& origin : std::exchange(objects->deleted, {}))
                objects->deleted.insert(rekeyed(origin));
        });
    }
}

void retypeInSteps(Project& project, const GeneratorRegistry& generators, const QString& key,
                   const QString& newKey)
{
    forEachParameter(project, generators, Parameter::Type::Entity,
                     [&](Step& step, const Parameter& parameter, const QString& value) {
                         if (value != key)
                             return;
                         if (newKey.isEmpty() && parameter.noneLabel.isEmpty())
                             step.enabled = false;
                         else
                             step.parameters[parameter.key] = newKey;
                     });
    // If a step's generator is missing, it is unknown which of its values are entity types.
    if (newKey.isEmpty() || project.legend.terrain(key))
        return;
    for (Level& level : project.levels) {
        for (Step& step : level.recipe.steps) {
            if (!generators.find(step))
                std::replace(step.parameters.begin(), step.parameters.end(), QVariant(key),
                             QVariant(newKey));
        }
    }
}

void retypeEverywhere(Project& project, const GeneratorRegistry& generators, const QString& key,
                      const QString& newKey)
{
    forEachObjectList(project, [&](QList<MapObject>& objects) {
        retypeEntities(project.legend, objects, key, newKey);
    });
    retypeInSteps(project, generators, key, newKey);
    if (!newKey.isEmpty())
        rekeyOrigins(project, key, newKey);
}

/// Updates the themes' sprites for a new key. Built-in themes cannot be changed, so their sprite
/// becomes the type's icon. An icon would hide the sprite of a user theme, so no icon is set if a
/// level shows such a sprite.
void rekeySprites(Project& project, EntityType& type, const QString& newKey)
{
    TileRef builtInSprite;
    bool showsOwnSprite = false;
    for (const Level& level : std::as_const(project.levels)) {
        const Theme* theme = project.theme(level.theme);
        if (!theme)
            continue;
        if (theme->isBuiltIn && type.icon == theme->entities.value(newKey))
            type.icon = {};
        if (!theme->entities.contains(type.key))
            continue;
        showsOwnSprite |= !theme->isBuiltIn;
        if (theme->isBuiltIn && builtInSprite.isNull())
            builtInSprite = theme->entities[type.key];
    }
    if (type.icon.isNull() && !showsOwnSprite)
        type.icon = builtInSprite;
    for (Theme& theme : project.themes) {
        if (!theme.isBuiltIn && theme.entities.contains(type.key))
            theme.entities.insert(newKey, theme.entities.take(type.key));
    }
}

} // namespace

void removeTerrain(Project& project, const GeneratorRegistry& generators, TerrainId id,
                   TerrainId replacement)
{
    Legend& legend = project.legend;
    const QString key = legend.terrain(id)->key;
    const char32_t character = legend.terrain(id)->character;
    const auto otherGround =
        std::ranges::find_if(std::as_const(legend.terrains), [&](const Terrain& terrain) {
            return terrain.id != id && !terrain.isFeature();
        });
    if (otherGround == legend.terrains.cend())
        throw Error(Tr::tr("A project needs at least one ground terrain."));
    // Features and parameters need a substitute terrain, even if the cells are cleared.
    const Terrain substitute = replacement != 0 ? *legend.terrain(replacement) : *otherGround;

    legend.terrains.removeIf([&](const Terrain& terrain) { return terrain.id == id; });
    for (Terrain& terrain : legend.terrains) {
        if (terrain.ground == id)
            terrain.ground = substitute.id;
    }
    removeTerrainFromThemes(project, key);
    for (Prefab& prefab : project.prefabs)
        replaceInPrefab(prefab, id, replacement, substitute.id);
    for (Level& level : project.levels)
        level.rules.movement.costs.remove(key);
    forEachParameter(project, generators, Parameter::Type::Terrain,
                     [&](Step& step, const Parameter& parameter, const QString& value) {
                         if (value != key)
                             return;
                         const bool isCleared = replacement == 0 && !parameter.noneLabel.isEmpty();
                         step.parameters[parameter.key] = isCleared ? QString("") : substitute.key;
                     });
    replaceInExamples(project, generators, character, substitute.character);
    forEachCellGrid(project, [&](Grid<Cell>& grid) {
        Raster<Cell> cells = grid.read(grid.usedBounds());
        replaceInCells(cells.values(), id, replacement);
        grid.write(cells);
    });
    for (Level& level : project.levels) {
        forEachPatch(level, [&](Patch& patch) {
            for (Patch::CellChange& change : patch.cells)
                replaceInCells({&change.cell, 1}, id, replacement);
        });
    }
}

void removeEntityType(Project& project, const GeneratorRegistry& generators, const QString& key,
                      const QString& replacement)
{
    Legend& legend = project.legend;
    const EntityType* substitute = legend.entityType(replacement);
    const Terrain* floor = findBy(std::as_const(legend.terrains), &Terrain::walkable, true);
    const char32_t bareCell = floor ? floor->character : Legend::emptyCharacter;
    if (const EntityType* removed = legend.entityType(key))
        replaceInExamples(project, generators, removed->character,
                          substitute ? substitute->character : bareCell);
    retypeEverywhere(project, generators, key, replacement);
    legend.entityTypes.removeIf([&](const EntityType& type) { return type.key == key; });
}

void rekeyEntityType(Project& project, const GeneratorRegistry& generators, const QString& key,
                     const QString& newKey)
{
    if (newKey == key)
        return;
    if (newKey.isEmpty() || newKey == Legend::emptyKey || project.legend.entityType(newKey))
        throw Error(Tr::tr("The type \"%1\" is empty or already in use.").arg(newKey));
    retypeEverywhere(project, generators, key, newKey);
    EntityType& type = *findBy(project.legend.entityTypes, &EntityType::key, key);
    rekeySprites(project, type, newKey);
    type.key = newKey;
}

void changeCharacter(Project& project, const GeneratorRegistry& generators, char32_t character,
                     const QString& text)
{
    if (text == characterText(character))
        return;
    const QList<uint> characters = text.toUcs4();
    if (characters.size() != 1 || !project.legend.isFree(characters.first()))
        throw Error(Tr::tr("Enter one visible character that nothing else uses."));
    replaceInExamples(project, generators, character, characters.first());
    if (Terrain* terrain = findBy(project.legend.terrains, &Terrain::character, character))
        terrain->character = characters.first();
    if (EntityType* type = findBy(project.legend.entityTypes, &EntityType::character, character))
        type->character = characters.first();
}

bool isTerrainUsed(const Project& project, const GeneratorRegistry& generators, TerrainId id)
{
    Project without = project;
    // Add a temporary ground, so that removeTerrain() does not throw for the last ground.
    without.legend.terrains.append(Terrain());
    removeTerrain(without, generators, id, 0);
    without.legend.terrains.removeLast();
    Project unlisted = project;
    unlisted.legend.terrains.removeIf([&](const Terrain& terrain) { return terrain.id == id; });
    return without != unlisted;
}

bool isEntityTypeUsed(const Project& project, const GeneratorRegistry& generators,
                      const QString& key)
{
    Project without = project;
    removeEntityType(without, generators, key, {});
    without.legend = project.legend;
    return without != project;
}

} // namespace mapwright
