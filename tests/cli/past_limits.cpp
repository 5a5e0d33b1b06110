#include "tests/cli/past_limits.h"

#include "core/base/limits.h"
#include "core/formats/project/project_json.h"
#include "tests/core/fixtures.h"

#include <QImage>
#include <QJsonDocument>

namespace mapwright::test {

namespace {

QJsonObject soundProject()
{
    static const QJsonObject json = [] {
        Project project = standardProject();
        project.addLevel(levelOf("."));
        return QJsonDocument::fromJson(writeProject(project, {})).object();
    }();
    return json;
}

QByteArray tmjWith(const QByteArray& members)
{
    return R"({"orientation": "orthogonal", "tilewidth": 8, "tileheight": 8, )" + members + "}";
}

QByteArray packedLayer(const QByteArray& compression, const QByteArray& packed)
{
    return R"(<layer width="2" height="2"><data encoding="base64" compression=")" + compression +
           "\">" + packed.toBase64() + "</data></layer>";
}

/// A frame of blocks that each repeat one byte 128 Ki times: 4 GiB in all.
QByteArray zstdBomb()
{
    return QByteArray::fromHex("28b52ffd0050" + QByteArray("02001000").repeated(32767) +
                               "03001000");
}

/// A block with the fixed codes, of one zero and then copies of 258 bytes: 2 GB in all.
QByteArray zlibBomb()
{
    return QByteArray::fromHex("789c6318" +
                               QByteArray("05a360148c8251300a46c12818").repeated(1'000'000));
}

QJsonObject levelJson(int side, const QJsonArray& layers = {}, int id = 1)
{
    QJsonObject level = soundProject()["levels"].toArray().first().toObject();
    level["id"] = id;
    level["size"] = QJsonArray{side, side};
    level["layers"] = layers;
    level["nextLayerId"] = limits::id;
    return level;
}

QByteArray projectWith(const QString& key, const QJsonArray& items)
{
    QJsonObject json = soundProject();
    json[key] = items;
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

template <typename Make>
QJsonArray arrayOf(int count, const Make& make)
{
    QJsonArray array;
    for (int number = 1; number <= count; ++number)
        array.append(make(number));
    return array;
}

void addRefusal(const char* name, const QByteArray& bytes, const QString& cause)
{
    QTest::newRow(name) << bytes << cause;
}

void addTiledRows()
{
    const QByteArray small = R"(width="2" height="2")";
    const QByteArray maximum = R"(width="8192" height="8192")";
    const auto chunks = [&](const QByteArray& x) {
        return tmxWith(small + R"( infinite="1")",
                       R"(<layer><data encoding="csv"><chunk width="1" height="1">0</chunk>)"
                       R"(<chunk width="1" height="1" x=")" +
                           x + R"(">0</chunk></data></layer>)");
    };
    const auto tileset = [&](const QByteArray& image) {
        return tmxWith(small,
                       R"(<tileset firstgid="1" tilewidth="999" tileheight="999"><image source=")" +
                           image + R"("/></tileset>)");
    };
    addRefusal("huge.tmx", tmxWith(R"(width="100000" height="100000")"), "from 1 to 8192");
    addRefusal("huge.tmj", tmjWith(R"("width": 8192, "height": 8193)"), "from 1 to 8192");
    addRefusal("hollow.tmx",
               tmxWith(maximum, "<layer " + maximum + R"(><data encoding="csv">0</data></layer>)"),
               "the data holds 1 tile,");
    addRefusal("zlib-bomb.tmx", tmxWith(small, packedLayer("zlib", zlibBomb())),
               "inflates to more than the 16 bytes");
    addRefusal("zstd-bomb.tmx", tmxWith(small, packedLayer("zstd", zstdBomb())),
               "inflates to more than the 16 bytes");
    addRefusal("chunks-a-billion-apart.tmx", chunks("1000000000"), "from -1000000 to 1000000");
    addRefusal("chunks-a-million-apart.tmx", chunks("1000000"), "the limit is 8192 a side");
    addRefusal("template-loop.tmx",
               tmxWith(small, R"(<objectgroup><object template="loop.tx"/></objectgroup>)"),
               "cannot use a template");
    addRefusal("own-tileset.tmx",
               tmxWith(small, R"(<tileset firstgid="1" source="own-tileset.tmx"/>)"),
               "not a Tiled tileset");
    addRefusal("full-layers.tmx",
               tmxWith(maximum, ("<layer " + maximum + "><data>0</data></layer>").repeated(9)),
               "more cells than the limit of 536870912");
    addRefusal("empty-layers.tmx", tmxWith(maximum, QByteArray("<layer/>").repeated(4000)),
               "more cells than the limit of 8589934592");
    addRefusal("deep.tmx", tmxWith(small, QByteArray("<group>").repeated(1'000'000)),
               "nested deeper");
    addRefusal("deep.tmj", QByteArray(R"({"layers": [)").repeated(1'000'000), "too deeply nested");
    addRefusal("wide-image.tmx", tileset("wide.png"), "the image is larger than the limit");
    addRefusal("large-image.tmx", tileset("large.ppm"), "the image is larger than the limit");
}

