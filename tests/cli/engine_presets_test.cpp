#include "tests/cli/map_json.h"
#include "tests/support/suite.h"

namespace mapwright::test {

/// What each loader needs, according to its source code. The scripts/verify-* run most of
/// the loaders.
class EnginePresetsTest : public QObject {
    Q_OBJECT

    /// The crypt for that preset, as Tiled reads it.
    static QJsonValue cryptFor(const Workspace& here, const QString& options)
    {
        here.cli("generate crypt --seed 7 -o crypt.mapwright");
        here.cli("export crypt.mapwright -o crypt.txt");
        const Outcome run = here.cli("export crypt.mapwright -o crypt.tmx --preset " + options);
        if (run.status != 0 || !run.messages.isEmpty())
            qWarning() << run.messages;
        here.run("tiled", "--export-map json crypt.tmx crypt.json");
        return mapIn(here, "crypt.json");
    }

    /// Counts the cells where the collision layer (either kind) differs from the crypt's text map.
    static int wrongCells(const Workspace& here, const QJsonValue& map)
    {
        const QJsonValue layer = itemNamed(map["layers"], "collision");
        const QJsonArray tiles = layer["data"].toArray();
        QRegion solid;
        for (const QJsonValue box : layer["objects"].toArray())
            solid += QRect(box["x"].toInt() / 16, box["y"].toInt() / 16, box["width"].toInt() / 16,
                           box["height"].toInt() / 16);
        const QByteArrayList rows = here.read("crypt.txt").split('\n');
        const int width = map["width"].toInt();
        int wrong = 0;
        forEachCell(QRect(0, 0, width, map["height"].toInt()), [&](QPoint at) {
            const bool isSolid = solid.contains(at) || tiles[at.y() * width + at.x()].toInt() != 0;
            wrong += int(isSolid != QByteArray("#~^ ").contains(rows[at.y()][at.x()]));
        });
        return wrong;
    }

    static QJsonArray objectsOf(const QJsonValue& map, const QString& layer)
    {
        return itemNamed(map["layers"], layer)["objects"].toArray();
    }

    /// An all-floor map with the given content on top. Tile number 2 has a collision shape.
    static void writeShapedMap(const Workspace& here, const QByteArray& content)
    {
        writeSheet(here.path("four.png"), fourColours);
        here.write("a.tmx", smallMap(fourTiles("source='four.png'",
                                               "<tile id='1'><objectgroup><object width='16' "
                                               "height='16'/></objectgroup></tile>") +
                                     layerWith("1,1") + content));
    }

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void godotGetsWallsAndNoOtherBodies()
    {
        const Workspace here;
        const QJsonValue map = cryptFor(here, "godot");
        QCOMPARE(wrongCells(here, map), 0);
        QVERIFY(!objectsOf(map, "rooms").isEmpty() && !objectsOf(map, "entities").isEmpty());
        for (const QJsonValue room : objectsOf(map, "rooms"))
            QCOMPARE(propertyOf(room, "godot_node_type"), "polygon");
        for (const QJsonValue entity : objectsOf(map, "entities")) {
            QCOMPARE(entity["name"].toString().isEmpty(), false);
            QCOMPARE(propertyOf(entity, "class"),
                     entity[entity["type"].isString() ? "type" : "class"]);
            QCOMPARE(propertyOf(entity, "id"), entity["id"]);
        }
    }

    void aCollisionTileHasAShape_data()
    {
        QTest::addColumn<QString>("options");
        QTest::newRow("godot") << "godot --collision layer";
        QTest::newRow("unity") << "unity";
    }

    void aCollisionTileHasAShape()
    {
        QFETCH(QString, options);
        const Workspace here;
        const QJsonValue map = cryptFor(here, options);
        QCOMPARE(wrongCells(here, map), 0);
        const QJsonValue marks = itemNamed(map["tilesets"], "swatches");
        QVERIFY(
            itemNamed(map["layers"], "collision")["data"].toArray().contains(marks["firstgid"]));
        QCOMPARE(marks["tiles"][0]["id"], 0);
        QCOMPARE(marks["tiles"][0]["objectgroup"]["objects"][0]["width"], 16);
    }

    void unitySkipsNoLayerAndDrawsNoHelper()
    {
        const Workspace here;
        const QJsonValue layers = cryptFor(here, "unity")["layers"];
        for (const QJsonValue layer : layers.toArray())
            QCOMPARE(layer["visible"], true);
        QCOMPARE(propertyOf(itemNamed(layers, "collision"), "unity:ignore"), "Visual");
        QCOMPARE(itemNamed(layers, "collision")["opacity"], 0);
        QCOMPARE(propertyOf(itemNamed(layers, "rooms"), "unity:ignore"), "Collision");
    }

