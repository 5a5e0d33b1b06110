#include "core/analysis/suggested_conventions.h"

#include "core/analysis/suggested_warps.h"
#include "core/model/inherited_properties.h"
#include "core/movement/blocking_rules.h"
#include "core/movement/placement.h"
#include <QRegularExpression>

namespace mapwright {

namespace {

/// Returns true if the name is one of `words`, ignoring case, separators and a plural or a number.
bool isCalled(const QString& name, const QStringList& words)
{
    static const QRegularExpression marks(R"([\s_.\-\d])");
    const QString plain = name.toLower().remove(marks);
    return words.contains(plain) || (plain.endsWith(u's') && words.contains(plain.chopped(1)));
}

QList<Tileset> tilesetsOfMap(const Definitions& definitions, const Level& level)
{
    QList<Tileset> tilesets = definitions.tilesets;
    tilesets.removeIf(
        [&](const Tileset& tileset) { return !level.tiled.tilesets.contains(tileset.id); });
    return tilesets;
}

/// Visits each object that was placed by hand and is not an entity.
template <typename Visit>
void forEachPlacedShape(const Level& level, const Visit& visit)
{
    forEachLayer(level.layers, [&](const Layer& layer) {
        const auto* objects = layer.as<ObjectLayer>();
        for (const MapObject& object : objects ? objects->paint : QList<MapObject>()) {
            if (!object.isEntity())
                visit(object);
        }
    });
}

void suggestBlocking(const Definitions& definitions, const Level& level, Conventions& suggested)
{
    const QStringList solid{"collision", "collide",  "collider", "collidable", "solid",
                            "blocked",   "blocking", "block",    "impassable", "obstacle"};
    QStringList walls;
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (!layer.as<ImageLayer>() && isCalled(layer.name, solid))
            suggested.blockingLayers.append(layer.name);
        else if (layer.as<TileLayer>() && isCalled(layer.name, {"wall"}))
            walls.append(layer.name);
    });
    for (const QString& name : namesUsedIn(definitions, level).properties) {
        if (isCalled(name, solid + QStringList{"issolid", "wall"}))
            suggested.blockingProperties.append(name);
        else if (isCalled(name, {"walkable", "passable"}))
            suggested.blockingProperties.append(name + "=false");
    }
    suggested.shapesBlock = !tilesWithShapes(tilesetsOfMap(definitions, level)).isEmpty();
    // Beside any other sign, a layer of walls is probably only their art.
    if (!suggested.saysWhatBlocks())
        suggested.blockingLayers = walls;
    suggested.blockingLayers.removeDuplicates();
}

void suggestEntities(const Definitions& definitions, const Level& level, Conventions& suggested)
{
    using enum EntityType::Role;
    const Placement placement(definitions, level);
    QList<EntityType::Role> present;
    QMap<QString, int> counts;
    forEachPlacedShape(level, [&](const MapObject& object) {
        const EntityType* type = definitions.legend.entityType(placement.entityKeyOf(object));
        if (type) {
            present.append(type->role);
            return;
        }
        ++counts[placement.classOf(object)];
        if (object.name != placement.classOf(object))
            ++counts[object.name];
    });
    const QStringList starts{"start",       "spawn",       "spawnpoint", "startpoint", "player",
                             "playerstart", "playerspawn", "hero",       "entrance"};
    const QStringList exits{"exit", "warp", "goal", "finish", "portal", "teleport", "levelend"};
    const EntityType* start =
        present.contains(Start) ? nullptr : definitions.legend.entityTypeWith(Start);
    const EntityType* exit =
        present.contains(Exit) ? nullptr : definitions.legend.entityTypeWith(Exit);
    for (const auto& [name, count] : counts.asKeyValueRange()) {
        // A game with several spawns in one map means its monsters.
        if (start && count == 1 && isCalled(name, starts))
            suggested.entities[name] = std::exchange(start, nullptr)->key;
        else if (exit && isCalled(name, exits))
            suggested.entities[name] = exit->key;
    }
    // A map with exits and no start is one of many, and is entered through them.
    if (start && !suggested.entities.isEmpty() && level.rules.goal == Goal::Automatic &&
        level.rules.conventions.goal == Goal::Automatic)
        suggested.goal = Goal::Connected;
}

} // namespace

Conventions suggestConventions(const Definitions& definitions, const Level& level)
{
    Conventions suggested;
    if (level.hasTerrainLayer())
        return suggested;
    if (!level.rules.saysWhatBlocks())
        suggestBlocking(definitions, level, suggested);
    if (level.rules.conventions.entities.isEmpty())
        suggestEntities(definitions, level, suggested);
    return suggested;
}

Conventions suggestConventions(const Project& project, const Level& level)
{
    Conventions suggested = suggestConventions(Definitions(project), level);
    if (level.hasTerrainLayer() || !project.world.contains(level.id))
        return suggested;
    // In a world, a map is left by its warps and edges, and needs no goal of its own.
    suggested.goal = Goal::Automatic;
    suggested.entities.removeIf([](const auto& entry) {
        return isCalled(entry.key(), {"warp", "portal", "teleport"});
    });
    if (level.rules.conventions.warps.level.isEmpty())
        suggested.warps = suggestWarps(project, level);
    return suggested;
}

QList<int> levelsSharingConventions(const Project& project, const Level& level)
{
    const auto isMapOfWorld = [&](const Level& each) {
        return project.world.contains(each.id) && each.hasOnlyTiles() && !each.tiled.carriesRules;
    };
    QList<int> ids;
    for (const Level& other : project.levels) {
        if (other.id != level.id && isMapOfWorld(level) && isMapOfWorld(other) &&
            other.rules.conventions == level.rules.conventions)
            ids.append(other.id);
    }
    return ids;
}

Conventions combined(Conventions conventions, const Conventions& added)
{
    (conventions.blockingLayers += added.blockingLayers).removeDuplicates();
    (conventions.blockingProperties += added.blockingProperties).removeDuplicates();
    conventions.shapesBlock |= added.shapesBlock;
    conventions.entities.insert(added.entities);
    if (!added.warps.level.isEmpty())
        conventions.warps = added.warps;
    if (added.goal != Goal::Automatic)
        conventions.goal = added.goal;
    return conventions;
}

UsedNames namesUsedIn(const Definitions& definitions, const Level& level)
{
    QSet<QString> properties;
    QSet<QString> objects;
    QSet<QString> tileLayers;
    const auto note = [&](const Properties& found) {
        for (const Property& property : found)
            properties.insert(property.name);
    };
    for (const Tileset& tileset : tilesetsOfMap(definitions, level)) {
        for (const TileData& tile : tileset.tiles)
            note(propertiesOfTile(definitions.legend, tile));
    }
    forEachLayer(level.layers, [&](const Layer& layer) {
        note(layer.properties);
        if (layer.as<TileLayer>())
            tileLayers.insert(layer.name);
    });
    const Placement placement(definitions, level);
    forEachPlacedShape(level, [&](const MapObject& object) {
        note(inheritedProperties(definitions, level, object) + object.properties);
        const QString className = placement.classOf(object);
        objects.insert(className.isEmpty() ? object.name : className);
    });
    const auto sorted = [](const QSet<QString>& names) {
        QStringList list = names.values();
        list.removeAll(QString());
        list.sort(Qt::CaseInsensitive);
        return list;
    };
    return {sorted(properties), sorted(objects), sorted(tileLayers)};
}

} // namespace mapwright
