#include "core/model/map_content.h"
#include "core/base/random.h"
#include "core/grid/bands.h"
#include "core/model/checksums.h"

#include <QHash>
#include <QSet>
#include <libdeflate.h>
#include <span>

namespace mapwright {

namespace {

MapObject placeOnly(const MapObject& object)
{
    return {.origin = object.origin,
            .type = object.type,
            .position = object.position,
            .size = object.size};
}

} // namespace

Patch Patch::between(const MapContent& before, const MapContent& after)
{
    Patch patch;
    for (const QRect& rect : after.cells.differences(before.cells)) {
        forEachCell(rect, [&](QPoint at) {
            if (const Cell cell = after.cells.at(at); cell != before.cells.at(at))
                patch.cells.append({at, cell});
        });
    }
    if (before.objects == after.objects)
        return patch;

    QHash<QString, const MapObject*> unmatched;
    for (const MapObject& object : before.objects)
        unmatched.insert(object.origin, &object);
    for (const MapObject& object : after.objects) {
        const MapObject* old = unmatched.take(object.origin);
        if (!old)
            patch.added.append(object);
        else if (old->position != object.position || old->size != object.size)
            patch.moved.append(placeOnly(object));
    }
    for (const MapObject& object : before.objects) {
        if (unmatched.contains(object.origin))
            patch.removed.append(placeOnly(object));
    }
    return patch;
}

namespace {

/// Unites halves, because adding one cell at a time would copy the region each time.
QRegion unitedCells(std::span<const QPoint> cells)
{
    if (cells.size() <= 1)
        return cells.empty() ? QRegion() : QRect(cells.front(), cells.front());
    return unitedCells(cells.first(cells.size() / 2)) +
           unitedCells(cells.subspan(cells.size() / 2));
}

} // namespace

QRegion Patch::area() const
{
    std::vector<QPoint> changed;
    for (const CellChange& change : cells)
        changed.push_back(change.at);
    for (const MapObject& object : added + moved + removed)
        changed.push_back(object.cell());

    std::ranges::sort(changed, {}, [](QPoint cell) { return std::pair(cell.y(), cell.x()); });
    return unitedCells(changed);
}

void Patch::applyTo(MapContent& content) const
{
    for (const CellChange& change : cells)
        content.cells.set(change.at, change.cell);
    if (added.isEmpty() && moved.isEmpty() && removed.isEmpty())
        return;

    QSet<QString> removedOrigins;
    for (const MapObject& object : removed + added)
        removedOrigins.insert(object.origin);
    QHash<QString, const MapObject*> places;
    for (const MapObject& object : moved)
        places.insert(object.origin, &object);
    content.objects.removeIf(
        [&](const MapObject& object) { return removedOrigins.contains(object.origin); });
    for (MapObject& object : content.objects) {
        if (const MapObject* place = places.value(object.origin)) {
            object.position = place->position;
            object.size = place->size;
        }
    }
    content.objects += added;
}

quint64 checksumOfCells(const Grid<Cell>& cells)
{
    quint32 sum = 0;
    forEachBand(cells.bounds(), [&](const QRect& band) {
        const Raster<Cell> rows = cells.read(band);
        sum = libdeflate_crc32(sum, rows.values().data(), rows.values().size_bytes());
    });
    return Random::hash(cells.size().width(), sum);
}

quint64 checksumOfCells(const Raster<Cell>& cells)
{
    return Random::hash(cells.width(),
                        libdeflate_crc32(0, cells.values().data(), cells.values().size_bytes()));
}

quint64 checksumOfObjects(const QList<MapObject>& objects)
{
    // Use a sum, because a level stores entities and shapes separately and so loses their order.
    quint64 sum = 0;
    for (const MapObject& object : objects) {
        const QRect box = object.bounds().toAlignedRect();
        sum += Random::hash(Random::hash(box.left(), box.top()),
                            Random::hash(box.width(), box.height()));
    }
    return sum;
}

quint64 checksumOf(const MapContent& content)
{
    return checksumOfCells(content.cells) + checksumOfObjects(content.objects);
}

} // namespace mapwright
