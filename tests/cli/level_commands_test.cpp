#include "core/formats/files.h"
#include "tests/cli/workspace.h"
#include "tests/core/rich_project.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class LevelCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void checkReportsASoundLevel()
    {
        const Workspace here;
        here.write("map.txt", "r.@R>\n");
        const Outcome outcome = here.cli("check map.txt --json");
        VERIFY_DONE(outcome);
        const QJsonObject metrics{{"width", 5},     {"height", 1},      {"regions", 1},
                                  {"walkable", 5},  {"path_length", 6}, {"openness", 1},
                                  {"dead_ends", 2}, {"loops", 0},       {"choke_points", 3},
                                  {"rooms", 0},     {"exit", 1}};
        const QJsonObject json = outcome.json().object();
        QCOMPARE(json.keys(), (QStringList{"levels", "metrics", "ok", "problems"}));
        QCOMPARE(json["ok"], true);
        QCOMPARE(json["problems"], QJsonArray());
        for (const QString& key : metrics.keys())
            QCOMPARE(json["metrics"][key], metrics[key]);
        VERIFY_CONTAINS(here.cli("check map.txt").output, "Steps from start to exit: 6");
    }

    void checkExitsWithOneAndPointsAtTheProblem()
    {
        const Workspace here;
        here.write("map.txt", "@##\n##.\n");
        const Outcome outcome = here.cli("check map.txt --json");
        QCOMPARE(outcome.status, 1);
        const QJsonDocument json = outcome.json();
        QCOMPARE(json["ok"], false);
        QVERIFY(json["metrics"]["path_length"].isNull());
        QCOMPARE(json["problems"][1].toObject(),
                 (QJsonObject{{"kind", "cut_off_region"},
                              {"severity", "error"},
                              {"message", "A single cell is cut off from the start."},
                              {"file", "map.txt"},
                              {"level", "map"},
                              {"cause", QJsonValue()},
                              {"x", 2},
                              {"y", 1}}));
        QCOMPARE(json["problems"][0]["kind"], "no_exit");
        QVERIFY(json["problems"][0]["x"].isNull());

        const Outcome text = here.cli("check map.txt");
        QCOMPARE(text.status, 1);
        VERIFY_CONTAINS(text.output, "error: at 2,1: A single cell");
    }

    void aProjectKeepsAllItsLevelsAndNeedsNoPlugin()
    {
        const Workspace here;
        const Project project = richProject(here.folder());
        saveProject(project, here.path("a.mapwright"));
        VERIFY_DONE(here.cli("export a.mapwright -o copy/b.mapwright"));
        QCOMPARE(openProject(here.path("copy/b.mapwright")), project);

        here.write("sketch.txt", "溶&\n");
        VERIFY_DONE(here.cli("paint a.mapwright sketch.txt --level 第二 -o 洞窟/c.MAPWRIGHT"));
        QCOMPARE(openProject(here.path("洞窟/c.MAPWRIGHT")).levels.first(), project.levels.first());
        VERIFY_DONE(here.cli("export 洞窟/c.MAPWRIGHT --level 第二 -o c.txt"));
        QCOMPARE(here.read("c.txt").trimmed(), "溶&");

        const Outcome reroll = here.cli("generate a.mapwright -o a.mapwright");
        VERIFY_CONTAINS(reroll.messages, "no generator \"not_installed\"");
        QCOMPARE(reroll.status, 2);
    }

    void aSpaceAtTheEndOfASketchLineErasesWithAWarning()
    {
        const Workspace here;
        here.write("map.txt", "...\n...\n");
        here.write("sketch.txt", " #\r\n# \r\n");
        VERIFY_CONTAINS(here.cli("paint map.txt sketch.txt -o map.txt").messages,
                        "sketch.txt: line 2 ends in a space");
        QCOMPARE(here.read("map.txt"), " #.\n# .\n");
    }

    void scaleSetsThePicturesSize()
    {
        const Workspace here;
        here.write("map.txt", "#@>\n");
        VERIFY_DONE(here.cli("export map.txt --scale 2.5 -o map.png"));
        QCOMPARE(QImage(here.path("map.png")).size(), QSize(120, 40));
        VERIFY_CONTAINS(here.cli("export map.txt --scale 2 -o map.tmx").messages, "only on PNG");
    }
};

MAPWRIGHT_SUITE(LevelCommandsTest)

} // namespace mapwright::test

#include "level_commands_test.moc"
