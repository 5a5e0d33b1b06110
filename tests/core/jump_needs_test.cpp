#include "core/analysis/footholds.h"
#include "core/analysis/jump_needs.h"
#include "core/analysis/metrics.h"
#include "core/play/jump_fan.h"
#include "core/play/route_lines.h"
#include "tests/core/random_side_levels.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class JumpNeedsTest : public QObject {
    Q_OBJECT

    /// Adds rows of air on top.
    static QStringList underSky(const QString& map)
    {
        const QStringList rows = map.split(u'/');
        return QStringList(7, QString(rows[0].size(), u'.')) + rows;
    }

    static Metrics metricsOf(const QString& map, const SideRules& rules = {})
    {
        const Level level = sideLevel(underSky(map), rules);
        return measureLevel(Legend::standard(), level, checkLevel(Legend::standard(), level));
    }

    static QList<JumpNeed> needsOf(const QString& map, const SideRules& rules = {})
    {
        const Report report = checkSide(underSky(map), rules);
        return jumpNeedsOf(*report.navWorld, 0, legsOf(*report.navWorld, report.moves));
    }

    static QString routeText(const QString& map)
    {
        const Report report = checkSide(map.split(u'/'));
        return textOf(legsOf(*report.navWorld, report.moves));
    }

    static QString gapOf(int cells) { return QString("@.%1.>/##%1##").arg(QString(cells, u'.')); }
    static QString ledgeOf(int cells)
    {
        return "...>/" + QString("..##/").repeated(cells - 1) + "@.##/####";
    }

