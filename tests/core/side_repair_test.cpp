#include "core/analysis/world_check.h"

#include "core/repair/fix_evaluation.h"
#include "core/repair/repair.h"
#include "tests/core/random_side_levels.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mapwright::test {

namespace {

const Legend& legend()
{
    static const Legend standard = Legend::standard();
    return standard;
}

Report reportOf(const Level& level)
{
    return findProblems(legend(), level);
}

QStringList rowsIn(const Level& level)
{
    return QString::fromUtf8(writeTextLevel(legend(), level)).split(u'\n', Qt::SkipEmptyParts);
}

Repair fixFirst(const Level& level, ProblemKind kind, bool mayTouchEdits = false)
{
    const Report report = reportOf(level);
    const Problem* problem = findBy(report.problems, &Problem::kind, kind);
    return problem ? repairLevel(legend(), level, {mayTouchEdits, *problem}) : Repair{level};
}

bool standsOnGround(const QStringList& rows, QChar entity)
{
    for (int y = 0; y + 1 < rows.size(); ++y) {
        if (const qsizetype x = rows[y].indexOf(entity); x >= 0)
            return QString("#-").contains(rows[y + 1][x]);
    }
    return false;
}

/// Returns true if some `count` platforms or ladder cells make the level pass the test. Tries them
/// all, from the bottom up, so that a ladder can stand on an earlier one.
bool isSolvedWith(QStringList rows, const SideRules& rules, int count,
                  const std::function<bool(const Report&)>& isSolved, qsizetype first = 0)
{
    if (count == 0)
        return isSolved(reportOf(sideLevel(rows, rules)));
    const qsizetype width = rows[0].size();
    for (qsizetype index = first; index < width * rows.size(); ++index) {
        const qsizetype x = index % width;
        const qsizetype y = rows.size() - 1 - index / width;
        if (rows[y][x] != u'.')
            continue;
        const bool carriesLadder = y + 1 < rows.size() && QString("#-H").contains(rows[y + 1][x]);
        for (const QChar piece : QString(carriesLadder ? "-H" : "-")) {
            rows[y][x] = piece;
            if (isSolvedWith(rows, rules, count - 1, isSolved, index + 1))
                return true;
        }
        rows[y][x] = u'.';
    }
    return false;
}

const QStringList highLedge{
    "############", //
    "#.........>#", //
    "#.......####", //
    "#..........#", //
    "#..........#", //
    "#..........#", //
    "#..........#", //
    "#..........#", //
    "#@.........#", //
    "############",
};

} // namespace

class SideRepairTest : public QObject {
    Q_OBJECT

private slots:
    void theJumpDecidesHowManyPlatformsAreAdded()
    {
        // The ledge is 7 cells above the floor.
        for (const auto& [height, cells] : {std::pair(1, 6), {2, 3}, {3, 2}, {4, 1}, {7, 0}}) {
            const Repair repair = repairLevel(legend(), sideLevel(highLedge, {height, 4}));
            QVERIFY(reportOf(repair.level).isOk());
            QCOMPARE(repair.built.size(), cells);
            QVERIFY(repair.opened.isEmpty() && repair.entities.isEmpty());
        }
        const SideRules doubleJump{.jumpHeight = 2, .doubleJump = ExtraMove{"", 2}};
        QCOMPARE(repairLevel(legend(), sideLevel(highLedge, doubleJump)).built.size(), 1);
    }

    void aCharacterThatCannotJumpGetsALadder()
    {
        const Repair repair = repairLevel(legend(), sideLevel(highLedge, {0, 0}));
        QVERIFY(reportOf(repair.level).isOk());
        QCOMPARE(rowsIn(repair.level).join("").count(u'H'), 7);
    }

    void anImpossibleJumpIsFixedWithAllBehindIt()
    {
        const Level level =
            sideLevel({"............", "............", "............", "............",
                       "@.......$..>", "##......####", "##xxxxxx####"});
        const Repair repair = fixFirst(level, ProblemKind::ImpossibleJump);
        QCOMPARE(repair.built.size(), 1);
        QVERIFY(reportOf(repair.level).isOk());
        QCOMPARE(rowsIn(repair.level).last(), "##xxxxxx####");
    }

    void noFewerCellsReachTheExit()
    {
        Random random(1);
        int compared = 0;
        for (int round = 0; round < 2000 && compared < 40; ++round) {
            const SideRules rules{between(random, 1, 2), between(random, 1, 3),
                                  between(random, 1, 2)};
            const QStringList rows = randomSideRows(random, {8, 7}, "@>");
            const Repair repair = fixFirst(sideLevel(rows, rules), ProblemKind::UnreachableExit);
            const int count = int(repair.built.size());
            if (count < 2 || count > 3 || !repair.opened.isEmpty())
                continue;
            ++compared;
            QVERIFY2(reportOf(repair.level).reachesExit, qPrintable(rows.join(u'\n')));
            QVERIFY2(!isSolvedWith(rows, rules, count - 1, &Report::reachesExit),
                     qPrintable((rows + rowsIn(repair.level)).join(u'\n')));
        }
        QCOMPARE(compared, 40);
    }

