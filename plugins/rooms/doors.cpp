#include "doors.h"

#include "core/generate/toolkit/digger.h"
#include "core/grid/mask.h"
#include "core/grid/regions.h"

namespace mapwright::rooms {

namespace {

/// Returns the walkable locked cells that have a free neighbour.
std::vector<QPoint> lockedDoorsOf(Generation& generation)
{
    const Raster<quint8>& fixed = generation.fixed();
    const auto walkable = generation.legend().walkableTable();
    std::vector<QPoint> doors;
    forEachMarked(fixed, fixed.bounds(), [&](QPoint cell) {
        const auto isFree = [&](QPoint step) { return fixed.valueOr(cell + step, 1) == 0; };
        if ((fixed[cell] & Generation::Locked) != 0 && walkable[generation.cells()[cell].top()] &&
            std::ranges::any_of(sideSteps, isFree))
            doors.push_back(cell);
    });
    return doors;
}

} // namespace

int joinLockedDoors(Generation& generation, const QList<QRect>& obstacles)
{
    const std::vector<QPoint> doors = lockedDoorsOf(generation);
    if (doors.empty())
        return 0;
    const QRect all = generation.cells().bounds();
    Digger digger(generation,
                  {generation.terrain("floor"), Digger::defaultBridge(generation.legend()),
                   generation.terrain("wall")},
                  all);

    // Each door gets its own corridor, because no corridor may pass through a locked area.
    Raster<TunnelCost> tunnelCosts = digger.tunnelCosts();
    Raster<quint8> ends = digger.walkable();
    const auto avoid = [&](QPoint cell) {
        tunnelCosts[cell] = {};
        ends[cell] = 0;
    };
    forEachMarked(generation.fixed(), all, avoid);
    for (const QRect& obstacle : obstacles)
        forEachCell(obstacle & all, avoid);
    for (const QPoint door : doors)
        ends[door] = 1;
    const Network network = linkRegions(tunnelCosts, ends, [&](double) { generation.progress(1); });
    for (const Link& corridor : network.links)
        digger.dig(corridor.cells);
    forEachMarked(generation.fixed(), all, [&](QPoint cell) {
        if (digger.isWalkable(cell) && (generation.fixed()[cell] & Generation::Locked) != 0)
            digger.line(cell);
    });
    return int(network.links.size());
}

} // namespace mapwright::rooms
