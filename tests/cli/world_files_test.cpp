#include "core/edit/object_edits.h"
#include "core/formats/files.h"
#include "core/model/shown_objects.h"
#include "core/model/world_geometry.h"
#include "core/model/world_links.h"
#include "core/movement/placement.h"
#include "tests/cli/workspace.h"
#include "tests/core/ldtk_fixtures.h"
#include "tests/core/tiled_fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

/// Worlds in Tiled's and LDtk's files, and exports of all levels.
class WorldFilesTest : public QObject {
    Q_OBJECT

    /// Three levels, with each kind of link, a reference, and a fourth level outside the world.
    static Project quest()
    {
        Project project = standardProject();
        for (const auto& [name, rows] :
             {std::pair("Field", "######/#@k.../#≣...#/######"),
              std::pair("Крепость: gate", "#####/.K.>#/#...#/#####"),
              std::pair("cave", "##.##/#≣.r#/#####"), std::pair("CAVE", "####/#@>#/####")}) {
            Level level = levelOf(rows);
            level.name = name;
            project.addLevel(level);
        }
        project.world = {{{1, {{-96, 16}}}, {2, {{0, 16}}}, {3, {{-96, 16}, -1}}}, {}, 1, 2};
        for (MapObject& entity : project.level(3)->baseEntities().base.edit())
            entity.name = entity.type == "stairs" ? "way up" : "";
        const auto place = [&](int levelId, const QString& type, QPoint cell,
                               const Properties& properties) {
            Level& level = *project.level(levelId);
            MapObject entity = MapObject::entity(type, cell);
            entity.properties = properties;
            return addObject(project.legend, level, level.baseLayers.entities, entity).id;
        };
        const int chest = place(2, "treasure", {2, 2}, {});
        const int stairs = place(1, "stairs", {3, 2}, {});
        place(1, "monster", {4, 2},
              {{.name = "guards", .type = Property::Type::Object, .value = chest, .level = 2}});
        project.world.links = {
            {{.level = 1, .object = stairs}, {.level = 3, .name = "way up"}},
            {{.level = 3, .cell = QPoint(2, 1)}, {.level = 1, .object = stairs}, false},
            {{.level = 3, .side = 0}, {.level = 2, .side = 2}}};
        return project;
    }

    static QString textOf(QPoint point) { return QString("%1,%2").arg(point.x()).arg(point.y()); }

    static QPoint cellOf(const Project& project, const Level& level, const MapObject& object)
    {
        return Placement(project, level).cellsOfEntity(object, {}).boundingRect().topLeft();
    }

    static QString textOf(const Project& project, const LinkEnd& end)
    {
        const Level& level = *project.level(end.level);
        const QString start = QString::number(end.level) + u' ';
        if (const std::optional<ObjectRef> entity = findLinked(project.legend, level, end))
            return start + findObject(level, *entity)->type + u' ' +
                   textOf(cellOf(project, level, *findObject(level, *entity)));
        return start + (end.side ? QString("side %1").arg(*end.side)
                                 : textOf(end.cell.value_or(QPoint(-1, -1))));
    }

    /// Returns the links, the references and the item rules, in terms that no format changes.
    static QStringList meaningOf(const Project& project)
    {
        QStringList lines;
        for (const WorldLink& link : linksOf(project)) {
            lines << textOf(project, link.from) + " > " + textOf(project, link.to);
            if (link.isTwoWay)
                lines << textOf(project, link.to) + " > " + textOf(project, link.from);
        }
        for (const Level& level : project.levels) {
            for (const PlacedLayer& placed : level.placedLayers()) {
                const auto* layer = placed.layer->as<ObjectLayer>();
                for (const MapObject* object :
                     layer ? ShownObjects(project.legend, level, *layer).all()
                           : QList<const MapObject*>())
                    lines << meaningOf(project, level, *object);
            }
        }
        lines.removeAll(QString());
        lines.sort();
        return lines;
    }

    static QString meaningOf(const Project& project, const Level& level, const MapObject& object)
    {
        const EntityType* type = project.legend.entityType(object.type);
        if (!type)
            return object.type;
        const ItemRules rules = type->itemRules(object.properties);
        QString line = QString("%1 %2 role %3 ")
                           .arg(level.id)
                           .arg(textOf(cellOf(project, level, object)))
                           .arg(int(type->role)) +
                       QStringList{rules.gives.join(u','), rules.needs.join(u','),
                                   rules.usesUp.join(u','), rules.toggles.join(u',')}
                           .join(u'|');
        for (const Property& property : object.properties) {
            if (property.type == Property::Type::Object)
                line +=
                    property.name + " > " +
                    textOf(project, {.level = property.level, .object = property.value.toInt()});
        }
        return line;
    }

