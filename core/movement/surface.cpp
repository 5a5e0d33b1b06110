#include "core/movement/surface.h"

#include "core/grid/bands.h"
#include "core/model/shown_objects.h"
#include "core/movement/blocking_rules.h"
#include "core/movement/drawn_tiles.h"
#include "core/movement/export_marks.h"
#include "core/movement/item_areas.h"
#include "core/movement/side_cells.h"

namespace mapwright {

namespace {

/// Returns true if a cell with no terrain and no tile is floor. This is the case if the level has
/// no ground layer, or uses an exported collision layer.
bool isEmptyCellOpen(const Level& level, const BlockingRules& rules)
{
    const Conventions& conventions = level.rules.conventions;
    if (conventions.emptyCell != Conventions::EmptyCell::Automatic)
        return conventions.emptyCell == Conventions::EmptyCell::Open;
    bool hasTileLayer = false;
    bool hasGround = false;
    forEachLayer(level.layers, [&](const Layer& layer) {
        // A terrain layer above a tile layer only adds detail, and does not count as ground.
        hasGround |= layer.as<TerrainLayer>() && !hasTileLayer;
        hasGround |= export_marks::isLevelTileLayer(layer) && !rules.blocksAllOn(layer.id) &&
                     entityKeyFor(conventions, layer.name).isEmpty();
        hasTileLayer |= export_marks::isLevelTileLayer(layer);
    });
    return !hasGround || export_marks::usesExportedCollision(level);
}

/// The effect of the tile layers on the surface.
class TileSurface {
public:
    TileSurface(const Definitions& definitions, const Level& level)
        : m_placement(definitions, level), m_layers(level.placedLayers()),
          m_rules(definitions, level), m_isEmptyOpen(isEmptyCellOpen(level, m_rules)),
          m_isEmptyWall(level.rules.conventions.emptyCell == Conventions::EmptyCell::Blocked)
    {
        m_layers.removeIf([](const PlacedLayer& placed) {
            return !export_marks::isLevelTileLayer(*placed.layer);
        });
    }

    /// Opens the cells of a band that only tiles cover, and closes those whose tiles block.
    void apply(const Raster<Cell>& cells, SurfaceCodes codes, Raster<quint8>& surface) const
    {
        Raster<quint8> found(cells.bounds());
        for (const PlacedLayer& placed : m_layers)
            addLayer(placed, found);
        forEachCell(cells.bounds(), [&](QPoint at) {
            const bool isFloor = cells[at].isEmpty() && (found[at] != 0 || m_isEmptyOpen);
            if ((found[at] & Blocked) != 0 || (cells[at].isEmpty() && !isFloor && m_isEmptyWall))
                surface[at] = 0;
            else if (isFloor)
                surface[at] = codes.floor;
        });
    }

private:
    enum Finding : quint8 { Ground = 1, Blocked = 2 };

    void addLayer(const PlacedLayer& placed, Raster<quint8>& found) const
    {

        forEachDrawnTile(
            m_placement, placed, found.bounds(),
            [&](TileRef tile) { return m_rules.blocks(placed.layer->id, tile) ? Blocked : Ground; },
            [&](QPoint cell, Finding finding) { found[cell] |= finding; });
    }