void addProjectRows()
{
    const auto terrain = [](int id) {
        return QJsonObject{{"id", id},
                           {"name", ""},
                           {"kind", "terrain"},
                           {"base", QJsonObject()},
                           {"paint", QJsonArray()}};
    };
    QJsonArray groups;
    for (int id = 1; id <= 40; ++id)
        groups = {QJsonObject{{"id", id}, {"name", ""}, {"kind", "group"}, {"layers", groups}}};
    QJsonArray rows = arrayOf(8191, [](int) { return ""; });
    rows.append(QString(8192, u'.'));
    const QJsonObject prefab{{"name", "hall"}, {"role", "room"}, {"map", rows}};
    const QJsonObject sheet{
        {"id", 32}, {"imageSize", QJsonArray{32767, 32767}}, {"tileSize", QJsonArray{999, 999}}};

    addRefusal("huge.mapwright", projectWith("levels", {levelJson(100'000)}), "from 1 to 8192");
    addRefusal("many-layers.mapwright",
               projectWith("levels", {levelJson(8192, arrayOf(4000, terrain))}),
               "more cells than the limit of 8589934592");
    addRefusal("many-levels.mapwright",
               projectWith("levels", arrayOf(4000, [](int id) { return levelJson(8192, {}, id); })),
               "more cells than the limit of 8589934592");
    addRefusal("deep-groups.mapwright", projectWith("levels", {levelJson(2, groups)}),
               "nested deeper than the limit of 32");
    addRefusal("deep.mapwright", QByteArray(1'000'000, '['), "too deeply nested");
    addRefusal("huge-prefab.mapwright", projectWith("prefabs", {prefab}), "a prefab is at most");
    addRefusal("large-sheet.mapwright", projectWith("tilesets", {sheet}),
               "the image is larger than the limit");
}

} // namespace

QByteArray tmxWith(const QByteArray& attributes, const QByteArray& content)
{
    return R"(<map orientation="orthogonal" tilewidth="8" tileheight="8" )" + attributes + ">" +
           content + "</map>";
}

void addFilesPastLimits()
{
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("cause");
    addTiledRows();
    addProjectRows();
    addRefusal("wide.txt", QByteArray(50'000'000, '#'), "line 1, column 8193: a level is at most");
    addRefusal("tall.txt", QByteArray("#\n").repeated(1'000'000),
               "line 8193, column 1: a level is");
    addRefusal("crowded.txt", (QByteArray(1024, 'M') + '\n').repeated(1024),
               "more entities than the limit of 1000000");
}

void writeFilesReferredTo(const QDir& folder)
{
    writeFile(folder.filePath("loop.tx"), "<template><object template='loop.tx'/></template>");
    QImage wide(32768, 1, QImage::Format_Grayscale8);
    wide.fill(0);
    wide.save(folder.filePath("wide.png"));
    // Only the header of a picture.
    writeFile(folder.filePath("large.ppm"), "P6\n16385 16385\n255\n000");
}

} // namespace mapwright::test