    void excaliburAndMelonJsGetSolidWalls()
    {
        const Workspace here;
        const QJsonValue excalibur = cryptFor(here, "excalibur");
        VERIFY_CONTAINS(here.read("crypt.tmx"), "tiledversion=");
        QCOMPARE(wrongCells(here, excalibur), 0);
        QCOMPARE(propertyOf(itemNamed(excalibur["layers"], "collision"), "solid"), true);
        QCOMPARE(itemNamed(excalibur["layers"], "collision")["visible"], true);

        const QJsonValue melon = cryptFor(here, "melonjs");
        QCOMPARE(wrongCells(here, melon), 0);
        QVERIFY(!objectsOf(melon, "collision").isEmpty() && objectsOf(melon, "rooms").isEmpty());
    }

    void excaliburDrawsEntitiesAboveTheTiles()
    {
        const Workspace here;
        const QJsonArray layers = cryptFor(here, "excalibur")["layers"].toArray();
        const int depth = propertyOf(itemNamed(layers, "entities"), "zindex").toInt();
        QCOMPARE(layers[depth]["name"], "entities");
    }

    void melonJsGetsNoAnimatedObjectAndNoLayerOffset()
    {
        const Workspace here;
        writeSheet(here.path("four.png"), fourColours);
        here.write("a.tmx",
                   smallMap(fourTiles("source='four.png'",
                                      "<tile id='0'><animation><frame tileid='2' duration='9'/>"
                                      "<frame tileid='3' duration='9'/></animation></tile>") +
                            layerWith("1,2") + layerWith("0,4", "name='b' offsetx='-8'") +
                            "<objectgroup name='o' offsety='4'><object gid='1' y='12' width='16' "
                            "height='16'/></objectgroup>"));
        VERIFY_DONE(here.cli("export a.tmx --preset melonjs -o b.tmj"));
        QVERIFY(!here.read("b.tmj").contains("offsetx"));
        const QJsonValue map = mapIn(here, "b.tmj");
        const QJsonValue still = itemNamed(map["tilesets"], "four still");
        QVERIFY(still["tiles"].isUndefined());
        QCOMPARE(objectsOf(map, "o").at(0)["gid"], still["firstgid"].toInt() + 2);
        QCOMPARE(objectsOf(map, "o").at(0)["y"], 16);
        const QJsonValue shifted = itemNamed(map["tilesets"], "four shifted");
        QCOMPARE(shifted["tileoffset"]["x"], -8);
        QCOMPARE(itemNamed(map["layers"], "b")["data"][1], shifted["firstgid"].toInt() + 3);
    }

    void shapesAreSolidOnlyWhereNothingElseSaysWhatBlocks()
    {
        const Workspace here;
        writeSheet(here.path("four.png"), fourColours);
        here.write("a.tmx",
                   smallMap(fourTiles() + layerWith("1,0") +
                            "<objectgroup name='o'><object width='9' height='9'/>"
                            "<object type='staticbody' width='9' height='9'/></objectgroup>"));
        VERIFY_DONE(here.cli("export a.tmx --preset godot -o b.tmj"));
        QVERIFY(!here.read("b.tmj").contains("godot_node_type"));

        VERIFY_DONE(here.cli("export a.tmx --preset godot --blocking-layer a -o b.tmj"));
        const QJsonValue map = mapIn(here, "b.tmj");
        QCOMPARE(objectsOf(map, "collision").size(), 1);
        QCOMPARE(propertyOf(objectsOf(map, "o")[0], "godot_node_type"), "area");
        QCOMPARE(propertyOf(objectsOf(map, "o")[1], "godot_node_type"), "area");
    }

    void whatIsMeantToBeSolidAndDoesNotBlockIsNamed_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("named");
        const auto row = [](const char* name, const QByteArray& content, const char* named) {
            QTest::newRow(name) << content << QString(named);
        };
        const QByteArray walls = "<objectgroup name='walls'/>";
        row("a thin rectangle",
            "<objectgroup name='walls'><object id='7' x='14' width='4' height='16'/></objectgroup>",
            "object 7");
        row("a line",
            "<objectgroup name='walls'><object name='fence' x='16'><polyline points='0,0 0,16'/>"
            "</object></objectgroup>",
            "\"fence\"");
        row("a tile's shape", walls + layerWith("0,2", "name='deco'"), "\"deco\"");
        row("a tile object's shape",
            walls + "<objectgroup><object id='7' gid='2' y='16'/></objectgroup>", "object 7");
        row("a static body",
            walls + "<objectgroup><object id='7' type='staticbody' width='16' height='16'/>"
                    "</objectgroup>",
            "object 7");
    }

