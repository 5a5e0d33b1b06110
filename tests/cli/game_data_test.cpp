#include "tests/cli/map_json.h"
#include "tests/support/suite.h"

namespace mapwright::test {

/// What a game reads from an export besides its picture: terrain data and the seed.
class GameDataTest : public QObject {
    Q_OBJECT

    /// A bridge over water, a road on grass, walls and an empty cell. Water and bridges have
    /// fields.
    static void writeRiver(const Workspace& here)
    {
        here.write("river.txt", "#,~,,#\n#@=:>#\n#,~, #\n");
        here.cli("export river.txt -o river.mapwright");
        QJsonObject project = mapIn(here, "river.mapwright").toObject();
        QJsonArray terrains = project["terrains"].toArray();
        const auto field = [](const char* name, int value) {
            return QJsonObject{{"name", name}, {"type", "int"}, {"value", value}};
        };
        for (QJsonValueRef item : terrains) {
            QJsonObject terrain = item.toObject();
            if (terrain["key"] == "water")
                terrain["fields"] = QJsonArray{field("damage", 5)};
            if (terrain["key"] == "bridge")
                terrain["fields"] = QJsonArray{field("noise", 2), field("ground", 3)};
            item = terrain;
        }
        project["terrains"] = terrains;
        here.write("river.mapwright", QJsonDocument(project).toJson());
    }

    /// Returns the properties of a cell's tile of terrain data, by name.
    static QJsonObject terrainAt(const QJsonValue& map, QPoint cell)
    {
        const QJsonValue tileset = itemNamed(map["tilesets"], "terrain_data");
        const int number = itemNamed(map["layers"], "terrain_data")["data"]
                               .toArray()[cell.y() * map["width"].toInt() + cell.x()]
                               .toInt();
        QJsonObject found;
        for (const QJsonValue tile : tileset["tiles"].toArray()) {
            if (tile["id"].toInt() + tileset["firstgid"].toInt() != number)
                continue;
            for (const QJsonValue property : tile["properties"].toArray())
                found[property["name"].toString()] = property["value"];
        }
        return found;
    }

    static QStringList namesIn(const QJsonValue& list)
    {
        QStringList names;
        for (const QJsonValue item : list.toArray())
            names << item["name"].toString();
        return names;
    }

private slots:
    void tiledReadsEachCellsTerrainAndFields()
    {
        const Workspace here;
        writeRiver(here);
        VERIFY_CONTAINS(here.cli("export river.mapwright -o a.tmx").messages, "\"ground_2\"");
        VERIFY_DONE(here.run("tiled", "--export-map json a.tmx a.json"));
        const QJsonValue map = mapIn(here, "a.json");
        QCOMPARE(terrainAt(map, {2, 0}), (QJsonObject{{"terrain", "water"},
                                                      {"terrain_name", "Water"},
                                                      {"walkable", false},
                                                      {"ground", "water"},
                                                      {"damage", 5}}));
        QCOMPARE(terrainAt(map, {2, 1}), (QJsonObject{{"terrain", "bridge"},
                                                      {"terrain_name", "Bridge"},
                                                      {"walkable", true},
                                                      {"ground", "water"},
                                                      {"feature", "bridge"},
                                                      {"noise", 2},
                                                      {"ground_2", 3},
                                                      {"ground_damage", 5}}));
        QCOMPARE(terrainAt(map, {0, 2})["terrain"], "wall");
        QCOMPARE(terrainAt(map, {4, 2}), QJsonObject());
    }

    void terrainDataIsNeitherSeenNorSolid_data()
    {
        QTest::addColumn<QString>("preset");
        for (const char* preset : {"tiled", "godot", "unity", "libgdx", "excalibur", "melonjs"})
            QTest::newRow(preset) << preset;
    }

    void terrainDataIsNeitherSeenNorSolid()
    {
        QFETCH(const QString, preset);
        const Workspace here;
        here.write("a.txt", "#@~>#\n");
        const Outcome run = here.cli("export a.txt -o a.tmx --preset " + preset);
        QCOMPARE(run.messages, QString());
        VERIFY_DONE(here.run("tiled", "--export-map json a.tmx a.json"));
        const QJsonValue tileset = itemNamed(mapIn(here, "a.json")["tilesets"], "terrain_data");
        const QImage sheet(here.path(tileset["image"].toString()));
        QVERIFY(!sheet.isNull());
        forEachCell(sheet.rect(), [&](QPoint at) { QCOMPARE(qAlpha(sheet.pixel(at)), 0); });
        QVERIFY(!QJsonDocument(tileset.toObject()).toJson().contains("objectgroup"));
    }