    /// Returns the text with double quotes for its single ones.
    static QByteArray json(QByteArray text) { return text.replace('\'', '"'); }

    static QByteArray smallMap(const QByteArray& objects = {})
    {
        return "<map orientation='orthogonal' width='4' height='2' tilewidth='16' tileheight='16'>"
               "<layer id='1' name='ground' width='4' height='2'><data "
               "encoding='csv'>0,0,0,0,0,0,0,0</data></layer>"
               "<objectgroup id='2' name='things'>" +
               objects + "</objectgroup></map>";
    }

    static QVariantMap propertiesOf(const QJsonValue& object)
    {
        QVariantMap values;
        for (const QJsonValue property : object["properties"].toArray())
            values[property["name"].toString()] = property["value"].toVariant();
        return values;
    }

    static QJsonValue objectIn(const QJsonValue& map, const QString& key, const QJsonValue& value)
    {
        for (const QJsonValue objects : valuesOfKey(map, "objects")) {
            if (const QJsonValue found = elementWith(objects, key, value); found.isObject())
                return found;
        }
        return {};
    }

private slots:
    void aWorldSurvivesAnExport_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("options");
        QTest::newRow("Tiled") << "a.world"
                               << "";
        QTest::newRow("Phaser") << "a.world"
                                << " --preset phaser";
        QTest::newRow("Godot") << "a.world"
                               << " --preset godot";
        QTest::newRow("LDtk") << "a.ldtk"
                              << "";
    }

    void aWorldSurvivesAnExport()
    {
        QFETCH(const QString, file);
        QFETCH(const QString, options);
        const Workspace here;
        Project project = quest();
        EntityType& key = *findBy(project.legend.entityTypes, &EntityType::key, "key_red");
        ItemRules{.gives = {"lamp", "rope"}}.writeInto(key.fields);
        project.legend.entityTypes.append(
            {"pit", "Pit", Qt::black, U'¤', EntityType::Role::LockedDoor});
        ItemRules{.needs = {"rope", "!lever"}}.writeInto(project.legend.entityTypes.last().fields);
        addObject(project.legend, *project.level(2), project.level(2)->baseLayers.entities,
                  MapObject::entity("pit", {3, 2}));
        saveProject(project, here.path("a.mapwright"));

        VERIFY_DONE(here.cli("export a.mapwright -o out/" + file + options));
        VERIFY_DONE(here.cli("export out/" + file + " -o again/" + file + options));
        for (const QString folder : {"out/", "again/"}) {
            QStringList warnings;
            const Project reopened = openProject(here.path(folder + file), &warnings);
            QCOMPARE(warnings, QStringList());
            QCOMPARE(reopened.world.places, project.world.places);
            QCOMPARE(std::pair(reopened.world.startLevel, reopened.world.exitLevel),
                     std::pair(1, 2));
            QCOMPARE(reopened.world.links.size(), 3);
            QCOMPARE(meaningOf(reopened), meaningOf(project));
            QCOMPARE(reopened.levels[1].name == project.levels[1].name, file == "a.world");
        }
    }

    void anExportKeepsTheVerdictOnTerrainThatNeedsAnItem_data()
    {
        QTest::addColumn<QString>("output");
        for (const char* output : {"a.tmx", "a.world", "a.ldtk", "a.tmx --preset godot"})
            QTest::newRow(output) << output;
    }

    void anExportKeepsTheVerdictOnTerrainThatNeedsAnItem()
    {
        QFETCH(const QString, output);
        const Workspace here;
        // The player can swim the water only with the key, and cannot cross the grass without it.
        for (const auto& [rows, status] :
             {std::pair("@r~~.>", 0), std::pair("@.~~r>", 1), std::pair("@.,,r>", 1)}) {
            Project project = standardProject();
            project.addLevel(levelOf(rows));
            for (const char* key : {"water", "grass"})
                ItemRules{.needs = {"key_red"}}.writeInto(
                    findBy(project.legend.terrains, &Terrain::key, key)->fields);
            saveProject(project, here.path("a.mapwright"));
            QCOMPARE(here.cli("check a.mapwright").status, status);
            VERIFY_DONE(here.cli("export a.mapwright -o " + output));
            QCOMPARE(here.cli("check " + output.section(u' ', 0, 0)).status, status);
        }
    }

    void anExportedQuestIsStillPlayable()
    {
        const Workspace here;
        VERIFY_DONE(here.cli("generate quest --seed 3 -o a.mapwright"));
        const auto stepsIn = [&](const QString& file) {
            const Outcome outcome = here.cli("check --json " + file);
            return outcome.status == 0 ? valuesOfKey(outcome.json().object(), "path_length")
                                       : QJsonArray();
        };
        const QJsonArray steps = stepsIn("a.mapwright");
        QVERIFY(!steps.isEmpty());
        for (const QString file : {"a.world", "a.ldtk"}) {
            VERIFY_DONE(here.cli("export a.mapwright -o " + file));
            QCOMPARE(stepsIn(file), steps);
        }
    }

    void tiledDrawsEachMapInItsPlace()
    {
        const Workspace here;
        Project project = quest();
        project.levels.resize(2);
        project.world = {{{1, {{-96, 0}}}, {2, {{0, 32}}}}};
        saveProject(project, here.path("a.mapwright"));
        VERIFY_DONE(here.cli("export a.mapwright -o a.world"));
        VERIFY_DONE(here.run("tmxrasterizer", "a.world world.png"));
        VERIFY_DONE(here.run("tmxrasterizer", "Field.tmx field.png"));
        const QImage world(here.path("world.png"));
        QCOMPARE(world.size(), QSize(96 + 80, 32 + 64));
        QCOMPARE(world.copy(0, 0, 96, 64), QImage(here.path("field.png")));
    }

    void aGameReadsLinksFromPlainProperties_data()
    {
        QTest::addColumn<QString>("output");
        QTest::newRow("a world") << "-o a.world";
        QTest::newRow("all levels") << "--level all -o {level}.tmx";
    }

    void aGameReadsLinksFromPlainProperties()
    {
        QFETCH(const QString, output);
        const Workspace here;
        saveProject(quest(), here.path("a.mapwright"));
        VERIFY_DONE(here.cli("export a.mapwright " + output));
        QCOMPARE(here.folder().entryList({"*.tmx"}, QDir::Files, QDir::Name),
                 QStringList({"CAVE-2.tmx", "Field.tmx", "cave.tmx", "Крепость_ gate.tmx"}));
        const auto byTiled = [&](const QString& file) {
            here.run("tiled", "--export-map json \"" + file + "\" read.json");
            return readJsonFile(here.path("read.json"));
        };

        const QVariantMap up = propertiesOf(objectIn(byTiled("cave.tmx"), "name", "way up"));
        QCOMPARE(up["link_map"], "Field.tmx");
        QCOMPARE(up["link_level"], "Field");
        QCOMPARE(QPoint(up["link_x"].toInt(), up["link_y"].toInt()), QPoint(3, 2));
        const QJsonValue field = byTiled("Field.tmx");
        const QJsonValue stairs = objectIn(field, "id", up["link_object"].toInt());
        QCOMPARE(stairs["x"].toInt(), 3 * 16);
        QCOMPARE(objectIn(byTiled("cave.tmx"), "id",
                          propertiesOf(stairs)["link_object"].toInt())["name"],
                 "way up");
        const QStringList guarded =
            propertiesOf(objectIn(field, "x", 4 * 16))["guards"].toString().split(u'#');
        QCOMPARE(objectIn(byTiled(guarded.first()), "id", guarded.last().toInt())["x"].toInt(),
                 2 * 16);

        QVERIFY(!here.cli("check cave.tmx --json").output.contains("unlinked"));
        VERIFY_DONE(here.cli("export a.mapwright --level Field -o alone/Field.tmx"));
        QCOMPARE(here.read("alone/Field.tmx").count("cave.tmx"), 1);
    }

    void linksFollowTheExportOfOneLevel_data()
    {
        QTest::addColumn<QString>("output");
        QTest::newRow("a pattern") << "{level}.tmx";
        QTest::newRow("the file") << "Field.tmx";
    }

    void linksFollowTheExportOfOneLevel()
    {
        QFETCH(const QString, output);
        const Workspace here;
        Project project = quest();
        const auto moveStairsTo = [&](QPoint cell) {
            Level& field = *project.level(1);
            objectToEdit(field, {field.baseLayers.entities, project.world.links[0].from.object})
                .position = cell;
            saveProject(project, here.path("a.mapwright"));
        };
        moveStairsTo({3, 2});
        VERIFY_DONE(here.cli("export a.mapwright --level all -o {level}.tmx"));
        const QByteArray first = here.read("cave.tmx");

        moveStairsTo({4, 1});
        // Nothing leads to a copy in another file.
        VERIFY_DONE(here.cli("export a.mapwright --level Field -o copy.tmx"));
        QCOMPARE(here.read("cave.tmx"), first);
        const QString command = "export a.mapwright --level Field -o " + output;
        VERIFY_CONTAINS(here.cli(command).messages, "cave.tmx");
        const QByteArray updated = here.read("cave.tmx");
        QVERIFY(updated != first);
        VERIFY_DONE(here.cli("export a.mapwright --level all -o {level}.tmx"));
        QCOMPARE(here.read("cave.tmx"), updated);

        VERIFY_CONTAINS(here.cli(command + " --collision none").messages, "other options");
        QCOMPARE(here.read("cave.tmx"), updated);

        here.write("cave.tmx", updated + "<!-- mine -->");
        moveStairsTo({3, 2});
        const Outcome run = here.cli(command);
        VERIFY_DONE(run);
        VERIFY_CONTAINS(run.messages, "--force");
        QVERIFY(here.read("cave.tmx").endsWith("<!-- mine -->"));
    }

    void levelsWithCornerTilesStillTouch()
    {
        const Workspace here;
        saveProject(quest(), here.path("a.mapwright"));
        VERIFY_DONE(here.cli(
            "export a.mapwright -o a.world --terrain floor=Desert --terrain wall=Brick --theme \"" +
            samplesFolder().filePath("desert.tsx") + u'"'));
        QVERIFY(here.read("Field.tmx").contains("mapwright_extra_row_and_column"));
        QVERIFY(std::ranges::is_permutation(bordersOf(openProject(here.path("a.world"))),
                                            bordersOf(quest())));
    }

    void listsAndPatternsGiveThePlaces()
    {
        const Workspace here;
        for (const char* name : {"ow-p0-n1.tmx", "ow-p2-n-3.TMX", "ow-p2-n0.backup1.tmx",
                                 "ow-p5-n5.txt", "inn.tmx", "north/inn.tmx"})
            here.write(name, smallMap());
        here.write("a.world",
                   "\xEF\xBB\xBF" +
                       json("{'maps': [{'fileName': 'north\\\\inn.tmx', 'x': -5, 'y': 7}, "
                            "{'fileName': 'inn.tmx'},"
                            "{'fileName': 'gone.tmx'}, {'fileName': './inn.tmx', 'x': 9}],"
                            "'patterns': [{'regexp': 'ow-p([0-9]+)-n(-?[0-9]+)', 'multiplierX': "
                            "64, 'multiplierY': -32, 'offsetX': 1}]}"));
        QStringList warnings;
        const Project project = openProject(here.path("a.world"), &warnings);
        QStringList places;
        for (const Level& level : project.levels)
            places << level.name + u' ' + textOf(project.world.places[level.id].position);
        QCOMPARE(places,
                 QStringList({"north/inn -5,7", "inn 0,0", "ow-p0-n1 1,-32", "ow-p2-n-3 129,96"}));
        QCOMPARE(warnings.size(), 2);
        VERIFY_CONTAINS(warnings[0], "gone.tmx is missing");
        VERIFY_CONTAINS(warnings[1], "maps[3].fileName: ./inn.tmx is in the world twice");
    }

    void faultsAreNamed_data()
    {
        QTest::addColumn<QByteArray>("world");
        QTest::addColumn<QString>("message");
        const auto row = [](const QByteArray& world, const char* message) {
            QTest::newRow(message) << world << message;
        };
        row("{}", "this is not a Tiled world");
        row(json("{'maps': []}"), "the world has no map");
        row(json("{'maps': [{'x': 1}]}"), "maps[0].fileName: missing");
        row(json("{'maps': [{'fileName': 'a1.tmx', 'y': 1e12}]}"), "maps[0].y: expected");
        row(json("{'maps': [{'fileName': 'bad.tmx'}]}"), "bad.tmx: ");
        row(json("{'maps': [{'fileName': 'a.world'}]}"), "a.world: ");
        row(json("{'patterns': [{'regexp': 'a['}]}"), "patterns[0].regexp: missing terminating");
        row(json("{'patterns': [{'regexp': 'a(1)'}]}"), "expected two groups");
        row(json("{'patterns': [{'regexp': '(a)(1)'}]}"), "the name a1.tmx gives no place");
        row(json("{'patterns': [{'regexp': '(a)(1)', 'multiplierY': 0}]}"),
            "multiplierY: expected a number other than 0");
    }

    void faultsAreNamed()
    {
        QFETCH(const QByteArray, world);
        QFETCH(const QString, message);
        const Workspace here;
        here.write("a1.tmx", smallMap());
        here.write("bad.tmx", "<map");
        here.write("a.world", world);
        const Outcome outcome = here.cli("export a.world -o out.mapwright");
        VERIFY_CONTAINS(outcome.messages, message);
        QCOMPARE(outcome.status, 2);
    }

    void theMapsOfAnOpenedWorldAreNotLost()
    {
        const Workspace here;
        const QByteArray map = "<!-- mine -->" + smallMap();
        const QByteArray world = json("{'patterns': [{'regexp': 'm([0-9])([0-9])'}]}");
        here.write("m00.tmx", map);
        here.write("a.world", world);
        VERIFY_DONE(here.cli("export a.world -o a.mapwright"));
        QCOMPARE(here.read("m00.tmx"), map);
        VERIFY_DONE(here.cli("export a.world -o a.world"));
        QCOMPARE(here.read("m00.backup1.tmx"), map);
        QCOMPARE(here.read("a.backup1.world"), world);
    }

    void noLevelIsWrittenIfOneMayNotBe()
    {
        const Workspace here;
        saveProject(quest(), here.path("a.mapwright"));
        VERIFY_CONTAINS(here.cli("export a.mapwright --level all -o a.tmx").messages,
                        "OUT must contain {level}");
        const QString command = "export a.mapwright --level all -o {level}/map.tmj";
        VERIFY_DONE(here.cli(command));
        QVERIFY(here.read("Field/map.tmj").contains("../cave/map.tmj"));
        QVERIFY(here.folder().remove("Field/map.tmj"));
        here.write("cave/map.tmj", "edited");
        VERIFY_CONTAINS(here.cli(command).messages, "Nothing was written");
        QVERIFY(!here.folder().exists("Field/map.tmj"));
        VERIFY_DONE(here.cli(command + " --force"));
    }

    void warpsAreSuggestedAndKept()
    {
        const Workspace here;
        here.write("town.tmx",
                   smallMap("<object id='1' type='warp' x='16' width='16' height='16'><properties>"
                            "<property name='map' value='inn.tmx'/><property name='door' "
                            "value='porch'/></properties></object>"));
        here.write("inn.tmx", smallMap("<object id='7' name='porch' width='16' height='16'/>"));
        here.write("a.world",
                   json("{'maps': [{'fileName': 'town.tmx'}, {'fileName': 'inn.tmx', 'y': 500}]}"));
        VERIFY_CONTAINS(here.cli("check a.world").messages, "--warp map,door");
        VERIFY_CONTAINS(here.cli("check a.world --warp a,,b").messages, "--warp must be MAP");

        const QList<WorldLink> expected{
            {{.level = 1, .object = 1}, {.level = 2, .object = 7}, false}};
        VERIFY_DONE(here.cli("export a.world --warp map,door -o out/b.world"));
        QCOMPARE(linksOf(openProject(here.path("out/b.world"))), expected);
        VERIFY_DONE(here.cli("export a.world --warp map,door -o out/b.ldtk"));
        QCOMPARE(linksOf(openProject(here.path("out/b.ldtk"))).size(), 1);
        here.cli("check a.world --warp map,door --save-rules");
        QCOMPARE(linksOf(openProject(here.path("a.world"))), expected);
    }

    void aFolderIsCheckedAsItsWorld()
    {
        const Workspace here;
        saveProject(quest(), here.path("a.mapwright"));
        VERIFY_DONE(here.cli("export a.mapwright -o out/a.world"));
        const Outcome outcome = here.cli("check out --json");
        QCOMPARE(outcome.output, here.cli("check out/a.world --json").output);
    }
};

MAPWRIGHT_SUITE(WorldFilesTest)

} // namespace mapwright::test

#include "world_files_test.moc"
