#include "core/analysis/check.h"
#include "core/base/lookup.h"
#include "core/edit/resize.h"
#include "core/formats/project/project_json.h"
#include "core/movement/route_search.h"
#include "core/movement/surface.h"
#include "core/play/playthrough.h"
#include "tests/core/plain_search.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class CheckTest : public QObject {
    Q_OBJECT

    const Legend m_legend = Legend::standard();

    Report checked(const QByteArray& rows, const Movement& rules = {}) const
    {
        Level level = levelOf(rows);
        level.rules.movement = rules;
        return checkLevel(m_legend, level);
    }

    QStringList findings(const QByteArray& rows, const Movement& rules = {}) const
    {
        return kindsAndPlaces(checked(rows, rules).problems);
    }

    /// The differences between the report and the plain search; empty if there are none.
    static QString disagreement(const Report& report, const PlainSearch& plain, int width)
    {
        if (report.pathLength != plain.pathLength() ||
            report.reachesExit != report.pathLength.has_value())
            return "path length";
        if ((findBy(report.problems, &Problem::kind, ProblemKind::SoftLock) != nullptr) !=
            plain.hasSoftLock())
            return "soft lock";
        if (width == 1 && report.isOk() != (plain.touchesAllFloor() && !plain.hasSoftLock()))
            return "verdict";
        if (report.isOk() && !plain.pathLength())
            return "playable without a route";
        for (const QPoint cell :
             report.reachability ? plain.cellsWith(u">rgbyRGBY↑→↓←12") : QList<QPoint>()) {
            const bool isListed = std::ranges::any_of(report.problems, [&](const Problem& problem) {
                return problem.cell == cell &&
                       (isUnreachable(problem.kind) || keyOf(problem.kind).contains("key"));
            });
            if (isListed == plain.touches(cell))
                return "entity";
        }
        return {};
    }