    void aSecondExportDoublesNothing()
    {
        const Workspace here;
        VERIFY_DONE(here.cli("generate kingdom --seed 5 -o a.tmj"));
        VERIFY_DONE(here.cli("export a.tmj --preset phaser -o b.tmj"));
        const QJsonValue first = mapIn(here, "a.tmj");
        const QJsonValue second = mapIn(here, "b.tmj");
        QCOMPARE(namesIn(second["layers"]), namesIn(first["layers"]));
        QCOMPARE(namesIn(second["tilesets"]).filter("terrain_data").size(), 1);
        QCOMPARE(terrainAt(second, {20, 20}), terrainAt(first, {20, 20}));
        QCOMPARE(propertyOf(second, "mapwright_seed"), "5");

        VERIFY_DONE(here.cli("export a.tmj --omit-layer terrain_data -o c.tmj"));
        QVERIFY(!here.read("c.tmj").contains("terrain_data"));
    }

    void theChecksIgnoreTerrainData_data()
    {
        QTest::addColumn<QString>("exported");
        QTest::addColumn<QString>("checked");
        QTest::newRow("its own rules") << QString() << QString();
        QTest::newRow("a property of its tiles") << "--collision none"
                                                 << "--blocking-property walkable=false";
        QTest::newRow("no other ground")
            << "--collision none --omit-layer floor --omit-layer surface"
            << "--blocking-layer walls --empty blocked";
        QTest::newRow("nothing says what blocks") << "--collision none" << QString();
    }

    void theChecksIgnoreTerrainData()
    {
        QFETCH(const QString, exported);
        QFETCH(const QString, checked);
        const Workspace here;
        const QString generate = "generate fortress --seed 2 " + exported;
        VERIFY_DONE(here.cli(generate + " -o a.tmx"));
        const Outcome with = here.cli("check a.tmx --json " + checked);
        VERIFY_DONE(here.cli(generate + " --omit-layer terrain_data --force -o a.tmx"));
        const Outcome without = here.cli("check a.tmx --json " + checked);
        QVERIFY(!with.output.isEmpty() || !with.messages.isEmpty());
        QCOMPARE(with.output, without.output);
        // Later lines list the names of all layers.
        QCOMPARE(with.messages.section(u'\n', 0, 0), without.messages.section(u'\n', 0, 0));
    }

    void theSeedKeepsAllItsBits()
    {
        const Workspace here;
        const QString seed = "18446744073709551615";
        VERIFY_DONE(here.cli("generate cave --size 24x16 -o a.mapwright --seed " + seed));
        VERIFY_DONE(here.cli("export a.mapwright -o a.tmj"));
        QCOMPARE(propertyOf(mapIn(here, "a.tmj"), "mapwright_seed"), seed);
        VERIFY_DONE(here.cli("export a.mapwright -o a.ldtk"));
        const QJsonArray fields = mapIn(here, "a.ldtk")["levels"][0]["fieldInstances"].toArray();
        QVERIFY(std::ranges::any_of(fields, [&](const QJsonValue& field) {
            return field["__identifier"] == "mapwright_seed" && field["__value"] == seed;
        }));
        VERIFY_DONE(here.cli("export a.mapwright --preset melonjs -o m.tmj"));
        QCOMPARE(propertyOf(mapIn(here, "m.tmj"), "mapwright_seed"), "json:\"" + seed + '"');
        VERIFY_DONE(here.cli("export m.tmj --preset phaser -o p.tmj"));
        QCOMPARE(propertyOf(mapIn(here, "p.tmj"), "mapwright_seed"), seed);
    }

    void ldtkGetsTheTerrainsFields()
    {
        const Workspace here;
        writeRiver(here);
        VERIFY_DONE(here.cli("export river.mapwright -o a.ldtk"));
        const QJsonArray fields = mapIn(here, "a.ldtk")["levels"][0]["fieldInstances"].toArray();
        QVERIFY(std::ranges::any_of(fields, [](const QJsonValue& field) {
            return field["__identifier"] == "terrain_water_damage" && field["__value"] == 5;
        }));
    }

    void aMapThatIsSavedInPlaceGainsNothing()
    {
        const Workspace here;
        VERIFY_DONE(here.cli("generate cave --size 24x16 --omit-layer terrain_data -o a.tmj"));
        here.write("a.tmj", here.read("a.tmj").replace("mapwright_seed", "note"));
        const QByteArray before = here.read("a.tmj");
        VERIFY_DONE(here.cli("repair a.tmj -o a.tmj"));
        QCOMPARE(here.read("a.tmj"), before);
    }
};

MAPWRIGHT_SUITE(GameDataTest)

} // namespace mapwright::test

#include "game_data_test.moc"
