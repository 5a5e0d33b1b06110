#include "core/render/tile_art.h"
#include "tests/cli/workspace.h"
#include "tests/core/ldtk_fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class LdtkProjectTest : public QObject {
    Q_OBJECT

    static void writeJson(const Workspace& here, const QString& name, const QJsonValue& json)
    {
        here.write(name, QJsonDocument(json.toObject()).toJson(QJsonDocument::Compact));
    }

    static QJsonArray valuesIn(const Workspace& here, const QString& name, const QString& key)
    {
        return valuesOfKey(readJsonFile(here.path(name)), key);
    }

    static QJsonArray entitiesIn(const QJsonValue& level)
    {
        return elementWith(level["layerInstances"], "__type", "Entities")["entityInstances"]
            .toArray();
    }

    /// Returns what LDtk's editor draws for an entity. It reads no key that begins with `__`.
    static QImage spriteInLdtk(const Workspace& here, const QJsonValue& root,
                               const QJsonValue& entity)
    {
        const QJsonValue type = elementWith(root["defs"]["entities"], "uid", entity["defUid"]);
        QJsonValue sheet = type["tileRect"]["tilesetUid"];
        QRect pixels(type["tileRect"]["x"].toInt(), type["tileRect"]["y"].toInt(),
                     type["tileRect"]["w"].toInt(), type["tileRect"]["h"].toInt());
        for (const QJsonValue field : type["fieldDefs"].toArray()) {
            const QStringList rect = elementWith(entity["fieldInstances"], "defUid",
                                                 field["uid"])["realEditorValues"][0]["params"][0]
                                         .toString()
                                         .split(u',');
            if (field["type"] == "F_Tile" && field["editorDisplayMode"] == "EntityTile" &&
                rect.size() == 4) {
                sheet = field["tilesetUid"];
                pixels = {rect[0].toInt(), rect[1].toInt(), rect[2].toInt(), rect[3].toInt()};
                break;
            }
        }
        if (!sheet.isDouble())
            return {};
        return QImage(
                   here.path(
                       elementWith(root["defs"]["tilesets"], "uid", sheet)["relPath"].toString()))
            .copy(pixels)
            .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    }

