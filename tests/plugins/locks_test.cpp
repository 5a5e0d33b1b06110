#include "core/analysis/check.h"
#include "core/formats/files.h"
#include "core/formats/project/preset_files.h"
#include "core/grid/shapes.h"
#include "tests/plugins/reach.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

namespace mapwright::test {

namespace {

Rows bossRoom()
{
    return {"####+####", "#.......#", "#...M...#", "#..$....+", "#.......#", "#########"};
}

Rows baseRows(Level level)
{
    return rowsOf(level.baseTerrain().base, level.baseEntities().base.list());
}

/// Rerolls as the editor does, on the base that the level has.
void rerollWithin(Trial& trial, const QRegion& area, quint64 seed)
{
    trial.level.recipe.retouches.append({area, seed, trial.level.recipe.seed});
    adoptBase(trial.level, runLastReroll(trial.project, trial.level, trial.generators));
}

bool isFloorOpenToTheVoid(const Rows& rows)
{
    return std::ranges::any_of(cellsWith(rows, ".+"), [&](QPoint cell) {
        return std::ranges::any_of(sideSteps,
                                   [&](QPoint step) { return charAt(rows, cell + step) == u' '; });
    });
}

} // namespace

class LocksTest : public QObject {
    Q_OBJECT

private slots:
    void aDungeonJoinsEveryDoorOfALockedRoom()
    {
        for (int seed = 0; seed < 15; ++seed) {
            Trial trial("rooms", {64, 48});
            trial.set({{"count", 10}}).lock({4 + 3 * seed, 4 + 2 * seed}, bossRoom());
            Rows rows = baseRows(trial.levelWith(trial.run(seed)));
            QVERIFY2(!isFloorOpenToTheVoid(rows), qPrintable(rows.join(u'\n')));
            // With the room itself walled up, its doors must still be reachable.
            for (int y = 1; y <= 4; ++y)
                rows[4 + 2 * seed + y].replace(5 + 3 * seed, 7, "#######");
            QVERIFY2(isInOnePiece(rows), qPrintable(rows.join(u'\n')));
        }
    }

    void aCaveLeavesLockedDoorsOpenAndConnectReachesThem()
    {
        for (int seed = 0; seed < 20; ++seed) {
            Trial trial("cave", {40, 30});
            trial.set({{"fill", 50}}).lock({10, 10}, bossRoom());
            const Rows raw = rowsOf(trial.run(seed).cells);
            QCOMPARE(charAt(raw, {14, 9}), u'.');
            QCOMPARE(charAt(raw, {19, 13}), u'.');
            appendStep(trial.level.recipe, trial.generators.require("connect").info);
            const Rows rows = baseRows(trial.levelWith(trial.run(seed)));
            QCOMPARE(partOf(rows, {10, 10, 9, 6}), bossRoom());
            QVERIFY(isInOnePiece(rows));
        }
    }

    void anIslandGivesLockedLandAShoreAndKeepsItsCastle()
    {
        for (int seed = 0; seed < 10; ++seed) {
            Trial trial("island");
            trial.set({{"rounded", true}, {"erosion_passes", 0}, {"lakes", 0}});
            const Rows rows = baseRows(trial.levelWith(trial.lock({2, 2}, {",C,"}).run(seed)));
            QCOMPARE(cellsWith(rows, "C"), {QPoint(3, 2)});
            QVERIFY(!partOf(rows, {1, 1, 5, 3}).join("").contains(u'~'));
        }
    }

    void aRerollChangesOnlyItsSelectionAndReplays_data()
    {
        QTest::addColumn<QString>("generator");
        for (const GeneratorRegistry::Entry& entry : shippedGenerators().entries()) {
            // A graph is laid out as a whole, and platformers have a test of their own.
            if (entry.info.kind == GeneratorInfo::Kind::Shaping && entry.info.id != "graph" &&
                !entry.info.needsSideView)
                QTest::newRow(qPrintable(entry.info.id)) << entry.info.id;
        }
    }
    void aRerollChangesOnlyItsSelectionAndReplays()
    {
        QFETCH(QString, generator);
        Random random(9);
        for (int seed = 0; seed < 3; ++seed) {
            Trial trial = trialOfSteps({generator, "connect", "endpoints"}, {48, 40});
            adoptBase(trial.level, trial.run(seed));
            const Rows first = baseRows(trial.level);
            for (int round = 0; round < 4; ++round) {
                const QRect box{int(random.below(30)), int(random.below(24)), 18, 16};
                const QRegion area = round % 2 == 0 ? QRegion(box) : shapes::ellipse(box);
                const Rows before = baseRows(trial.level);
                rerollWithin(trial, area, random.next());
                const Rows after = baseRows(trial.level);
                forEachCell(QRegion(trial.level.bounds()) - area, [&](QPoint cell) {
                    QCOMPARE(charAt(after, cell), charAt(before, cell));
                });
                QCOMPARE(cellsWith(after, "@>"), cellsWith(before, "@>"));
                QVERIFY2(isInOnePiece(after), qPrintable(after.join(u'\n')));
            }
            QVERIFY(baseRows(trial.level) != first);
            QVERIFY(trial.levelWith(trial.run(seed)) == trial.level);
        }
    }

