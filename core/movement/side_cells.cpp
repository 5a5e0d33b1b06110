#include "core/movement/side_cells.h"

#include "core/grid/bands.h"
#include "core/movement/surface.h"

namespace mapwright {

SideKind passableKindOf(const Terrain& terrain)
{
    const SideKind kind = terrain.sideKind();
    if (ItemRules::in(terrain.fields).needs.isEmpty())
        return kind;
    if (kind == SideKind::Solid)
        return SideKind::Platform;
    return kind == SideKind::Deadly ? SideKind::Air : kind;
}

Raster<SideKind> sideCellsOf(const Definitions& definitions, const Level& level)
{
    std::array<SideKind, 256> kindOf{};
    for (const Terrain& terrain : definitions.legend.terrains)
        kindOf[terrain.id] = passableKindOf(terrain);
    Raster<SideKind> kinds(level.size);
    forEachBand(level.bounds(), [&](const QRect& band) {
        const Raster<Cell> cells = drawnTerrain(level, band);
        std::ranges::transform(cells.values(), &kinds[band.topLeft()],
                               [&](Cell cell) { return kindOf[cell.top()]; });
    });
    forEachBlockingObject(definitions, level, [&](const QRegion& cells) {
        forEachCell(cells, [&](QPoint cell) { kinds[cell] = SideKind::Solid; });
    });
    if (level.hasBlockingTiles()) {
        const Raster<quint8> isOpen = surfaceOf(definitions, level, {1, 1, 1});
        forEachCell(level.bounds(), [&](QPoint cell) {
            if (isOpen[cell] == 0 && kinds[cell] == SideKind::Air)
                kinds[cell] = SideKind::Solid;
        });
    }
    return kinds;
}

} // namespace mapwright