private slots:
    /// Without them, some tests have fewer rows.
    void publicSamplesAreAtHand()
    {
        if (!ldtkSamplesFolder().exists())
            QSKIP("LDtk's samples are not in ../shared/ldtk-samples");
        QVERIFY(ldtkSamplesFolder().exists("Typical_2D_platformer_example.ldtk"));
    }

    void theRulesPlaceTheOriginalTiles_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("world") << "world.ldtk";
        for (const QString& name : ldtkSamplesFolder().entryList({"*.ldtk"}, QDir::Files))
            QTest::newRow(qPrintable(name)) << name;
    }

    void theRulesPlaceTheOriginalTiles()
    {
        QFETCH(const QString, name);
        const Workspace here;
        copyOwnMaps(here.folder());
        copyFolder(ldtkSamplesFolder(), here.folder());
        const QJsonValue original = readJsonFile(here.path(name));
        writeJson(here, "bare.ldtk", withEach(original, "autoLayerTiles", {}));
        VERIFY_DONE(here.cli("export bare.ldtk -o out.ldtk"));
        const QJsonValue written = readJsonFile(here.path("out.ldtk"));
        for (const char* key : {"autoLayerTiles", "intGridCsv", "__value", "worldX", "pattern"})
            QVERIFY2(valuesOfKey(written, key) == valuesOfKey(original, key), key);
    }

    void aMovedProjectGivesTheSameExport()
    {
        const Workspace here;
        copyOwnMaps(here.path("a"));
        VERIFY_DONE(here.cli("export a/world.ldtk -o a/direct.ldtk"));
        QCOMPARE(valuesIn(here, "a/direct.ldtk", "gridTiles"),
                 valuesIn(here, "a/world.ldtk", "gridTiles"));
        VERIFY_DONE(here.cli("export a/world.ldtk -o a/saved/world.mapwright"));
        QVERIFY(here.folder().rename("a", "b") && here.folder().remove("b/world.ldtk"));
        VERIFY_DONE(here.cli("export b/saved/world.mapwright -o b/moved.ldtk"));
        QCOMPARE(here.read("b/moved.ldtk"), here.read("b/direct.ldtk"));
        VERIFY_DONE(here.cli("export b/moved.ldtk -o b/again.ldtk"));
        QCOMPARE(here.read("b/again.ldtk"), here.read("b/direct.ldtk"));
    }

    void aCaveIsDrawnByTheRulesAndKeepsItsPaint()
    {
        const Workspace here;
        copyOwnMaps(here.folder());
        Project project = openProject(here.path("world.ldtk"));
        project.levels.first().recipe.steps = {{.id = "cave", .generator = "cave"}};
        saveProject(project, here.path("cave.mapwright"));
        here.write("sketch.txt", ",,\n,,\n");
        VERIFY_DONE(here.cli("paint cave.mapwright sketch.txt --at 5,2 --lock -o cave.mapwright"));
        QSet<QByteArray> exports;
        for (const QString seed : {"1", "2"}) {
            VERIFY_DONE(
                here.cli("generate cave.mapwright --size 30x20 -o cave.mapwright --seed " + seed));
            VERIFY_DONE(here.cli("export cave.mapwright -o cave.ldtk"));
            exports.insert(here.read("cave.ldtk"));
            const QJsonValue root = readJsonFile(here.path("cave.ldtk"));
            QCOMPARE(ldtkLayer(root["levels"][0], "Walls")["intGridCsv"][2 * 30 + 5].toInt(), 2);
            QCOMPARE(root["defs"]["layers"].toArray().size(), 5);
            QCOMPARE(
                pixelsUnlikeLdtk(openProject(here.path("cave.mapwright")), here.path("cave.ldtk")),
                0);
        }
        QCOMPARE(exports.size(), 2);
    }

    void anotherProjectGetsFinishedTilesAndKeepsItsVerdict_data()
    {
        QTest::addColumn<QString>("source");
        QTest::newRow("built in") << "rooms --size 30x24";
        QTest::newRow("no exit") << "cave --size 30x24";
        QTest::newRow("rules") << "rooms --size 30x24 --theme world.ldtk --terrain wall=rock";
    }

    void anotherProjectGetsFinishedTilesAndKeepsItsVerdict()
    {
        QFETCH(const QString, source);
        const Workspace here;
        copyOwnMaps(here.folder());
        VERIFY_DONE(here.cli("generate -o a.mapwright " + source));
        VERIFY_DONE(here.cli("export a.mapwright -o a.ldtk"));
        QCOMPARE(valuesIn(here, "a.ldtk", "pattern"), QJsonArray());
        QCOMPARE(pixelsUnlikeLdtk(openProject(here.path("a.mapwright")), here.path("a.ldtk")), 0);
        VERIFY_DONE(here.cli("check a.mapwright a.ldtk"));
    }

    void eachLevelKeepsTheSpritesOfItsTheme()
    {
        const Workspace here;
        Project project = standardProject();
        Theme bare = project.themes.first();
        bare.id = "bare";
        bare.isBuiltIn = false;
        bare.entities.remove("treasure");
        project.themes.append(bare);
        for (const Theme& theme : std::as_const(project.themes)) {
            Level level = levelOf("@$>");
            level.name = theme.id;
            level.theme = theme.id;
            project.addLevel(level);
        }
        const QStringList warnings =
            exportLevel(project, project.levels.first(), {here.path("a.ldtk")});
        QVERIFY(!warnings.join(u' ').contains("sprite"));

        const Project reopened = openProject(here.path("a.ldtk"));
        saveProject(reopened, here.path("a.mapwright"));
        for (const EntityType& type : reopened.legend.entityTypes)
            QVERIFY(!findBy(type.fields, &Property::name, "mapwright_sprite"));
        VERIFY_DONE(here.cli("export a.mapwright --level bare -o a.tmx"));
        QVERIFY(!here.read("a.tmx").contains("mapwright_sprite"));
        VERIFY_DONE(here.cli("export a.mapwright -o again.ldtk"));

        for (const QString name : {"a.ldtk", "again.ldtk"}) {
            const QJsonValue root = readJsonFile(here.path(name));
            for (int index = 0; index < project.levels.size(); ++index) {
                const Theme& theme = project.themes[index];
                TileArt art(project, project.levels[index]);
                const QJsonArray entities = entitiesIn(root["levels"][index]);
                QCOMPARE(entities.size(), 3);
                for (const QJsonValue entity : entities) {
                    const TileRef sprite = theme.entities.value(entity["__identifier"].toString());
                    const Tileset* tileset = project.tileset(sprite.tilesetId());
                    const QImage expected =
                        tileset ? art.sheet(*tileset).copy(tileset->tileRect(sprite.index()))
                                : QImage();
                    QCOMPARE(spriteInLdtk(here, root, entity),
                             expected.convertToFormat(QImage::Format_ARGB32_Premultiplied));
                }
            }
        }
    }

    void aTerrainOfOnesOwnStaysWalkable()
    {
        const Workspace here;
        Project project = standardProject();
        project.addLevel(levelOf("@,>"));
        findBy(project.legend.terrains, &Terrain::key, "grass")->key = "moss";
        exportLevel(project, project.levels.first(), {here.path("a.ldtk")});
        VERIFY_DONE(here.cli("check a.ldtk"));
    }

    void aMapForTiledLooksTheSame()
    {
        const Workspace here;
        copyOwnMaps(here.folder());
        writeJson(here, "a.ldtk",
                  withEach(readJsonFile(here.path("world.ldtk")), "entityInstances", QJsonArray()));
        VERIFY_DONE(here.cli("export a.ldtk -o a.tmx"));
        Project project = openProject(here.path("a.tmx"));
        Level& level = project.levels.first();
        level.baseLayers.entities = findBy(level.layers, &Layer::name, "Things")->id;
        QCOMPARE(pixelsUnlikeLdtk(project, here.path("a.ldtk")), 0);
    }

    void anOlderProjectOpens()
    {
        const Workspace here;
        copyOwnMaps(here.folder());
        here.write("old.ldtk", here.read("world.ldtk")
                                   .replace("\"1.5.3\"", "\"0.9.3\"")
                                   .replace("\"iid\"", "\"unknown\"")
                                   .replace("\"F_Enum(70)\"", R"({"id":"F_Enum","params":[70]})")
                                   .replace("\"tileRectsIds\":[[5,6]]", "\"tileIds\":[5,6]")
                                   .replace("\"tileRectsIds\":[[1],[4]]", "\"tileIds\":[1,4]")
                                   .replace("\"tilesetDefUid\":1", "\"autoTilesetDefUid\":1"));
        VERIFY_DONE(here.cli("export old.ldtk -o new.ldtk"));
        QCOMPARE(valuesIn(here, "new.ldtk", "autoLayerTiles"),
                 valuesIn(here, "world.ldtk", "autoLayerTiles"));
        QVERIFY(valuesIn(here, "new.ldtk", "type").contains("F_Enum(70)"));
        QVERIFY(!valuesIn(here, "new.ldtk", "iid").contains(""));
    }

    void faultsAreNamed_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& from, const QByteArray& to,
                            int status, const QString& message) {
            QTest::newRow(name) << from << to << status << message;
        };
        row("a version that is too old", "\"1.5.3\"", "\"0.6.0\"", 2,
            "jsonVersion: it is from LDtk 0.6.0");
        row("a short IntGrid", "\"intGridCsv\":[1,", "\"intGridCsv\":[", 2,
            "levels[0].layerInstances[3].intGridCsv: expected 12×8 numbers");
        row("a huge level", "\"pxWid\":192", "\"pxWid\":1000000000", 2,
            "levels[0].pxWid: expected");
        row("a value that is used twice", "\"value\":3", "\"value\":2", 2,
            "intGridValues[2].value: this is used twice");
        row("an icon from a deleted tileset", "\"tilesetUid\":1,\"x\":48",
            "\"tilesetUid\":9,\"x\":48", 0, "\"Fine\" has another grid");
        row("tiles that the rules do not place", "\"seed\":1314", "\"seed\":5", 0,
            "some stored tiles of \"Walls\" are not those");
    }

    void faultsAreNamed()
    {
        QFETCH(const QByteArray, from);
        QFETCH(const QByteArray, to);
        QFETCH(const int, status);
        QFETCH(const QString, message);
        const Workspace here;
        copyOwnMaps(here.folder());
        QVERIFY(here.read("world.ldtk").contains(from));
        here.write("bad.ldtk", here.read("world.ldtk").replace(from, to));
        const Outcome outcome = here.cli("export bad.ldtk -o out.ldtk");
        VERIFY_CONTAINS(outcome.messages, "bad.ldtk: ");
        VERIFY_CONTAINS(outcome.messages, message);
        QCOMPARE(outcome.status, status);
    }

    void anUnknownValueIsRefusedWithTheChoices()
    {
        const Workspace here;
        copyOwnMaps(here.folder());
        const Outcome outcome =
            here.cli("generate cave --theme world.ldtk --terrain wall=brick -o a.png");
        VERIFY_CONTAINS(outcome.messages,
                        "no IntGrid value \"brick\"; there are rock, grass, road");
        QCOMPARE(outcome.status, 2);
    }
};

MAPWRIGHT_SUITE(LdtkProjectTest)

} // namespace mapwright::test

#include "ldtk_project_test.moc"