    void aPitGetsTheFewestCells()
    {
        const QStringList rows{"......", "......", "@....>", "##..##", "##..##", "##..##",
                               "##..##", "##..##", "##..##", "##..##", "######"};
        const Repair repair = fixFirst(sideLevel(rows), ProblemKind::SoftLock);
        QVERIFY(reportOf(repair.level).isOk());
        QCOMPARE(repair.built.size(), 2);
        QVERIFY(!isSolvedWith(rows, {}, 1, &Report::isOk));
    }

    void wallsAndSpikesGoOnlyIfNothingElseHelps()
    {
        const QStringList over{".......", "...#...", "...#...", "...#...", "...#...",
                               "...#...", "...#...", "@..#..>", "#######"};
        QVERIFY(repairLevel(legend(), sideLevel(over)).opened.isEmpty());

        const Repair dug = repairLevel(legend(), sideLevel({"#######", "@..#..>", "#######"}));
        QCOMPARE(rowsIn(dug.level)[1], "@.....>");
        const Repair tall = repairLevel(
            legend(), sideLevel({"#######", "...#...", "@.....>", "#######"}, {3, 4, 2}));
        QCOMPARE(tall.opened, QList{QPoint(3, 1)});
        QVERIFY(reportOf(tall.level).isOk());
        const Repair spikes = repairLevel(legend(), sideLevel({"#######", "@..x..>", "#######"}));
        QVERIFY(reportOf(spikes.level).isOk());
        QCOMPARE(spikes.opened.size() + spikes.built.size(), 1);
    }

    void paintAndLocksStayUnlessAllowed()
    {
        Level level = sideLevel(highLedge);
        level.locks.write(Raster<quint8>(QRect(0, 0, 12, 10), 1));
        const Repair refused = repairLevel(legend(), level);
        QVERIFY(refused.steps.isEmpty() && refused.isBlockedByEdits);
        const Repair allowed = repairLevel(legend(), level, {.mayTouchEdits = true});
        QVERIFY(allowed.touchesEdits && reportOf(allowed.level).isOk());

        level.locks.write(Raster<quint8>(QRect(4, 0, 1, 10), 0));
        const Repair around = repairLevel(legend(), level);
        QVERIFY(reportOf(around.level).isOk() && !around.touchesEdits);
        QVERIFY(std::ranges::all_of(around.built, [](QPoint cell) { return cell.x() == 4; }));
    }

    void aFloorIsOpenedWhereLocksLeaveNoRoomToBuild()
    {
        Level level = sideLevel({
            "#@............#", //
            "#####xxxxxxxx.#", //
            "#############.#", //
            "#>............#", //
            "###############",
        });
        level.locks.write(Raster<quint8>(QRect(5, 0, 10, 3), 1));
        const Repair repair = repairLevel(legend(), level);
        QVERIFY(reportOf(repair.level).isOk() && !repair.touchesEdits);
        QCOMPARE(repair.opened.size(), 2);
    }

    void aStepIsCutIntoTheWallOfALockedPit()
    {
        Level level = sideLevel({
            "..........", //
            "@........>", //
            "####..####", //
            "####..####", //
            "####..####", //
            "####..####", //
            "##########",
        });
        level.locks.write(Raster<quint8>(QRect(4, 0, 2, 7), 1));
        QVERIFY(reportOf(level).has(ProblemKind::SoftLock));
        const Repair repair = repairLevel(legend(), level);
        QVERIFY(reportOf(repair.level).isOk() && !repair.touchesEdits);
        QCOMPARE(repair.opened.size(), 1);
    }

    void noPlatformLeadsOverADoor()
    {
        // The treasure is on the wall above the door, from where the player can drop to both sides.
        const Level level = sideLevel({
            "......$......", //
            "......#......", //
            "......#......", //
            "......#......", //
            "......#......", //
            "@r....R.....>", //
            "#############",
        });
        const Repair repair = repairLevel(legend(), level);
        const Report after = reportOf(repair.level);
        QVERIFY(after.isOk() && !after.has(ProblemKind::BypassedDoor));
        QCOMPARE(repair.built.size(), 1);
        QVERIFY(repair.built.first().x() > 6);
    }