    Placement m_placement;
    QList<PlacedLayer> m_layers;
    BlockingRules m_rules;
    bool m_isEmptyOpen;
    bool m_isEmptyWall;
};

Raster<quint8> sideSurfaceOf(const Definitions& definitions, const Level& level, SurfaceCodes codes)
{
    const Raster<SideKind> kinds =
        (codes.needsItem ? sideCellsOf : sideCellsWithoutItems)(definitions, level);
    std::array<quint8, 256> codeOf{};
    codeOf.fill(codes.floor);
    for (const Terrain& terrain : definitions.legend.terrains) {
        if (!ItemRules::in(terrain.fields).needs.isEmpty())
            codeOf[terrain.id] = codes.needsItem.value_or(codes.floor);
    }
    const Raster<Cell> cells = drawnTerrain(level, level.bounds());
    Raster<quint8> surface(level.size);
    std::ranges::transform(
        kinds.values(), cells.values(), surface.values().begin(), [&](SideKind kind, Cell cell) {
            return kind == SideKind::Solid || kind == SideKind::Deadly ? quint8{0}
                                                                       : codeOf[cell.top()];
        });
    return surface;
}

} // namespace

Raster<quint8> surfaceOf(const Definitions& definitions, const Level& level, SurfaceCodes codes)
{
    if (level.rules.movement.isSideView())
        return sideSurfaceOf(definitions, level, codes);
    Raster<quint8> surface = surfaceUnderObjects(definitions, level, codes, level.bounds());
    forEachBlockingObject(definitions, level,
                          [&](const QRegion& cells) { closeCells(surface, cells); });
    if (codes.needsItem)
        addItemAreas(definitions, level, *codes.needsItem, surface);
    return surface;
}

Raster<quint8> surfaceUnderObjects(const Definitions& definitions, const Level& level,
                                   SurfaceCodes codes, const QRect& rect)
{
    std::array<quint8, 256> codeOf{codes.nothing};
    for (const Terrain& terrain : definitions.legend.terrains) {
        codeOf[terrain.id] = terrain.walkable ? codes.floor : 0;
        if (codes.needsItem && !ItemRules::in(terrain.fields).needs.isEmpty())
            codeOf[terrain.id] = *codes.needsItem;
    }
    Raster<quint8> surface(rect);
    const TileSurface tiles(definitions, level);
    forEachBand(rect, [&](const QRect& band) {
        const Raster<Cell> cells = drawnTerrain(level, band);
        std::ranges::transform(cells.values(), &surface[band.topLeft()],
                               [&](Cell cell) { return codeOf[cell.top()]; });
        if (level.hasBlockingTiles())
            tiles.apply(cells, codes, surface);
    });
    closeCells(surface, QRegion(rect) - export_marks::playedArea(level));
    return surface;
}

void closeCells(Raster<quint8>& surface, const QRegion& cells)
{
    for (const QRect& whole : cells) {
        const QRect rect = whole & surface.bounds();
        for (int y = rect.top(); y <= rect.bottom(); ++y)
            std::fill_n(&surface[{rect.left(), y}], rect.width(), 0);
    }
}

void addItemAreas(const Definitions& definitions, const Level& level, quint8 code,
                  Raster<quint8>& surface)
{
    for (const ItemArea& area : itemAreasOf(definitions, level)) {
        forEachCell(area.cells & (surface.bounds() & export_marks::playedArea(level)),
                    [&](QPoint cell) { surface[cell] = code; });
    }
}

Raster<Cell> drawnTerrain(const Level& level, const QRect& rect)
{
    return drawnTerrain(level, level.placedLayers(), rect);
}

Raster<Cell> drawnTerrain(const Level& level, const QList<PlacedLayer>& layers, const QRect& rect)
{
    const QPointF grid = gridOffsetOf(level);
    std::optional<Raster<Cell>> cells;
    for (const PlacedLayer& placed : layers) {
        const auto* terrain = placed.layer->as<TerrainLayer>();
        if (!terrain)
            continue;
        const QPoint shift =
            placed.offset == grid ? QPoint() : Placement(Legend(), level).shiftOf(placed.offset);
        Raster<Cell> upper = terrain->read(rect.translated(-shift));
        upper.moveTo(rect.topLeft());
        if (cells) {
            std::ranges::transform(
                upper.values(), cells->values(), upper.values().begin(),
                [](Cell over, Cell under) { return over.isEmpty() ? under : over; });
        }
        cells = std::move(upper);
    }
    return cells ? std::move(*cells) : Raster<Cell>(rect);
}

BlockingObjects::BlockingObjects(const Definitions& definitions, const Level& level)
    : m_legend(definitions.legend), m_level(level), m_placement(definitions, level),
      m_rules(definitions, level), m_obstacles(m_legend.propKeys(true))
{
}

bool BlockingObjects::isObstacle(const MapObject& object) const
{
    return object.isEntity() && m_obstacles.contains(object.type);
}

bool BlockingObjects::mayBlockOn(const Layer& layer) const
{
    const auto* objects = layer.as<ObjectLayer>();
    const auto blocks = [this](const MapObject& object) { return isObstacle(object); };
    return objects &&
           (m_rules.mayBlockOn(layer.id) || std::ranges::any_of(objects->base.list(), blocks) ||
            std::ranges::any_of(objects->paint, blocks));
}

QRegion BlockingObjects::cellsOf(const PlacedLayer& placed, const MapObject& object) const
{
    if (isObstacle(object))
        return m_placement.cellsOfEntity(object, placed.offset) & m_level.bounds();
    if (!object.isEntity() && m_rules.mayBlockOn(placed.layer->id) &&
        m_rules.blocks(m_level, placed.layer->id, object) &&
        !m_legend.entityType(m_placement.entityKeyOf(object)))
        return m_placement.cellsCoveredBy(object, placed.offset);
    return {};
}

void forEachBlockingObject(const Definitions& definitions, const Level& level,
                           const std::function<void(const QRegion&)>& visit)
{
    const BlockingObjects blocking(definitions, level);
    for (const PlacedLayer& placed : level.placedLayers()) {
        if (!blocking.mayBlockOn(*placed.layer))
            continue;
        for (const MapObject* object :
             ShownObjects(definitions.legend, level, *placed.layer->as<ObjectLayer>()).all()) {
            if (const QRegion cells = blocking.cellsOf(placed, *object); !cells.isEmpty())
                visit(cells);
        }
    }
}

} // namespace mapwright
