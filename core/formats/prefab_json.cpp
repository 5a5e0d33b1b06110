#include "core/formats/prefab_json.h"

#include "core/error.h"
#include "core/formats/text_map.h"
#include "core/model/limits.h"
#include "core/tr.h"

namespace mapwright {

namespace {

constexpr int greatestNumber = 100000;

QStringList prefabRoleNames()
{
    return {"main", "room", "corridor"};
}

/// In the order of sideSteps.
QStringList sideNames()
{
    return {"north", "east", "south", "west"};
}

Socket readSocket(const JsonNode& node, const Raster<Cell>& cells)
{
    Socket socket{node["at"].point(limits::levelSide),
                  sideSteps[node["facing"].oneOf<int>(sideNames())],
                  node["width"].integerOr(1, 1, limits::levelSide), node["tag"].textOr({})};
    forEachCell(socket.cells(), [&](QPoint cell) {
        if (cells.valueOr(cell, {}).isEmpty() || !cells.valueOr(cell + socket.facing, {}).isEmpty())
            node.fail(Tr::tr("the socket is not on the outline, facing outward"));
    });
    return socket;
}

QJsonObject writeSocket(const Socket& socket)
{
    QJsonObject object{
        {"at", toJson(socket.cell)},
        {"facing", sideNames()[std::ranges::find(sideSteps, socket.facing) - sideSteps.begin()]}};
    putUnless(object, "width", socket.width, 1);
    putUnless(object, "tag", socket.tag, "");
    return object;
}

} // namespace

Prefab readPrefab(const JsonNode& node, const Legend& legend)
{
    Prefab prefab{node["name"].word(), node["role"].oneOf<Prefab::Role>(prefabRoleNames()),
                  node["weight"].integerOr(1, 0, greatestNumber),
                  node["least"].integerOr(0, 0, greatestNumber)};
    if (node["greatest"].exists())
        prefab.greatestCount = node["greatest"].integer(prefab.leastCount, greatestNumber);
    if (node["turns"].exists()) {
        prefab.turns.clear();
        for (const JsonNode& turn : node["turns"].items())
            prefab.turns.append(turn.integer(0, 3));
        if (prefab.turns.isEmpty())
            node["turns"].fail(Tr::tr("at least one turn must be allowed"));
    }
    prefab.mirrors = node["mirrors"].flagOr(true);

    const QStringList lines = node["map"].texts();
    try {
        TextMap map = parseTextMap(legend, lines);
        prefab.cells = std::move(map.cells);
        prefab.entities = map.entities;
    } catch (const Error& error) {
        node["map"].fail(error.message());
    }
    for (const JsonNode& socket : node["sockets"].items())
        prefab.sockets.append(readSocket(socket, prefab.cells));
    return prefab;
}

QJsonObject writePrefab(const Prefab& prefab, const Legend& legend)
{
    QList<const MapObject*> entities;
    for (const MapObject& entity : prefab.entities)
        entities.append(&entity);
    QJsonObject object{
        {"name", prefab.name},
        {"role", prefabRoleNames()[int(prefab.role)]},
        {"map", QJsonArray::fromStringList(formatTextMap(legend, prefab.cells, entities))},
        {"sockets", toJsonArray(prefab.sockets, writeSocket)}};
    putUnless(object, "weight", prefab.weight, 1);
    putUnless(object, "least", prefab.leastCount, 0);
    if (prefab.greatestCount)
        object["greatest"] = *prefab.greatestCount;
    putUnless(object, "turns", toJsonArray(prefab.turns, std::identity()), QJsonArray{0, 1, 2, 3});
    putUnless(object, "mirrors", prefab.mirrors, true);
    return object;
}

} // namespace mapwright