private slots:
    void verdictsAndPathLengthsMatchAPlainSearch()
    {
        const QList<QStringView> alphabets{u"................#####rgbyRGBYRG",
                                           u"..............####↑→↓←",
                                           u"........................#######rgRG↑→↓←1112"};
        Random random(1);
        int routes = 0;
        int softLocks = 0;
        int passes = 0;
        for (int round = 0; round < 3000; ++round) {
            const int variant = round / 3 % 6;
            const Movement rules{variant == 1 || variant == 2 || variant == 5, variant == 2,
                                 variant >= 4 ? 2 : 1};
            const QString roomier(rules.width == 2 ? 40 : 0, u'.');
            const QByteArray rows =
                randomPuzzle(random, 7, roomier + alphabets[round % 3].toString());
            const Report report = checked(rows, rules);
            const PlainSearch plain(rows, rules);
            const QString wrong = disagreement(report, plain, rules.width);
            QVERIFY2(wrong.isEmpty(),
                     qPrintable(QString("%1, rules %2: ").arg(wrong).arg(variant) + rows));
            routes += int(report.reachesExit);
            softLocks += int(plain.hasSoftLock());
            passes += int(report.isOk());
        }
        QVERIFY2(routes > 1000 && routes < 2700 && softLocks > 100 && passes > 300,
                 qPrintable(QString("%1 %2 %3").arg(routes).arg(softLocks).arg(passes)));
    }

    void routesCanBeWalkedAndDistancesMatchAPlainSearch()
    {
        Random random(2);
        for (int round = 0; round < 200; ++round) {
            const QByteArray rows = randomPuzzle(random, 7, u"..................####rgRG↑→11");
            Level level = levelOf(rows);
            level.rules.movement.diagonal = round % 2 == 0;
            const Report report = checkLevel(m_legend, level);
            const PlainSearch plain(rows, level.rules.movement);
            const Raster<int> distances = walkingDistances(*report.navWorld, 0);
            forEachCell(level.bounds(),
                        [&](QPoint at) { QCOMPARE(distances[at], plain.stepsTo(at)); });

            Playthrough play(m_legend, level, std::nullopt);
            for (qsizetype index = 1; index < report.route.size(); ++index) {
                if (!report.landings.contains(index))
                    QVERIFY(play.step(report.route[index] - play.body().topLeft()));
            }
            QCOMPARE(play.stepsToExit(), report.pathLength);
        }
    }

    void problems_data()
    {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<bool>("isOk");
        QTest::addColumn<QStringList>("expected");
        const auto row = [](const char* rows, bool isOk, const QStringList& expected) {
            QTest::newRow(rows) << QByteArray(rows) << isOk << expected;
        };
        row("@+,:=Tn>", true, {});
        row("..", false, {"no_start", "no_exit"});
        row("##", false, {"no_floor", "no_start", "no_exit"});
        row("@@>", true, {"extra_start 1,0"});
        row("@>#...", false, {"cut_off_region 4,0"});
        row(".~..", false, {"no_start", "no_exit", "cut_off_region 0,0"});
        row("@^/#>", false, {"cut_off_region 1,1", "unreachable_exit 1,1"});
        row("@..>/#  #", true, {"open_to_void 2,0"});
        row("r@RR>", true, {});
        row(">@R", false, {"missing_key 2,0"});
        row(">@Rr", false, {"key_behind_door 3,0", "unreachable_entity 2,0"});
        row("gR@Gr/##>##", false,
            {"key_cycle 0,0", "unreachable_entity 1,0", "unreachable_entity 3,0", "key_cycle 4,0"});
        row(">@Rrg/#G###", false,
            {"key_behind_door 3,0", "unreachable_entity 2,0", "unreachable_entity 4,0",
             "unreachable_entity 1,1"});
        row(">→@", false, {"unreachable_exit 0,0", "unreachable_entity 1,0"});
        row("@→>", true, {});
        row(">@→...", false, {"soft_lock 4,0"});
        row("r@→...R>", false, {"soft_lock 4,0"});
        row("@r→...R>", true, {});
        row("@1#1>", true, {});
        row("@1>", true, {"unlinked_teleporter 1,0"});
        row(">@1#1", false, {"soft_lock 4,0"});
    }

    void problems()
    {
        QFETCH(QByteArray, rows);
        QTEST(findings(rows), "expected");
        QTEST(checked(rows).isOk(), "isOk");
    }

    void entityInAWallIsAnError()
    {
        Level level = levelOf("@#>/...");
        level.baseEntities().paint = {MapObject::entity("monster", {1, 0}),
                                      MapObject::entity("monster", {9, 9})};
        QCOMPARE(kindsAndPlaces(checkLevel(m_legend, level).problems),
                 (QStringList{"entity_in_wall 1,0", "entity_in_wall 9,9"}));
    }

    void messagesCountCellsInPlainEnglish()
    {
        const Report report = checked("@>#.#..");
        QCOMPARE(report.walkableCells, 5);
        QCOMPARE(report.problems[0].message, "An area of 2 cells is cut off from the start.");
        QCOMPARE(report.problems[1].message, "A single cell is cut off from the start.");
    }

    void aWideCharacterIsShownTheNarrowPassage()
    {
        const Movement wide{.width = 2};
        QCOMPARE(findings("@.###../......./>.###..", wide), QStringList{"narrow_passage 3,1"});
        QCOMPARE(findings("@..../>.###", wide), QStringList());
        QCOMPARE(findings("@...$/>.###", wide), QStringList{"unreachable_entity 4,0"});
        QCOMPARE(findings("@..>", wide), QStringList{"narrow_passage 0,0"});
        QCOMPARE(findings("@.###../......./>.###..", {.width = 2, .minPocketCells = 7}),
                 QStringList());
    }

    void smallPocketsMatterOnlyForWhatIsInThem()
    {
        QCOMPARE(findings("@>#..#$#...", {.minPocketCells = 3}),
                 (QStringList{"cut_off_region 9,0", "unreachable_entity 6,0"}));
    }

    void theRouteIsTheCheapestAndItsLengthTheShortest()
    {
        const Report report = checked("@TT>/,,,,", {.costs = {{"trees", 5}}});
        QCOMPARE(report.pathLength, 3);
        QCOMPARE(report.pathCost, 5);
        QVERIFY(report.route.contains(QPoint(1, 1)));
    }

    void theRouteNamesItsKeysInOrder()
    {
        const Report report = checked("rG@gR>");
        QCOMPARE(report.pickups.size(), 2);
        QCOMPARE(report.route[report.pickups[0]], QPoint(3, 0));
        QCOMPARE(report.route[report.pickups[1]], QPoint(0, 0));
    }

    void aLinkPartsTeleportersOfOneType()
    {
        Level level = levelOf("@1#1.1#1>");
        for (MapObject& entity : level.baseEntities().base.edit()) {
            if (entity.cell().x() > 4)
                entity.properties = {{"link", Property::Type::String, "far"}};
        }
        QCOMPARE(checkLevel(m_legend, level).pathLength, 4);
    }

    void anIntendedProblemIsSavedAndFollowsItsArea()
    {
        Project project = standardProject();
        Level level = levelOf("#@>#...#.");
        level.rules.movement = {true, true, 1, 1, {{"trees", 3}}};
        setIntended(level, checkLevel(m_legend, level).problems.first(), true);
        project.addLevel(level);
        QCOMPARE(readProject(writeProject(project, {}), {}), project);

        level.baseTerrain().paint.set({7, 0}, {terrainId(u"floor")});
        resizeLevel(level, {1, 0, 8, 1});
        const Report report = checkLevel(m_legend, level);
        QVERIFY(report.isOk());
        QCOMPARE(kindsAndPlaces(report.intended), QStringList{"cut_off_region 5,0"});
        setIntended(level, report.intended.first(), false);
        QVERIFY(level.rules.intended.isEmpty());
    }

    void aCheckCanBeStopped()
    {
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 checkLevel(m_legend, levelOf("@>"), {[] { return true; }}));
    }

    void aWalkTakesKeysOpensDoorsAndSeesNoFurtherThanWalls()
    {
        Playthrough play(m_legend, levelOf("r@R.>/#####/....."), std::nullopt);
        QVERIFY(!play.step({1, 0}));
        QVERIFY(!play.step({-1, 1}));
        QVERIFY(play.seen().contains(QPoint(2, 0)));
        QVERIFY(!play.seen().contains(QPoint(3, 0)));
        QVERIFY(play.step({-1, 0}) && play.step({1, 0}) && play.step({1, 0}) && play.step({1, 0}));
        QCOMPARE(play.itemNames(), QStringList{"Red key"});
        QCOMPARE(rowsOf(play.scene()), "...@>/#####/.....");
        QVERIFY(!play.seen().contains(QPoint(1, 2)));
        VERIFY_CONTAINS(
            errorOf([&] { Playthrough(m_legend, levelOf("@#"), QPoint(1, 0)).steps(); }),
            "cannot stand");
    }
};

MAPWRIGHT_SUITE(CheckTest)

} // namespace mapwright::test

#include "check_test.moc"
