#include "drawing.h"

#include <numeric>

namespace mapwright::rooms {

namespace {

/// Returns, for each piece, the minimum number of rooms entered on a path from the main room.
std::vector<int> depthsOf(const Layout& layout)
{
    std::vector<int> depths(layout.pieces.size(), int(layout.pieces.size()));
    depths.front() = 0;
    const auto shorten = [&](const Port& from, const Port& to) {
        const int depth = depths[from.piece] + int(layout.pieces[to.piece].isRoom());
        return depth < std::exchange(depths[to.piece], std::min(depths[to.piece], depth));
    };
    // The joins are in order of creation, so only loops require another iteration.
    for (bool isShorter = true; isShorter;) {
        isShorter = false;
        for (const Join& join : layout.joins) {
            if (shorten(join.from, join.to) || shorten(join.to, join.from))
                isShorter = true;
        }
    }
    return depths;
}

/// Returns the walkable cell nearest to the prefab's centre that has no entity or socket, if any.
std::optional<QPoint> freeMiddleOf(const Prefab& prefab, const Legend& legend)
{
    QRegion taken;
    for (const MapObject& entity : prefab.entities)
        taken += entity.cells();
    for (const Socket& socket : prefab.sockets)
        taken += socket.cells();

    const QPoint middle = prefab.cells.bounds().center();
    std::optional<QPoint> best;
    forEachCell(prefab.cells.bounds(), [&](QPoint cell) {
        if (legend.isWalkable(prefab.cells[cell]) && !taken.contains(cell) &&
            (!best || (cell - middle).manhattanLength() < (*best - middle).manhattanLength()))
            best = cell;
    });
    return best;
}

} // namespace

Drawing::Drawing(Generation& generation)
    : m_generation(generation), m_legend(generation.legend()),
      m_floor(m_legend.placed(generation.terrain("floor"), {})),
      m_wall(m_legend.placed(generation.terrain("wall"), m_floor)),
      m_door(m_legend.placed(generation.terrain("door"), m_floor))
{
    std::iota(m_replacements.begin(), m_replacements.end(), TerrainId{0});
    using enum Terrain::Role;
    for (const auto& [role, parameter] :
         {std::pair(Wall, "wall"), std::pair(Floor, "floor"), std::pair(Door, "door")}) {
        if (const Terrain* drawn = m_legend.terrainWith(role))
            m_replacements[drawn->id] = generation.terrain(parameter);
    }
}

QRect Drawing::drawNewParts(const Layout& layout)
{
    QRect touched;
    for (; m_piecesDrawn < layout.pieces.size(); ++m_piecesDrawn) {
        const Piece& piece = layout.pieces[m_piecesDrawn];
        drawPiece(piece);
        addEntities(piece);
        touched |= piece.bounds();
    }
    for (; m_joinsDrawn < layout.joins.size(); ++m_joinsDrawn) {
        const auto& [from, to] = layout.joins[m_joinsDrawn];
        // A doorway is two cells deep and has one door, in a room's wall.
        const bool isDoorAhead = layout.pieces[to.piece].isRoom();
        fill(from.socket.cells(), isDoorAhead ? m_floor : m_door);
        fill(to.socket.cells(), isDoorAhead ? m_door : m_floor);
        touched |= from.socket.cells() | to.socket.cells();
    }
    return touched;
}

void Drawing::addRoomObjects(const Layout& layout)
{
    const std::vector<int> depths = depthsOf(layout);
    for (std::size_t index = 0; index < depths.size(); ++index) {
        const Piece& piece = layout.pieces[index];
        if (!piece.isRoom())
            continue;
        Properties properties{{"depth", Property::Type::Int, depths[index]}};
        if (const QStringList& tags = piece.entry->prefab->tags; !tags.isEmpty())
            properties.append({roomTagsProperty, Property::Type::String, tags.join(u',')});
        m_generation.addObject({.shape = MapObject::Shape::Rectangle,
                                .type = roomObjectType,
                                .name = piece.entry->prefab->name,
                                .position = piece.bounds().topLeft(),
                                .size = piece.bounds().size(),
                                .properties = properties});
    }
}

void Drawing::drawPiece(const Piece& piece)
{
    const Prefab& prefab = piece.pose->prefab;
    Raster<Cell>& cells = m_generation.cells();
    for (const QRect& part : piece.pose->outline) {
        forEachCell(part, [&](QPoint cell) {
            cells[cell + piece.origin] = inOwnTerrains(prefab.cells[cell]);
        });
    }
    for (const Socket& socket : prefab.sockets) {
        forEachCell(socket.cells(), [&](QPoint cell) {
            if (m_legend.isWalkable(prefab.cells[cell]))
                cells[cell + piece.origin] = m_wall;
        });
    }
}

void Drawing::addEntities(const Piece& piece)
{
    Prefab prefab = piece.pose->prefab;
    dropSidewaysProps(m_legend, prefab);
    forEachCell(prefab.tiles.bounds(), [&](QPoint cell) {
        if (const TileRef tile = prefab.tiles[cell]; !tile.isNull())
            m_generation.addObject(MapObject::ofTile(tile, {cell + piece.origin, QSizeF(1, 1)}));
    });
    bool needsStart = prefab.role == Prefab::Role::Main;
    for (MapObject entity : prefab.entities) {
        const bool isStart = m_legend.roleOf(entity.type) == EntityType::Role::Start;
        if (isStart && !std::exchange(needsStart, false))
            continue;
        entity.position += piece.origin;
        m_generation.addObject(entity);
        if (const EntityType* type = m_legend.entityType(entity.type);
            type && type->isProp && type->blocks)
            m_obstacles.append(entity.cells());
    }
    if (const auto cell = needsStart ? freeMiddleOf(prefab, m_legend) : std::nullopt)
        m_generation.addEntity(EntityType::Role::Start, *cell + piece.origin);
}

void Drawing::fill(const QRect& rect, Cell cell)
{
    forEachCell(rect, [&](QPoint at) { m_generation.cells()[at] = cell; });
}

Cell Drawing::inOwnTerrains(Cell cell) const
{
    const TerrainId ground = m_replacements[cell.ground];
    const TerrainId feature = m_replacements[cell.feature];
    if (ground == cell.ground && feature == cell.feature)
        return cell;
    const Cell under = m_legend.placed(ground, m_floor);
    return feature == 0 ? under : m_legend.placed(feature, under);
}

} // namespace mapwright::rooms
