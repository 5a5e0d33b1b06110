#include "core/edit/layer_edits.h"
#include "core/edit/object_edits.h"
#include "core/formats/document/folder_rules.h"
#include "core/model/shown_objects.h"
#include "core/themes/tile_edits.h"
#include "tests/core/team_map.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace mapwright::test {

/// What saving a map document does to the text of its files.
class MapSavingTest : public QObject {
    Q_OBJECT

    /// Returns the diff of the map.
    static QString diffAfter(const TeamMap& map, const std::function<void(Level&)>& edit)
    {
        const QByteArray before = map.read();
        Project project = map.open();
        edit(project.levels.first());
        const QStringList warnings = map.save(project);
        return warnings.join(u'\n') + diffOf(before, map.read());
    }

    static QList<MapObject>& thingsIn(Level& level) { return level.content<ObjectLayer>(2)->paint; }

private slots:
    void anObjectEditChangesItsOwnLines()
    {
        const TeamMap map;
        QCOMPARE(
            diffAfter(map, [](Level& level) { thingsIn(level)[0].position.rx() += 0.5; }),
            "-  <object id=\"1\" name=\"sign\" x=\"480\" y=\"480\" width=\"16\" height=\"16\"/>\n"
            "+  <object id=\"1\" name=\"sign\" x=\"488\" y=\"480\" width=\"16\" height=\"16\"/>\n");
        QCOMPARE(
            diffAfter(map, [](Level& level) { thingsIn(level).removeLast(); }),
            "-  <object id=\"2\" name=\"well\" x=\"512\" y=\"480\" width=\"32\" height=\"32\"/>\n");
        QCOMPARE(diffAfter(map,
                           [](Level& level) {
                               level.properties = {{"dark", Property::Type::Bool, true}};
                           }),
                 "+ <properties>\n+  <property name=\"dark\" type=\"bool\" value=\"true\"/>\n"
                 "+ </properties>\n");
    }

    void whatWeDoNotKnowStays()
    {
        const TeamMap map;
        map.replace("map.tmx", " <objectgroup id=\"2\"",
                    " <!-- Ann's -->\n <studio tool='x'/>\n <objectgroup mine = 'yes' id=\"2\"");
        map.replace("map.tmx", "  <object id=\"2\"", "  <!-- deep -->\n  <object id=\"2\"");
        diffAfter(map, [](Level& level) {
            level.layer(2)->name = "Props";
            thingsIn(level).removeFirst();
        });
        VERIFY_CONTAINS(map.read(), " <!-- Ann's -->\n <studio tool='x'/>\n"
                                    " <objectgroup mine = 'yes' id=\"2\" name=\"Props\">\n"
                                    "  <!-- deep -->\n  <object id=\"2\"");
    }

    void aMapWithoutIdsGetsThemWhenTheyMatter()
    {
        const TeamMap map;
        for (const char* id : {" nextlayerid=\"3\" nextobjectid=\"3\"", " id=\"1\"", " id=\"2\""})
            map.replace("map.tmx", id, "");
        QCOMPARE(diffAfter(map, [](Level&) {}), "");
        Project project = map.open();
        moveLayer(project.levels.first(), 2, {0, 0});
        thingsIn(project.levels.first()).removeFirst();
        QCOMPARE(map.save(project), QStringList());
        QCOMPARE(map.open(), project);
    }

    void objectsThatShareAnIdAreToldApartWhenItMatters()
    {
        const TeamMap map;
        map.replace("map.tmx", "<object id=\"2\"", "<object id=\"1\"");
        QCOMPARE(diffAfter(map, [](Level&) {}), "");
        Project project = map.open();
        addObject(project.legend, project.levels.first(), 2,
                  {.shape = MapObject::Shape::Rectangle});
        QCOMPARE(map.save(project), QStringList());
        QCOMPARE(map.open(), project);
    }

    void aFileThatCannotBePatchedIsWrittenAnewWithABackup()
    {
        const TeamMap map;
        const QString text = QString::fromUtf8(map.read()).replace("UTF-8", "UTF-16");
        const QByteArray wide =
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(text);
        map.write("map.tmx", wide);
        QCOMPARE(diffAfter(map, [](Level&) {}), "");
        VERIFY_CONTAINS(diffAfter(map, [](Level& level) { level.layer(1)->name = "Soil"; }),
                        "map.tmx could not be changed in place");
        QCOMPARE(map.open().levels.first().layer(1)->name, "Soil");
        QCOMPARE(map.read("map.backup1.tmx"), wide);
    }

