#include "core/analysis/check.h"
#include "core/formats/files.h"
#include "core/generate/legend_changes.h"
#include "editor/ui/widgets/verdict.h"
#include "tests/cli/map_json.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace mapwright::test {

/// `check` and `repair` on projects of several levels, and on exports.
class VerdictsTest : public QObject {
    Q_OBJECT

    static void saveTwoLevels(const Workspace& here)
    {
        here.write("Sound.txt", "#####\n#@.>#\n#####\n");
        here.write("Broken.txt", "#######\n#@#.$>#\n#######\n");
        Project project = openProject(here.path("Sound.txt"));
        project.addLevel(openProject(here.path("Broken.txt")).levels.first());
        saveProject(project, here.path("a.mapwright"));
    }

    /// What must be the same for a level and for its export.
    static QString verdictOf(const Workspace& here, const QString& file)
    {
        const QJsonDocument json = here.cli("check --json " + file).json();
        QStringList parts{json["levels"][0]["headline"].toString()};
        for (const char* metric : {"walkable", "regions", "path_length"})
            parts << json["metrics"][metric].toVariant().toString();
        for (const QJsonValue problem : json["problems"].toArray()) {
            if (problem["severity"] == "error")
                parts << problem["kind"].toString();
        }
        return parts.join(", ");
    }

private slots:
    void theRouteIsPrintedOnRequest()
    {
        const Workspace here;
        here.write("a.txt", "@#\n.>\n");
        QVERIFY(here.cli("check --json a.txt").json()["levels"][0]["route"].isUndefined());
        const QJsonValue route =
            here.cli("check --json --route a.txt").json()["levels"][0]["route"];
        QCOMPARE(QJsonDocument(route[0]["points"].toArray()).toJson(QJsonDocument::Compact),
                 "[[0.5,0.5],[0.5,1.5]]");
        QCOMPARE(route[1]["points"][1][0], 1.5);
    }

    void anEntityTypeCanBeGivenAGodotScene()
    {
        const Workspace here;
        here.write("a.txt", "@M>\n");
        here.write("game/project.godot", {});
        here.write("game/foes/bat.tscn", {});
        VERIFY_DONE(here.cli("export a.txt --scene monster=game/foes/bat.tscn -o game/a.tscn"));
        VERIFY_CONTAINS(here.read("game/mapwright/a.generated.tscn"), "res://foes/bat.tscn");
        VERIFY_CONTAINS(here.cli("export a.txt --scene bat=res://bat.tscn -o game/a.tscn").messages,
                        "--scene needs");
    }

    void sideViewHasItsOwnStepsAndMetrics()
    {
        const Workspace here;
        here.write("a.txt", "...\n@.>\n#.#\n#.#\n#.#\n#.#\n###\n");
        VERIFY_CONTAINS(here.cli("check a.txt --view side").output,
                        "lead there: fall right 1 and down 4");
        const QJsonValue metrics = here.cli("check --json a.txt --view side").json()["metrics"];
        QCOMPARE(metrics["jumps"], 1);
        QCOMPARE(metrics["hardest_jump"], 0.25);
        QVERIFY(metrics["rooms"].isNull());
    }

    void aSoftLockComesWithItsSteps()
    {
        const Workspace here;
        here.write("a.txt", "$Kk.@K>\n");
        const Outcome text = here.cli("check a.txt");
        QCOMPARE(text.status, 1);
        VERIFY_CONTAINS(text.output, "Steps from the start that lead there: west 3");
        const QJsonValue problem = here.cli("check --json a.txt").json()["problems"][0];
        QCOMPARE(problem["kind"], "soft_lock");
        QCOMPARE(problem["steps"].toArray().size(), 4);
        QCOMPARE(problem["steps"][3]["x"], 1);
    }

    void anExportedWorldStillNeedsItsExit()
    {
        const Workspace here;
        VERIFY_DONE(here.cli("generate quest -o a.mapwright"));
        for (const QString file : {"a.world", "a.ldtk"}) {
            VERIFY_DONE(here.cli("export a.mapwright -o " + file));
            QCOMPARE(here.cli("check --json " + file).json()["worlds"][0]["headline"],
                     "The world is playable.");
        }
    }

    void aWorldIsCheckedAndRepairedAsOneGame()
    {
        const Workspace here;
        here.write("West.txt", "#####\n#r@..\n#####\n");
        here.write("East.txt", "#######\n.R.#.>#\n#######\n");
        Project project = openProject(here.path("West.txt"));
        const int east = project.addLevel(openProject(here.path("East.txt")).levels.first());
        project.world.places = {{project.levels[0].id, {}}, {east, {{5 * 16, 0}}}};
        saveProject(project, here.path("a.mapwright"));

        const Outcome west = here.cli("check --level West a.mapwright");
        QCOMPARE(west.status, 1);
        VERIFY_CONTAINS(west.output, "The world cannot be finished.");
        VERIFY_DONE(here.cli("repair a.mapwright -o b.mapwright"));
        const QJsonDocument json = here.cli("check --json b.mapwright").json();
        QVERIFY(json["ok"].toBool() && json["worlds"][0]["ok"].toBool());
        QCOMPARE(json["worlds"][0]["path_length"], 10);
        QCOMPARE(json["levels"][1]["metrics"]["key_red"], 0);
    }

