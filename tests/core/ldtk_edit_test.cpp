#include "core/edit/layer_edits.h"
#include "core/edit/level_edits.h"
#include "core/edit/object_edits.h"
#include "core/edit/resize.h"
#include "core/edit/terrain_edits.h"
#include "core/movement/surface.h"
#include "core/themes/level_art.h"
#include "core/themes/rule_edits.h"
#include "tests/core/ldtk_fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

/// Edits tests/maps/world.ldtk, and looks at its export.
class LdtkEditTest : public QObject {
    Q_OBJECT

    Level& hall() { return m_project.levels.first(); }
    Layer& layer(const QString& name) { return *findBy(hall().layers, &Layer::name, name); }
    MapObject& entity(const QString& type)
    {
        return *findBy(layer("Things").as<ObjectLayer>()->paint, &MapObject::type, type);
    }
    Theme& theme() { return *findBy(m_project.themes, &Theme::id, hall().theme); }
    PatternRule& rule(int id)
    {
        const RulePlace place = placeOfRule(theme(), id);
        return theme().ruleLayers[place.layer].groups[place.group].rules[place.rule];
    }
    QString output() const { return m_folder->filePath("out.ldtk"); }

    QJsonValue exported()
    {
        m_warnings = exportLevel(m_project, hall(), {output()}).join(u'\n');
        return readJsonFile(output());
    }

    static QJsonValue entityIn(const QJsonValue& root, const QString& type)
    {
        return elementWith(ldtkLayer(root["levels"][0], "Things")["entityInstances"],
                           "__identifier", type);
    }
    static QJsonValue fieldOf(const QJsonValue& entity, const QString& name)
    {
        return elementWith(entity["fieldInstances"], "__identifier", name);
    }
    static bool areUnique(const QJsonArray& values)
    {
        QStringList texts;
        for (const QJsonValue value : values)
            texts.append(value.toVariant().toString());
        return texts.removeDuplicates() == 0;
    }

    /// Returns the tiles that the rules of the export place when it is opened and exported again.
    QJsonArray recomputedTiles() const
    {
        const QString path = m_folder->filePath("bare.ldtk");
        writeFile(path,
                  QJsonDocument(withEach(readJsonFile(output()), "autoLayerTiles", {}).toObject())
                      .toJson());
        const Project bare = openProject(path);
        exportLevel(bare, bare.levels.first(), {m_folder->filePath("again.ldtk")});
        return valuesOfKey(readJsonFile(m_folder->filePath("again.ldtk")), "autoLayerTiles");
    }

    std::optional<QTemporaryDir> m_folder;
    Project m_project;
    QString m_warnings;

private slots:
    void init()
    {
        copyOwnMaps(m_folder.emplace().path());
        m_project = openProject(m_folder->filePath("world.ldtk"));
    }

    void theLevelLooksAsInLdtk()
    {
        QCOMPARE(pixelsUnlikeLdtk(m_project, m_folder->filePath("world.ldtk")), 0);
    }

    void paintIsDrawnAsTheExportedRulesDrawIt()
    {
        for (const char* key : {"grass", "road"})
            paintTerrain(m_project.legend, *layer("Walls").as<TerrainLayer>(), QRect(2, 5, 3, 1),
                         terrainId(QString(key)));
        const QJsonValue root = exported();
        QCOMPARE(m_warnings, "");
        QCOMPARE(ldtkLayer(root["levels"][0], "Walls")["intGridCsv"][5 * 12 + 2].toInt(), 3);
        QCOMPARE(valuesOfKey(root, "autoLayerTiles"), recomputedTiles());
        QCOMPARE(pixelsUnlikeLdtk(m_project, output()), 0);
    }

    void anOverrideIsShown()
    {
        layer("Walls").as<TerrainLayer>()->overrides.set({0, 4}, rule(36).stamps[0].tiles[0].tile);
        exported();
        QCOMPARE(pixelsUnlikeLdtk(m_project, output()), 0);
    }

    void entitiesAreMovedAddedAndDeleted()
    {
        entity("Player").position = {3, 5};
        deleteObjects(m_project.legend, hall(), {{layer("Things").id, entity("Exit").id}});
        addObject(m_project.legend, hall(), layer("Things").id,
                  {.type = "monster", .position = {8, 4}, .size = {1, 1}});
        const QJsonValue root = exported();
        QCOMPARE(entityIn(root, "Player")["px"], (QJsonArray{56, 96}));
        QCOMPARE(entityIn(root, "Player")["__grid"], (QJsonArray{3, 5}));
        QCOMPARE(entityIn(root, "Player")["iid"], "hall-player");
        QVERIFY(entityIn(root, "Exit").isNull());
        QCOMPARE(entityIn(root, "monster")["defUid"],
                 elementWith(root["defs"]["entities"], "identifier", "monster")["uid"]);
    }

