#include "core/analysis/reachability.h"
#include "core/analysis/world_check.h"
#include "core/generate/recipe_edits.h"
#include "core/generate/world_run.h"
#include "tests/plugins/designer.h"
#include "tests/plugins/reach.h"
#include "tests/plugins/room_survey.h"
#include "tests/plugins/survey.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mapwright::test {

namespace {

Movement sideView(const SideRules& rules = {})
{
    return {.view = View::Side, .side = rules};
}

Trial climbable(const QString& shape, QSize size, const SideRules& rules = {})
{
    Trial trial = trialOfSteps({shape, "climbable"}, size);
    trial.level.rules.movement = sideView(rules);
    return trial;
}

/// Returns the entities, other than doors, that have neither a wall nor a platform under them.
QString floatingIn(const Designer& designer)
{
    QStringList floating;
    for (const MapObject& entity : designer.entities()) {
        const EntityType& type = *designer.project.legend.entityType(entity.type);
        const auto kindAt = [&](QPoint cell) {
            const Terrain* terrain =
                designer.project.legend.terrain(designer.level.terrainAt(cell).top());
            return terrain ? terrain->sideKind() : SideKind::Air;
        };
        const QPoint foot = entity.cells().bottomLeft();
        const SideKind under = kindAt(foot + QPoint(0, 1));
        if (type.role != EntityType::Role::LockedDoor && type.role != EntityType::Role::OneWay &&
            kindAt(foot) != SideKind::Solid && under != SideKind::Solid &&
            under != SideKind::Platform && under != SideKind::Ladder)
            floating.append(QString("%1 %2,%3").arg(entity.type).arg(foot.x()).arg(foot.y()));
    }
    return floating.join("; ");
}

} // namespace

class ClimbableTest : public QObject {
    Q_OBJECT

private slots:
    void everyShapeBecomesPlayable_data()
    {
        QTest::addColumn<QString>("shape");
        for (const char* shape : {"cave", "wfc", "graph", "bsp", "maze", "rooms"})
            QTest::newRow(shape) << shape;
    }

    void everyShapeBecomesPlayable()
    {
        QFETCH(QString, shape);
        quint64 seed = 0;
        for (const SideRules& rules :
             {SideRules(), SideRules{2, 3}, SideRules{4, 5, 2}, SideRules{0, 0}}) {
            const Designer designer(shape + ",climbable", ++seed, sideView(rules));
            QVERIFY2(designer.failure().isEmpty(),
                     qPrintable(QString::number(seed) + ": " + designer.failure()));
            QVERIFY(designer.report().reachesExit);
            QCOMPARE(floatingIn(designer), "");
        }
    }

    void theLongLedgesOfACaveAreInReach()
    {
        Trial trial = climbable("cave", {64, 48});
        for (quint64 seed = 1; seed <= 3; ++seed) {
            const Base base = trial.run(seed);
            const Rows rows = rowsOf(base.cells);
            const Report report = findProblems(trial.project.legend, trial.levelWith(base));
            int ledges = 0;
            for (const QPoint cell : cellsWith(rows, ".")) {
                if (partOf(rows, {cell, QSize(4, 2)}) != Rows{"....", "####"})
                    continue;
                ++ledges;
                QVERIFY2(report.reachability->touches(report.reachability->reached(), cell),
                         qPrintable(rows.join(u'\n')));
            }
            QVERIFY(ledges > 5);
        }
    }

    void waterAndGrassOfRoomsDoNotFloat()
    {
        Trial trial = climbable("rooms", {});
        const auto floating = [&](bool tidies) {
            const Rows rows = rowsOf(trial.set({{"tidy", tidies}}).run(2).cells);
            return std::ranges::count_if(cellsWith(rows, "~,T:"), [&](QPoint cell) {
                return charAt(rows, cell + QPoint(0, 1)) == u'.';
            });
        };
        QVERIFY(floating(false) > 0);
        QCOMPARE(floating(true), 0);
    }

    void theMixChoosesPlatformsOrLadders()
    {
        Trial trial = climbable("cave", {64, 48});
        const auto laddersAt = [&](int percent) {
            return cellsWith(rowsOf(trial.set({{"ladders", percent}}).run(3).cells), "H").size();
        };
        QCOMPARE(laddersAt(0), 0);
        QVERIFY(laddersAt(100) > 20);
    }

    void itNeedsSideView()
    {
        Trial trial = climbable("cave", {30, 30});
        trial.level.rules.movement = {};
        QVERIFY(trial.failure<Error>().contains("side view"));
    }