    void theWaysThroughStayOpenWithoutConnect()
    {
        for (const QString generator : {"cave", "rooms"}) {
            for (int seed = 0; seed < 10; ++seed) {
                Trial trial(generator, {50, 44});
                adoptBase(trial.level, trial.run(seed));
                const Rows before = baseRows(trial.level);
                const QRect band(20, 0, 6 + seed, 44);
                rerollWithin(trial, band, 100 + seed);
                const Rows after = baseRows(trial.level);
                const QPoint start = cellsWith(before, "@").value(0);
                const QSet<QPoint> reached = reachableFrom(after, start);
                for (const QPoint cell : reachableFrom(before, start))
                    QVERIFY2(band.contains(cell) || reached.contains(cell),
                             qPrintable(after.join(u'\n')));
                QVERIFY2(!isFloorOpenToTheVoid(after), qPrintable(after.join(u'\n')));
            }
        }
    }

    void aLevelWithKeysStaysPlayable()
    {
        Random random(4);
        for (int seed = 0; seed < 6; ++seed) {
            Trial trial = trialOfSteps({"rooms", "endpoints", "keys"}, {56, 44});
            adoptBase(trial.level, trial.run(seed));
            const QList<QPoint> keys = cellsWith(baseRows(trial.level), "rgbyRGBY");
            QVERIFY(!keys.isEmpty());
            rerollWithin(trial, QRect(random.pick(keys) - QPoint(8, 8), QSize(17, 17)), seed);
            QCOMPARE(cellsWith(baseRows(trial.level), "rgbyRGBY"), keys);
            QVERIFY2(checkLevel(trial.project.legend, trial.level).isOk(),
                     qPrintable(baseRows(trial.level).join(u'\n')));
        }
    }

    void aRerollOpensNoWayAroundALockedDoor_data()
    {
        QTest::addColumn<QString>("generator");
        for (const char* generator : {"rooms", "bsp", "maze"})
            QTest::newRow(generator) << generator;
    }
    void aRerollOpensNoWayAroundALockedDoor()
    {
        QFETCH(QString, generator);
        // For each door: the keys, doors and exit that can be reached while it alone is shut.
        const auto stagesOf = [](Rows rows) {
            const QList<QPoint> doors = cellsWith(rows, "RGBY");
            QList<QList<QPoint>> stages;
            for (const QPoint shut : doors) {
                const QChar door = std::exchange(rows[shut.y()][shut.x()], u'#');
                const QSet<QPoint> reached = reachableFrom(rows, cellsWith(rows, "@").value(0));
                stages.append(cellsWith(rows, ">rgbyRGBY"));
                stages.last().removeIf([&](QPoint cell) { return !reached.contains(cell); });
                rows[shut.y()][shut.x()] = door;
            }
            return stages;
        };
        for (int seed = 0; seed < 4; ++seed) {
            Trial trial = trialOfSteps({generator, "connect", "endpoints", "keys"}, {49, 41});
            adoptBase(trial.level, trial.run(seed));
            const Rows first = baseRows(trial.level);
            const QList<QPoint> doors = cellsWith(first, "RGBY");
            QVERIFY(!doors.isEmpty());
            for (const QPoint door : doors) {
                rerollWithin(trial, QRect(door - QPoint(12, 10), QSize(25, 21)), seed + 50);
                const Rows rows = baseRows(trial.level);
                QVERIFY(rows != first);
                QVERIFY2(stagesOf(rows) == stagesOf(first), qPrintable(rows.join(u'\n')));
                QVERIFY2(checkLevel(trial.project.legend, trial.level).isOk(),
                         qPrintable(rows.join(u'\n')));
            }
        }
    }

    void aRerollIsSavedAndBelongsToItsSeed()
    {
        Trial trial("cave");
        const Base other = trial.run(2);
        adoptBase(trial.level, trial.run(1));
        rerollWithin(trial, shapes::ellipse({5, 5, 15, 15}), ~quint64{0});
        QVERIFY(trial.run(2).cells == other.cells);

        trial.level.recipe.steps[0].variation = ~quint64{1};
        const QTemporaryDir folder;
        trial.project.addLevel(trial.level);
        saveProject(trial.project, folder.filePath("a.mapwright"));
        QVERIFY(openProject(folder.filePath("a.mapwright")).levels[0].recipe == trial.level.recipe);
    }

    void aPresetBringsItsOwnTerrains()
    {
        Trial trial("cave");
        trial.project.legend.terrains.append({77, "lava", "Lava", Qt::red, U'L', false});
        trial.project.legend.terrains.append({78, "ice", "Ice", Qt::cyan, U'I', true});
        trial.set({{"wall", "lava"}});
        const Base original = trial.run(8);
        const QTemporaryDir folder;
        savePreset(presetOf(trial.project, trial.level, trial.generators, trial.project.prefabs),
                   folder.filePath("hot.mwpreset"));

        const Preset preset = openPreset(folder.filePath("hot.mwpreset"));
        Trial elsewhere("island");
        Legend& legend = elsewhere.project.legend;
        addPresetContent(elsewhere.project, preset, shippedGenerators());
        QVERIFY(legend.terrain(u"lava") && !legend.terrain(u"ice"));
        const Base base =
            runRecipe(elsewhere.project, levelFor(elsewhere.project, preset, trial.generators),
                      trial.generators);
        forEachCell(base.cells.bounds(), [&](QPoint cell) {
            QCOMPARE(legend.terrain(base.cells.at(cell).top())->key,
                     trial.project.legend.terrain(original.cells.at(cell).top())->key);
        });
    }
};

MAPWRIGHT_SUITE(LocksTest)

} // namespace mapwright::test

#include "locks_test.moc"