    void editedFieldsReachTheEditorAndTheLoaders()
    {
        Properties& fields = entity("Chest").properties;
        findBy(fields, &Property::name, "item")->value = "Gem";
        findBy(fields, &Property::name, "count")->value = 8;
        findBy(fields, &Property::name, "mark")->value = "16,16,16,16";
        const QJsonValue chest = entityIn(exported(), "Chest");
        QCOMPARE(fieldOf(chest, "item")["__value"], "Gem");
        QCOMPARE(chest["__tile"]["x"].toInt(), 16);
        QCOMPARE(fieldOf(chest, "count")["realEditorValues"][0]["params"][0].toInt(), 8);
        QCOMPARE(fieldOf(chest, "mark")["__value"]["y"].toInt(), 16);
        QCOMPARE(fieldOf(chest, "opens")["__value"]["levelIid"], "cell");
    }

    void aReferenceIntoADeletedLevelIsNamed()
    {
        m_project.levels.removeLast();
        QVERIFY(fieldOf(entityIn(exported(), "Chest"), "opens")["__value"].isNull());
        VERIFY_CONTAINS(m_warnings, "\"Hall\" refers to entities that are not in the export");
    }

    void aCopyGetsItsOwnIdsAndPlaceEvenIfItComesFirst()
    {
        renameLevel(m_project, m_project.addLevel(hall()), "Second hall");
        m_project.levels.move(2, 0);
        const QJsonValue root = exported();
        QCOMPARE(root["levels"][0]["identifier"], "Second_hall");
        QVERIFY(root["levels"][0]["worldX"].toInt() > 192 + 80);
        QCOMPARE(root["levels"][1]["iid"], "hall");
        QVERIFY(areUnique(valuesOfKey(root, "iid")));
        QVERIFY(areUnique(valuesOfKey(root["levels"], "uid")));
        QCOMPARE(pixelsUnlikeLdtk(m_project, output()), 0);
    }

    void aNewLevelIsDrawnByLiveRules()
    {
        Level level = levelOf("#####/#@.>#/#####");
        useTheme(m_project, level, hall().theme);
        m_project.addLevel(level);
        m_project.levels.move(2, 0);
        const QJsonValue root = exported();
        QVERIFY(ldtkLayer(root["levels"][0], "Walls")["autoLayerTiles"].toArray().size() >= 12);
        QCOMPARE(valuesOfKey(root, "autoLayerTiles"), recomputedTiles());
        QCOMPARE(pixelsUnlikeLdtk(m_project, output()), 0);
    }

    void whatIsAddedToAReopenedExportGetsNewIids()
    {
        for (int round = 0; round < 2; ++round) {
            addObject(m_project.legend, hall(), layer("Things").id,
                      {.type = "Chest", .size = {1, 1}});
            layer("Things").as<ObjectLayer>()->paint.removeFirst();
            m_project.addLevel(hall());
            m_project.levels.removeAt(1);
            QVERIFY(areUnique(valuesOfKey(exported(), "iid")));
            writeFile(m_folder->filePath("next.ldtk"), readFile(output()));
            m_project = openProject(m_folder->filePath("next.ldtk"));
        }
    }

    void aLevelWithAnotherThemeHidesTheRules()
    {
        useTheme(m_project, hall(), "cave");
        QVERIFY(!ldtkLayer(exported()["levels"][0], "Walls")["visible"].toBool());
        QCOMPARE(pixelsUnlikeLdtk(m_project, output()), 0);
    }

    void aTerrainThatTheProjectLacksIsShown()
    {
        hall().baseTerrain().paint.set({3, 3}, {terrainId(u"water")});
        exported();
        VERIFY_CONTAINS(m_warnings, "IntGrid of their own");
        QCOMPARE(pixelsUnlikeLdtk(m_project, output()), 0);
    }