    void aGraphKeepsItsWays()
    {
        const QString graph = "digraph { a [role=start]; k [gives=key_red]; z [role=exit]; "
                              "a -> k; k -> a; a -> b; b -> c; c -> a; c -> z [needs=key_red]; z "
                              "-> c [needs=key_red] }";
        for (quint64 seed = 1; seed <= 4; ++seed) {
            Trial trial = graphTrial({{"graph", graph}}, sideView({3, 4, 1 + int(seed % 2)}));
            const QStringList ways = waysInCells(trial.project.legend, trial.run(seed));
            const Base base = survey::addStep(trial, "climbable").run(seed);
            QCOMPARE(waysInCells(trial.project.legend, base), ways);
            const Report report = findProblems(trial.project.legend, trial.levelWith(base));
            QVERIFY(report.isOk() && !report.has(ProblemKind::BypassedDoor));
        }
    }

    void regeneratingChangesOnlyWhatEditsForce()
    {
        Designer designer("cave,climbable", 5, sideView());
        const Scene generated = designer.scene();
        designer.lock({8, 8, 10, 10});
        designer.regenerate();
        QVERIFY(designer.scene() == generated);

        const QPoint exit = designer.entities("exit").first().cell();
        designer.paint({exit, exit}, "wall");
        const Scene painted = designer.scene();
        designer.regenerate();
        QCOMPARE(designer.failure(), "");
        QCOMPARE(floatingIn(designer), "");
        QVERIFY(designer.scene().cellsDifferentFrom(painted) <= 2);

        designer.takeSeed(6);
        QCOMPARE(designer.failure(), "");
        forEachCell(QRect(8, 8, 10, 10), [&](QPoint cell) {
            QVERIFY(designer.scene().cells[cell] == painted.cells[cell]);
        });
    }

    void theTopDownPresetsArePlayableFromTheSide_data()
    {
        QTest::addColumn<QString>("preset");
        for (const char* preset : {"caverns", "crypt", "fortress", "labyrinth", "ruins"})
            QTest::newRow(preset) << preset;
    }

    void theTopDownPresetsArePlayableFromTheSide()
    {
        QFETCH(QString, preset);
        const Designer designer(preset, 1, sideView());
        QCOMPARE(designer.failure(), "");
        QVERIFY(!designer.report().has(ProblemKind::BypassedDoor));
    }

    void laterStepsKeepToGroundInReach()
    {
        for (const int height : {1, 2}) {
            for (const auto& [steps, placed] :
                 {std::pair("maze,climbable,keys,landmark", "key_red"),
                  {"cave,climbable,scatter", "monster"}}) {
                Designer designer(steps, 2, sideView({3, 4, height}));
                if (Step& last = designer.level.recipe.steps.last(); last.generator == "scatter")
                    last.parameters["count"] = 6;
                designer.regenerate();
                QCOMPARE(designer.failure(), "");
                QCOMPARE(floatingIn(designer), "");
                QVERIFY(!designer.entities(placed).isEmpty());
                QVERIFY(!designer.report().has(ProblemKind::BypassedDoor));
            }
        }
    }

    void scatteredWaterLiesInHollows()
    {
        Trial trial = climbable("cave", {64, 48});
        survey::addStep(trial, "scatter", {{"terrain", "water"}, {"count", 4}, {"patch", 20}});
        const Rows rows = rowsOf(trial.run(1).cells);
        QVERIFY(!cellsWith(rows, "~").isEmpty());
        for (const QPoint cell : cellsWith(rows, "~")) {
            for (const QPoint step : {QPoint(-1, 0), QPoint(1, 0), QPoint(0, 1)})
                QVERIFY2(QString("#~").contains(charAt(rows, cell + step)),
                         qPrintable(rows.join(u'\n')));
        }
    }

    void theOpeningsOfAWorldCanBePassed()
    {
        for (quint64 seed = 1; seed <= 4; ++seed) {
            Project project = Trial("cave").project;
            project.levels.clear();
            // An L of three levels, with the start in the lowest and the exit in the last.
            const QList<QPoint> corners{{0, 30}, {0, 0}, {30, 0}};
            for (const QPoint corner : corners) {
                Trial trial = trialOfSteps({"cave", "connect", "endpoints", "climbable", "scatter"},
                                           {30, 30});
                trial.level.rules.movement = sideView({3, 4, 1 + int(seed % 2)});
                project.world.places[project.addLevel(trial.level)] = {
                    corner * trial.level.tileSize.width()};
            }
            adoptRuns(project,
                      runLevels(project, levelsWithRecipes(project), seed, shippedGenerators()),
                      shippedGenerators());
            const Project joined = project;
            joinLevels(project, levelsWithRecipes(project), shippedGenerators());
            QVERIFY(project.levels == joined.levels);
            for (const Level& level : std::as_const(project.levels)) {
                const Report report = levelCheckerIn(project, {})(level);
                QVERIFY2(report.isOk() && report.reachesExit,
                         qPrintable(QString::number(seed) + headlineOf(report)));
            }
        }
    }
};

MAPWRIGHT_SUITE(ClimbableTest)

} // namespace mapwright::test

#include "climbable_test.moc"
