#include "core/formats/project/edit_lists.h"

#include "core/base/limits.h"
#include "core/base/stable_hash.h"
#include "core/formats/project/object_json.h"

#include <list>

namespace mapwright {

namespace {

constexpr QStringView dividerStart = u"-- ";

/// With these two values, cells get different slots if they are within an 11×11 square, or less
/// than 127 cells apart in a row or a column.
constexpr int objectSlots = 127;
constexpr int slotsPerRow = 11;

QString divider(const QString& owner, const QString& slot)
{
    return dividerStart.toString() + owner + ", " + slot;
}

int slotOfOrigin(const QString& origin)
{
    return int(stableHash(origin) % objectSlots);
}

/// Returns the object's slot. An edited copy keeps its slot when it moves, so that two edits of one
/// entity cause a merge conflict.
int slotOf(const MapObject& object)
{
    if (!object.origin.isEmpty())
        return slotOfOrigin(object.origin);
    const QPoint cell = object.cell();
    return ((cell.x() + slotsPerRow * cell.y()) % objectSlots + objectSlots) % objectSlots;
}

struct LinkedObject {
    MapObject object;
    int before = 0;
};

QList<MapObject> inDrawingOrder(QList<LinkedObject> objects)
{
    std::ranges::sort(objects, {}, [](const LinkedObject& linked) { return linked.object.id; });
    std::list<MapObject> ordered;
    QHash<int, std::list<MapObject>::iterator> places;
    for (const LinkedObject& linked : std::as_const(objects))
        places[linked.object.id] =
            ordered.insert(places.value(linked.before, ordered.end()), linked.object);
    return {ordered.begin(), ordered.end()};
}

} // namespace

bool isDivider(const QJsonValue& item)
{
    return item.toString().startsWith(dividerStart);
}

QList<JsonNode> editsIn(const JsonNode& list)
{
    QList<JsonNode> items = list.items();
    items.removeIf([](const JsonNode& item) { return isDivider(item.value()); });
    return items;
}

QJsonArray writeRowEdits(const QString& owner, int height, const QJsonObject& grids)
{
    QList<QJsonObject> rows(height);
    for (const QString& key : grids.keys()) {
        for (int y = 0; const QJsonValue text : grids[key].toArray())
            putUnless(rows[y++], key, text, "");
    }
    QJsonArray list;
    for (int y = 0; y < height; ++y) {
        list.append(divider(owner, "row " + QString::number(y)));
        if (rows[y].isEmpty())
            continue;
        rows[y]["y"] = y;
        list.append(rows[y]);
    }
    list.append(divider(owner, "end"));
    return list;
}

QJsonArray writeObjectEdits(const QString& owner, const ObjectLayer& layer, int nextObjectId,
                            const QDir& folder)
{
    QList<int> ids;
    for (const MapObject& object : layer.paint)
        ids.append(object.id);
    const QList<int> links = drawingOrderLinks(ids);

    QList<QList<QJsonObject>> editsBySlot(objectSlots);
    for (qsizetype index = 0; const MapObject& object : layer.paint) {
        QJsonObject json = writeObject(object, folder);
        putUnless(json, "before", links[index++], 0);
        editsBySlot[slotOf(object)].append(json);
    }
    QStringList deleted = layer.deleted.values();
    deleted.sort();
    for (const QString& origin : std::as_const(deleted))
        editsBySlot[slotOfOrigin(origin)].append(QJsonObject{{"deleted", origin}});
    if (nextObjectId != 0)
        editsBySlot[nextObjectId % objectSlots].append(QJsonObject{{"nextObjectId", nextObjectId}});

    QJsonArray list;
    for (int slot = 0; slot < objectSlots; ++slot) {
        list.append(divider(owner, QString::number(slot)));
        for (const QJsonObject& edit : editsBySlot.at(slot))
            list.append(edit);
    }
    list.append(divider(owner, "end"));
    return list;
}

void readObjectEdits(const JsonNode& list, ObjectLayer& layer, int& nextObjectId,
                     const QDir& folder)
{
    QList<LinkedObject> objects;
    for (const JsonNode& edit : editsIn(list)) {
        if (edit["deleted"].exists()) {
            layer.deleted.insert(edit["deleted"].text());
        } else if (edit["nextObjectId"].exists()) {
            nextObjectId = std::max(nextObjectId, edit["nextObjectId"].integer(1, limits::id));
        } else {
            nextObjectId = std::max(nextObjectId, edit["id"].integer(1, limits::id - 1) + 1);
            objects.append({readObject(edit, folder), edit["before"].integerOr(0, 1, limits::id)});
        }
    }
    layer.paint = inDrawingOrder(std::move(objects));
}

QList<int> drawingOrderLinks(const QList<int>& ids)
{
    // Each id links to the nearest smaller id that follows it.
    QList<int> links(ids.size());
    QList<int> following;
    for (qsizetype index = ids.size() - 1; index >= 0; --index) {
        while (!following.isEmpty() && following.last() >= ids[index])
            following.removeLast();
        links[index] = following.value(following.size() - 1);
        following.append(ids[index]);
    }
    return links;
}

} // namespace mapwright
