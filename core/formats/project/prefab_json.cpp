#include "core/formats/project/prefab_json.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/project/json_fields.h"
#include "core/formats/project/object_json.h"
#include "core/formats/project/recipe_json.h"
#include "core/formats/text_map.h"
#include "core/formats/value_names.h"
#include "core/prefabs/prefab_level.h"

namespace mapwright {

namespace {

/// Returns the record of a prefab, without its drawing. A socket that is not on the outline is
/// accepted, because an unfinished prefab may be saved.
const auto& prefabRecord()
{
    using namespace fields;
    const Codec facing{
        [](QPoint step) {
            return directionNames[std::ranges::find(sideSteps, step) - sideSteps.begin()];
        },
        [](const JsonNode& node) { return sideSteps[node.oneOf<int>(directionNames)]; }};
    static const Record socket{Field{"at", &Socket::cell, point(limits::levelSide), Required},
                               Field{"facing", &Socket::facing, facing, Required},
                               Field{"width", &Socket::width, whole(1, maxPrefabSide)},
                               Field{"tag", &Socket::tag, text}};
    static const Record rule{
        Field{"farthest", &PlacementRule::isFarthest, flag},
        Field{"minDepth", &PlacementRule::minDepth, whole(0, maxPrefabNumber)},
        Field{"maxDepth", &PlacementRule::maxDepth, optional(whole(1, maxPrefabNumber))}};
    static const Record part{
        Field{"chance", &RandomPart::chance, whole(0, 100), Written},
        Field{"cells", &RandomPart::cells, Codec{writeArea, readArea}, Required}};
    static const Record record{
        Field{"name", &Prefab::name, word, Required},
        Field{"role", &Prefab::role, choice<Prefab::Role>({"main", "room", "corridor"}), Required},
        Field{"weight", &Prefab::weight, whole(0, maxPrefabNumber)},
        Field{"least", &Prefab::minCount, whole(0, maxPrefabNumber)},
        Field{"greatest", &Prefab::maxCount, optional(whole(0, maxPrefabNumber))},
        Field{"turns", &Prefab::turns, listOf(whole(0, 3))},
        Field{"mirrors", &Prefab::mirrors, flag},
        Field{"tags", &Prefab::tags, texts},
        Field{"placement", &Prefab::rule, rule},
        Field{"view", &Prefab::view, choice<View>(viewNames)},
        Field{"randomParts", &Prefab::randomParts, listOf(part)},
        Field{"sockets", &Prefab::sockets, listOf(socket), Written}};
    return record;
}

TextMap readPrefabRows(const JsonNode& node, const Legend& legend)
{
    const QStringList lines = node.texts();
    const auto isTooLong = [](const QString& line) { return line.toUcs4().size() > maxPrefabSide; };
    if (lines.size() > maxPrefabSide || std::ranges::any_of(lines, isTooLong))
        node.fail(Tr::tr("a prefab is at most %1×%1 cells").arg(maxPrefabSide));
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
    if (const Grid<TileRef> tiles = readTiles(node["tiles"], prefab.cells.size());
        !tiles.usedBounds().isEmpty())
        prefab.tiles = tiles.read(tiles.bounds());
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

/// Writes one character per cell if that loses nothing. Otherwise writes the ground and the
/// entities separately.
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
    Grid<TileRef> tiles(prefab.cells.size());
    tiles.write(prefab.tiles);
    putUnless(object, "tiles", writeTiles(tiles), QJsonArray());
}

} // namespace

Prefab readPrefab(const JsonNode& node, const Legend& legend, const QDir& folder)
{
    Prefab prefab = prefabRecord().read(node, folder);
    if (prefab.maxCount)
        node["greatest"].integer(prefab.minCount, maxPrefabNumber);
    if (prefab.rule.maxDepth)
        node["placement"]["maxDepth"].integer(prefab.rule.minDepth, maxPrefabNumber);
    if (prefab.turns.isEmpty())
        node["turns"].fail(Tr::tr("at least one turn must be allowed"));
    readDrawing(prefab, node, legend, folder);
    QRegion free(prefab.cells.bounds());
    for (const RandomPart& part : std::as_const(prefab.randomParts)) {
        if (part.cells.isEmpty() || !(part.cells - free).isEmpty())
            node["randomParts"].fail(Tr::tr("each part needs cells of its own, inside the map"));
        free -= part.cells;
    }
    return prefab;
}

QJsonObject writePrefab(const Prefab& prefab, const Legend& legend, const QDir& folder)
{
    QJsonObject object = prefabRecord().write(prefab, folder);
    writeDrawing(object, prefab, legend, folder);
    return object;
}

} // namespace mapwright
