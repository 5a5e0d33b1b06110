#include "core/analysis/world_check.h"
#include "core/movement/side_reach.h"
#include "tests/core/side_levels.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mapwright::test {

namespace {

/// Returns two banks with a bottomless gap between them. The right one is `rise` cells higher.
QStringList banks(int gap, int rise, int headroom = 12)
{
    const QString air(4, u'.');
    const QString rock(4, u'#');
    const int left = headroom + std::max(rise, 0);
    QStringList rows;
    for (int y = 0; y <= std::max(left, left - rise); ++y) {
        const auto bank = [&](int top, const char* entity) {
            return y >= top ? rock : (y == top - 1 ? QString(entity) : air);
        };
        rows.append(bank(left, "@...") + QString(gap, u'.') + bank(left - rise, "...>"));
    }
    return rows;
}

QString firstMessageOf(const Report& report)
{
    return report.problems.isEmpty() ? QString() : report.problems.first().message;
}

bool isPlayedThrough(const Report& report)
{
    return report.isOk() && keysReachExit(*report.navWorld, report.moves);
}

/// Returns levels of that size, the second to the right of the first or above it.
Project twoSideLevels(const QStringList& first, const QStringList& second, bool isAbove,
                      const SideRules& rules)
{
    Project project;
    project.legend = Legend::standard();
    project.levels = {sideLevel(first, rules), sideLevel(second, rules)};
    project.levels[0].id = 1;
    project.levels[1].id = 2;
    project.world.places[1] = {};
    project.world.places[2].position =
        16 * (isAbove ? QPoint(0, -int(second.size())) : QPoint(int(first[0].size()), 0));
    return project;
}

} // namespace

class SideCheckTest : public QObject {
    Q_OBJECT

private slots:
    void theLimitPassesAndOneMoreFails()
    {
        const auto cellsText = [](int count) {
            return count == 1 ? QString("1 cell") : QString("%1 cells").arg(count);
        };
        for (const int tall : {1, 2, 3}) {
            for (int height = 0; height <= 7; ++height) {
                for (const int length : {0, 1, 2, 3, 4, 5, 7, 12}) {
                    const SideRules rules{height, length, tall};
                    const QByteArray name =
                        QString("%1 %2 %3").arg(height).arg(length).arg(tall).toUtf8();
                    QVERIFY2(isPlayedThrough(checkSide(banks(length, 0), rules)), name);
                    QVERIFY2(isPlayedThrough(checkSide(banks(0, height), rules)), name);
                    QCOMPARE(firstMessageOf(checkSide(banks(length + 1, 0), rules)),
                             QString("This gap is %1, and the jump clears %2.")
                                 .arg(cellsText(length + 1))
                                 .arg(length));
                    QCOMPARE(firstMessageOf(checkSide(banks(0, height + 1), rules)),
                             QString("This ledge is %1 high, and the jump reaches %2.")
                                 .arg(cellsText(height + 1))
                                 .arg(height));
                }
            }
        }
    }

    void aWideCharacterHasTheSameLimits()
    {
        QVERIFY(isPlayedThrough(checkSide(banks(4, 0), {3, 4, 2}, 2)));
        QCOMPARE(firstMessageOf(checkSide(banks(5, 0), {3, 4, 2}, 2)),
                 "This gap is 5 cells, and the jump clears 4.");
    }

    /// A parabola that peaks at H and returns after L is at the height `rise` after
    /// L / 2 * (1 + sqrt(1 - rise / H)).
    void gapsToOtherHeightsFollowAParabola()
    {
        for (const auto& [height, length] : {std::pair(3, 4), {4, 8}, {2, 6}}) {
            for (int rise = -3; rise <= height; ++rise) {
                const double reach = length / 2.0 * (1 + std::sqrt(1 - double(rise) / height));
                QVERIFY(checkSide(banks(int(reach), rise), {height, length}).reachesExit);
                QVERIFY(!checkSide(banks(int(reach) + 2, rise), {height, length}).reachesExit);
            }
        }
    }

