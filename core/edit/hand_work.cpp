#include "core/edit/hand_work.h"

#include "core/base/lookup.h"
#include "core/base/stable_hash.h"
#include "core/base/tr.h"
#include "core/grid/regions.h"
#include "core/grid/shapes.h"
#include "core/model/paint_index.h"
#include "core/model/prefab.h"
#include "core/model/shown_objects.h"
#include "core/movement/placement.h"
#include "core/movement/surface.h"
#include <QSet>
#include <algorithm>
#include <functional>

namespace mapwright {

namespace {

TerrainId firstGround(const Legend& legend, bool isWalkable)
{
    const auto found = std::ranges::find_if(legend.terrains, [&](const Terrain& terrain) {
        return terrain.walkable == isWalkable && !terrain.isFeature();
    });
    return found == legend.terrains.end() ? 0 : found->id;
}

void addTerrainLayers(const Level& level, HandWork& handWork)
{
    bool isAboveBase = !level.content<TerrainLayer>(level.baseLayers.terrain);
    forEachLayer(level.layers, [&](const Layer& layer) {
        const auto* terrain = layer.as<TerrainLayer>();
        if (terrain && layer.id == level.baseLayers.terrain) {
            handWork.paint = terrain->paint;
            isAboveBase = true;
        } else if (terrain) {
            Grid<Cell>& target = isAboveBase ? handWork.paint : handWork.background;
            forEachCell(terrain->base.usedBounds() | terrain->paint.usedBounds(), [&](QPoint at) {
                if (const Cell cell = terrain->at(at); !cell.isEmpty())
                    target.set(at, cell);
            });
        }
    });
}

/// Adds a painted wall for each blocking tile or shape, so that generators see it.
void addBlockedCells(const Definitions& definitions, Level level, HandWork& handWork)
{
    const Legend& legend = definitions.legend;
    TerrainLayer floor(level.size);
    floor.base = Grid<Cell>(level.size, Cell{firstGround(legend, true)});
    level.baseTerrain();
    forEachLayer(level.layers, [&](Layer& layer) {
        if (layer.as<TerrainLayer>())
            layer.content = floor;
    });
    const Raster<quint8> walkable = walkableCells(definitions, level);
    const Cell wall{firstGround(legend, false)};
    forEachCell(level.bounds(), [&](QPoint at) {
        if (walkable[at] == 0)
            handWork.paint.set(at, wall);
    });
}

/// Returns true for the room of a graph that has locked cells, wherever its middle is.
bool isCutByLocks(const MapObject& room, const Level& level)
{
    bool isCut = false;
    if (room.type == roomObjectType && findBy(room.properties, &Property::name, "node"))
        forEachCell(room.cells() & level.bounds(),
                    [&](QPoint at) { isCut = isCut || level.locks.at(at) != 0; });
    return isCut;
}

void addLockedBase(const Legend& legend, const Level& level, HandWork& handWork)
{
    const QRect locked = level.locks.usedBounds();
    if (const auto* terrain = level.content<TerrainLayer>(level.baseLayers.terrain)) {
        forEachCell(locked, [&](QPoint at) {
            if (level.locks.at(at) != 0)
                handWork.locked.cells.set(at, terrain->base.at(at));
        });
        if (handWork.isTerrainLayerLocked)
            handWork.locked.cells = terrain->base;
    }
    if (locked.isEmpty() && !handWork.isTerrainLayerLocked && !handWork.isEntityLayerLocked)
        return;
    for (const int id : {level.baseLayers.entities, level.baseLayers.shapes}) {
        const auto* layer = level.content<ObjectLayer>(id);
        if (!layer)
            continue;
        const ShownObjects shown(legend, level, *layer);
        for (const MapObject& object : layer->base.list()) {
            const MapObject* copy = findInPaint(*layer, ObjectRef::to(id, object));
            const bool isInPlace = copy ? copy->position == object.position : shown.isShown(object);
            if (isInPlace && (handWork.isTerrainLayerLocked || handWork.holds(object) ||
                              isCutByLocks(object, level)))
                handWork.locked.objects.append(object);
        }
    }
}

quint32 checksumOfFields(MapObject object)
{
    QStringList parts{object.type, object.name};
    forEachProperty(object.properties, [&](const Property& property) {
        parts << property.name << property.value.toString();
    });
    return stableHash(parts.join(u'\n'));
}

void addPlacedObjects(const Definitions& definitions, const Level& level, HandWork& handWork)
{
    const Placement placement(definitions, level);
    const QSet<QString> following = followingTypes(definitions.legend);
    // Entities get the cells that the checks use. References to art and templates are removed.
    const auto add = [&](const MapObject& object, QPointF layerOffset) {
        MapObject plain{.id = object.id,
                        .origin = object.origin,
                        .type = placement.entityKeyOf(object),
                        .name = object.name,
                        .properties = level.detached(object).properties};
        const bool isEntity = object.isEntity() || definitions.legend.entityType(plain.type);
        const QRectF box = isEntity
                               ? QRectF(placement.cellsOfEntity(object, layerOffset).boundingRect())
                               : object.bounds();
        plain.shape = isEntity ? MapObject::Shape::Entity : MapObject::Shape::Rectangle;
        plain.position = box.topLeft();
        plain.size = box.size();
        if (!plain.type.isEmpty() || !plain.origin.isEmpty())
            handWork.objects.append(plain);
    };
    for (const PlacedLayer& placed : level.placedLayers()) {
        const auto* objects = placed.layer->as<ObjectLayer>();
        for (const MapObject& object : objects ? objects->paint : QList<MapObject>()) {
            if (placed.layer->id != level.baseLayers.entities ||
                !followsRecipe(level, object, following))
                add(object, placed.offset);
            else
                handWork.otherEdits += checksumOfFields(object);
        }
        for (const QString& origin : objects ? objects->deleted : QSet<QString>())
            handWork.otherEdits += stableHash(origin);
    }
}

QString ownTextOf(const MapObject& object, const char* name)
{
    const Property* found = findBy(object.properties, &Property::name, name);
    return found ? found->value.toString() : QString();
}

/// Returns the names of the two rooms of a door's connection, or the name of the room among `areas`
/// that contains the entity. The list is empty if there is neither.
QStringList placeInGraph(const MapObject& entity, const QList<MapObject>& areas)
{
    if (const QString from = ownTextOf(entity, "from"); !from.isEmpty())
        return {from, ownTextOf(entity, "to")};
    for (const MapObject& area : areas) {
        if (area.type == roomObjectType && area.cells().contains(entity.cell()))
            return {ownTextOf(area, "node")};
    }
    return {};
}

/// Keeps those of the `present` entities that can stand for `copy` in a graph: the ones of the same
/// room or connection. If it has none, the entity has moved, so the ones of places that have more
/// than they had among the `former` entities are kept. `former` is then narrowed likewise.
void narrowToPlaceInGraph(const Level& level, const MapObject& copy, const MapObject* generated,
                          const QList<MapObject>& objects, QList<const MapObject*>& former,
                          QList<const MapObject*>& present)
{
    const Step* step = findBy(level.recipe.steps, &Step::generator, "graph");
    const auto* areas = level.content<ObjectLayer>(level.baseLayers.shapes);
    if (!step || !step->enabled || !areas)
        return;
    const auto formerPlace = [&](const MapObject* entity) {
        return placeInGraph(*entity, areas->base.list());
    };
    const auto presentPlace = [&](const MapObject* entity) {
        return placeInGraph(*entity, objects);
    };
    // The cell of a copy that has lost its entity says nothing about its room.
    const QStringList own = generated ? formerPlace(generated) : placeInGraph(copy, {});
    QSet<QStringList> places;
    if (!own.isEmpty() && std::ranges::count(std::as_const(present), own, presentPlace) > 0) {
        places.insert(own);
    } else if (generated || step->parameters.value("graph").toString().trimmed().isEmpty()) {
        for (const MapObject* entity : std::as_const(present)) {
            const QStringList place = presentPlace(entity);
            if (place.isEmpty() ||
                std::ranges::count(std::as_const(present), place, presentPlace) >
                    std::ranges::count(std::as_const(former), place, formerPlace))
                places.insert(place);
        }
    }
    former.removeIf([&](const MapObject* entity) { return formerPlace(entity) != own; });
    present.removeIf(
        [&](const MapObject* entity) { return !places.contains(presentPlace(entity)); });
}

/// Returns the entity among `objects` that takes over from an edited copy, or null. Of the new and
/// free ones of its type, it prefers one that was generated with the same name, and then at the
/// same place in their order. So of several stairs, each keeps its own fields and links.
const MapObject* successorOf(const Level& level, const ObjectLayer& layer, const MapObject& copy,
                             const QList<MapObject>& objects)
{
    if (const MapObject* same = findBy(objects, &MapObject::origin, copy.origin))
        return same;
    const MapObject* generated = layer.base.withOrigin(copy.origin);
    const QString name = generated ? generated->name : copy.name;
    const auto isAlike = [&](const MapObject& object) {
        return object.name == name && (!generated || ItemRules::in(object.properties) ==
                                                         ItemRules::in(generated->properties));
    };
    // One with another name or other items has a part of its own to play.
    const auto isPlain = [](const MapObject& object) {
        return object.name.isEmpty() && ItemRules::in(object.properties).isEmpty();
    };
    // An entity that is in both bases, such as a locked one, stands only for itself.
    const auto choose = [&](const QList<MapObject>& among, const QList<MapObject>& others,
                            const auto& fits) {
        QList<const MapObject*> chosen;
        for (const MapObject& object : among) {
            if (object.type == copy.type && fits(object) && level.locks.at(object.cell()) == 0 &&
                !findBy(others, &MapObject::origin, object.origin))
                chosen.append(&object);
        }
        return chosen;
    };
    const auto isFree = [&](const MapObject* object) {
        return !layer.deleted.contains(object->origin) &&
               !findBy(layer.paint, &MapObject::origin, object->origin);
    };
    const auto best = [&](const auto& fits) -> const MapObject* {
        QList<const MapObject*> former = choose(layer.base.list(), objects, fits);
        QList<const MapObject*> present = choose(objects, layer.base.list(), fits);
        narrowToPlaceInGraph(level, copy, generated, objects, former, present);
        if (const MapObject* same = present.value(former.indexOf(generated)); same && isFree(same))
            return same;
        present.removeIf(std::not_fn(isFree));
        return present.value(0);
    };
    const MapObject* alike = best(isAlike);
    return alike ? alike : best(isPlain);
}

/// Gives a door the connection of its successor, unless the designer has changed those fields.
void takeConnection(MapObject& copy, const MapObject& generated, const MapObject& successor)
{
    for (const char* name : {"from", "to"}) {
        Property* own = findBy(copy.properties, &Property::name, name);
        const Property* next = findBy(successor.properties, &Property::name, name);
        if (own && next && own->value.toString() == ownTextOf(generated, name))
            *own = *next;
    }
}

} // namespace

MapContent baseOf(const Level& level)
{
    const auto* terrain = level.content<TerrainLayer>(level.baseLayers.terrain);
    MapContent base{terrain ? terrain->base : Grid<Cell>(level.size)};
    for (const int id : {level.baseLayers.entities, level.baseLayers.shapes}) {
        // Assigning shares the list, and appending would copy it.
        const auto* objects = level.content<ObjectLayer>(id);
        if (objects && base.objects.isEmpty())
            base.objects = objects->base.list();
        else if (objects)
            base.objects += objects->base.list();
    }
    return base;
}

void setBase(Level& level, const MapContent& content)
{
    level.baseTerrain().base = content.cells;
    setBaseObjects(level, content.objects);
}

void setBaseObjects(Level& level, const QList<MapObject>& objects)
{
    // Where there are no shapes, this shares the list and copies nothing.
    QList<MapObject> entities = objects;
    QList<MapObject> shapes;
    std::ranges::remove_copy_if(objects, std::back_inserter(shapes), &MapObject::isSprite);
    if (!shapes.isEmpty())
        entities.removeIf(std::not_fn(&MapObject::isSprite));

    if (!entities.isEmpty() || level.layer(level.baseLayers.entities))
        level.baseEntities().base = entities;
    if (!shapes.isEmpty() || level.layer(level.baseLayers.shapes))
        level.baseShapes().base = shapes;
}

void alignBaseLayers(Level& level)
{
    const QTransform toPixels = Projection(level).objectsToPixels();
    for (const int id : {level.baseLayers.entities, level.baseLayers.shapes}) {
        const PlacedLayer placed = level.placedLayer(id);
        if (!placed.layer || placed.locked)
            continue;
        const QPointF shift = Placement(Legend(), level).shiftOf(placed.offset);
        if (shift.isNull())
            continue;
        level.layer(id)->offset -= toPixels.map(shift) - toPixels.map(QPointF());
        auto* layer = level.content<ObjectLayer>(id);
        for (MapObject& object : layer->paint) {
            const MapObject* generated = layer->base.withOrigin(object.origin);
            if (!generated || generated->position != object.position)
                object.position += shift;
        }
    }
}

HandWork handWorkOf(const Definitions& definitions, const Level& level)
{
    HandWork handWork = HandWork::none(level.size);
    handWork.locks = level.locks;
    handWork.isTerrainLayerLocked = level.placedLayer(level.baseLayers.terrain).locked;
    handWork.isEntityLayerLocked = level.placedLayer(level.baseLayers.entities).locked;
    addLockedBase(definitions.legend, level, handWork);
    addTerrainLayers(level, handWork);
    if (level.hasBlockingTiles())
        addBlockedCells(definitions, level, handWork);

    addPlacedObjects(definitions, level, handWork);
    std::ranges::copy_if(level.rules.intended, std::back_inserter(handWork.intended),
                         [&](const IntendedProblem& mark) { return level.isActive(mark); });
    return handWork;
}

Level composeLevel(const Level& level, const MapContent& base, const HandWork& handWork)
{
    Level composed = Level::blank(level.name, level.size, level.theme);
    composed.recipe = {level.recipe.seed, level.recipe.steps};
    composed.rules.movement = level.rules.movement;
    composed.rules.goal = level.rules.goal;
    composed.locks = handWork.locks;
    composed.rules.intended = handWork.intended;
    setBase(composed, base);
    composed.baseTerrain().paint = handWork.paint;
    composed.baseEntities().paint = handWork.objects;
    composed.layer(composed.baseLayers.terrain)->locked = handWork.isTerrainLayerLocked;
    composed.layer(composed.baseLayers.entities)->locked = handWork.isEntityLayerLocked;
    if (handWork.background != Grid<Cell>(level.size)) {
        Layer background = composed.makeLayer(Layer::Kind::Terrain, {});
        Grid<Cell>& paint = background.as<TerrainLayer>()->paint;
        forEachCell(handWork.background.usedBounds(),
                    [&](QPoint at) { paint.set(at, handWork.background.at(at)); });
        composed.layers.insert(composed.layers.begin(), std::move(background));
    }
    return composed;
}

QSet<QString> followingTypes(const Legend& legend)
{
    QSet<QString> keys;
    for (const EntityType& type : legend.entityTypes) {
        if (type.isEssential() || type.role == EntityType::Role::LockedDoor)
            keys.insert(type.key);
    }
    return keys;
}

bool followsRecipe(const Level& level, const MapObject& copy, const QSet<QString>& types)
{
    if (copy.origin.isEmpty() || !copy.isEntity() || !types.contains(copy.type) ||
        level.locks.at(copy.cell()) != 0)
        return false;
    const PlacedLayer placed = level.placedLayer(level.baseLayers.entities);
    if (!placed.layer || placed.locked)
        return false;
    const MapObject* generated = placed.layer->as<ObjectLayer>()->base.withOrigin(copy.origin);
    return generated ? generated->type == copy.type && generated->position == copy.position
                     : copy.origin.startsWith(originStem(copy) + u'/');
}

void transferEdits(Level& level, const QList<MapObject>& objects, const QSet<QString>& types)
{
    auto* layer = level.content<ObjectLayer>(level.baseLayers.entities);
    for (qsizetype index = 0; layer && index < layer->paint.size(); ++index) {
        const MapObject& copy = layer->paint.at(index);
        if (!followsRecipe(level, copy, types))
            continue;
        const MapObject* successor = successorOf(level, *layer, copy, objects);
        if (!successor)
            continue;
        const MapObject* generated = layer->base.withOrigin(copy.origin);
        MapObject moved = copy;
        if (!generated || generated->size == copy.size)
            moved.size = successor->size;
        if (generated)
            takeConnection(moved, *generated, *successor);
        moved.origin = successor->origin;
        moved.position = successor->position;
        if (moved != copy)
            layer->paint[index] = moved;
    }
}

QRegion unlockedRooms(const Legend& legend, const Level& level)
{
    constexpr int minimumFloor = 4;
    const auto* terrain = level.content<TerrainLayer>(level.baseLayers.terrain);
    const QRect box = terrain ? terrain->paint.usedBounds() : QRect();
    if (box.isEmpty())
        return {};
    Raster<Cell> paint = terrain->paint.read(box);
    paint.moveTo({});
    const auto isWalkable = legend.walkableTable();
    const auto isPainted = [&](QPoint at) {
        return paint.valueOr(at, Cell::untouched()) != Cell::untouched();
    };
    Raster<quint8> floor(paint.bounds());
    forEachCell(floor.bounds(), [&](QPoint at) {
        floor[at] = quint8(isPainted(at) && isWalkable[paint[at].top()] &&
                           level.locks.at(at + box.topLeft()) == 0);
    });

    Raster<quint8> rooms(paint.bounds());
    const Regions floors(floor);
    for (int number = 0; number < floors.count(); ++number) {
        qint64 walled = 0;
        qint64 open = 0;
        floors.forEachCellOf(number, [&](QPoint at) {
            for (const QPoint step : sideSteps) {
                if (floor.valueOr(at + step, 0) == 0)
                    ++(isPainted(at + step) ? walled : open);
            }
        });
        if (floors.all()[number].cellCount < minimumFloor || walled < 2 * open)
            continue;
        floors.forEachCellOf(number, [&](QPoint at) {
            forEachCell(QRect(at, at).adjusted(-1, -1, 1, 1), [&](QPoint beside) {
                if (isPainted(beside) && level.locks.at(beside + box.topLeft()) == 0)
                    rooms[beside] = 1;
            });
        });
    }
    rooms.moveTo(box.topLeft());
    return shapes::fromMask(rooms);
}

QString describeUnlockedRooms(const QRegion& rooms)
{
    const QPoint corner = rooms.begin()->topLeft();
    return Tr::tr("The room that you painted at %1,%2 is not locked, so it cuts through what is "
                  "generated there.")
        .arg(corner.x())
        .arg(corner.y());
}

void recordRepair(const Level& before, Level& repaired)
{
    // Until a recipe has run, the base is the designer's own map and is not regenerated.
    if (!before.generation.history.start)
        return;
    const auto contentOf = [](const Level& level) {
        return level.fill ? MapContent{level.fill->base, baseOf(level).objects} : baseOf(level);
    };
    const Patch patch = Patch::between(contentOf(before), contentOf(repaired));
    if (patch.isEmpty())
        return;
    Recipe& recipe = repaired.recipe;
    const QString key = StageRecord::keyOfRetouch(recipe.activeRetouches().size());
    recipe.retouches.append({.area = patch.area(),
                             .levelSeed = recipe.seed,
                             .repair = patch,
                             .layout = before.layout()});
    RunRecord* run = findBy(repaired.generation.history.runs, &RunRecord::seed, recipe.seed);
    // A fill keeps only a part of the base, which does not give its checksum.
    if (run && !run->stages.isEmpty() && !repaired.fill)
        run->stages.append({key, int(run->handWork.size()) - 1, checksumOf(baseOf(repaired))});
}

} // namespace mapwright
