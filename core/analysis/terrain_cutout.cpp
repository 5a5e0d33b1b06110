#include "core/analysis/terrain_cutout.h"

namespace mapwright {

TerrainCutout::TerrainCutout(const NavGrid& grid, const QRect& wanted)
    : area(wanted & grid.sideTerrain().bounds()),
      terrain(Raster<SideKind>(area.size() + grid.bodyAt({}).size() - QSize(1, 1)), grid.movement())
{
    constexpr quint8 kept = SideTerrain::obstacles | SideTerrain::holds;
    forEachCell(area, [&](QPoint at) {
        terrain.add(at - area.topLeft(), SideTerrain::Bit(grid.sideTerrain().at(at) & kept));
    });
}

QRect ledgeAt(const SideTerrain& terrain, QPoint foothold)
{
    QRect ledge(foothold, foothold);
    while (terrain.isFoothold(ledge.topLeft() - QPoint(1, 0)))
        ledge.setLeft(ledge.left() - 1);
    while (terrain.isFoothold(ledge.topRight() + QPoint(1, 0)))
        ledge.setRight(ledge.right() + 1);
    return ledge;
}

} // namespace mapwright