    void noFixLeadsAroundADoorThatIsOutOfReach()
    {
        // From the top of the first wall, the player would jump over the second.
        QStringList rows{
            "..........", //
            "..........", //
            "....#.#...", //
            "....#.#...", //
            "....#.#...", //
            "....#.R..>", //
            "....######", //
            "..........", //
            "..........", //
            "..........", //
            "..........", //
            "..........", //
            "@r........", //
            "##########",
        };
        Level level = sideLevel(rows);
        for (const Repair& repair :
             {repairLevel(legend(), level), fixFirst(level, ProblemKind::UnreachableExit)}) {
            QCOMPARE(repair.opened, QList{QPoint(4, 5)});
            const Report after = reportOf(repair.level);
            QVERIFY(after.isOk() && !after.has(ProblemKind::BypassedDoor));
        }

        level.locks.set({4, 5}, 1);
        for (const Repair& repair :
             {repairLevel(legend(), level), fixFirst(level, ProblemKind::UnreachableExit)}) {
            QCOMPARE(rowsIn(repair.level), rows);
            QVERIFY(repair.isBlockedByEdits);
        }

        // The only thin wall is behind the door.
        rows[2] = rows[3] = rows[4] = "..####.#.......";
        rows[5] = "..####.R..>#...";
        rows[6] = "..##########...";
        for (QString& row : rows)
            row = row.leftJustified(15, row.back());
        const Repair refused = repairLevel(legend(), sideLevel(rows));
        QCOMPARE(rowsIn(refused.level), rows);
        VERIFY_CONTAINS(refused.leftovers.value(0).reason, "meant to need an item");
    }

    void aDoorThatClosesNothingIsStillReached()
    {
        QStringList rows = highLedge;
        rows[0] = rows[1] = "#..........#";
        rows[2] = "#.......R.>#";
        rows[3] = "#.....######";
        rows[8] = "#@r........#";
        QVERIFY(reportOf(repairLevel(legend(), sideLevel(rows)).level).isOk());
    }

    void aPlatformCatchesAFatalFall()
    {
        const Level level = sideLevel({".....", "@...>", "##.##", "##$##", "##.##", "##x##"});
        for (const Repair& repair :
             {repairLevel(legend(), level), fixFirst(level, ProblemKind::UnreachableEntity)}) {
            QCOMPARE(repair.built, QList{QPoint(2, 4)});
            QVERIFY(repair.opened.isEmpty() && reportOf(repair.level).isOk());
        }
    }

    void aLowDoorGrowsWithItsGap()
    {
        const Level level = sideLevel({"...#...", "...#...", "@r.R..>", "#######"}, {3, 4, 2});
        const Repair repair = repairLevel(legend(), level);
        const Report after = reportOf(repair.level);
        QVERIFY(after.isOk() && !after.has(ProblemKind::BypassedDoor));
        QCOMPARE(repair.opened, QList{QPoint(3, 1)});
    }

    void aWorldIsRepairedLevelByLevel()
    {
        Project project;
        project.legend = legend();
        const auto add = [&](const QStringList& rows, int column) {
            const Level level = sideLevel(rows);
            project.world.places[project.addLevel(level)] = {{column * level.tileSize.width(), 0}};
        };
        // The way out is too high, and behind it lies a pit.
        add({"......", "......", ".....#", ".....#", ".....#", ".....#", "@....#", "######"}, 0);
        add({"......", ".....>", "#..###", "#..###", "#..###", "#..###", "#..###", "######"}, 6);
        for (qsizetype index = 0; index < 2; ++index) {
            const Repair repair = repairLevel(project, project.levels[index]);
            QCOMPARE(repair.built.size(), 1);
            project.levels[index] = repair.level;
        }
        for (const Level& level : std::as_const(project.levels)) {
            const Report report = levelCheckerIn(project, {})(level);
            QVERIFY(report.isOk() && report.reachesExit);
        }
    }

    void aMapOfTilesGetsCopiesOfItsOwnPlatforms()
    {
        Project project;
        project.legend = legend();
        Level level = sideLevel(highLedge);
        const Raster<Cell> cells = level.terrain(level.bounds());
        level.layers.erase(std::ranges::find(level.layers, level.baseLayers.terrain, &Layer::id));
        for (const char* name : {"walls", "ledges"})
            level.layers.push_back(level.makeLayer(Layer::Kind::Tile, name));
        const auto tilesOf = [](Level& map, int fromTop) -> Grid<TileRef>& {
            return map.layers[map.layers.size() - 1 - fromTop].as<TileLayer>()->tiles;
        };
        forEachCell(cells.bounds(), [&](QPoint cell) {
            if (!legend().isWalkable(cells[cell]))
                tilesOf(level, 1).set(cell, {1, 0});
        });
        level.rules.conventions.kinds[SideKind::Solid].layers = QStringList{"walls"};
        level.rules.conventions.kinds[SideKind::Platform].layers = QStringList{"ledges"};
        QVERIFY(repairLevel(project, level).leftovers.first().reason.contains("no platform"));

        tilesOf(level, 0).set({1, 2}, {1, 5});
        Repair repair = repairLevel(project, level);
        QVERIFY(reportOf(repair.level).isOk());
        QCOMPARE(repair.built.size(), 2);
        QCOMPARE(tilesOf(repair.level, 0).at(repair.built.first()), TileRef(1, 5));
    }

