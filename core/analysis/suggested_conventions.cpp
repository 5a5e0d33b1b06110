#include "core/analysis/suggested_conventions.h"

#include "core/analysis/suggested_warps.h"
#include "core/model/inherited_properties.h"
#include "core/model/shown_objects.h"
#include "core/model/side_view.h"
#include "core/movement/blocking_rules.h"
#include "core/movement/export_marks.h"
#include "core/movement/named_kinds.h"
#include "core/movement/placement.h"
#include "core/movement/side_cells.h"
#include <QRegularExpression>

namespace mapwright {

namespace {

/// Returns true if the name is one of `words`, ignoring case, separators and a plural or a number.
bool isCalledOneOf(const QString& name, const QStringList& words)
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
        if (!layer.as<ImageLayer>() && isCalledOneOf(layer.name, solid))
            suggested.blockingLayers.append(layer.name);
        else if (layer.as<TileLayer>() && isCalledOneOf(layer.name, {"wall"}))
            walls.append(layer.name);
    });
    for (const QString& name : namesUsedIn(definitions, level).properties) {
        if (isCalledOneOf(name, solid + QStringList{"issolid", "wall"}))
            suggested.blockingProperties.append(name);
        else if (isCalledOneOf(name, {"walkable", "passable"}))
            suggested.blockingProperties.append(name + "=false");
    }
    suggested.shapesBlock = !tilesWithShapes(tilesetsOfMap(definitions, level)).isEmpty();
    // Beside any other sign, a layer of walls is probably only their art.
    if (!suggested.saysWhatBlocks())
        suggested.blockingLayers = walls;
    suggested.blockingLayers.removeDuplicates();
}

/// Returns the kinds that the names of layers, classes and properties suggest.
QMap<SideKind, NamedCells> suggestKinds(const Definitions& definitions, const Level& level)
{
    QMap<SideKind, NamedCells> kinds;
    const auto offer = [&](QStringList NamedCells::*list, const QString& word,
                           const QString& name) {
        if (const std::optional<SideKind> kind = sideKindCalled(word);
            kind && !(kinds[*kind].*list).contains(name, Qt::CaseInsensitive))
            (kinds[*kind].*list).append(name);
    };
    const auto offerProperties = [&](const Properties& properties) {
        for (const Property& property : properties) {
            offer(&NamedCells::properties, property.name, property.name);
            if (const QString value = property.value.toString();
                isCalledOneOf(property.name, {"type", "kind", "collision", "terrain"}))
                offer(&NamedCells::properties, value, property.name + u'=' + value);
        }
    };
    for (const Tileset& tileset : tilesetsOfMap(definitions, level)) {
        for (const TileData& tile : tileset.tiles) {
            offer(&NamedCells::classes, tile.className, tile.className);
            offerProperties(propertiesOfTile(definitions.legend, tile));
        }
    }
    const Placement placement(definitions, level);
    const QSet<int> blocking = blockingLayerIds(level);
    forEachLayer(level.layers, [&](const Layer& layer) {
        const auto* objects = layer.as<ObjectLayer>();
        for (const MapObject& object : objects ? objects->paint : QList<MapObject>()) {
            const QString className =
                placement.classOf(object).isEmpty() ? object.name : placement.classOf(object);
            offer(&NamedCells::classes, className, className);
            offerProperties(object.isEntity() ? Properties() : object.properties);
        }
        // Where there is terrain, a layer of tiles is only its art.
        if (level.hasTerrainLayer() || layer.as<ImageLayer>())
            return;
        offerProperties(layer.properties);
        if (!blocking.contains(layer.id))
            offer(&NamedCells::layers, layer.name, layer.name);
    });
    return kinds;
}

/// Returns the layers that are probably the solid ground of a platformer.
QStringList groundLayersOf(const Level& level)
{
    for (const QStringList& words :
         {QStringList{"ground", "terrain", "groundlayer"}, QStringList{"platform"}}) {
        QStringList names;
        forEachLayer(level.layers, [&](const Layer& layer) {
            if (!layer.as<ImageLayer>() && isCalledOneOf(layer.name, words) &&
                !names.contains(layer.name))
                names.append(layer.name);
        });
        if (!names.isEmpty())
            return names;
    }
    return {};
}

void suggestForSideView(const Definitions& definitions, Level level, Conventions& suggested)
{
    if (!level.rules.conventions.kinds.isEmpty() || level.tiled.carriesRules)
        return;
    if (!level.hasTerrainLayer() && !level.rules.saysWhatBlocks() && !suggested.saysWhatBlocks())
        suggested.blockingLayers = groundLayersOf(level);
    level.rules.conventions.blockingLayers += suggested.blockingLayers;
    suggested.kinds = suggestKinds(definitions, level);
}

