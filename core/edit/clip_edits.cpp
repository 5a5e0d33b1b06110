#include "core/edit/clip_edits.h"

#include "core/base/lookup.h"
#include "core/edit/cell_progress.h"
#include "core/edit/layer_edits.h"
#include "core/edit/terrain_edits.h"
#include "core/edit/vacated_cells.h"
#include "core/grid/shapes.h"
#include "core/model/shown_objects.h"

namespace mapwright {

namespace {

int layerForPart(Level& level, int layerId, const Clip& clip, const Layer& part)
{
    const Layer* current = level.layer(layerId);
    if (clip.layers.size() == 1 && current && current->kind() == part.kind())
        return layerToEdit(level, part.kind(), layerId);
    for (const PlacedLayer& placed : level.placedLayers()) {
        const Layer& layer = *placed.layer;
        if (layer.kind() == part.kind() && layer.name == part.name) {
            layerId = layer.id;
            if (layer.id == part.id)
                break;
        }
    }
    return layerToEdit(level, part.kind(), layerId);
}

/// Maps each terrain id of `from` to the terrain of `to` with the same key and kind (ground or
/// feature), or to 0 if there is none.
std::array<TerrainId, 256> matchTerrains(const Legend& from, const Legend& to)
{
    std::array<TerrainId, 256> ids{};
    for (const Terrain& terrain : from.terrains) {
        const Terrain* same = to.terrain(terrain.key);
        if (same && same->isFeature() == terrain.isFeature())
            ids[terrain.id] = same->id;
    }
    return ids;
}

/// Returns false if the type is unknown, or if it is unique and the level already has one: a pasted
/// copy must not replace the level's own entity.
bool canPasteEntity(const Legend& legend, const Level& level, const QString& entityType)
{
    const auto isOfType = [&](const MapObject* entity) { return entity->type == entityType; };
    return legend.entityType(entityType) &&
           !(legend.isUnique(entityType) &&
             std::ranges::any_of(entitiesOf(legend, level), isOfType));
}

/// A step knows its entity by the name, and would take a copy with that name for it at the next
/// seed.
void renameCopiesOfGenerated(const Legend& legend, const Level& level, QList<MapObject>& copies)
{
    const auto isNamed = [](const MapObject& object) {
        return object.isEntity() && !object.name.isEmpty();
    };
    if (level.recipe.steps.isEmpty() || std::ranges::none_of(std::as_const(copies), isNamed))
        return;
    QSet<QString> taken;
    QSet<std::pair<QString, QString>> generated;
    for (const MapObject* entity : entitiesOf(legend, level)) {
        taken.insert(entity->name);
        if (isNamed(*entity) && !entity->origin.isEmpty())
            generated.insert({entity->type, entity->name});
    }
    for (MapObject& copy : copies) {
        if (generated.contains({copy.type, copy.name}))
            copy.name = firstFreeName(copy.name, " ",
                                      [&](const QString& name) { return taken.contains(name); });
    }
}

void printPart(const Layer& part, Level& level, int layerId, const std::array<TerrainId, 256>& ids,
               const QRegion& cells, const InkSource& source, quint32 flips)
{
    const auto flipped = [&](TileRef tile) { return tile.withFlips(tile.flips() ^ flips); };
    Layer& target = *level.layer(layerId);
    auto* targetTerrain = target.as<TerrainLayer>();
    forEachCellWithProgress(cells, [&](QPoint at) {
        const std::optional<QPoint> from = source(at);
        if (!from)
            return;
        if (const auto* terrain = part.as<TerrainLayer>()) {
            const Cell taken = terrain->at(*from);
            if (const Cell cell{ids[taken.ground], ids[taken.feature]}; !cell.isEmpty()) {
                targetTerrain->paint.set(at, cell);
                targetTerrain->overrides.set(at, flipped(terrain->overrides.at(*from)));
            }
            return;
        }
        const TileRef tile = flipped(part.as<TileLayer>()->tiles.at(*from));
        if (tile.isNull())
            return;
        if (!targetTerrain) {
            target.as<TileLayer>()->tiles.set(at, tile);
            if (level.fill)
                level.fill->markEdited(layerId, at);
            return;
        }
        // The cell becomes paint too, so that a reroll cannot put another terrain under the tile.
        targetTerrain->paint.set(at, targetTerrain->at(at));
        targetTerrain->overrides.set(at, tile);
    });
}

/// Deletes the generated sprites that paint on `cells` hides. They would come back when it is gone.
void deletePaintedOver(const Legend& legend, Level& level, const QRegion& cells)
{
    const Level painted = level;
    Level bare = level;
    auto* terrain = bare.content<TerrainLayer>(level.baseLayers.terrain);
    const auto* entities = painted.content<ObjectLayer>(level.baseLayers.entities);
    if (!terrain || !entities)
        return;
    terrain->paint = TerrainLayer(level.size).paint;
    const ShownObjects shown(legend, painted, *entities);
    for (const MapObject* object :
         ShownObjects(legend, bare, *entities).within(cells.boundingRect())) {
        const EntityType* type = legend.entityType(object->type);
        if (!shown.isShown(*object) && entities->base.withOrigin(object->origin) == object &&
            cells.intersects(object->cells()) && !(type && type->isEssential()))
            level.baseEntities().deleted.insert(object->origin);
    }
}

} // namespace

void drawClip(const Legend& legend, Level& level, int layerId, const Clip& clip,
              const QRegion& cells, const InkSource& source, quint32 flips)
{
    const std::array<TerrainId, 256> ids = matchTerrains(clip.legend, legend);
    Progress progress(std::ssize(clip.layers));
    for (const Layer& part : clip.layers) {
        progress.next();
        if (part.as<ObjectLayer>())
            continue;
        const bool overrides = clip.layers.size() == 1 && level.content<TerrainLayer>(layerId);
        const int target = overrides ? layerToEdit(level, Layer::Kind::Terrain, layerId)
                                     : layerForPart(level, layerId, clip, part);
        printPart(part, level, target, ids, cells & level.bounds(), source, flips);
    }
}

QList<ObjectRef> pasteClip(const Legend& legend, Level& level, int layerId, const Clip& clip,
                           QPoint at, QList<const MapObject*>* originals)
{
    Progress progress(4);
    progress.next(2);
    // Copied tiles stay tiles: only a stamp overrides autotiles.
    drawClip(legend, level,
             clip.layers.size() == 1 ? layerForPart(level, layerId, clip, clip.layers.front())
                                     : layerId,
             clip, clip.cells.translated(at), [&](QPoint cell) { return cell - at; });

    progress.next();
    QList<MapObject> objects;
    QList<int> targets;
    for (const Layer& part : clip.layers) {
        const auto* layer = part.as<ObjectLayer>();
        if (!layer)
            continue;
        int target = 0;
        for (const MapObject& object : layer->paint) {
            if (object.isEntity() && (!canPasteEntity(legend, level, object.type) ||
                                      !level.bounds().contains(object.cell() + at)))
                continue;
            objects.emplace_back(object).position += at;
            const auto* base = findBy(clip.templates, &ObjectTemplate::path, object.link->path);
            if (base && !level.templateOf(object))
                level.tiled.templates.append(*base);
            target = target != 0 ? target : layerForPart(level, layerId, clip, part);
            targets.append(target);
            if (originals)
                originals->append(&object);
        }
    }
    progress.next();
    renameCopiesOfGenerated(legend, level, objects);
    renumberObjects(objects, level, clip.levelId);
    QList<ObjectRef> pasted;
    for (qsizetype index = 0; index < objects.size(); ++index) {
        level.content<ObjectLayer>(targets[index])->paint.append(objects[index]);
        pasted.append(ObjectRef::to(targets[index], objects[index]));
    }
    return pasted;
}

void deleteCells(const Legend& legend, Level& level, const QList<int>& layerIds,
                 const QRegion& cells)
{
    Progress progress(1 + layerIds.size());
    progress.next();
    deleteObjects(legend, level, objectsOn(legend, level, layerIds, cells));
    if (layerIds.contains(level.baseLayers.terrain))
        deletePaintedOver(legend, level, cells);
    for (const int id : layerIds) {
        progress.next();
        if (auto* terrain = level.content<TerrainLayer>(id))
            eraseTerrain(*terrain, cells);
        else if (auto* tiles = level.content<TileLayer>(id))
            forEachCellWithProgress(cells & level.bounds(),
                                    [&](QPoint at) { tiles->tiles.set(at, {}); });
    }
}

void cutCells(const Legend& legend, Level& level, const QList<int>& layerIds, const QRegion& cells)
{
    const Level before = level;
    deleteCells(legend, level, layerIds, cells);
    if (layerIds.contains(level.baseLayers.terrain))
        refillVacated(before, level, cells);
}

QRegion moveCells(const Legend& legend, Level& level, const QList<int>& layerIds,
                  const QRegion& cells, const QList<Turn>& turns, QPoint offset)
{
    const QList<ObjectRef> objects = objectsOn(legend, level, layerIds, cells);
    QList<int> gridLayers = layerIds;
    gridLayers.removeIf([&](int id) { return level.content<ObjectLayer>(id) != nullptr; });
    Progress progress(3 + turns.size() + gridLayers.size());
    progress.next();
    Clip clip = Clip::ofCells(legend, level, gridLayers, cells);

    QRegion moved = cells;
    // A lock belongs to the ground that it keeps.
    const bool movesGround =
        layerIds.contains(level.fill ? level.fill->style.layer : level.baseLayers.terrain);
    const QRegion locks =
        movesGround
            ? shapes::fromMask(level.locks.read(cells.boundingRect() & level.locks.usedBounds())) &
                  cells
            : QRegion();
    QRegion movedLocks = locks;
    for (const Turn turn : turns) {
        progress.next();
        const QTransform transform = turnInPlace(turn, moved.boundingRect());
        editObjects(level, objects,
                    [&](MapObject& object) { turnObject(object, turn, transform); });
        moved = mapCells(transform, moved);
        movedLocks = mapCells(transform, movedLocks);
        clip = clip.turned(turn);
    }
    progress.next();
    QList<ObjectRef> outside;
    editObjects(level, objects, [&, ref = objects.begin()](MapObject& object) mutable {
        object.position += offset;
        if (object.isEntity() && !level.bounds().contains(object.cell()))
            outside.append(*ref);
        ++ref;
    });
    deleteObjects(legend, level, outside);
    moved.translate(offset);

    progress.next();
    if (movesGround)
        deletePaintedOver(legend, level, moved);
    cutCells(legend, level, gridLayers, cells);
    const QPoint corner = moved.boundingRect().topLeft();
    for (const Layer& part : clip.layers) {
        progress.next();
        printPart(
            part, level, part.id, matchTerrains(legend, legend), moved & level.bounds(),
            [&](QPoint cell) { return cell - corner; }, 0);
    }
    if (!locks.isEmpty()) {
        unlockCells(level, locks);
        lockCells(legend, level, movedLocks.translated(offset));
    }
    return moved;
}

} // namespace mapwright