    void whatIsMeantToBeSolidAndDoesNotBlockIsNamed()
    {
        QFETCH(const QByteArray, content);
        QFETCH(const QString, named);
        const Workspace here;
        writeShapedMap(here, content);
        const QJsonValue problems =
            here.cli("check a.tmx --blocking-layer walls --goal connected --json")
                .json()["problems"];
        QCOMPARE(problems.toArray().size(), 1);
        QCOMPARE(problems[0]["kind"], "stray_shape");
        VERIFY_CONTAINS(problems[0]["message"].toString(), named);
        VERIFY_CONTAINS(
            here.cli("export a.tmx --blocking-layer walls --preset phaser -o b.tmj").messages,
            named);
    }

    void onlyTheCollisionLayerBlocksInsideTheLevel()
    {
        const Workspace here;
        writeShapedMap(here, "<layer name='deco' width='2' height='1'><properties><property "
                             "name='solid' type='bool' value='true'/></properties>"
                             "<data encoding='csv'>0,2</data></layer><objectgroup name='walls'>"
                             "<object x='14' width='4' height='16'/>"
                             "<object x='32' width='4' height='16'/></objectgroup>");
        const auto layerFor = [&](const QString& preset, const QString& name) {
            here.cli("export a.tmx --blocking-layer walls -o b.tmx --preset " + preset);
            here.run("tiled", "--export-map json b.tmx b.json");
            return itemNamed(mapIn(here, "b.json")["layers"], name);
        };
        QCOMPARE(propertyOf(layerFor("godot", "deco"), "collision_enabled"), false);
        const QJsonValue shapes = layerFor("godot", "walls")["objects"];
        QCOMPARE(propertyOf(shapes[0], "godot_node_type"), "area");
        QVERIFY(propertyOf(shapes[1], "godot_node_type").isUndefined());
        QCOMPARE(propertyOf(layerFor("unity", "deco"), "unity:ignore"), "Collision");
        QCOMPARE(propertyOf(layerFor("unity", "walls"), "unity:IsTrigger"), true);
        QCOMPARE(propertyOf(layerFor("excalibur", "deco"), "solid"), false);
        const QJsonValue kept = layerFor("melonjs", "walls")["objects"];
        QCOMPARE(kept.toArray().size(), 1);
        QCOMPARE(kept[0]["x"], 32);
    }

    void godotGetsEveryPropertyUnderANameThatItTakes()
    {
        const Workspace here;
        writeShapedMap(here, "<objectgroup name='o'><object id='7' gid='1' type='instance'>"
                             "<properties><property name='max hp' value='a'/>"
                             "<property name='max_hp' value='b'/><property name='id' value='c'/>"
                             "<property name='class' value='d'/><property name='1é' value='e'/>"
                             "</properties></object></objectgroup>");
        VERIFY_CONTAINS(here.cli("export a.tmx --preset godot -o b.tmj").messages, "\"max_hp_2\"");
        QJsonObject found;
        for (const QJsonValue property :
             objectsOf(mapIn(here, "b.tmj"), "o")[0].toObject()["properties"].toArray())
            found[property["name"].toString()] = property["value"];
        QCOMPARE(found, (QJsonObject{{"max_hp_2", "a"},
                                     {"max_hp", "b"},
                                     {"id_2", "c"},
                                     {"class_2", "d"},
                                     {"_1u00e9", "e"},
                                     {"id", 7},
                                     {"class", "instance"},
                                     {"godot_node_type", ""}}));
    }

    void godotGetsEmbeddedTilesetsFirstAndNoTemplates()
    {
        const Workspace here;
        writeSheet(here.path("art/four.png"), fourColours);
        here.write("art/four.tsx", fourTiles());
        here.write("crate.tj", R"({"type": "template", "object": {"name": "crate", "width": 16}})");
        here.write("a.tmx",
                   smallMap("<tileset firstgid='1' source='art/four.tsx'/>" + layerWith("1,0") +
                            "<objectgroup name='o'><object template='crate.tj' "
                            "rotation='90'/></objectgroup>"));
        VERIFY_DONE(
            here.cli("export a.tmx --preset godot --blocking-layer a --collision layer -o b.tmj"));
        const QJsonValue map = mapIn(here, "b.tmj");
        QCOMPARE(map["tilesets"][1]["source"], "art/four.tsx");
        QCOMPARE(map["layers"][0]["data"][0], map["tilesets"][1]["firstgid"]);
        const QJsonValue crate = objectsOf(map, "o")[0];
        QVERIFY(crate["template"].isUndefined());
        QCOMPARE(crate["name"], "crate");
        QCOMPARE(crate["rotation"], 90);
    }

    void godotGetsAnimationsThatItCanPlay_data()
    {
        QTest::addColumn<QList<int>>("frames");
        QTest::newRow("not from its own tile") << QList{2, 3};
        QTest::newRow("back and forth") << QList{0, 2, 3, 2};
        QTest::newRow("over a tile in use") << QList{0, 1};
    }

