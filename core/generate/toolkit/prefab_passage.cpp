#include "core/generate/toolkit/prefab_passage.h"

#include "core/grid/steps.h"
#include <algorithm>

namespace mapwright {

namespace {

bool holdsEverywhere(const Raster<quint8>& mask, const QRect& rect)
{
    bool holds = true;
    forEachCell(rect, [&](QPoint cell) { holds = holds && mask.valueOr(cell, 0) != 0; });
    return holds;
}

/// Returns 1 for the walkable cells that are neither on the outline nor under an obstacle.
Raster<quint8> openCellsOf(const Prefab& prefab, const Legend& legend)
{
    const auto walkable = legend.walkableTable();
    Raster<quint8> open(prefab.cells.bounds());
    forEachCell(open.bounds(), [&](QPoint cell) {
        open[cell] =
            walkable[prefab.cells[cell].top()] && std::ranges::none_of(sideSteps, [&](QPoint step) {
                return prefab.cells.valueOr(cell + step, {}).isEmpty();
            });
    });
    for (const MapObject& entity : prefab.entities) {
        const EntityType* type = legend.entityType(entity.type);
        if (type && (type->blocks || type->role == EntityType::Role::LockedDoor ||
                     type->role == EntityType::Role::OneWay))
            forEachCell(entity.cells() & open.bounds(), [&](QPoint cell) { open[cell] = 0; });
    }
    return open;
}

/// Returns the largest connected set of the places where the character's top left cell can be.
std::vector<QPoint> largestAreaIn(const Raster<quint8>& open, QSize body)
{
    Raster<quint8> isLeft(open.bounds());
    forEachCell(open.bounds(), [&](QPoint cell) {
        isLeft[cell] = holdsEverywhere(open, {cell, body});
    });
    std::vector<QPoint> largest;
    forEachCell(open.bounds(), [&](QPoint first) {
        if (std::exchange(isLeft[first], 0) == 0)
            return;
        std::vector area{first};
        for (std::size_t next = 0; next < area.size(); ++next) {
            for (const QPoint step : sideSteps) {
                const QPoint cell = area[next] + step;
                if (isLeft.contains(cell) && std::exchange(isLeft[cell], 0) != 0)
                    area.push_back(cell);
            }
        }
        if (area.size() > largest.size())
            largest = std::move(area);
    });
    return largest;
}

} // namespace

PrefabPassage passageOf(const Prefab& prefab, const Legend& legend, int width)
{
    const QSize body(width, width);
    PrefabPassage passage{Raster<quint8>(prefab.cells.bounds()), {}};
    Raster<quint8> isPosition(prefab.cells.bounds());
    for (const QPoint position : largestAreaIn(openCellsOf(prefab, legend), body)) {
        isPosition[position] = 1;
        forEachCell(QRect(position, body), [&](QPoint cell) { passage.floor[cell] = 1; });
    }

    const auto isUsable = [&](const Socket& door) {
        const QPoint inside =
            door.cell - door.facing * (door.facing.x() + door.facing.y() > 0 ? width : 1);
        bool usable = isPosition.valueOr(inside, 0) != 0;
        forEachCell(door.cells(), [&](QPoint cell) {
            usable = usable && prefab.cells.valueOr(cell + door.facing, {}).isEmpty();
        });
        return usable && std::ranges::none_of(passage.doors, [&](const Socket& other) {
                   return other.cells().adjusted(-1, -1, 1, 1).intersects(door.cells());
               });
    };
    for (const Socket& socket : prefab.sockets) {
        const QPoint along(std::abs(socket.facing.y()), std::abs(socket.facing.x()));
        const int spare = socket.width - width;
        for (int tried = 0; tried <= std::abs(spare); ++tried) {
            // The first try is centred on the socket.
            const int shift = (std::abs(spare) / 2 + tried) % (std::abs(spare) + 1);
            const Socket door{socket.cell + along * (spare < 0 ? -shift : shift), socket.facing,
                              width, socket.tag};
            if (isUsable(door)) {
                passage.doors.push_back(door);
                break;
            }
        }
    }
    return passage;
}

} // namespace mapwright