    void verdicts_data()
    {
        QTest::addColumn<QString>("map");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const char* map, const char* message = "") {
            QTest::newRow(name) << QString(map) << QString(message);
        };
        row("air out of reach", "....#..|@..>#..|#######");
        row("low ceiling", "########|@......>|##....##",
            "The jump is long and high enough here, but it has too little room.");
        row("corner", "###.|##>.|@.##|####", "Exit is walled off from the start.");
        row("platforms", ">..|--.|...|...|--.|...|@..|###");
        row("drop through", "@..|---|...|...|...|...|..>|###");
        row("ladder", ".>.|#H#|.H.|.H.|.H.|.H.|@H.|###");
        row("swim up", "...>|#~~#|#~~#|#~~#|#~~#|@~~#|####");
        row("spikes", ".....|.....|.....|@xx.>|#####");
        row("too many spikes", ".....|.....|.....|@xxx>|#####",
            "This deadly stretch is 3 cells, and the jump gets over 2.");
        row("spikes in a tunnel", "#####|@.x.>|#####",
            "Something deadly fills the way here, and there is no room to get past it.");
        row("opening in a shaft", "@.###|#.###|#.###|#.###|#.###|#...>|#.###|#.###");
        row("pit", ".....|@...>|##.##|##.##|##.##|##.##|#####",
            "A player who falls in here cannot get out. This ledge is 4 cells high, and the jump "
            "reaches 3.");
        row("pit with spikes", "......|@....>|##..##|##..##|##..##|##.x##|######");
        row("treasure in a jump", ".$.|...|...|@.>|###");
        row("treasure too high", ".$.|...|...|...|@.>|###",
            "It takes a jump of 4 cells to get up there, and the jump reaches 3.");
        const char* fatal =
            "Treasure can only be touched in a fall that the player does not survive.";
        row("treasure over a gap", ".....|..$..|@...>|#...#");
        row("treasure in a bottomless shaft", ".....|@...>|##.##|##$##|##.##", fatal);
        row("treasure over spikes", ".....|@...>|##.##|##$##|##x##", fatal);
        row("treasure on the way to the exit", "@....|##.##|##$##|##>##|##.##");
        row("key in a bottomless shaft", "...###|@..R.>|#.####|#r####|#.####",
            "Red key can only be touched in a fall that the player does not survive.");
        row("gap and rise", "......|.....>|.....#|.....#|@....#|#....#",
            "This gap is 4 cells and ends 3 higher. At that height the jump clears 3.");
        row("start over nothing", "@.......>|........#",
            "The player falls from the start, and finds nothing to land on.");
        row("key in the air", ".r.###|...###|@..R.>|######");
        row("hatch", "@r.|#R#|...|..>|###");
        row("key left on top", "r@.###|##.###|##.###|##.###|##.R.>|######",
            "A player who comes here without Red key can never reach the exit.");
    }

    void verdicts()
    {
        QFETCH(QString, map);
        const Report report = checkSide(map.split(u'|'));
        QTEST(firstMessageOf(report), "message");
        QVERIFY(!report.reachesExit || keysReachExit(*report.navWorld, report.moves));
    }

    void aWallIsOneCause()
    {
        const Report report = checkSide({".#....", "@#$$>$", "######"});
        QCOMPARE(report.errorCount(), 4);
        QCOMPARE(report.causeCount(), 1);
        QCOMPARE(report.problems.first().kind, ProblemKind::UnreachableExit);
    }

    void aFallIsSurvivedByAnItemOrInTheLevelBelow()
    {
        const SideRules rules{.doubleJump = ExtraMove{"key_red", 3}};
        QVERIFY(isPlayedThrough(checkSide({".....", "@r..>", "##.##", "##$##", "##x##"}, rules)));
        QCOMPARE(checkSide({".....", "@...>", "##.##", "##$##", "##x##"}, rules).errorCount(), 1);

        const QStringList above{"@....", "##.##", "##$##"};
        QVERIFY(checkWorld(twoSideLevels({".....", "....>", "#####"}, above, true, {})).isOk());
        const WorldReport spikes =
            checkWorld(twoSideLevels({"##.#>", "##x##", "#####"}, above, true, {}));
        QVERIFY(spikes.levels[2]->has(ProblemKind::UnreachableEntity));
    }

    void aGeneratorCanAskForTouchesThatAreSurvived()
    {
        Raster<SideKind> cells(QRect(0, 0, 3, 4), SideKind::Air);
        forEachCell(cells.bounds(), [&](QPoint at) {
            if (at.y() > 0 && at.x() != 1)
                cells[at] = SideKind::Solid;
        });
        const QList<QPoint> treasures{{1, 0}, {1, 2}};
        const SideReach reach(cells, {.view = View::Side}, treasures,
                              SideReach::AirTouches::Survived);
        QVERIFY(reach.touches(reach.reachedFrom(0), treasures[0]));
        QVERIFY(!reach.touches(reach.reachedFrom(0), treasures[1]));
    }

    void aTallCharacterNeedsHeadroom()
    {
        const QStringList rows{"..#..", "@...>", "#####"};
        QVERIFY(isPlayedThrough(checkSide(rows)));
        QCOMPARE(firstMessageOf(checkSide(rows, {.characterHeight = 2})),
                 "Exit is behind an opening that is too small for the character.");
    }

    void oneGapIsOneCause()
    {
        const Report report = checkSide({"............", "@.......$.$>", "##......####"});
        QCOMPARE(report.causeCount(), 1);
        QCOMPARE(report.errorCount(), 4);
        QCOMPARE(report.problems.first().kind, ProblemKind::ImpossibleJump);
        QCOMPARE(report.problems.first().cell, QPoint(1, 1));
    }

    void itemsAllowMoves()
    {
        const auto withKey = [](QStringList rows) { return rows.replaceInStrings("@.", "@r"); };
        const std::optional<ExtraMove> move = ExtraMove{"key_red", 5};
        const QList<std::tuple<SideRules, QStringList, QStringList>> cases{
            {{.highJump = move}, banks(0, 5), banks(0, 6)},
            {{.doubleJump = move}, banks(0, 8), banks(0, 9)},
            {{.dash = move}, banks(9, 0), banks(10, 0)}};
        for (const auto& [rules, limit, beyond] : cases) {
            QVERIFY(isPlayedThrough(checkSide(withKey(limit), rules)));
            QVERIFY(!checkSide(withKey(beyond), rules).reachesExit);
            QVERIFY(firstMessageOf(checkSide(limit, rules))
                        .startsWith("Exit can only be reached with a move that the player never "
                                    "gets: Red key. Without it, the way ends at 3,"));
            QCOMPARE(
                firstMessageOf(checkSide(QStringList(limit).replaceInStrings(".>", "r>"), rules)),
                "Red key can only be reached with the move that it gives.");
        }
        QVERIFY(isPlayedThrough(checkSide({"@r~~.>", "######"}, {.swimItem = "key_red"})));
        QVERIFY(!checkSide({"@.~~r>", "######"}, {.swimItem = "key_red"}).reachesExit);
    }

    void withNoStartTheExitsAreTheWaysIn()
    {
        const auto check = [](const QStringList& rows) {
            Level level = sideLevel(rows);
            level.rules.goal = Goal::Connected;
            return checkLevel(Legend::standard(), level);
        };
        QVERIFY(check({">$.......$>", "##.......##"}).isOk());
        QVERIFY(check({">$.......$.", "##.......##"}).has(ProblemKind::ImpossibleJump));
        QVERIFY(check({".$.", "###"}).has(ProblemKind::NoStart));
        QVERIFY(check({".#.", "###"}).isOk());
    }

    void closedDoorsAreNoStepsToClimbBy()
    {
        for (const char* door : {"R", "K"}) {
            const QStringList rows =
                QString("...>|..##|..?#|..?#|..##|..##|@.##|####").replace('?', door).split(u'|');
            QVERIFY(!checkSide(rows).reachesExit);
        }
        QVERIFY(!checkSide({"...>", "..K#", "..K#", "..K#", "..K#", "@.K#", "####"}).reachesExit);
        QVERIFY(isPlayedThrough(
            checkSide({"...>", "..##", "..R#", "..R#", "..##", "..##", "@r##", "####"})));

        Legend legend = Legend::standard();
        Terrain& rubble =
            legend.terrains.emplace_back(Terrain{99, "rubble", "Rubble", {}, U'%', false});
        ItemRules{.needs = {"key_red"}}.writeInto(rubble.fields);
        const auto finishes = [&](const QByteArray& map) {
            Level level = readTextLevel(legend, map, "side");
            level.rules.movement.view = View::Side;
            return checkLevel(legend, level).reachesExit;
        };
        QVERIFY(!finishes("....\n..%.\n..%.\n..%.\n@.%>\n####"));
        QVERIFY(finishes("....\n..%.\n..%.\n..%.\n@r%>\n####"));
        QVERIFY(!finishes("...>\n..%#\n..%#\n..%#\n@r%#\n####"));
    }

    void aPitInTheLevelBelowIsASoftLock()
    {
        const QStringList above{".....", "@...>", "##.##"};
        const WorldReport report = checkWorld(
            twoSideLevels({"##.##", "##.##", "##.##", "##.##", "#####"}, above, true, {}));
        QVERIFY(report.reachesExit);
        const Problem& pit = report.levels[1]->problems.first();
        QCOMPARE(pit.kind, ProblemKind::SoftLock);
        QCOMPARE(pit.replay->positions.last(), QPoint(2, 3));
    }

    void theRoofOfTheLevelBelowIsNoFloor()
    {
        QVERIFY(checkWorld(twoSideLevels({"#####"}, {".....", "@...>", "##.##"}, true, {}))
                    .has(ProblemKind::FalseObstacle));
    }

    void aJumpGoesOnInTheNextLevel()
    {
        for (const int tall : {1, 2}) {
            const SideRules rules{3, 4, tall};
            for (const int gap : {3, 5}) {
                QStringList left;
                QStringList right;
                for (const QString& row : banks(gap, 0)) {
                    left.append(row.left(6));
                    right.append(row.mid(6));
                }
                QCOMPARE(checkWorld(twoSideLevels(left, right, false, rules)).reachesExit,
                         gap == 3);
            }
            for (const int rise : {3, 4}) {
                const QStringList rows = banks(0, rise);
                const qsizetype cut = rows.size() - 3;
                QCOMPARE(checkWorld(twoSideLevels(rows.mid(cut), rows.first(cut), true, rules))
                             .reachesExit,
                         rise == 3);
            }
        }
    }
};

MAPWRIGHT_SUITE(SideCheckTest)

} // namespace mapwright::test

#include "side_check_test.moc"
