#include "core/edit/legend_edits.h"

#include "core/themes/theme_edits.h"
#include "core/tr.h"

#include <QRegularExpression>

namespace mapwright {

namespace {

template <typename Entry>
Entry newEntry(const Legend& legend, const QList<Entry>& others, const QString& name)
{
    static const QRegularExpression separators(R"([^\p{L}\p{N}]+)");
    const QString words = name.toLower().split(separators, Qt::SkipEmptyParts).join(u'_');
    Entry entry;
    entry.name = name;
    entry.key = firstFreeName(words.isEmpty() ? "custom" : words, "_", [&](const QString& key) {
        return key == Legend::emptyKey || findBy(others, &Entry::key, key) != nullptr;
    });
    // Steps of the golden angle keep successive hues far apart.
    entry.colour = QColor(QColor::fromHsv(int(others.size()) * 137 % 360, 150, 215).rgb());
    for (const char32_t character : (name.toLower() + name.toUpper()).toUcs4()) {
        if (entry.character == 0 && character < 0x80 && legend.isFree(character))
            entry.character = character;
    }
    while (!legend.isFree(entry.character))
        ++entry.character;
    return entry;
}

void replaceInCells(Raster<Cell>& cells, TerrainId id, TerrainId replacement)
{
    for (Cell& cell : cells.values()) {
        if (cell.feature == id)
            cell.feature = replacement;
        else if (cell.ground == id)
            cell = {replacement, replacement == 0 ? TerrainId{0} : cell.feature};
    }
}

void replaceInRecipe(Recipe& recipe, const GeneratorRegistry& generators, const QString& key,
                     const QString& newKey)
{
    for (Step& step : recipe.steps) {
        const GeneratorRegistry::Entry* entry = generators.find(step.generator);
        for (const Parameter& parameter : entry ? entry->info.parameters : QList<Parameter>()) {
            if (parameter.type == Parameter::Type::Terrain &&
                step.parameters.value(parameter.key, parameter.defaultValue) == key)
                step.parameters[parameter.key] = newKey;
        }
    }
}

void replaceInPrefab(Prefab& prefab, TerrainId id, TerrainId replacement, TerrainId someGround)
{
    // A hole in a prefab could leave a socket off its outline, so a ground is never just cleared.
    Raster<Cell>& cells = prefab.cells;
    const bool isGround =
        std::ranges::find(cells.values(), id, &Cell::ground) != cells.values().end();
    replaceInCells(cells, id, isGround ? someGround : replacement);
}

void retypeEntities(QList<MapObject>& objects, const QString& key, const QString& newKey)
{
    const auto isOfType = [&](const MapObject& object) {
        return object.isEntity() && object.type == key;
    };
    if (newKey.isEmpty())
        objects.removeIf(isOfType);
    for (MapObject& object : objects) {
        if (isOfType(object))
            object.type = newKey;
    }
}

/// A reroll makes origins of the new key, and hand edits must still find their objects by them.
void rekeyOrigins(ObjectLayer& layer, const QString& key, const QString& newKey)
{
    const auto rekeyed = [&](const QString& origin) {
        return origin == key || origin.startsWith(key + u'@') ? newKey + origin.mid(key.size())
                                                              : origin;
    };
    for (QList<MapObject>* objects : {&layer.base.edit(), &layer.paint}) {
        for (MapObject& object : *objects)
            object.origin = rekeyed(object.origin);
    }
    for (const QString& origin : std::exchange(layer.deleted, {}))
        layer.deleted.insert(rekeyed(origin));
}

/// A step does not say which of its values are entity types, but only a terrain shares such a key.
void retypeInRecipe(Recipe& recipe, const Legend& legend, const QString& key, const QString& newKey)
{
    if (newKey.isEmpty() || legend.terrain(key))
        return;
    for (Step& step : recipe.steps)
        std::replace(step.parameters.begin(), step.parameters.end(), QVariant(key),
                     QVariant(newKey));
}

void retypeEverywhere(Project& project, const QString& key, const QString& newKey)
{
    const bool isSameType = !newKey.isEmpty() && !project.legend.entityType(newKey);
    for (Prefab& prefab : project.prefabs)
        retypeEntities(prefab.entities, key, newKey);
    for (Level& level : project.levels) {
        retypeInRecipe(level.recipe, project.legend, key, newKey);
        forEachLayer(level.layers, [&](Layer& layer) {
            if (auto* objects = layer.as<ObjectLayer>()) {
                retypeEntities(objects->base.edit(), key, newKey);
                retypeEntities(objects->paint, key, newKey);
                if (isSameType)
                    rekeyOrigins(*objects, key, newKey);
            }
        });
    }
}

} // namespace

TerrainId addTerrain(Legend& legend, const QString& name, TerrainId ground)
{
    if (legend.terrains.size() >= lastTerrainId)
        throw Error(Tr::tr("A project can have at most %1 terrains.").arg(int{lastTerrainId}));
    Terrain terrain = newEntry(legend, legend.terrains, name);
    terrain.ground = ground;
    terrain.id = 1;
    while (legend.terrain(terrain.id))
        ++terrain.id;
    legend.terrains.append(terrain);
    return terrain.id;
}

QString addEntityType(Legend& legend, const QString& name)
{
    return legend.entityTypes.emplace_back(newEntry(legend, legend.entityTypes, name)).key;
}

void removeTerrain(Project& project, const GeneratorRegistry& generators, TerrainId id,
                   TerrainId replacement)
{
    Legend& legend = project.legend;
    const QString key = legend.terrain(id)->key;
    const auto otherGround =
        std::ranges::find_if(std::as_const(legend.terrains), [&](const Terrain& terrain) {
            return terrain.id != id && !terrain.isFeature();
        });
    if (otherGround == legend.terrains.cend())
        throw Error(Tr::tr("A project needs at least one ground terrain."));
    // Features and parameters must name something, even where the cells are cleared.
    const Terrain standIn = replacement != 0 ? *legend.terrain(replacement) : *otherGround;

    legend.terrains.removeIf([&](const Terrain& terrain) { return terrain.id == id; });
    for (Terrain& terrain : legend.terrains) {
        if (terrain.ground == id)
            terrain.ground = standIn.id;
    }
    forgetTerrain(project, key);
    for (Prefab& prefab : project.prefabs)
        replaceInPrefab(prefab, id, replacement, standIn.id);
    for (Level& level : project.levels) {
        replaceInRecipe(level.recipe, generators, key, standIn.key);
        level.movement.costs.remove(key);
        forEachLayer(level.layers, [&](Layer& layer) {
            auto* terrain = layer.as<TerrainLayer>();
            if (!terrain)
                return;
            for (Grid<Cell>* grid : {&terrain->base, &terrain->paint}) {
                Raster<Cell> cells = grid->read(grid->usedBounds());
                replaceInCells(cells, id, replacement);
                grid->write(cells);
            }
        });
    }
}

void removeEntityType(Project& project, const QString& key, const QString& replacement)
{
    retypeEverywhere(project, key, replacement);
    project.legend.entityTypes.removeIf([&](const EntityType& type) { return type.key == key; });
}

void rekeyEntityType(Project& project, const QString& key, const QString& newKey)
{
    if (newKey == key)
        return;
    if (newKey.isEmpty() || newKey == Legend::emptyKey || project.legend.entityType(newKey))
        throw Error(Tr::tr("The type \"%1\" is empty or taken.").arg(newKey));
    retypeEverywhere(project, key, newKey);
    findBy(project.legend.entityTypes, &EntityType::key, key)->key = newKey;
}

bool isTerrainUsed(const Project& project, const GeneratorRegistry& generators, TerrainId id)
{
    Project without = project;
    // A ground to fall back on, so that even the last one can be asked about.
    without.legend.terrains.append(Terrain());
    removeTerrain(without, generators, id, 0);
    without.legend.terrains.removeLast();
    Project unlisted = project;
    unlisted.legend.terrains.removeIf([&](const Terrain& terrain) { return terrain.id == id; });
    return without != unlisted;
}

bool isEntityTypeUsed(const Project& project, const QString& key)
{
    Project without = project;
    retypeEverywhere(without, key, {});
    return without != project;
}

} // namespace mapwright