    void everyLevelIsChecked()
    {
        const Workspace here;
        saveTwoLevels(here);
        const Outcome outcome = here.cli("check a.mapwright");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(QString(outcome.output), "Levels that fail: \"Broken\"");
        VERIFY_DONE(here.cli("check a.mapwright --level Sound"));

        const QJsonDocument json = here.cli("check a.mapwright --json").json();
        QCOMPARE(json["ok"], false);
        QCOMPARE(json["metrics"]["path_length"], 2);
        QCOMPARE(json["levels"][0]["ok"], true);
        QCOMPARE(json["levels"][1]["name"], "Broken");
        QCOMPARE(json["levels"][1]["ok"], false);
        QCOMPARE(json["problems"].toArray().size(), 3);
        QCOMPARE(json["problems"][0]["level"], "Broken");
        QVERIFY(json["problems"][0]["cause"].isNull());
        QCOMPARE(json["problems"][2]["cause"], 0);
    }

    void everyLevelIsRepaired()
    {
        const Workspace here;
        saveTwoLevels(here);
        VERIFY_DONE(here.cli("repair a.mapwright -o a.mapwright"));
        VERIFY_DONE(here.cli("check a.mapwright"));
    }

    void anExportGetsTheVerdictOfItsLevel_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("headline");
        QTest::newRow("doors") << "crypt"
                               << "is playable";
        QTest::newRow("wide") << "fortress --character-width 2"
                              << "is playable";
        QTest::newRow("diagonal") << "kingdom --neighbours 8 --corners cut"
                                  << "is playable";
        QTest::newRow("no exit") << "cave,connect"
                                 << "is connected";
        QTest::newRow("broken") << "noise --seed 2"
                                << "is not connected";
    }

    void anExportGetsTheVerdictOfItsLevel()
    {
        QFETCH(const QString, source);
        QFETCH(const QString, headline);
        const Workspace here;
        VERIFY_DONE(here.cli("generate " + source + " -o a.mapwright"));
        const QString expected = verdictOf(here, "a.mapwright");
        VERIFY_CONTAINS(expected, headline);
        for (const QString options :
             {"a.tmx", "b.tmj --collision rectangles", "c.tmx --preset godot",
              "d.tmx --preset unity", "e.tmj --preset phaser", "f.tmj --preset melonjs"}) {
            VERIFY_DONE(here.cli("export a.mapwright -o " + options));
            QCOMPARE(verdictOf(here, options.section(u' ', 0, 0)), expected);
        }
    }

    void collisionMovesWithTheTerrain_data()
    {
        QTest::addColumn<QPoint>("terrain");
        QTest::addColumn<QPoint>("entities");
        QTest::newRow("half a cell") << QPoint(8, 8) << QPoint();
        QTest::newRow("half a cell back") << QPoint(-8, -8) << QPoint();
        QTest::newRow("a few pixels") << QPoint(5, -3) << QPoint();
        QTest::newRow("all layers") << QPoint(48, 32) << QPoint(48, 32);
        QTest::newRow("all layers back") << QPoint(-20, -40) << QPoint(-20, -40);
    }

    void collisionMovesWithTheTerrain()
    {
        QFETCH(const QPoint, terrain);
        QFETCH(const QPoint, entities);
        const Workspace here;
        const QByteArray rows = "######\n#@..>#\n######\n";
        here.write("a.txt", rows);
        Project project = openProject(here.path("a.txt"));
        Level& level = project.levels.first();
        level.layer(level.baseLayers.terrain)->offset = terrain;
        level.layer(level.baseLayers.entities)->offset = entities;
        saveProject(project, here.path("a.mapwright"));
        const QString expected = verdictOf(here, "a.txt");
        QCOMPARE(verdictOf(here, "a.mapwright"), expected);
        for (const QString kind : {"layer", "rectangles"}) {
            VERIFY_DONE(here.cli("export a.mapwright -o a.tmj --collision " + kind));
            const QJsonValue layer = itemNamed(mapIn(here, "a.tmj")["layers"], "collision");
            QCOMPARE(QPoint(layer["offsetx"].toInt(), layer["offsety"].toInt()), terrain);
            QCOMPARE(verdictOf(here, "a.tmj"), expected);
            VERIFY_DONE(here.cli("export a.tmj -o b.txt"));
            QCOMPARE(here.read("b.txt"), rows);
        }
    }

    void aTextExportHoldsWhatTheChecksSee()
    {
        const Workspace here;
        here.write("a.txt", "#####\n#@.>#\n#####\n");
        Project project = openProject(here.path("a.txt"));
        Level& level = project.levels.first();
        level.layer(level.baseLayers.terrain)->offset = {16, 0};
        saveProject(project, here.path("a.mapwright"));
        VERIFY_CONTAINS(here.cli("export a.mapwright -o b.txt").messages, "can walk, at 0,1");
        QCOMPARE(here.read("b.txt"), "#####\n#.>.#\n#####\n");

        here.write("a.tmx", smallMap(layerWith("0,0") +
                                     "<objectgroup><object type='start' width='16' height='16'/>"
                                     "<object type='exit' x='20' y='4'><point/></object>"
                                     "</objectgroup>"));
        VERIFY_DONE(here.cli("export a.tmx --blocking-layer a -o c.txt"));
        QCOMPARE(here.read("c.txt"), "@>\n");
    }

    void anExportOfAnExportHasOneCollisionLayer()
    {
        const Workspace here;
        here.write("a.txt", "#####\n#@.>#\n#####\n");
        VERIFY_DONE(here.cli("export a.txt --preset godot -o a.tmj"));
        const QJsonArray layers = mapIn(here, "a.tmj")["layers"].toArray();
        VERIFY_DONE(here.cli("export a.tmj --preset godot -o b.tmj"));
        QCOMPARE(mapIn(here, "b.tmj")["layers"].toArray(), layers);

        VERIFY_DONE(here.cli("export a.tmj --preset phaser -o c.tmj"));
        const QJsonValue again = mapIn(here, "c.tmj")["layers"];
        QCOMPARE(again.toArray().size(), layers.size());
        QCOMPARE(itemNamed(again, "collision")["type"], "tilelayer");
        QCOMPARE(verdictOf(here, "c.tmj"), verdictOf(here, "a.txt"));
    }

    void anExportCarriesOwnTypesAndMarks()
    {
        const Workspace here;
        here.write("a.txt", "#######\n#@.>#.#\n#######\n");
        Project project = openProject(here.path("a.txt"));
        rekeyEntityType(project, {}, "exit", "portal");
        Level& level = project.levels.first();
        setIntended(level, findProblems(project, level).problems.first(), true);
        saveProject(project, here.path("a.mapwright"));
        VERIFY_DONE(here.cli("export a.mapwright -o a.tmx"));
        VERIFY_DONE(here.cli("check a.tmx"));

        here.write("b.tmx", here.read("a.tmx").replace("portal=exit", "portal=lift"));
        const Outcome damaged = here.cli("check b.tmx");
        QCOMPARE(damaged.status, 1);
        VERIFY_CONTAINS(damaged.messages, "the checks ignore the property mapwright_entities");
    }

    void repairOfAnExportNamesItsProject()
    {
        const Workspace here;
        saveTwoLevels(here);
        VERIFY_DONE(here.cli("export a.mapwright --level Broken -o a.tmx"));
        const Outcome outcome = here.cli("repair a.tmx -o b.tmx");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.messages, "\"Broken\"");
        VERIFY_CONTAINS(outcome.messages, "a.mapwright");
        QVERIFY(!here.contents().contains("b.tmx"));
    }

    void exportedCollisionIsWhereATilesetDrawsItsTiles()
    {
        const Workspace here;
        QImage tile(16, 16, QImage::Format_RGB32);
        tile.fill(Qt::gray);
        QVERIFY(tile.save(here.path("tile.png")));
        here.write("a.tmx", R"(<map orientation="orthogonal" width="4" height="1" tilewidth="16"
            tileheight="16"><tileset firstgid="1" name="a" tilewidth="16" tileheight="16">
            <image source="tile.png" width="16" height="16"/></tileset>
            <tileset firstgid="2" name="b" tilewidth="16" tileheight="16"><tileoffset x="32" y="0"/>
            <image source="tile.png" width="16" height="16"/></tileset>
            <layer name="floor" width="4" height="1"><data encoding="csv">1,1,1,1</data></layer>
            <layer name="walls" width="4" height="1"><data encoding="csv">2,0,0,0</data></layer>
            </map>)");
        VERIFY_DONE(here.cli("export a.tmx --blocking-layer walls -o a.txt"));
        QCOMPARE(here.read("a.txt"), "..#.\n");
        VERIFY_DONE(here.cli("export a.tmx --blocking-layer walls --preset phaser -o a.tmj"));
        VERIFY_DONE(here.cli("export a.tmj -o b.txt"));
        QCOMPARE(here.read("b.txt"), "..#.\n");
    }
};

MAPWRIGHT_SUITE(VerdictsTest)

} // namespace mapwright::test

#include "verdicts_test.moc"
