#include "core/repair/repair_draft.h"
#include "core/autotile/wang_solver.h"
#include "core/base/tr.h"
#include "core/edit/displacement.h"
#include "core/edit/hand_work.h"
#include "core/model/shown_objects.h"
#include "core/movement/export_marks.h"
#include "core/movement/surface.h"

namespace mapwright {

RepairDraft::RepairDraft(const Definitions& definitions, Repair repair, bool mayTouchEdits)
    : m_definitions(&definitions), m_repair(std::move(repair)), m_mayTouchEdits(mayTouchEdits),
      m_placement(std::make_shared<const Placement>(definitions, m_repair.level)),
      m_blocking(definitions, m_repair.level), m_isFixed(m_repair.level.size)
{
    for (const PlacedLayer& placed : level().placedLayers()) {
        const int id = placed.layer->id;
        if (placed.layer->as<TerrainLayer>())
            m_terrainLayers.prepend({id, placed.offset, {m_placement->shiftOf(placed.offset)}});
        if (export_marks::isLevelTileLayer(*placed.layer) &&
            (level().hasBlockingTiles() || namesKinds(level())))
            m_tileLayers.prepend({id, placed.offset, m_placement->tileShifts(placed.offset)});
        if (placed.locked)
            m_lockedLayers.insert(id);
    }
    if (level().rules.movement.isSideView()) {
        m_kinds = std::make_shared<const NamedKinds>(definitions, level());
        findTileToCopy(SideKind::Platform);
        findTileToCopy(SideKind::Ladder);
    }

    const auto fix = [this](const QRegion& cells) {
        forEachCell(cells, [this](QPoint cell) { m_isFixed.set(cell, 1); });
    };
    forEachBlockingObject(definitions, findLooseProps(), fix);
    if (!m_terrainLayers.isEmpty())
        fix(QRegion(level().bounds()) -
            level().bounds().translated(m_terrainLayers.last().shifts.first()));
}

Level RepairDraft::findLooseProps()
{
    Level rest = level();
    const int layerId = rest.baseLayers.entities;
    const auto* layer = level().content<ObjectLayer>(layerId);
    if (!layer || m_lockedLayers.contains(layerId))
        return rest;
    const QSet<QString> props = legend().propKeys();
    const ShownObjects shown(legend(), level(), *layer);
    const QPointF offset = level().placedLayer(layerId).offset;
    for (const MapObject& object : layer->base.list()) {
        if (!object.isEntity() || !props.contains(object.type) || !shown.isShown(object) ||
            level().locks.at(object.cell()) != 0)
            continue;
        forEachCell(m_placement->cellsOfEntity(object, offset),
                    [&](QPoint cell) { m_looseProps.insert(cell, object.origin); });
        rest.content<ObjectLayer>(layerId)->deleted.insert(object.origin);
    }
    return rest;
}

void RepairDraft::removePropOn(QPoint cell)
{
    for (const QString& origin : m_looseProps.values(cell)) {
        if (m_removedProps.contains(origin))
            continue;
        m_removedProps.insert(origin);
        m_hasPropsToDrop = true;
        m_repair.entities.append({cell, std::nullopt});
    }
}

void RepairDraft::finishChanges()
{
    if (std::exchange(m_hasPropsToDrop, false))
        m_repair.level.baseEntities().base.edit().removeIf(
            [this](const MapObject& object) { return m_removedProps.contains(object.origin); });
}

const TerrainLayer& RepairDraft::terrainOf(const DrawnLayer& layer) const
{
    return *level().content<TerrainLayer>(layer.id);
}

TileRef RepairDraft::tileAt(const DrawnLayer& layer, QPoint source) const
{
    return level().content<TileLayer>(layer.id)->tiles.at(source);
}

QList<QPoint> RepairDraft::sourcesOf(const DrawnLayer& layer, QPoint cell) const
{
    QList<QPoint> sources;
    for (const QPoint shift : layer.shifts) {
        const TileRef tile = tileAt(layer, cell - shift);
        if (!tile.isNull() &&
            (layer.shifts.size() == 1 || m_placement->shiftOf(layer.offset, tile) == shift))
            sources.append(cell - shift);
    }
    return sources;
}

TileRef RepairDraft::tileOn(const DrawnLayer& layer, QPoint cell, bool blocking) const
{
    for (const QPoint source : sourcesOf(layer, cell)) {
        if (const TileRef tile = tileAt(layer, source); blocks(layer.id, tile) == blocking)
            return tile;
    }
    return {};
}

bool RepairDraft::drawTile(const DrawnLayer& layer, QPoint cell, TileRef tile)
{
    const QPoint source = cell - m_placement->shiftOf(layer.offset, tile);
    m_repair.level.content<TileLayer>(layer.id)->tiles.set(source, tile);
    return level().bounds().contains(source);
}

const RepairDraft::DrawnLayer& RepairDraft::terrainLayerAt(QPoint cell) const
{
    for (const DrawnLayer& layer : m_terrainLayers) {
        if (!terrainOf(layer).at(cell - layer.shifts.first()).isEmpty())
            return layer;
    }
    return m_terrainLayers.last();
}

Cell RepairDraft::terrainAt(QPoint cell) const
{
    if (m_terrainLayers.isEmpty())
        return {};
    const DrawnLayer& layer = terrainLayerAt(cell);
    return terrainOf(layer).at(cell - layer.shifts.first());
}

bool RepairDraft::blocks(int layerId, TileRef tile) const
{
    if (!m_kinds || tile.isNull())
        return m_blocking.blocks(layerId, tile);
    const SideKind kind = m_kinds->kindOf(layerId, tile);
    return kind == SideKind::Solid || kind == SideKind::Deadly;
}

bool RepairDraft::isEdited(QPoint cell) const
{
    const auto hasPaint = [&](const DrawnLayer& drawn) {
        const TerrainLayer& layer = terrainOf(drawn);
        const QPoint source = cell - drawn.shifts.first();
        return layer.paint.at(source) != Cell::untouched() ||
               !layer.overrides.at(source).isNull() || level().locks.at(source) != 0 ||
               (m_lockedLayers.contains(drawn.id) &&
                (drawn.id == m_terrainLayers.last().id || !layer.base.at(source).isEmpty()));
    };
    const auto hasPlacedTile = [&](const DrawnLayer& layer) {
        return (!m_terrainLayers.isEmpty() || m_lockedLayers.contains(layer.id)) &&
               !tileOn(layer, cell, true).isNull();
    };
    return level().locks.at(cell) != 0 || std::ranges::any_of(m_terrainLayers, hasPaint) ||
           std::ranges::any_of(m_tileLayers, hasPlacedTile);
}

bool RepairDraft::isEdited(const NavGrid::Entity& entity) const
{
    const MapObject* object = findObject(level(), entity.ref);
    return (object && object->id != 0 && !m_terrainLayers.isEmpty()) ||
           level().locks.at(entity.cell) != 0 || m_lockedLayers.contains(entity.ref.layer);
}

bool RepairDraft::isVoid(QPoint cell) const
{
    return terrainAt(cell).isEmpty() &&
           std::ranges::all_of(m_tileLayers, [&](const DrawnLayer& layer) {
               return sourcesOf(layer, cell).isEmpty();
           });
}

bool RepairDraft::mayChange(QPoint cell) const
{
    return level().bounds().contains(cell) && m_isFixed.at(cell) == 0 &&
           (m_mayTouchEdits || !isEdited(cell));
}

bool RepairDraft::mayChange(const NavGrid::Entity& entity) const
{
    // An entity that is a tile has no object to change.
    return findObject(level(), entity.ref) && (m_mayTouchEdits || !isEdited(entity));
}

bool RepairDraft::mayPlaceOn(QPoint cell) const
{
    return m_mayTouchEdits || level().locks.at(cell) == 0;
}

bool RepairDraft::wasDeleted(const QString& type) const
{
    const auto* layer = level().content<ObjectLayer>(level().baseLayers.entities);
    return layer && std::ranges::any_of(layer->base.list(), [&](const MapObject& object) {
               return object.type == type && layer->deleted.contains(object.origin);
           });
}

bool RepairDraft::mayRestore(const QString& type) const
{
    return m_mayTouchEdits ||
           (!wasDeleted(type) && !m_lockedLayers.contains(level().baseLayers.entities));
}

bool RepairDraft::canGrow(const NavGrid::Entity& entity) const
{
    const MapObject* object = findObject(level(), entity.ref);
    const bool isFlat = level().grid.orientation != Orientation::Isometric;
    return object && object->rotation == 0 &&
           (object->isEntity() || object->shape == MapObject::Shape::Rectangle ||
            (object->shape == MapObject::Shape::Tile && isFlat));
}

bool RepairDraft::isOpen(Cell cell) const
{
    const Terrain* terrain = legend().terrain(cell.top());
    if (!terrain || !level().rules.movement.isSideView())
        return legend().isWalkable(cell);
    return terrain->sideKind() != SideKind::Solid && terrain->sideKind() != SideKind::Deadly;
}

Cell RepairDraft::openedCell(Cell cell, Cell like) const
{
    if (level().rules.movement.isSideView() && (!isOpen({cell.ground}) || cell.isEmpty())) {
        const Terrain* air = terrainToBuild(SideKind::Air);
        return air ? Cell{air->id} : Cell();
    }
    if (legend().isWalkable({cell.ground}))
        return {cell.ground};
    const Terrain* someGround = nullptr;
    for (const Terrain& terrain : legend().terrains) {
        if (terrain.walkable && terrain.isFeature() && terrain.ground == cell.ground)
            return {cell.ground, terrain.id};
        if (terrain.walkable && !terrain.isFeature() && (!someGround || terrain.id == like.ground))
            someGround = &terrain;
    }
    return someGround ? Cell{someGround->id} : like;
}

void RepairDraft::setTerrain(QPoint cell, Cell value)
{
    const DrawnLayer& drawn = terrainLayerAt(cell);
    TerrainLayer& layer = *m_repair.level.content<TerrainLayer>(drawn.id);
    const QPoint source = cell - drawn.shifts.first();
    const bool isPaint = layer.paint.at(source) != Cell::untouched();
    (isPaint ? layer.paint : layer.base).set(source, value);
    layer.overrides.set(source, {});
}

void RepairDraft::paintWang(int layerId, QPoint cell, WangBrush brush)
{
    constexpr int reach = WangSolver::reach;
    forEachCell(QRect(cell, cell).adjusted(-reach, -reach, reach, reach), [&](QPoint each) {
        if (each == cell || mayChange(each))
            brush.mask += QRect(each, each);
    });
    brush.paint(m_repair.level, layerId, QRect(cell, cell));
}

void RepairDraft::drawGeneratedFloor(QPoint cell)
{
    const TileFill fill = level().fill.value_or(TileFill());
    const Terrain* floor = legend().terrainWith(Terrain::Role::Floor);
    auto* art = m_repair.level.content<TileLayer>(fill.style.layer);
    if (!floor || !art || fill.base.at(cell).isEmpty())
        return;
    const WangSource& wang = fill.style.wang;
    if (const Tileset* tileset = definitions().tilesetOf({wang.tileset, 0});
        !fill.style.usesWangSet())
        art->tiles.set(cell, fill.style.tiles.value(floor->key));
    else if (tileset && wang.set < tileset->wangSets.size())
        paintWang(fill.style.layer, cell, {*tileset, wang.set, wang.colours.value(floor->key)});
}

bool RepairDraft::paintWangLike(const DrawnLayer& layer, QPoint cell, QPoint like)
{
    const TileRef own = tileAt(layer, cell);
    const TileRef model = tileAt(layer, like);
    const Tileset* tileset = definitions().tilesetOf(own);
    if (!tileset || layer.shifts != QList{QPoint()} || !m_terrainLayers.isEmpty())
        return false;
    for (int set = 0; set < tileset->wangSets.size(); ++set) {
        const WangTiles tiles(*tileset, tileset->wangSets[set]);
        const std::optional<WangId> from = tiles.idOf(own);
        const std::optional<WangId> to = model.isNull() ? WangId{} : tiles.idOf(model);
        if (!from || !to || from == to)
            continue;
        // The colour that the cell lacks most. Where the model is a wall's edge, that is the
        // wall's.
        const auto lackOf = [&](int colour) {
            return std::ranges::count(*to, colour) - std::ranges::count(*from, colour);
        };
        const int colour = std::ranges::max(*to, {}, lackOf);
        paintWang(layer.id, cell, {*tileset, set, colour});
        return tileAt(layer, cell) != own;
    }
    return false;
}

void RepairDraft::open(QPoint cell, QPoint like)
{
    m_repair.touchesEdits |= isEdited(cell);
    m_repair.opened.append(cell);
    removePropOn(cell);
    // Generated walls may block through marks on another layer, and their art must open too.
    if (level().fill)
        drawGeneratedFloor(cell);
    bool hasTile = false;
    for (const DrawnLayer& layer : std::as_const(m_tileLayers)) {
        if (!m_blocking.blocksAllOn(layer.id) && m_blocking.blocks(tileAt(layer, cell)))
            paintWangLike(layer, cell, like);
        for (const QPoint source : sourcesOf(layer, cell)) {
            if (blocks(layer.id, tileAt(layer, source)))
                m_repair.level.content<TileLayer>(layer.id)->tiles.set(source, {});
            else
                hasTile = true;
        }
    }
    if (const Cell now = terrainAt(cell); !now.isEmpty() || !terrainAt(like).isEmpty() ||
                                          (!m_terrainLayers.isEmpty() && m_tileLayers.isEmpty())) {
        if (!isOpen(now))
            setTerrain(cell, openedCell(now, terrainAt(like)));
        return;
    }
    for (auto layer = m_tileLayers.crbegin(); layer != m_tileLayers.crend() && !hasTile; ++layer) {
        const TileRef ground = tileOn(*layer, like, false);
        hasTile = !ground.isNull() && drawTile(*layer, cell, ground);
    }
}

bool RepairDraft::close(QPoint cell, std::optional<QPoint> like)
{
    const bool wasEdited = isEdited(cell);
    if (!m_terrainLayers.isEmpty()) {
        Cell wall = like ? terrainAt(*like) : Cell();
        const auto firstWall = std::ranges::find_if(legend().terrains, [](const Terrain& terrain) {
            return !terrain.walkable && !terrain.isFeature();
        });
        if (wall.isEmpty() || legend().isWalkable(wall))
            wall = firstWall == legend().terrains.end() ? Cell() : Cell{firstWall->id};
        if (wall.isEmpty())
            return false;
        setTerrain(cell, wall);
    } else {
        const auto source =
            std::ranges::find_if(std::as_const(m_tileLayers), [&](const DrawnLayer& layer) {
                return like && !tileOn(layer, *like, true).isNull() &&
                       (m_mayTouchEdits || !m_lockedLayers.contains(layer.id));
            });
        if (source == m_tileLayers.cend())
            return false;
        const TileRef wall = tileOn(*source, *like, true);
        const bool isPainted =
            paintWangLike(*source, cell, *like) && blocks(source->id, tileAt(*source, cell));
        if (!isPainted && !drawTile(*source, cell, wall))
            return false;
    }
    m_repair.touchesEdits |= wasEdited || isEdited(cell);
    m_repair.closed.append(cell);
    return true;
}

std::pair<QList<MapObject>*, qsizetype> RepairDraft::locate(const NavGrid::Entity& entity)
{
    m_repair.touchesEdits |= isEdited(entity);
    ObjectLayer& layer = *m_repair.level.content<ObjectLayer>(entity.ref.layer);
    const MapObject* object = findObject(level(), entity.ref);
    QList<MapObject>& list = object->id != 0 ? layer.paint : layer.base.edit();
    return {&list, object - list.constData()};
}

void RepairDraft::move(const NavGrid::Entity& entity, QPoint to)
{
    const auto [list, index] = locate(entity);
    (*list)[index].position += to - entity.cell;
    m_repair.touchesEdits |= level().locks.at(to) != 0;
    m_repair.entities.append({entity.cell, to});
}

void RepairDraft::grow(const NavGrid::Entity& entity, const QRect& cells)
{
    const auto [list, index] = locate(entity);
    MapObject& object = (*list)[index];
    const QRect before = entity.cells.boundingRect();
    object.position += cells.topLeft() - before.topLeft();
    object.size += cells.size() - before.size();
    if (!object.link->path.isEmpty())
        object.link.edit().overrides |= TemplateLink::Size;
}

void RepairDraft::remove(const NavGrid::Entity& entity)
{
    const auto [list, index] = locate(entity);
    // Removing only the edited copy would make the generated object appear again.
    if (list->at(index).id != 0 && !entity.ref.origin.isEmpty())
        m_repair.level.content<ObjectLayer>(entity.ref.layer)->deleted.insert(entity.ref.origin);
    list->removeAt(index);
    m_repair.entities.append({entity.cell, std::nullopt});
}

bool RepairDraft::uncoverEntities()
{
    if (!level().hasTerrainLayer() || !level().layer(level().baseLayers.entities) ||
        m_lockedLayers.contains(level().baseLayers.entities))
        return false;
    const MapContent before = baseOf(level());
    MapContent after = before;
    moveDisplacedEntities(legend(), level().rules.movement, handWorkOf(definitions(), level()),
                          after);
    Patch patch{.moved = Patch::between(before, after).moved};
    patch.moved.removeIf([this](const MapObject& entity) {
        return legend().roleOf(entity.type) == EntityType::Role::None;
    });
    for (const MapObject& entity : std::as_const(patch.moved)) {
        const QPoint from = findBy(before.objects, &MapObject::origin, entity.origin)->cell();
        m_repair.entities.append({from, entity.cell()});
        note(Tr::tr("Move %1 onto the nearest floor.")
                 .arg(displayName(legend().entityType(entity.type)->name)),
             from);
    }
    after = before;
    patch.applyTo(after);
    setBaseObjects(m_repair.level, after.objects);
    return !patch.isEmpty();
}

void RepairDraft::add(const QString& type, QPoint cell, const Properties& properties)
{
    ObjectLayer& layer = m_repair.level.baseEntities();
    const QPointF offset = level().placedLayer(level().baseLayers.entities).offset;
    MapObject entity = MapObject::entity(type, cell - m_placement->shiftOf(offset));
    entity.properties = properties;
    if (wasDeleted(type)) {
        // The steps still place the deleted entity, so the new entity must be hand work.
        entity.id = m_repair.level.takeObjectId(entity);
        layer.paint.append(entity);
        m_repair.touchesEdits = true;
    } else {
        // No generated entity has such an origin, so no earlier deletion hides this one.
        entity.origin = originStem(entity) + "#repair";
        layer.base.edit().append(entity);
    }
    m_repair.touchesEdits |=
        level().locks.at(cell) != 0 || m_lockedLayers.contains(level().baseLayers.entities);
    m_repair.entities.append({std::nullopt, cell});
}

} // namespace mapwright
