#include "core/edit/layer_edits.h"
#include "core/edit/level_edits.h"
#include "core/edit/object_edits.h"
#include "core/edit/resize.h"
#include "core/edit/terrain_edits.h"
#include "core/model/world_geometry.h"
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

    void reopenWith(const std::function<QJsonValue(const QJsonValue&)>& change)
    {
        const QString path = m_folder->filePath("changed.ldtk");
        writeFile(path,
                  QJsonDocument(change(readJsonFile(m_folder->filePath("world.ldtk"))).toObject())
                      .toJson());
        m_project = openProject(path);
    }

    /// Returns the project with half the cell size for one layer, and with no stored auto tiles.
    static QJsonValue withFinerLayer(const QJsonValue& json, int uid)
    {
        QJsonArray array;
        for (const QJsonValue element : json.toArray())
            array.append(withFinerLayer(element, uid));
        if (!json.isObject())
            return json.isArray() ? array : json;
        QJsonObject object = json.toObject();
        for (auto member = object.begin(); member != object.end(); ++member)
            *member =
                member.key() == "autoLayerTiles" ? QJsonValue() : withFinerLayer(*member, uid);
        if (json["uid"] == uid)
            object["gridSize"] = 8;
        for (const char* key : {"__cWid", "__cHei"}) {
            if (json["layerDefUid"] == uid)
                object[key] = 2 * json[key].toInt();
        }
        return object;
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

    void theWarningListsAllThatIsAssumedToBlock()
    {
        const QString path = ldtkSamplesFolder().filePath("Typical_2D_platformer_example.ldtk");
        if (!QFile::exists(path))
            QSKIP("LDtk's samples are not in ../shared/ldtk-samples");
        QStringList warnings;
        openProject(path, &warnings);
        VERIFY_CONTAINS(warnings.join(u'\n'), "can change: dirt, stone");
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

    void placesAreExportedWithTheirNeighbours()
    {
        QCOMPARE(m_project.world.places, (QMap<int, Place>{{1, {}}, {2, {{192, 0}}}}));
        m_project.world.places[2] = {{16, -48}};
        QJsonValue root = exported();
        QCOMPARE(root["levels"][1]["worldY"].toInt(), -48);
        QCOMPARE(root["levels"][0]["__neighbours"][0]["dir"], "n");
        m_project.world.places[2] = {{16, 16}, 1};
        root = exported();
        QCOMPARE(root["levels"][0]["__neighbours"][0]["dir"], ">");
        QCOMPARE(openProject(output()).world, m_project.world);
    }

    void aLevelThatGrowsOverAnotherIsNamed()
    {
        resizeLevel(hall(), {0, 0, 40, 20});
        exported();
        VERIFY_CONTAINS(m_warnings, "now overlaps another");
    }

    void aLinearLayoutStaysUntilItsLevelsTouch()
    {
        reopenWith(
            [](const QJsonValue& json) { return withEach(json, "worldLayout", "LinearVertical"); });
        QCOMPARE(m_project.world.places[2].position, QPoint(0, 128 + 48));
        resizeLevel(hall(), {0, 0, 12, 20});
        QCOMPARE(exported()["worldLayout"], "LinearVertical");
        m_project.world.places[2].position = {0, 320};
        QCOMPARE(exported()["worldLayout"], "Free");
        QCOMPARE(openProject(output()).world, m_project.world);
    }

    void severalWorldsLieApartAndKeepTheirPlaces()
    {
        reopenWith([](const QJsonValue& json) {
            const auto worldOf = [&](int index) {
                return QJsonObject{{"iid", QString::number(index)},
                                   {"identifier", QString("W%1").arg(index)},
                                   {"worldLayout", "Free"},
                                   {"levels", QJsonArray{json["levels"][index]}}};
            };
            QJsonObject root = json.toObject();
            root["worlds"] = QJsonArray{worldOf(0), worldOf(1)};
            root["levels"] = QJsonArray();
            return root;
        });
        QCOMPARE(bordersOf(m_project), QList<Border>());
        const int added = m_project.addLevel(Level::blank("Annex", {2, 2}, hall().theme));
        m_project.world.places[added].position = m_project.world.places[2].position + QPoint(80, 0);
        const QJsonValue second = exported()["worlds"][1];
        QCOMPARE(valuesOfKey(second, "worldX"), (QJsonArray{192, 272}));
        QCOMPARE(valuesOfKey(second, "worldY"), (QJsonArray{0, 0}));
        QCOMPARE(fieldOf(elementWith(valuesOfKey(exported(), "entityInstances")[0], "__identifier",
                                     "Chest"),
                         "opens")["__value"]["worldIid"],
                 "1");
    }

    void aReferenceIntoAnotherLevelPointsAtItsEntity()
    {
        Property& opens = *findBy(entity("Chest").properties, &Property::name, "opens");
        QCOMPARE(std::pair(opens.type, opens.level), std::pair(Property::Type::Object, 2));
        const Level& cell = *m_project.level(2);
        const QList<MapObject>& things = cell.content<ObjectLayer>(cell.baseLayers.entities)->paint;
        QCOMPARE(findBy(things, &MapObject::id, opens.value.toInt())->type, "Exit");
        opens.value = findBy(things, &MapObject::type, "Player")->id;
        QCOMPARE(fieldOf(entityIn(exported(), "Chest"), "opens")["__value"]["entityIid"],
                 "cell-player");
    }

    void cellsWithNoTerrainBlockInTheExportAsInTheChecks()
    {
        resizeLevel(hall(), {0, 0, 14, 8});
        hall().baseTerrain().paint.set({0, 0}, {});
        const int blank = m_project.addLevel(Level::blank("Blank", {3, 1}, hall().theme));
        m_project.level(blank)->baseTerrain().paint.set({1, 0}, {terrainId(u"floor")});
        const int plain = m_project.addLevel(levelOf("# ,"));
        QCOMPARE(walkableCells(m_project, hall()).valueOr({0, 0}, 0), 1);
        QCOMPARE(walkableCells(m_project, hall()).valueOr({13, 3}, 0), 1);

        const QJsonValue root = exported();
        QCOMPARE(ldtkLayer(root["levels"][2], "Walls")["intGridCsv"].toArray(),
                 (QJsonArray{1, 0, 1}));
        const Project reopened = openProject(output());
        for (const int id : {1, blank, plain})
            QCOMPARE(walkableCells(reopened, *reopened.level(id)),
                     walkableCells(m_project, *m_project.level(id)));
    }

    void aRuleIsSkippedFarFromTheValueThatItRequires()
    {
        resizeLevel(hall(), {0, 0, 45, 8});
        paintTerrain(m_project.legend, hall().baseTerrain(), hall().bounds(), terrainId(u"floor"));
        paintTerrain(m_project.legend, hall().baseTerrain(), QRect(25, 6, 1, 1),
                     terrainId(u"wall"));
        rule(31) = {.id = 31,
                    .conditions = {{{0, -1}, "wall"}},
                    .outside = "wall",
                    .stamps = rule(31).stamps};
        QList<int> cells;
        for (const QJsonValue tile :
             ldtkLayer(exported()["levels"][0], "Walls")["autoLayerTiles"].toArray()) {
            if (tile["d"][0] == 31)
                cells << tile["d"][1].toInt();
        }
        // A corner of the pattern is in the block of columns 20 to 29, or the wall is just above.
        QCOMPARE(cells, (QList{19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 7 * 45 + 25}));
    }

    void rulesOnAFinerGridAlsoRunOutsideTheirSource()
    {

        reopenWith([](const QJsonValue& json) {
            QByteArray text =
                QJsonDocument(withFinerLayer(json, 14).toObject()).toJson(QJsonDocument::Compact);
            return QJsonDocument::fromJson(
                       text.replace("\"pattern\":[-1000001],\"size\":1,\"tileRectsIds\":[[2]]",
                                    "\"outOfBoundsValue\":1,\"pattern\":[-2],\"size\":1,"
                                    "\"tileRectsIds\":[[2]]"))
                .object();
        });

        // Every second of the 10×6 cells, although the IntGrid has only 5×3.
        QCOMPARE(ldtkLayer(exported()["levels"][1], "Back")["autoLayerTiles"].toArray().size(), 30);
    }

    void aBlockerOnAnotherGridBlocksByColumnAndRow()
    {
        const auto hasTileOn = [this](int cell) {
            const QJsonArray tiles =
                ldtkLayer(exported()["levels"][0], "Walls")["autoLayerTiles"].toArray();
            return std::ranges::any_of(tiles.toVariantList(), [cell](const QVariant& tile) {
                return tile.toMap()["d"].toList()[1] == cell;
            });
        };
        reopenWith([](const QJsonValue& json) { return withFinerLayer(json, 11); });
        QVERIFY(hasTileOn(1) && !hasTileOn(2));
        QCOMPARE(exported()["defs"]["layers"].toArray().size(), 5);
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

    void aRoomIsOpenedAsARectangleAgain()
    {
        layer("Things").as<ObjectLayer>()->paint.append(
            MapObject{.id = 900,
                      .shape = MapObject::Shape::Rectangle,
                      .type = "room",
                      .position = {1, 2},
                      .size = {4, 3}});
        exported();
        m_project = openProject(output());
        QCOMPARE(entity("room").shape, MapObject::Shape::Rectangle);
        QCOMPARE(entity("room").cells(), QRect(1, 2, 4, 3));
        QVERIFY(!m_project.legend.entityType(u"room"));
    }

    void onlyATypeWithSeveralSpritesGetsAFieldForThem()
    {
        const auto hasSpriteField = [this] {
            return valuesOfKey(exported()["defs"]["entities"], "identifier")
                .contains("mapwright_sprite");
        };
        for (Level& level : m_project.levels) {
            useTheme(m_project, level, "meadow");
            level.baseEntities().base.edit().append(MapObject::entity("monster", {1, 1}));
        }
        QVERIFY(!hasSpriteField());
        useTheme(m_project, hall(), "mine");
        QVERIFY(hasSpriteField());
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