    void godotGetsAnimationsThatItCanPlay()
    {
        QFETCH(QList<int>, frames);
        const Workspace here;
        writeSheet(here.path("four.png"), fourColours);
        QByteArray animation;
        for (const int frame : frames)
            animation += "<frame tileid='" + QByteArray::number(frame) + "' duration='100'/>";
        here.write("a.tmx",
                   smallMap(fourTiles("source='four.png'", "<tile id='0'><animation>" + animation +
                                                               "</animation></tile>") +
                            layerWith("1,2")));
        VERIFY_DONE(here.cli("export a.tmx --preset godot -o b.tmj"));
        const QJsonValue map = mapIn(here, "b.tmj");
        const QJsonValue rows = map["tilesets"][1];
        QCOMPARE(map["layers"][0]["data"], QJsonValue(QJsonArray{rows["firstgid"], 2}));
        QVERIFY(map["tilesets"][0]["tiles"].isUndefined());
        const QImage sheet(here.path(rows["image"].toString()));
        for (int place = 0; const int frame : frames) {
            QCOMPARE(rows["tiles"][0]["animation"][place]["tileid"], place);
            QCOMPARE(sheet.pixel(16 * place++, 0), fourColours[frame]);
        }
    }

    void noEngineSeesATransparentColour()
    {
        const Workspace here;
        writeSheet(here.path("four.png"), fourColours);
        here.write("four.tsx", fourTiles("source='four.png' trans='ff00ff'"));
        here.write("a.tmx",
                   smallMap("<tileset firstgid='1' source='four.tsx'/>" + layerWith("4,1") +
                            "<imagelayer name='sky'><image source='four.png' "
                            "trans='ff00ff'/></imagelayer>"));
        for (const QString preset : {"godot", "unity", "libgdx"}) {
            VERIFY_DONE(here.cli("export a.tmx --preset " + preset + " -o " + preset + "/b.tmx"));
            VERIFY_CONTAINS(here.read(preset + "/b.tmx"), "b-four.tsx");
            for (const char* image : {"/b-four.png", "/b-sky.png"})
                QCOMPARE(QImage(here.path(preset + image)).pixelColor(50, 0).alpha(), 0);
        }
    }

    void artOutsideTheEnginesFolderIsCopied()
    {
        const Workspace here;
        writeSheet(here.path("four.png"), fourColours);
        here.write("a.tmx", smallMap(fourTiles() + layerWith("1,2")));
        VERIFY_DONE(here.cli("export a.tmx --preset unity -o game/Assets/Maps/b.tmx"));
        VERIFY_CONTAINS(here.read("game/Assets/Maps/b.tmx"), "\"b-images/four.png\"");
    }

    void libGdxGetsNoEscapesInValues()
    {
        const Workspace here;
        here.write("a.tmx",
                   smallMap("<properties><property name='lines'>Go\nnorth</property>"
                            "<property name='quote' value='a &quot;b&quot;'/></properties>"));
        VERIFY_DONE(here.cli("export a.tmx -o b.tmx"));
        VERIFY_CONTAINS(here.read("b.tmx"), "\"lines\">Go\nnorth</property>");
        VERIFY_DONE(here.cli("export a.tmx --preset libgdx -o b.tmx"));
        QVERIFY(!here.read("b.tmx").contains("value="));
        VERIFY_DONE(here.run("tiled", "--export-map json b.tmx b.json"));
        QCOMPARE(propertyOf(mapIn(here, "b.json"), "quote"), "a \"b\"");
    }

    void phaserGetsNothingThatItsParserFailsOn()
    {
        const Workspace here;
        writeSheet(here.path("four.png"), fourColours);
        const QByteArray layer = "<layer name='a' width='2' height='1'><data encoding='csv'><chunk "
                                 "x='0' y='0' width='2' height='1'>1,2</chunk></data></layer>";
        here.write(
            "a.tmx",
            smallMap("<editorsettings><chunksize width='32' height='32'/></editorsettings>" +
                         fourTiles() +
                         "<tileset firstgid='5' name='later' tilewidth='1' tileheight='1'/>" +
                         layer + layer,
                     "infinite='1'"));
        VERIFY_CONTAINS(here.cli("export a.tmx --preset phaser -o b.tmj").messages, "\"a 2\"");
        const QJsonValue map = mapIn(here, "b.tmj");
        QCOMPARE(map["tilesets"].toArray().size(), 1);
        const QJsonValue second = itemNamed(map["layers"], "a 2");
        QCOMPARE(second["height"], 16);
        QCOMPARE(second["chunks"][0]["height"], 16);
    }
};

MAPWRIGHT_SUITE(EnginePresetsTest)

} // namespace mapwright::test

#include "engine_presets_test.moc"