    void aTilesetEditJoinsAChangeFromOutside()
    {
        const TeamMap map;
        const Project opened = map.open();
        map.replace("ground.tsx", "name=\"Sand\"", "name=\"Dune\"");
        const QByteArray before = map.read("ground.tsx");
        Project project = opened;
        editTile(firstTilesetOf(project), 3, [](TileData& tile) { tile.className = "cliff"; });
        QCOMPARE(saveDocument(project, map.path(), {opened}), QStringList());
        QCOMPARE(diffOf(before, map.read("ground.tsx")), "+ <tile id=\"3\" type=\"cliff\"/>\n");
    }

    void anEntityAndItsFieldsComeBackFromTheDataFile()
    {
        const TeamMap map;
        Project project = map.open();
        Level& level = project.levels.first();
        MapObject monster = MapObject::entity("monster", {3, 4});
        monster.properties = {
            {.name = "mood",
             .type = Property::Type::Enum,
             .value = "calm",
             .choices = {"calm", "mad"}},
            {"patrol", Property::Type::Path, QPolygonF(QList<QPointF>{{0, 0}, {2, 1.5}})}};
        addObject(project.legend, level, 2, monster);
        QCOMPARE(map.save(project), QStringList());
        VERIFY_CONTAINS(map.read(), "<property name=\"patrol\" value=\"48,64 80,88\"/>");
        QCOMPARE(map.open(), project);

        map.replace("map.tmx", "80,88", "80,96");
        map.replace("map.tmx", "\"calm\"", "\"mad\"");
        project = map.open();
        const Properties read = thingsIn(project.levels.first()).last().properties;
        QCOMPARE(read[0].type, Property::Type::Enum);
        QCOMPARE(read[0].value, "mad");
        QCOMPARE(pointsOf(read[1]).last(), QPointF(2, 2));

        thingsIn(project.levels.first()).removeLast();
        map.save(project);
        QCOMPARE(map.contents(), (QStringList{"ground.png", "ground.tsx", "map.tmx"}));
    }

    void builtInArtGetsOneFileNextToTheMap()
    {
        const TeamMap map;
        Project project = map.open();
        for (int x = 0; x < 2; ++x) {
            tilesOf(project.levels.first()).set({x, 0}, {1, 3});
            QCOMPARE(map.save(project), QStringList());
        }
        QCOMPARE(map.contents(),
                 (QStringList{"ground.png", "ground.tsx", "map.tmx", "mapwright-tiles.png"}));
        VERIFY_CONTAINS(map.read(), "\n20,20,1,");
    }

    void aLinkStaysALink()
    {
        const TeamMap map;
        QVERIFY(QFile::link(map.path(), map.path("link.tmx")));
        const Project opened = openProject(map.path("link.tmx"));
        Project project = opened;
        project.levels.first().layer(1)->name = "Soil";
        saveDocument(project, map.path("link.tmx"), {opened});
        QVERIFY(QFileInfo(map.path("link.tmx")).isSymLink());
        VERIFY_CONTAINS(map.read(), "Soil");
    }

    void editedRulesGoToTheFolder()
    {
        const TeamMap map;
        const QByteArray before = map.read();
        Project project = map.open();
        project.levels.first().rules.conventions = {.blockingLayers = {"Things"},
                                                    .entities = {{"well", "exit"}}};
        map.save(project);
        QCOMPARE(map.read(), before);
        QCOMPARE(map.contents(),
                 (QStringList{"ground.png", "ground.tsx", "map.tmx", "mapwright-rules.json"}));
        QCOMPARE(readFolderRules(map.path("deeper/other.tmx")),
                 project.levels.first().rules.conventions);
    }

    void savingUnderAnotherNameGivesTheSameLevel()
    {
        const TeamMap map;
        Project project = map.open();
        for (const QString name : {"other/map.tmx", "other/map.tmj"}) {
            QCOMPARE(saveDocument(project, map.path(name), {project, false}), QStringList());
            QCOMPARE(openProject(map.path(name)), project);
        }
        addLayer(project.levels.first(), Layer::Kind::Terrain);
        VERIFY_CONTAINS(errorOf([&] { map.save(project); }), "no terrain layers");
    }
};

MAPWRIGHT_SUITE(MapSavingTest)

} // namespace mapwright::test

#include "map_saving_test.moc"
