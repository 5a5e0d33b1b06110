#include "core/formats/files.h"
#include "tests/cli/workspace.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonObject>

namespace mapwright::test {

class RepairCommandTest : public QObject {
    Q_OBJECT

private slots:
    void checkPassesAfterRepair()
    {
        const Workspace here;
        VERIFY_DONE(here.cli("generate cave --size 60x40 --seed 3 --set fill=52 -o a.mapwright"));
        QCOMPARE(here.cli("check a.mapwright").status, 1);
        const Outcome outcome = here.cli("repair a.mapwright -o b.mapwright");
        VERIFY_DONE(outcome);
        VERIFY_CONTAINS(outcome.output, "done: at ");
        VERIFY_DONE(here.cli("check b.mapwright"));
    }

    void paintIsTouchedOnlyOnRequest()
    {
        const Workspace here;
        here.write("map.txt", "@.>\n");
        here.write("wall.txt", "?#\n");
        VERIFY_DONE(here.cli("paint map.txt wall.txt -o a.mapwright"));
        const Outcome refused = here.cli("repair a.mapwright -o b.txt");
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.messages, "a.mapwright: at 2,0: A single cell is cut off");
        VERIFY_CONTAINS(refused.messages, "--touch-edits");
        QCOMPARE(here.read("b.txt"), "@#>\n");
        VERIFY_DONE(here.cli("repair a.mapwright --touch-edits -o c.txt"));
        QCOMPARE(here.read("c.txt"), "@.>\n");
        VERIFY_DONE(here.cli("repair b.txt -o b.txt"));
        QCOMPARE(here.read("b.txt"), "@.>\n");
    }

    void optionsSetTheMovementRules()
    {
        const Workspace here;
        here.write("map.txt", "@#\n#>\n");
        QCOMPARE(here.cli("check map.txt --neighbours 8").status, 1);
        const Outcome cut =
            here.cli("check map.txt --neighbours 8 --corners cut --cost floor=4 --json");
        VERIFY_DONE(cut);
        QCOMPARE(cut.json()["metrics"]["path_cost"], 4);
        VERIFY_DONE(here.cli("repair map.txt --character-width 2 -o wide.txt"));
        QCOMPARE(here.read("wide.txt"), "@.\n.>\n");
        for (const QString wrong : {"--neighbours 6", "--corners cut", "--character-width 1.5",
                                    "--smallest-pocket 0", "--cost lava=2", "--cost floor=100"})
            QCOMPARE(here.cli("check map.txt " + wrong).status, 2);
    }

    void checkHonoursIntendedProblems()
    {
        const Workspace here;
        Project project = standardProject();
        Level level = levelOf("@>#.");
        level.rules.intended = {{ProblemKind::CutOffRegion, QPoint(3, 0)}};
        project.addLevel(level);
        saveProject(project, here.path("a.mapwright"));
        const Outcome outcome = here.cli("check a.mapwright --json");
        VERIFY_DONE(outcome);
        QCOMPARE(outcome.json()["problems"], QJsonArray());
        QCOMPARE(outcome.json()["intended"][0]["x"], 3);
    }
};

MAPWRIGHT_SUITE(RepairCommandTest)

} // namespace mapwright::test

#include "repair_test.moc"
