#include "tests/cli/past_limits.h"
#include "tests/core/fixtures.h"

namespace mapwright::test {

namespace {

constexpr int mebibyte = 1 << 20;

/// Returns `count` copies of `item` with commas between them. `#` stands for a copy's number.
QByteArray numbered(const QByteArray& item, int count)
{
    QByteArrayList items;
    for (int number = 1; number <= count; ++number)
        items.append(QByteArray(item).replace('#', QByteArray::number(number)));
    return items.join(',');
}

/// `%1` in the command stands for the file.
auto rowsFor(const QString& command, int status = 2)
{
    return [=](const char* name, const QByteArray& bytes, const QString& cause) {
        QTest::newRow(name) << bytes << QString(command).replace("%1", name) << cause << status;
    };
}

void addLdtkRows()
{
    const auto row = rowsFor("export %1 -o out.png");
    const auto ldtk = [](const QByteArray& definitions, const QByteArray& levels) {
        return QByteArray(
            R"({"jsonVersion": "1.5.3", "iid": "a", "defaultGridSize": 16, "defs": {)" +
            definitions + R"(}, "levels": [)" + levels + "]}");
    };
    const auto level = [](int cells, const QByteArray& layers = {}) {
        const QByteArray pixels = QByteArray::number(16 * cells);
        return QByteArray(
            R"({"identifier": "a#", "iid": "a#", "worldX": 0, "worldY": 0, "pxWid": )" + pixels +
            R"(, "pxHei": )" + pixels + R"(, "layerInstances": [)" + layers + "]}");
    };
    const auto rules = [](int count) {
        return QByteArray(
            R"("tilesets": [{"uid": 1, "identifier": "a", "pxWid": 8, "pxHei": 8, "tileGridSize": 8, "__cWid": 1, "__cHei": 1}],
            "layers": [{"uid": 90001, "identifier": "Fine", "type": "IntGrid", "gridSize": 8, "tilesetDefUid": 1,
              "intGridValues": [{"value": 1, "identifier": "moss", "color": "#008000"}], "autoRuleGroups": [{"uid": 90002, "rules": [)" +
            numbered(
                R"({"uid": #, "size": 1, "pattern": [1], "breakOnMatch": false, "tileRectsIds": [[0]]})",
                count) +
            R"(]}]}, {"uid": 90003, "identifier": "Walls", "type": "IntGrid", "gridSize": 16,
              "intGridValues": [{"value": 1, "identifier": "wall", "color": "#808080"}]}])");
    };
    const QByteArray cells =
        R"({"layerDefUid": 90001, "__cWid": 64, "__cHei": 64, "intGridCsv": [)" +
        numbered("1", 64 * 64) +
        R"(]}, {"layerDefUid": 90003, "__cWid": 32, "__cHei": 32, "intGridCsv": [)" +
        numbered("1", 32 * 32) + "]}";

    row("huge.ldtk", ldtk({}, level(8193)),
        "levels[0].pxWid: expected a whole number from 1 to 131072");
    row("many-levels.ldtk", ldtk({}, numbered("{}", 10'001)),
        "more levels than the limit of 10000");
    row("many-cells.ldtk", ldtk({}, numbered(level(8192), 4000)),
        "more cells than the limit of 8589934592");
    row("level-files.ldtk", ldtk({}, numbered(R"({"externalRelPath": "large.ldtkl"})", 3)),
        "levels[2]: with its level files, the project is larger than the limit of 1024 MiB");
    row("many-layers.ldtk", ldtk(R"("layers": [)" + numbered("{}", 4097) + "]", level(1)),
        "more layers than the limit of 4096");
    row("many-types.ldtk", ldtk(R"("entities": [)" + numbered("{}", 4097) + "]", level(1)),
        "more entity types than the limit of 4096");
    row("many-rules.ldtk",
        ldtk(rules(8193).replace(R"("gridSize": 8)", R"("gridSize": 16)"), level(1)),
        "at most 8192 rules");
    row("many-tiles.ldtk", ldtk(rules(4000), level(32, cells)),
        "more tiles in layers with another grid than the limit of 1000000");
}

void addWorldRows()
{
    const auto row = rowsFor("export %1 -o out.png");
    const auto list = [](const QByteArray& key, const QByteArray& item, int count) {
        return QByteArray("{\"" + key + "\": [" + numbered(item, count) + "]}");
    };
    row("large.world", QByteArray(4 * mebibyte + 1, ' '), "is larger than the limit of 4 MiB");
    row("many-maps.world", list("maps", R"({"fileName": "#.tmx"})", 10'001),
        "more maps than the limit of 10000");
    row("many-cells.world", list("maps", R"({"fileName": "blank#.tmx"})", 3),
        "more cells than the limit of 8589934592");
    row("far.world", list("maps", R"({"fileName": "small.tmx", "x": 268435457})", 1),
        "maps[0].x: expected a number from -268435456 to 268435456");
    row("many-patterns.world", list("patterns", "{}", 101), "more patterns than the limit of 100");
    row("slow-pattern.world", list("patterns", R"({"regexp": "^(a|a?)+(a|aa)+\\d"})", 1),
        "patterns[0].regexp: it takes too many steps");
}

void addFolderRows()
{
    // The map opens without the classes.
    const auto row = rowsFor("export small.tmx -o out.png", 0);
    const auto types = [](const QByteArray& list) {
        return QByteArray(R"({"propertyTypes": [)" + list + "]}");
    };
    const auto chain = [&](int length, int members) {
        QByteArrayList classes;
        for (int index = 0; index < length; ++index)
            classes << R"({"type": "class", "name": ")" + QByteArray::number(index) +
                           R"(", "members": [)" +
                           numbered(R"({"name": "#", "type": "class", "propertyType": ")" +
                                        QByteArray::number(index + 1) + "\"}",
                                    members) +
                           "]}";
        return types(classes.join(','));
    };
    row("large.tiled-project", QByteArray(4 * mebibyte + 1, ' '),
        "is larger than the limit of 4 MiB");
    row("many-types.tiled-project", types(numbered(R"({"name": "#"})", 10'001)),
        "more classes and enums than the limit of 10000");
    row("wide.tiled-project", chain(1, 1001), "the class has more members than the limit of 1000");
    row("deep.tiled-project", chain(5000, 1), "nested deeper than the limit of 32");
    row("growing.tiled-project", chain(20, 10),
        "the classes have more members than the limit of 100000");
    rowsFor("export small.tmx -o out.png")("mapwright-rules.json",
                                           QByteArray(4 * mebibyte + 1, ' '),
                                           "is larger than the limit of 4 MiB");
}

void addPresetRows()
{
    const auto row = rowsFor("generate %1 -o out.png");
    const auto world = [](int levels) {
        return QByteArray(
            R"({"presetVersion": 2, "name": "a", "levels": [)" +
            numbered(
                R"({"name": "#", "size": [8192, 8192], "seed": "1", "steps": [{"id": "a", "generator": "cave", "version": 1}]})",
                levels) +
            "]}");
    };
    row("many-levels.mwpreset", world(10'001), "more levels than the limit of 10000");
    row("many-cells.mwpreset", world(4000), "more cells than the limit of 8589934592");
}

void addGraphRows()
{
    const auto row = rowsFor("generate graph --set graph=%1 -o out.png");
    const auto graph = [](const QByteArray& statements) {
        return QByteArray("graph {" + statements + '}');
    };
    const QByteArray rooms = numbered("r#", 500);
    row("large.dot", QByteArray(4 * mebibyte + 1, ' '), "is larger than the limit of 4 MiB");
    row("many-rooms.dot", graph(numbered("r#", 100'000)), "at most 500 rooms");
    row("many-connections.dot", graph(rooms + " -- " + rooms), "at most 2000 connections");
    row("deep.dot", graph(QByteArray(1'000'000, '{')), "nested more than 32 deep");
    row("many-mentions.dot",
        graph("subgraph s {" + rooms + '}' + QByteArray("subgraph s;").repeated(300'000)),
        "at most 100000 times");
    row("many-attributes.dot", graph(rooms + '[' + numbered("a#=1", 200'000) + ']'),
        "at most 200 attributes");
    row("long-default.dot", graph("node [tag=\"" + numbered("a", 500'000) + "\"] " + rooms),
        "at most 1000000 characters");
}

void addScriptRows()
{
    const auto row = rowsFor("generate ./%1 -o out.png");
    const auto generating = [](const QByteArray& body) {
        return QByteArray("function generate(level) " + body + " end");
    };
    row("large.lua", QByteArray(mebibyte + 1, ' '), "a script can have up to 1 MiB");
    row("deep.lua", "return " + QByteArray(500'000, '('), "overflow");
    row("endless-top.lua", "while true do end", "the script was stopped after");
    row("greedy-top.lua", "local t, s = {}, ('a'):rep(1e5) for i = 1, 1e9 do t[i] = s .. i end",
        "more than 16 MiB");
    row("many-parameters.lua", "for i = 1, 101 do parameter { key = 'a' .. i, default = 1 } end",
        "up to 100 parameters");
    const auto run = rowsFor("generate ./%1 -o out.png", 1);
    run("endless.lua", generating("while true do end"), "the script was stopped after");
    run("greedy.lua", generating("local t = {} for i = 1, 1e9 do t[i] = ('a'):rep(1e4) end"),
        "more than 64 MiB");
    run("long-string.lua", generating("local s = 'a' while true do s = s .. s end"),
        "a string of more than 1 MiB");
}

} // namespace

void addOtherFilesPastLimits()
{
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("command");
    QTest::addColumn<QString>("cause");
    QTest::addColumn<int>("status");
    addLdtkRows();
    addWorldRows();
    addFolderRows();
    addPresetRows();
    addGraphRows();
    addScriptRows();
}

} // namespace mapwright::test
