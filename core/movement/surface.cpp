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
    std::array<quint8, 256> codeOf{codes.nothing};
    for (const Terrain& terrain : definitions.legend.terrains) {
        codeOf[terrain.id] = terrain.walkable ? codes.floor : 0;
        if (codes.needsItem && !ItemRules::in(terrain.fields).needs.isEmpty())
            codeOf[terrain.id] = *codes.needsItem;
    }
    Raster<quint8> surface(level.size);
    const TileSurface tiles(definitions, level);
    forEachBand(level.bounds(), [&](const QRect& band) {
        const Raster<Cell> cells = drawnTerrain(level, band);
        std::ranges::transform(cells.values(), &surface[band.topLeft()],
                               [&](Cell cell) { return codeOf[cell.top()]; });
        if (level.hasBlockingTiles())
            tiles.apply(cells, codes, surface);
    });
    const auto close = [&](const QRegion& cells) {
        for (const QRect& rect : cells) {
            for (int y = rect.top(); y <= rect.bottom(); ++y)
                std::fill_n(&surface[{rect.left(), y}], rect.width(), 0);
        }
    };
    forEachBlockingObject(definitions, level, close);
    for (const ItemArea& area :
         codes.needsItem ? itemAreasOf(definitions, level) : QList<ItemArea>())
        forEachCell(area.cells, [&](QPoint cell) { surface[cell] = codes.needsItem.value_or(0); });
    close(QRegion(level.bounds()) - export_marks::playedArea(level));
    return surface;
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

void forEachBlockingObject(const Definitions& definitions, const Level& level,
                           const std::function<void(const QRegion&)>& visit)
{
    const Placement placement(definitions, level);
    const BlockingRules rules(definitions, level);
    const QSet<QString> obstacles = definitions.legend.propKeys(true);
    const auto isObstacle = [&](const MapObject& object) {
        return object.isEntity() && obstacles.contains(object.type);
    };
    for (const PlacedLayer& placed : level.placedLayers()) {
        const auto* objects = placed.layer->as<ObjectLayer>();
        if (!objects)
            continue;
        const bool mayBlock = rules.mayBlockOn(placed.layer->id);
        if (!mayBlock && std::ranges::none_of(objects->base.list(), isObstacle) &&
            std::ranges::none_of(objects->paint, isObstacle))
            continue;
        for (const MapObject* object : ShownObjects(definitions.legend, level, *objects).all()) {
            if (isObstacle(*object))
                visit(placement.cellsOfEntity(*object, placed.offset) & level.bounds());
            else if (mayBlock && !object->isEntity() &&
                     rules.blocks(level, placed.layer->id, *object) &&
                     !definitions.legend.entityType(placement.entityKeyOf(*object)))
                visit(placement.cellsCoveredBy(*object, placed.offset));
        }
    }
}

} // namespace mapwright