    void aLevelWithAnotherCellSizeKeepsItsWalls()
    {
        Level level = levelOf("######/#..#.#/######");
        level.tileSize = {4, 4};
        m_project.addLevel(level);
        exported();
        const Project reopened = openProject(output());
        QCOMPARE(walkableCells(reopened, reopened.levels.last()), walkableCells(m_project, level));
    }

    void aResizedLevelStaysInItsPlace()
    {
        const int left = hall().ldtk["worldX"].toInt();
        resizeLevel(hall(), {-2, 0, 40, 20});
        QCOMPARE(exported()["levels"][0]["worldX"].toInt(), left - 2 * 16);
        VERIFY_CONTAINS(m_warnings, "now overlaps another");
        VERIFY_CONTAINS(m_warnings, "no terrain become floor");
    }

    void aResizedLevelLooksTheSame_data()
    {
        QTest::addColumn<QRect>("kept");
        QTest::newRow("larger") << QRect(0, 0, 15, 9);
        QTest::newRow("smaller") << QRect(0, 0, 7, 5);
        QTest::newRow("shifted") << QRect(-2, -1, 14, 9);
    }

    void aResizedLevelLooksTheSame()
    {
        QFETCH(const QRect, kept);
        resizeLevel(hall(), kept);
        const QJsonValue level = exported()["levels"][0];
        QCOMPARE(level["pxWid"].toInt(), kept.width() * 16);
        QCOMPARE(ldtkLayer(level, "Fine")["intGridCsv"].toArray().size(),
                 kept.width() * kept.height() * 4);
        VERIFY_CONTAINS(m_warnings, "\"Fine\" has another grid");
        QCOMPARE(pixelsUnlikeLdtk(m_project, output()), 0);
    }

    void aLayerWithAnotherGridCanBeHiddenAndRemoved()
    {
        layer("Fine").visible = false;
        QVERIFY(!ldtkLayer(exported()["levels"][0], "Fine")["visible"].toBool());
        removeLayer(hall(), layer("Fine").id);
        QCOMPARE(ldtkLayer(exported()["levels"][0], "Fine")["autoLayerTiles"], QJsonArray());
    }

    void editedRulesStayLive()
    {
        rule(32).chance = 0.8;
        setCondition(rule(35), {{0, 2}, "wall", true});
        PatternRule added = rule(34);
        added.conditions = {{{0, 0}, "floor"}, {{0, -1}, "wall"}};
        const int id = addRule(m_project, hall().id, placeOfRule(theme(), 36), added);
        removeRules(m_project, hall().theme, placeOfRule(theme(), 31));
        const QJsonValue root = exported();
        QCOMPARE(m_warnings, "");
        const QJsonArray uids = valuesOfKey(valuesOfKey(root, "autoRuleGroups"), "uid");
        QVERIFY(uids.contains(id) && !uids.contains(31) && areUnique(uids));
        QVERIFY(root["nextUid"].toInt() > id);
        QCOMPARE(valuesOfKey(root, "autoLayerTiles"), recomputedTiles());
        QCOMPARE(pixelsUnlikeLdtk(m_project, output()), 0);
    }

    void aRuleThatLdtkCannotRunKeepsItsPlaceAmongTheOthers_data()
    {
        QTest::addColumn<int>("id");
        QTest::newRow("top") << 31;
        QTest::newRow("middle") << 34;
        QTest::newRow("bottom") << 37;
    }

    void aRuleThatLdtkCannotRunKeepsItsPlaceAmongTheOthers()
    {
        QFETCH(const int, id);
        rule(id).symmetry.rotates = true;
        QVERIFY(!valuesOfKey(exported()["defs"], "uid").contains(id));
        VERIFY_CONTAINS(m_warnings, "LDtk cannot run some rules");
        QCOMPARE(pixelsUnlikeLdtk(m_project, output()), 0);
    }

    void finishedTilesLieWithinTheirLayer()
    {
        rule(35).symmetry.rotates = true;
        rule(35).offset = {-3, -2};
        for (const QJsonValue tiles : valuesOfKey(exported(), "gridTiles")) {
            for (const QJsonValue tile : tiles.toArray())
                QVERIFY(tile["px"][0].toInt() >= 0 && tile["px"][1].toInt() >= 0);
        }
        VERIFY_CONTAINS(m_warnings, "off the grid");
        QCOMPARE(pixelsUnlikeLdtk(m_project, output()), 0);
    }
};

MAPWRIGHT_SUITE(LdtkEditTest)

} // namespace mapwright::test

#include "ldtk_edit_test.moc"
