#include "core/formats/files.h"
#include "core/formats/tiled/syntax/tile_data.h"
#include "core/formats/value_names.h"
#include "tests/cli/workspace.h"
#include "tests/core/rich_project.h"
#include "tests/support/suite.h"

namespace mapwright::test {

/// Checks our exports with Tiled's own programs, which `scripts/test` installs.
class TiledTest : public QObject {
    Q_OBJECT

    /// The map as Tiled reads it, in JSON; empty if it refuses.
    static QJsonObject readByTiled(const Workspace& here, const QString& map)
    {
        QFile::remove(here.path("tiled.json"));
        here.run("tiled", "--export-map json " + map + " tiled.json");
        return QFile::exists(here.path("tiled.json"))
                   ? QJsonDocument::fromJson(here.read("tiled.json")).object()
                   : QJsonObject();
    }

    static QJsonValue named(const QJsonValue& list, const QString& name, const char* key = "name")
    {
        for (const QJsonValue item : list.toArray()) {
            if (item[key] == name)
                return item;
        }
        return {};
    }

    /// Both export formats of level.mapwright convert to the same map, and render like our PNG.
    static void compareWithPng(const Workspace& here, const QString& encoding)
    {
        const auto pixels = [&](const QString& name) {
            return QImage(here.path(name)).convertToFormat(QImage::Format_ARGB32);
        };
        VERIFY_DONE(here.cli("export level.mapwright -o ours.png"));
        const QImage ours = pixels("ours.png");
        QVERIFY(!ours.isNull());
        for (const QString map : {"out/level.tmx", "out/level.tmj"}) {
            VERIFY_DONE(here.cli("export level.mapwright --encoding " + encoding + " -o " + map));
            VERIFY_DONE(here.run("tmxrasterizer", "--no-smoothing " + map + " " + map + ".png"));
            // Tiled 1.8 grows the picture by an image layer's offset, as we do; 1.12 does not.
            const QImage theirs = pixels(map + ".png");
            const bool isOtherTiled = qEnvironmentVariableIsSet("MAPWRIGHT_TILED_LAUNCHER");
            QCOMPARE(theirs, isOtherTiled ? ours.copy(theirs.rect()) : ours);
        }
        const QJsonObject converted = readByTiled(here, "out/level.tmx");
        QCOMPARE(readByTiled(here, "out/level.tmj"), converted);
        const QJsonValue layer = converted["layers"][0];
        QCOMPARE(layer["data"].isArray(), encoding == "csv" || encoding == "xml");
        QCOMPARE(layer["compression"].toString(),
                 QStringList({"zlib", "gzip", "zstd"}).contains(encoding) ? encoding : "");
    }

private slots:
    void generatedLevelsLookTheSame_data()
    {
        QTest::addColumn<QString>("generator");
        QTest::addColumn<QString>("encoding");
        const QStringList generators{"cave", "island", "rooms"};
        for (int row = 0; const QString& encoding : encodingNames)
            QTest::newRow(qPrintable(encoding))
                << generators[row++ % generators.size()] << encoding;
    }

    void generatedLevelsLookTheSame()
    {
        QFETCH(QString, generator);
        QFETCH(QString, encoding);
        const Workspace here;
        VERIFY_DONE(here.cli("generate " + generator + " --size 70x40 -o level.mapwright"));
        compareWithPng(here, encoding);
    }

    void everyKindOfLayerLooksTheSame_data()
    {
        QTest::addColumn<QSize>("tileSize");
        QTest::addColumn<bool>("isOpaque");
        QTest::newRow("opaque") << QSize(16, 16) << true;
        QTest::newRow("cells larger than the art") << QSize(32, 32) << true;
        QTest::newRow("translucent group") << QSize(16, 16) << false;
    }

    void everyKindOfLayerLooksTheSame()
    {
        QFETCH(QSize, tileSize);
        QFETCH(bool, isOpaque);
        const Workspace here;
        Project project = richProject(here.folder());
        project.levels.first().tileSize = tileSize;
        if (isOpaque)
            forEachLayer(project.levels.first().layers, [](Layer& layer) { layer.opacity = 1; });
        saveProject(project, here.path("level.mapwright"));
        compareWithPng(here, "csv");
    }

    void collisionAndEntitiesSayWhatTheTextDoes()
    {
        const Workspace here;
        here.write("map.txt", "#@~=\n^ T$\n");
        VERIFY_DONE(here.cli("export map.txt -o map.tmx"));
        const QJsonObject map = readByTiled(here, "map.tmx");

        const QJsonValue collision = named(map["layers"], "collision");
        QCOMPARE(collision["visible"], false);
        QByteArray blocked;
        for (const QJsonValue number : collision["data"].toArray())
            blocked += number.toInt() != 0 ? 'x' : '.';
        QCOMPARE(blocked, "x.x.xx..");

        const QJsonValue entities = named(map["layers"], "entities")["objects"];
        QCOMPARE(entities.toArray().size(), 2);
        QCOMPARE(named(entities, "treasure", "type")["x"], 48);
        QCOMPARE(named(entities, "treasure", "type")["y"], 32);
    }

    void shapesAndPropertiesArrive()
    {
        const Workspace here;
        const Project project = richProject(here.folder());
        exportLevel(project, project.levels.first(), {here.path("out/map.tmx")});
        const QJsonObject map = readByTiled(here, "out/map.tmx");

        const QJsonValue shapes = named(map["layers"], "shapes")["objects"];
        QCOMPARE(shapes[0]["point"], true);
        QCOMPARE(shapes[0]["y"], 36);
        QCOMPARE(shapes[1]["width"], 48);
        QCOMPARE(shapes[1]["rotation"], 30);
        QCOMPARE(shapes[2]["ellipse"], true);
        QCOMPARE(shapes[3]["polygon"][1].toObject(), (QJsonObject{{"x", 32}, {"y", 8}}));
        QCOMPARE(shapes[4]["polyline"], shapes[3]["polygon"]);
        QCOMPARE(shapes[5]["text"]["text"], "入口 <&>");

        QJsonObject values;
        for (const QJsonValue property : shapes[1]["properties"].toArray())
            values[property["name"].toString()] = property["value"];
        QCOMPARE(values, (QJsonObject{{"note", "two\nlines, <\"quoted\"> & 洞窟"},
                                      {"health", std::numeric_limits<int>::min()},
                                      {"speed", 0.1},
                                      {"asleep", true},
                                      {"tint", "#280a141e"},
                                      {"script", "scripts/orc.lua"},
                                      {"mood", "angry"},
                                      {"target", 1}}));
        const QJsonValue ghost =
            named(named(map["layers"], "entities")["objects"], "ghost", "type");
        QCOMPARE(named(ghost["properties"], "health")["value"], 3);
    }
};

MAPWRIGHT_SUITE(TiledTest)

} // namespace mapwright::test

#include "tiled_test.moc"
