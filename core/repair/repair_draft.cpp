#include "core/repair/repair_draft.h"

namespace mapwright {

RepairDraft::RepairDraft(const Legend& legend, Repair repair, bool mayTouchEdits)
    : m_legend(&legend), m_repair(std::move(repair)), m_mayTouchEdits(mayTouchEdits),
      m_blockingLayers(blockingLayerIds(m_repair.level))
{
    for (const PlacedLayer& placed : level().placedLayers()) {
        if (placed.layer->as<TerrainLayer>())
            m_terrainLayers.prepend(placed.layer->id);
        if (placed.layer->as<TileLayer>() && !level().blocking.isEmpty())
            m_tileLayers.prepend(placed.layer->id);
        if (placed.locked)
            m_lockedLayers.insert(placed.layer->id);
    }
}

bool RepairDraft::blocks(int layerId, TileRef tile) const
{
    return !tile.isNull() && (m_blockingLayers.contains(layerId) ||
                              level().blocking.tiles.contains(tile.withFlips(0)));
}

bool RepairDraft::isEdited(QPoint cell) const
{
    const auto hasPaint = [&](int id) {
        const TerrainLayer& layer = *level().content<TerrainLayer>(id);
        return layer.paint.at(cell) != Cell::untouched() || !layer.overrides.at(cell).isNull() ||
               (m_lockedLayers.contains(id) &&
                (id == m_terrainLayers.last() || !layer.base.at(cell).isEmpty()));
    };
    const auto hasPlacedTile = [&](int id) {
        return blocks(id, level().content<TileLayer>(id)->tiles.at(cell)) &&
               (!m_terrainLayers.isEmpty() || m_lockedLayers.contains(id));
    };
    return level().locks.at(cell) != 0 || std::ranges::any_of(m_terrainLayers, hasPaint) ||
           std::ranges::any_of(m_tileLayers, hasPlacedTile);
}

bool RepairDraft::isEdited(const Board::Piece& piece) const
{
    const MapObject* object = findObject(level(), piece.ref);
    return (object && object->id != 0 && !m_terrainLayers.isEmpty()) ||
           level().locks.at(piece.cell) != 0 || m_lockedLayers.contains(piece.ref.layer);
}

bool RepairDraft::isVoid(QPoint cell) const
{
    return level().terrainAt(cell).isEmpty() && std::ranges::all_of(m_tileLayers, [&](int id) {
               return level().content<TileLayer>(id)->tiles.at(cell).isNull();
           });
}

bool RepairDraft::mayChange(QPoint cell) const
{
    return level().bounds().contains(cell) && (m_mayTouchEdits || !isEdited(cell));
}

bool RepairDraft::mayChange(const Board::Piece& piece) const
{
    return m_mayTouchEdits || !isEdited(piece);
}

bool RepairDraft::mayPlaceOn(QPoint cell) const
{
    return m_mayTouchEdits || level().locks.at(cell) == 0;
}

Cell RepairDraft::openedCell(Cell cell, Cell like) const
{
    if (m_legend->isWalkable({cell.ground}))
        return {cell.ground};
    const Terrain* someGround = nullptr;
    for (const Terrain& terrain : m_legend->terrains) {
        if (terrain.walkable && terrain.isFeature() && terrain.ground == cell.ground)
            return {cell.ground, terrain.id};
        if (terrain.walkable && !terrain.isFeature() && (!someGround || terrain.id == like.ground))
            someGround = &terrain;
    }
    return someGround ? Cell{someGround->id} : like;
}

void RepairDraft::setTerrain(QPoint cell, Cell value)
{
    Level& edited = m_repair.level;
    const auto shows = [&](int id) {
        return !edited.content<TerrainLayer>(id)->at(cell).isEmpty();
    };
    const auto top = std::ranges::find_if(std::as_const(m_terrainLayers), shows);
    TerrainLayer& layer = *edited.content<TerrainLayer>(
        top != m_terrainLayers.cend() ? *top : m_terrainLayers.last());
    const bool isPaint = layer.paint.at(cell) != Cell::untouched();
    (isPaint ? layer.paint : layer.base).set(cell, value);
    layer.overrides.set(cell, {});
}

void RepairDraft::open(QPoint cell, QPoint like)
{
    m_repair.touchesEdits |= isEdited(cell);
    m_repair.opened.append(cell);
    const auto tilesOf = [this](int id) -> Grid<TileRef>& {
        return m_repair.level.content<TileLayer>(id)->tiles;
    };
    bool hasTile = false;
    for (const int id : std::as_const(m_tileLayers)) {
        if (blocks(id, tilesOf(id).at(cell)))
            tilesOf(id).set(cell, {});
        hasTile |= !tilesOf(id).at(cell).isNull();
    }
    if (!m_terrainLayers.isEmpty()) {
        if (const Cell now = level().terrainAt(cell); !m_legend->isWalkable(now))
            setTerrain(cell, openedCell(now, level().terrainAt(like)));
        return;
    }
    for (auto id = m_tileLayers.crbegin(); id != m_tileLayers.crend() && !hasTile; ++id) {
        tilesOf(*id).set(cell, tilesOf(*id).at(like));
        hasTile = !tilesOf(*id).at(cell).isNull();
    }
}

bool RepairDraft::close(QPoint cell, std::optional<QPoint> like)
{
    const bool wasEdited = isEdited(cell);
    if (!m_terrainLayers.isEmpty()) {
        Cell wall = like ? level().terrainAt(*like) : Cell();
        const auto usual = std::ranges::find_if(m_legend->terrains, [](const Terrain& terrain) {
            return !terrain.walkable && !terrain.isFeature();
        });
        if (wall.isEmpty() || m_legend->isWalkable(wall))
            wall = usual == m_legend->terrains.end() ? Cell() : Cell{usual->id};
        if (wall.isEmpty())
            return false;
        setTerrain(cell, wall);
    } else {
        const auto source = std::ranges::find_if(std::as_const(m_tileLayers), [&](int id) {
            return like && blocks(id, level().content<TileLayer>(id)->tiles.at(*like)) &&
                   (m_mayTouchEdits || !m_lockedLayers.contains(id));
        });
        if (source == m_tileLayers.cend())
            return false;
        Grid<TileRef>& tiles = m_repair.level.content<TileLayer>(*source)->tiles;
        tiles.set(cell, tiles.at(*like));
    }
    m_repair.touchesEdits |= wasEdited || isEdited(cell);
    m_repair.closed.append(cell);
    return true;
}

std::pair<QList<MapObject>*, qsizetype> RepairDraft::locate(const Board::Piece& piece)
{
    m_repair.touchesEdits |= isEdited(piece);
    ObjectLayer& layer = *m_repair.level.content<ObjectLayer>(piece.ref.layer);
    const MapObject* object = findObject(level(), piece.ref);
    QList<MapObject>& list = object->id != 0 ? layer.paint : layer.base.edit();
    return {&list, object - list.constData()};
}

void RepairDraft::move(const Board::Piece& piece, QPoint to)
{
    const auto [list, index] = locate(piece);
    (*list)[index].position += to - piece.cell;
    m_repair.touchesEdits |= level().locks.at(to) != 0;
    m_repair.entities.append({piece.cell, to});
}

void RepairDraft::remove(const Board::Piece& piece)
{
    const auto [list, index] = locate(piece);
    // Without its edited copy, a generated one would show again.
    if (list->at(index).id != 0 && !piece.ref.origin.isEmpty())
        m_repair.level.content<ObjectLayer>(piece.ref.layer)->deleted.insert(piece.ref.origin);
    list->removeAt(index);
    m_repair.entities.append({piece.cell, std::nullopt});
}

void RepairDraft::add(const QString& type, QPoint cell)
{
    MapObject entity = MapObject::entity(type, cell);
    // No generated entity has such an origin, so no earlier deletion hides this one.
    entity.origin = QString("%1@%2,%3#repair").arg(type).arg(cell.x()).arg(cell.y());
    m_repair.level.baseEntities().base.edit().append(entity);
    m_repair.touchesEdits |=
        level().locks.at(cell) != 0 || m_lockedLayers.contains(level().baseLayers.entities);
    m_repair.entities.append({std::nullopt, cell});
}

} // namespace mapwright