bool startsUnderOpenSky(const Definitions& definitions, const Level& level,
                        const Raster<SideKind>& cells)
{
    const auto solidsIn = [&](int y) { return std::ranges::count(cells.row(y), SideKind::Solid); };
    if (solidsIn(0) * 5 > cells.width() || solidsIn(cells.height() - 1) * 2 < cells.width())
        return false;
    const Placement placement(definitions, level);
    for (const PlacedLayer& placed : level.placedLayers()) {
        const auto* layer = placed.layer->as<ObjectLayer>();
        for (const MapObject* object : layer ? ShownObjects(definitions.legend, level, *layer).all()
                                             : QList<const MapObject*>()) {
            if (definitions.legend.roleOf(placement.entityKeyOf(*object)) !=
                EntityType::Role::Start)
                continue;
            const QPoint feet =
                placement.cellsOfEntity(*object, placed.offset).boundingRect().bottomLeft();
            return cells.valueOr(feet + QPoint(0, 1), SideKind::Air) == SideKind::Solid;
        }
    }
    return false;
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
        if (start && count == 1 && isCalledOneOf(name, starts))
            suggested.entities[name] = std::exchange(start, nullptr)->key;
        else if (exit && isCalledOneOf(name, exits))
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
    if (!level.hasTerrainLayer() && !level.rules.saysWhatBlocks() && !namesKinds(level))
        suggestBlocking(definitions, level, suggested);
    if (!level.hasTerrainLayer() && level.rules.conventions.entities.isEmpty())
        suggestEntities(definitions, level, suggested);
    if (level.rules.movement.isSideView() && (!level.hasTerrainLayer() || !level.ldtk.isEmpty()))
        suggestForSideView(definitions, level, suggested);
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
        return isCalledOneOf(entry.key(), {"warp", "portal", "teleport"});
    });
    if (level.rules.conventions.warps.level.isEmpty())
        suggested.warps = suggestWarps(project, level);
    return suggested;
}

QList<int> levelsSharingConventions(const Project& project, const Level& level)
{
    const auto isMapOfWorld = [&](const Level& each) {
        const bool goesByNames =
            each.hasOnlyTiles() || (!each.ldtk.isEmpty() && each.rules.movement.isSideView());
        return project.world.contains(each.id) && goesByNames && !each.tiled.carriesRules;
    };
    QList<int> ids;
    for (const Level& other : project.levels) {
        if (other.id != level.id && isMapOfWorld(level) && isMapOfWorld(other) &&
            other.rules.conventions == level.rules.conventions)
            ids.append(other.id);
    }
    return ids;
}

bool looksLikeSideView(const Definitions& definitions, const Level& level)
{
    if (level.rules.movement != Movement() || !level.recipe.steps.isEmpty() ||
        level.tiled.carriesRules || level.grid.orientation != Orientation::Orthogonal)
        return false;
    Level turned = level;
    turned.rules.movement.view = View::Side;
    turned.rules.conventions =
        combined(level.rules.conventions, suggestConventions(definitions, turned));
    const Raster<SideKind> cells = sideCellsWithoutItems(definitions, turned);
    const auto isForClimbing = [](SideKind kind) {
        return kind == SideKind::Platform || kind == SideKind::Ladder;
    };
    // A text map is often a sketch with no wall around it, so its shape says little.
    const bool isGameMap = !level.hasTerrainLayer() || !level.ldtk.isEmpty();
    return std::ranges::any_of(cells.values(), isForClimbing) ||
           (isGameMap && startsUnderOpenSky(definitions, turned, cells));
}

Conventions combined(Conventions conventions, const Conventions& added)
{
    (conventions.blockingLayers += added.blockingLayers).removeDuplicates();
    (conventions.blockingProperties += added.blockingProperties).removeDuplicates();
    conventions.shapesBlock |= added.shapesBlock;
    conventions.entities.insert(added.entities);
    for (const auto& [kind, named] : added.kinds.asKeyValueRange()) {
        NamedCells& own = conventions.kinds[kind];
        for (const auto list : {&NamedCells::layers, &NamedCells::properties, &NamedCells::classes})
            (own.*list += named.*list).removeDuplicates();
        own.tiles.insert(named.tiles);
    }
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
    QSet<QString> tileClasses;
    const auto note = [&](const Properties& found) {
        for (const Property& property : found)
            properties.insert(property.name);
    };
    for (const Tileset& tileset : tilesetsOfMap(definitions, level)) {
        if (export_marks::isTerrainData(tileset.properties))
            continue;
        for (const TileData& tile : tileset.tiles) {
            note(propertiesOfTile(definitions.legend, tile));
            tileClasses.insert(tile.className);
        }
    }
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (export_marks::isTerrainData(layer.properties))
            return;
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
    return {sorted(properties), sorted(objects), sorted(tileLayers), sorted(tileClasses)};
}

} // namespace mapwright
