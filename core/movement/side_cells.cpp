#include "core/movement/side_cells.h"

#include "core/grid/bands.h"
#include "core/model/shown_objects.h"
#include "core/movement/drawn_tiles.h"
#include "core/movement/export_marks.h"
#include "core/movement/item_areas.h"
#include "core/movement/named_kinds.h"
#include "core/movement/placement.h"
#include "core/movement/surface.h"

namespace mapwright {

namespace {

SideKind opened(SideKind kind)
{
    if (kind == SideKind::Solid)
        return SideKind::Platform;
    return kind == SideKind::Deadly ? SideKind::Air : kind;
}

void cover(SideKind& cell, SideKind kind)
{
    // In the order of SideKind.
    constexpr std::array priorities{0, 5, 2, 3, 1, 4};
    if (priorities[int(kind)] > priorities[int(cell)])
        cell = kind;
}

/// Puts the kinds of a level's terrain, tiles and objects together.
class SideCells {
public:
    SideCells(const Definitions& definitions, const Level& level)
        : m_definitions(definitions), m_level(level), m_placement(definitions, level),
          m_named(definitions, level), m_kinds(level.size)
    {
    }

    Raster<SideKind> read(const std::function<SideKind(const Terrain&)>& kindOfTerrain)
    {
        std::array<SideKind, 256> kindOf{};
        for (const Terrain& terrain : m_definitions.legend.terrains)
            kindOf[terrain.id] = kindOfTerrain(terrain);
        const bool doTilesCount = m_level.hasBlockingTiles() || namesKinds(m_level);
        forEachBand(m_level.bounds(), [&](const QRect& band) {
            const Raster<Cell> cells = drawnTerrain(m_level, band);
            std::ranges::transform(cells.values(), &m_kinds[band.topLeft()],
                                   [&](Cell cell) { return kindOf[cell.top()]; });
            if (doTilesCount)
                addTiles(cells);
        });
        for (const PlacedLayer& placed : m_level.placedLayers()) {
            if (const auto* objects = placed.layer->as<ObjectLayer>())
                addObjects(placed, *objects, doTilesCount);
        }
        addSurroundings();
        return std::move(m_kinds);
    }

private:
    void addTiles(const Raster<Cell>& band)
    {
        Raster<quint8> hasTile(band.bounds());
        for (const PlacedLayer& placed : m_level.placedLayers()) {
            if (export_marks::isLevelTileLayer(*placed.layer))
                addLayer(placed, hasTile);
        }
        if (m_level.rules.conventions.emptyCell != Conventions::EmptyCell::Blocked)
            return;
        forEachCell(band.bounds(), [&](QPoint at) {
            if (band[at].isEmpty() && hasTile[at] == 0)
                m_kinds[at] = SideKind::Solid;
        });
    }

    void addLayer(const PlacedLayer& placed, Raster<quint8>& hasTile)
    {
        forEachDrawnTile(
            m_placement, placed, hasTile.bounds(),
            [&](TileRef tile) { return m_named.kindOf(placed.layer->id, tile); },
            [&](QPoint cell, SideKind kind) {
                hasTile[cell] = 1;
                cover(m_kinds[cell], kind);
            });
    }

    void addObjects(const PlacedLayer& placed, const ObjectLayer& layer, bool doShapesCount)
    {
        const QSet<QString> obstacles = m_definitions.legend.propKeys(true);
        for (const MapObject* object : ShownObjects(m_definitions.legend, m_level, layer).all()) {
            SideKind kind =
                doShapesCount ? m_named.kindOf(m_level, placed.layer->id, *object) : SideKind::Air;
            if (kind == SideKind::Air && object->isEntity() && obstacles.contains(object->type))
                kind = SideKind::Solid;
            if (kind == SideKind::Air)
                continue;
            // Platforms, ladders and spikes are often drawn too thin to cover a cell's centre.
            const QRegion cells = kind == SideKind::Solid && !object->isEntity()
                                      ? m_placement.cellsCoveredBy(*object, placed.offset)
                                      : m_placement.cellsOfEntity(*object, placed.offset);
            forEachCell(cells & m_level.bounds(), [&](QPoint cell) { cover(m_kinds[cell], kind); });
        }
    }

    /// Makes the cells that an export has added act like the edges of the level.
    void addSurroundings()
    {
        const QRect played = export_marks::playedArea(m_level);
        forEachCell(QRegion(m_level.bounds()) - played, [&](QPoint cell) {
            const bool isBelow = cell.y() > played.bottom() && cell.x() >= played.left() &&
                                 cell.x() <= played.right();
            m_kinds[cell] = isBelow ? SideKind::Deadly : SideKind::Solid;
        });
    }

    const Definitions& m_definitions;
    const Level& m_level;
    Placement m_placement;
    NamedKinds m_named;
    Raster<SideKind> m_kinds;
};

} // namespace

SideKind passableKindOf(const Terrain& terrain)
{
    return ItemRules::in(terrain.fields).needs.isEmpty() ? terrain.sideKind()
                                                         : opened(terrain.sideKind());
}

Raster<SideKind> sideCellsOf(const Definitions& definitions, const Level& level)
{
    Raster<SideKind> kinds = SideCells(definitions, level).read(passableKindOf);
    for (const ItemArea& area : itemAreasOf(definitions, level))
        forEachCell(area.cells, [&](QPoint cell) { kinds[cell] = opened(kinds[cell]); });
    return kinds;
}

Raster<SideKind> sideCellsWithoutItems(const Definitions& definitions, const Level& level)
{
    return SideCells(definitions, level).read(&Terrain::sideKind);
}

} // namespace mapwright
