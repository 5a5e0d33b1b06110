#include "caverns.h"

#include "core/generate/toolkit/digger.h"
#include "core/generate/toolkit/level_queries.h"
#include "core/generate/toolkit/side_ground.h"
#include "core/grid/regions.h"

namespace mapwright::climbing {

namespace {

/// Returns the cells that belong to the shape. The emptiness around it is left out.
Raster<quint8> openCellsOf(Generation& generation)
{
    Raster<quint8> open = SideGround(generation).openCells();
    const Regions regions(open);
    for (int number = 0; number < regions.count(); ++number) {
        bool isEmpty = true;
        regions.forEachCellOf(
            number, [&](QPoint at) { isEmpty = isEmpty && generation.cells()[at].isEmpty(); });
        if (isEmpty)
            regions.forEachCellOf(number, [&](QPoint at) { open[at] = 0; });
    }
    return open;
}

std::vector<bool> regionsWithEntities(const Generation& generation, const Regions& regions,
                                      Body body)
{
    std::vector<bool> hasEntity(regions.count());
    for (const MapObject& object : generation.objects()) {
        forEachCell(needsReaching(generation.legend(), object) ? body.positionsOver(object.cells())
                                                               : QRect(),
                    [&](QPoint at) {
                        if (const int number = regions.at(at); number >= 0)
                            hasEntity[number] = true;
                    });
    }
    return hasEntity;
}

void fillPockets(Generation& generation, Digger& digger)
{
    const Regions regions(openCellsOf(generation));
    const std::vector<bool> hasEntity = regionsWithEntities(generation, regions, {});
    const int largest = regions.largest();
    const int smallest = generation.integer("cavern");
    for (int number = 0; number < regions.count(); ++number) {
        bool mayFill =
            number != largest && !hasEntity[number] && regions.all()[number].cellCount < smallest;
        if (mayFill)
            regions.forEachCellOf(number, [&](QPoint at) {
                mayFill = mayFill && digger.isFree(at) && digger.isWalkable(at);
            });
        if (mayFill)
            digger.fillPocket(regions.all()[number].first);
    }
}

} // namespace

bool joinCaverns(Generation& generation)
{
    const Raster<Cell> before = generation.cells();
    const Body body = bodyOf(generation);
    const Terrain* wall = generation.legend().terrainWith(Terrain::Role::Wall);
    Digger digger(generation,
                  {.wall = wall ? wall->id : TerrainId(0),
                   .width = std::max(body.width, 2),
                   .wander = Share(50),
                   .body = body},
                  before.bounds());
    fillPockets(generation, digger);

    const Regions regions(generation.movementModel().centredPositions(openCellsOf(generation)));
    const std::vector<bool> hasEntity = regionsWithEntities(generation, regions, body);
    const int smallest = generation.integer("cavern");
    Raster<int> groups(before.bounds(), -1);
    int count = 0;
    for (int number = 0; number < regions.count(); ++number) {
        if (!hasEntity[number] && regions.all()[number].cellCount < smallest)
            continue;
        regions.forEachCellOf(number, [&](QPoint at) { groups[at] = count; });
        ++count;
    }
    if (count > 1) {
        Raster<TunnelCost> costs = digger.tunnelCosts();
        forEachCell(costs.bounds(),
                    [&](QPoint at) { costs[at] = groups[at] < 0 ? costs[at] : TunnelCost{1}; });
        const Network network = cheapestLinks(
            costs, groups, count, {}, [&](double done) { generation.progress(0.1 * done); });
        for (const Link& tunnel : network.links)
            digger.dig(tunnel.cells);
    }
    return generation.cells() != before;
}

} // namespace mapwright::climbing