    void aLedgeForTheDoubleJumpStillNeedsIt()
    {
        const SideRules rules{.jumpHeight = 2, .doubleJump = ExtraMove{"key_red", 2}};
        const Level level = sideLevel(
            {
                "$...........", //
                "#...........", //
                "............", //
                "............", //
                "...........>", //
                "........####", //
                "........####", //
                "........####", //
                "@.r.....####", //
                "############",
            },
            rules);
        const Repair repair = repairLevel(legend(), level);
        QVERIFY(reportOf(repair.level).isOk());
        QStringList withoutItem = rowsIn(repair.level);
        withoutItem.replaceInStrings("r", ".");
        QVERIFY(!reportOf(sideLevel(withoutItem, rules)).reachesExit);
    }

    void theItemOfAMoveIsAddedIfNothingGivesIt()
    {
        const SideRules rules{.jumpHeight = 4, .doubleJump = ExtraMove{"key_red", 3}};
        const Repair repair = repairLevel(legend(), sideLevel(highLedge, rules));
        QVERIFY(reportOf(repair.level).isOk() && repair.built.isEmpty());
        QVERIFY(standsOnGround(rowsIn(repair.level), u'r'));
    }

    void entitiesArePutOnTheGround_data()
    {
        QTest::addColumn<QString>("bottomRow");
        QTest::addColumn<QString>("entity");
        QTest::newRow("no start") << ".....#>.."
                                  << "@";
        QTest::newRow("no exit") << "@....#..."
                                 << ">";
        QTest::newRow("no key") << "@....R..>"
                                << "r";
        QTest::newRow("key behind its door") << "@....R.r>"
                                             << "r";
    }

    void entitiesArePutOnTheGround()
    {
        QFETCH(QString, bottomRow);
        QFETCH(QString, entity);
        for (const int height : {1, 2}) {
            QStringList closed{".....#...", ".....#...", ".....#...",
                               ".........", bottomRow,   "#########"};
            closed[3][5] = bottomRow[5] == u'R' ? u'R' : u'.';
            closed[2][5] = bottomRow[5] == u'R' ? u'#' : u'.';
            const Repair repair = repairLevel(legend(), sideLevel(closed, {3, 4, height}));
            const QStringList after = rowsIn(repair.level);
            QVERIFY2(reportOf(repair.level).isOk() && standsOnGround(after, entity[0]),
                     qPrintable(after.join(u'\n')));
        }
    }

    void anEntityInAWallMovesToGroundInReach()
    {
        Level level = sideLevel(
            {"......", "......", "...#..", "...$..", "...#..", "@....>", "######"}, {1, 2});
        level.baseTerrain().base.set({3, 3}, {legend().terrain(u"wall")->id});
        const Repair repair = repairLevel(legend(), level);
        QVERIFY(repair.built.isEmpty() && reportOf(repair.level).isOk());
        QCOMPARE(rowsIn(repair.level)[5], "@..$.>");
    }

    void randomLevelsAreRepairedOrExplained()
    {
        Random random(2);
        int repaired = 0;
        constexpr int rounds = 150;
        for (int round = 0; round < rounds; ++round) {
            const QStringList rows =
                randomSideRows(random, {16, 12}, round % 2 == 0 ? "@>$$" : "@>$rRg");
            const Level level =
                sideLevel(rows, randomSideRules(random), between(random, 0, 5) == 0 ? 2 : 1);
            const Repair repair = repairLevel(legend(), level);
            const Report after = reportOf(repair.level);
            QCOMPARE(repair.leftovers.size(), after.errorCount());
            QVERIFY2(!opensPathAroundDoor(reportOf(level), after),
                     qPrintable((rows + rowsIn(repair.level)).join(u'\n')));
            repaired += int(after.isOk());
        }
        QVERIFY2(repaired >= rounds * 9 / 10, qPrintable(QString::number(repaired)));
    }
};

MAPWRIGHT_SUITE(SideRepairTest)

} // namespace mapwright::test

#include "side_repair_test.moc"
