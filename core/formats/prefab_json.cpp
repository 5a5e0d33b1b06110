#include "core/formats/prefab_json.h"

#include "core/error.h"
#include "core/formats/object_json.h"
#include "core/formats/text_map.h"
#include "core/model/limits.h"
#include "core/prefabs/sheet.h"
#include "core/tr.h"

namespace mapwright {

namespace {

QStringList prefabRoleNames()
{
    return {"main", "room", "corridor"};
}

/// In the order of sideSteps.
QStringList sideNames()
{
    return {"north", "east", "south", "west"};
}

/// One that is off the outline is read all the same: a prefab may be saved half drawn.
Socket readSocket(const JsonNode& node)
{
    return {node["at"].point(limits::levelSide), sideSteps[node["facing"].oneOf<int>(sideNames())],
            node["width"].integerOr(1, 1, greatestPrefabSide), node["tag"].textOr({})};
}

TextMap readPrefabRows(const JsonNode& node, const Legend& legend)
{
    const QStringList lines = node.texts();
    const auto isTooLong = [](const QString& line) {
        return line.toUcs4().size() > greatestPrefabSide;
    };
    if (lines.size() > greatestPrefabSide || std::ranges::any_of(lines, isTooLong))
        node.fail(Tr::tr("a prefab is at most %1×%1 cells").arg(greatestPrefabSide));
    try {
        return parseTextMap(legend, lines);
    } catch (const Error& error) {
        node.fail(error.message());
    }
}

void readDrawing(Prefab& prefab, const JsonNode& node, const Legend& legend, const QDir& folder)
{
    TextMap map = readPrefabRows(node["map"], legend);
    prefab.cells = std::move(map.cells);
    prefab.entities = forPrefab(map.entities + readObjects(node["entities"], folder));
    if (!std::ranges::all_of(prefab.entities, &MapObject::isEntity))
        node["entities"].fail(Tr::tr("a prefab holds only entities"));
    if (!node["ground"].exists())
        return;
    const Raster<Cell> ground = readPrefabRows(node["ground"], legend).cells;
    if (ground.size() != prefab.cells.size())
        node["ground"].fail(Tr::tr("it must be as large as the map"));
    forEachCell(ground.bounds(), [&](QPoint cell) {
        if (prefab.cells[cell].feature != 0)
            prefab.cells[cell].ground = ground[cell].top();
    });
}

bool readsBackAs(const Prefab& prefab, const QStringList& lines, const Legend& legend)
{
    try {
        const TextMap map = parseTextMap(legend, lines);
        return map.cells == prefab.cells && map.entities == prefab.entities;
    } catch (const Error&) {
        return false;
    }
}

/// One character for each cell if that says it all, and else the ground and the entities apart.
void writeDrawing(QJsonObject& object, const Prefab& prefab, const Legend& legend,
                  const QDir& folder)
{
    QList<const MapObject*> entities;
    for (const MapObject& entity : prefab.entities)
        entities.append(&entity);
    QStringList lines = formatTextMap(legend, prefab.cells, entities);
    if (!readsBackAs(prefab, lines, legend)) {
        lines = formatTextMap(legend, prefab.cells, {});
        Raster<Cell> ground = prefab.cells;
        for (Cell& cell : ground.values())
            cell.feature = 0;
        if (ground != prefab.cells)
            object["ground"] = QJsonArray::fromStringList(formatTextMap(legend, ground, {}));
        putUnless(object, "entities", writeObjects(prefab.entities, folder), QJsonArray());
    }
    object["map"] = QJsonArray::fromStringList(lines);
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

Prefab readPrefab(const JsonNode& node, const Legend& legend, const QDir& folder)
{
    Prefab prefab{node["name"].word(), node["role"].oneOf<Prefab::Role>(prefabRoleNames()),
                  node["weight"].integerOr(1, 0, greatestPrefabNumber),
                  node["least"].integerOr(0, 0, greatestPrefabNumber)};
    if (node["greatest"].exists())
        prefab.greatestCount = node["greatest"].integer(prefab.leastCount, greatestPrefabNumber);
    if (node["turns"].exists()) {
        prefab.turns.clear();
        for (const JsonNode& turn : node["turns"].items())
            prefab.turns.append(turn.integer(0, 3));
        if (prefab.turns.isEmpty())
            node["turns"].fail(Tr::tr("at least one turn must be allowed"));
    }
    prefab.mirrors = node["mirrors"].flagOr(true);

    readDrawing(prefab, node, legend, folder);
    for (const JsonNode& socket : node["sockets"].items())
        prefab.sockets.append(readSocket(socket));
    return prefab;
}

QJsonObject writePrefab(const Prefab& prefab, const Legend& legend, const QDir& folder)
{
    QJsonObject object{{"name", prefab.name},
                       {"role", prefabRoleNames()[int(prefab.role)]},
                       {"sockets", toJsonArray(prefab.sockets, writeSocket)}};
    writeDrawing(object, prefab, legend, folder);
    putUnless(object, "weight", prefab.weight, 1);
    putUnless(object, "least", prefab.leastCount, 0);
    if (prefab.greatestCount)
        object["greatest"] = *prefab.greatestCount;
    putUnless(object, "turns", toJsonArray(prefab.turns, std::identity()), QJsonArray{0, 1, 2, 3});
    putUnless(object, "mirrors", prefab.mirrors, true);
    return object;
}

} // namespace mapwright