private slots:
    void aGapOrALedgeNeedsItsOwnSize()
    {
        for (const SideRules& rules : {SideRules{3, 4}, {2, 6, 2}, {5, 3}, {1, 2}}) {
            for (int cells = 1; cells <= rules.jumpLength; ++cells) {
                const QList<JumpNeed> needs = needsOf(gapOf(cells), rules);
                QCOMPARE(needs.size(), 1);
                QCOMPARE(needs[0].needed, QSize(cells, 0));
                QCOMPARE(needs[0].cellsToSpare(), rules.jumpLength - cells);
                QCOMPARE(needs[0].isAtLimit(), cells == rules.jumpLength);
            }
            for (int cells = 1; cells <= rules.jumpHeight; ++cells) {
                const QList<JumpNeed> needs = needsOf(ledgeOf(cells), rules);
                QCOMPARE(needs.size(), 1);
                QCOMPARE(needs[0].needed.height(), cells);
                QCOMPARE(needs[0].share(), double(cells) / rules.jumpHeight);
            }
        }
    }

    void aShortcutIsNotAHardJump()
    {
        QVERIFY(metricsOf("@......>/##.#..##")["hardest_jump"] == 0.5);
        QVERIFY(metricsOf("@......>/##....##/########")["hardest_jump"] == 0.33);
        QVERIFY(metricsOf("..>/.H#/.H#/@H#/###")["hardest_jump"] == 0.0);
        QVERIFY(metricsOf("@......>/##....##/##....##/##....##/########")["hardest_jump"] == 1.0);
        QVERIFY(metricsOf("@......>/##~~~~##/########")["hardest_jump"] < 0.5);
        QVERIFY(metricsOf("@......>/##~~~~##/########", {.swimItem = "key_red"})["hardest_jump"] ==
                1.0);
    }

    void aKeyInTheAirAndAHighJumpAreMeasured()
    {
        QCOMPARE(needsOf("..r.##/....##/....##/@...R>/######").value(0).needed.height(), 3);
        const JumpNeed high = needsOf(ledgeOf(5), {.highJump = ExtraMove{{}, 6}}).value(0);
        QCOMPARE(high.needed.height(), 5);
        QCOMPARE(high.full.height(), 6);
    }

    void metricsBelongToTheirView()
    {

        Metrics metrics = metricsOf(gapOf(4));
        QCOMPARE(metrics["jumps"], 1);
        QCOMPARE(metrics["tight_jumps"], 1);
        QCOMPARE(metrics["footholds"], 4);
        for (const char* key : {"dead_ends", "loops", "choke_points", "rooms"})
            QVERIFY(metrics.contains(key) && !metrics[key]);

        metrics = metricsOf("@.../##../##../##../##.>/####");
        QCOMPARE(metrics["jumps"], 0);
        QCOMPARE(metrics["hardest_jump"], 0);
        QCOMPARE(metrics["longest_fall"], 4);
        QCOMPARE(metricsOf("@../#H#/#H#/#H>/###")["climbing"], 3);

        metrics = metricsOf(gapOf(5));
        QVERIFY(!metrics["jumps"] && !metrics["hardest_jump"]);
        QCOMPARE(metrics["footholds"], 2);

        const Legend legend = Legend::standard();
        const Level level = readTextLevel(legend, "@.>", "above");
        metrics = measureLevel(legend, level, checkLevel(legend, level));
        QVERIFY(metrics.contains("jumps") && !metrics["jumps"] && !metrics["footholds"]);
        QCOMPARE(std::ranges::count(metricInfos(legend, View::TopDown), "jumps", &MetricInfo::key),
                 0);
        QCOMPARE(std::ranges::count(metricInfos(legend, View::Side), "rooms", &MetricInfo::key), 0);
    }

    void aRouteIsToldInWords()
    {
        QCOMPARE(routeText("@../#H#/#H#/#H>/###"), "right 1, down 3, right 1");
        QCOMPARE(routeText("......./......./@.r.R.>/#######"), "right 6");
        QCOMPARE(routeText("@./#./#./#>/##"), "fall right 1 and down 3");
        QCOMPARE(routeText("..../>..@/#..#"), "jump left 3");
    }

    void footholdsAreReachedOutOfReachOrTraps()
    {
        const Report report = checkSide({"...#..", "...###", "@.>###", "#.####", "#.####", "#.####",
                                         "#.####", "#.####", "######"},
                                        {.jumpHeight = 1});
        QList<std::pair<QRect, int>> runs;
        for (const FootholdRun& run : footholdsOf(report))
            runs.emplace_back(run.positions, run.status);
        QCOMPARE(runs, (QList<std::pair<QRect, int>>{{{4, 0, 2, 1}, FootholdRun::OutOfReach},
                                                     {{0, 2, 1, 1}, FootholdRun::Reached},
                                                     {{2, 2, 1, 1}, FootholdRun::Reached},
                                                     {{1, 7, 1, 1}, FootholdRun::Trapped}}));
    }

    void theFanHasEveryLandingFromBelowThePointer()
    {
        const QStringList rows = underSky("......@......./##....#.....##");
        const Report report = checkSide(rows);
        for (const QPoint cell : {QPoint(6, 0), {6, 7}, {6, 8}}) {
            const JumpFan fan = jumpsFrom(*report.navGrid, cell).value();
            QCOMPARE(fan.from, QPoint(6, 7));
            QCOMPARE(fan.landings.size(), 1);
            QCOMPARE(fan.landings[0].position, QPoint(1, 7));
            QVERIFY(QLineF(fan.landings[0].path.first(), {6.5, 7.5}).length() < 0.8);
            QVERIFY(QLineF(fan.landings[0].path.last(), {1.5, 7.5}).length() < 0.8);
        }
        QVERIFY(!jumpsFrom(*report.navGrid, {3, 3}));
        QVERIFY(!jumpsFrom(*report.navGrid, {-3, 30}));
        const JumpFan far =
            jumpsFrom(*checkSide(rows, {.dash = ExtraMove{{}, 1}}).navGrid, {6, 7}).value();
        QCOMPARE(far.landings.last().position, QPoint(12, 7));
        QCOMPARE(far.landings.last().extraMoves, DashBit);
    }

    void everyRouteHasALineAndMeasuredJumps()
    {
        int jumps = 0;
        for (quint64 seed = 1; seed <= 100; ++seed) {
            Random random(seed);
            const QStringList rows = randomSideRows(random, {16, 9}, "@>rg");
            const SideRules rules = randomSideRules(random);
            const Report report = checkSide(rows, rules);
            if (report.moves.isEmpty())
                continue;
            const QByteArray map = rows.join(u'\n').toUtf8();
            const QList<QPolygonF> paths = pathsIn(linesOf(report), report.navGrid->levelId());
            QVERIFY2(paths.size() == 1, map);
            QVERIFY2(QLineF(paths[0].last(),
                            QRectF(report.navGrid->bodyAt(report.route.last())).center())
                             .length() < 1.3,
                     map);
            for (const QPointF point : paths[0])
                QVERIFY2(point.y() < 0 || rows[int(point.y())][int(point.x())] != u'#' ||
                             rules.characterHeight > 1,
                         map);

            const QList<RouteLeg> legs = legsOf(*report.navWorld, report.moves);
            QPoint end = report.route.first();
            for (const RouteLeg& leg : legs)
                end += leg.offset;
            QCOMPARE(end, report.route.last());

            // With a jump that is enough for each of the route's, the exit stays in reach.
            SideRules weaker = rules;
            weaker.jumpHeight = 0;
            for (const JumpNeed& need : jumpNeedsOf(*report.navWorld, 0, legs)) {
                weaker.jumpHeight = std::max(weaker.jumpHeight, need.needed.height());
                ++jumps;
            }
            if (!rules.highJump && !rules.doubleJump && !rules.dash && rules.swimItem.isEmpty())
                QVERIFY2(checkSide(rows, weaker).reachesExit, map);
        }
        QVERIFY(jumps > 25);
    }
};

MAPWRIGHT_SUITE(JumpNeedsTest)

} // namespace mapwright::test

#include "jump_needs_test.moc"
