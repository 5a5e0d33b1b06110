#include "stray_ways.h"

#include "catalogue.h"
#include "core/grid/regions.h"
#include "core/grid/steps.h"
#include "item_entities.h"
#include <algorithm>
#include <set>

namespace mapwright::graph {

namespace {

/// A stretch of floor outside the rooms.
struct SurveyedWay {
    std::set<int> rooms;
    std::optional<QPoint> lockedCell;
    bool isKnownStray = false;
};

/// Returns the index of the room that each cell is inside of, or -1.
Raster<int> roomsByCell(const QRect& bounds, const RoomGraph& graph, const Layout& layout,
                        const LockedAreas& locked)
{
    Raster<int> rooms(bounds, -1);
    for (int room = 0; room < graph.rooms.size(); ++room) {
        // The rectangle of a pinned room includes its locked passages.
        const QRect rect = locked.pins.contains(room)
                               ? locked.rooms.value(graph.rooms[room].name).cells()
                               : layout.rooms[room].rect();
        forEachCell(grown(rect, -1) & bounds, [&](QPoint cell) { rooms[cell] = room; });
    }
    return rooms;
}

std::vector<SurveyedWay> surveyWays(Generation& generation, const Raster<int>& rooms,
                                    const LockedAreas& locked)
{
    const Raster<quint8>& fixed = generation.fixed();
    const std::array<bool, 256> crossable = crossableTable(generation.legend());
    QSet<QPoint> blocked;
    for (const MapObject& object : generation.objects()) {
        if (const EntityType* type = generation.legend().entityType(object.type);
            type && type->blocks)
            forEachCell(object.cells(), [&](QPoint cell) { blocked.insert(cell); });
    }
    const auto isOpen = [&](QPoint cell) {
        return !blocked.contains(cell) && (fixed[cell] & Generation::Outside) == 0 &&
               crossable[generation.cells()[cell].top()];
    };
    Raster<quint8> between(fixed.bounds());
    forEachCell(fixed.bounds(),
                [&](QPoint cell) { between[cell] = quint8(rooms[cell] < 0 && isOpen(cell)); });
    const Regions regions(between);
    std::vector<SurveyedWay> ways(regions.count());
    for (int index = 0; index < regions.count(); ++index) {
        SurveyedWay& way = ways[index];
        regions.forEachCellOf(index, [&](QPoint cell) {
            if (fixed[cell] != 0)
                way.lockedCell = cell;
            way.isKnownStray = way.isKnownStray || locked.strayPassages.contains(cell);
            for (const QPoint step : sideSteps) {
                if (rooms.valueOr(cell + step, -1) >= 0 && isOpen(cell + step))
                    way.rooms.insert(rooms[cell + step]);
            }
        });
    }
    return ways;
}

} // namespace

QList<QPoint> findStrayWays(Generation& generation, const RoomGraph& graph, const Layout& layout,
                            const LockedAreas& locked)
{
    if (locked.pins.isEmpty() && locked.annexes.empty())
        return locked.strayPassages;
    std::vector<SurveyedWay> ways = surveyWays(
        generation, roomsByCell(generation.fixed().bounds(), graph, layout, locked), locked);
    // The corridors that were just drawn claim their connections first.
    std::ranges::stable_sort(ways, {},
                             [](const SurveyedWay& way) { return way.lockedCell.has_value(); });
    QList<std::set<int>> unclaimed;
    for (const RoomGraph::Connection& connection : graph.connections)
        unclaimed.append(std::set{connection.from, connection.to});
    QList<QPoint> strays = locked.strayPassages;
    for (const SurveyedWay& way : ways) {
        if (way.rooms.size() > 1 && !way.isKnownStray && !unclaimed.removeOne(way.rooms) &&
            way.lockedCell)
            strays.append(*way.lockedCell);
    }
    return strays;
}

} // namespace mapwright::graph
