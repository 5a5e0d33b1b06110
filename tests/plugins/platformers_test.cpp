#include "core/formats/project/preset_files.h"
#include "tests/core/random_side_levels.h"
#include "tests/plugins/designer.h"
#include "tests/plugins/platformers.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mapwright::test {

namespace {

void addPlatformers()
{
    QTest::addColumn<QString>("id");
    for (const char* id : {"hills", "mines"})
        QTest::newRow(id) << QString(id);
}

/// Set MAPWRIGHT_PRESET_SEEDS to test more seeds than the default sample.
int seedCount(int least)
{
    return std::max(least, qEnvironmentVariableIntValue("MAPWRIGHT_PRESET_SEEDS"));
}

QRect boxWithin(Random& random, QSize level, int least, int most)
{
    const QSize size(between(random, least, most), between(random, least, most));
    return {QPoint(between(random, 0, level.width() - size.width()),
                   between(random, 0, level.height() - size.height())),
            size};
}

} // namespace

class PlatformersTest : public QObject {
    Q_OBJECT

private slots:
    void theStepAloneIsPlayableWithAnyJump_data() { addPlatformers(); }
    void theStepAloneIsPlayableWithAnyJump()
    {
        QFETCH(QString, id);
        QList<Movement> all{{.width = 2},
                            {.side = {.swimItem = "key_blue"}},
                            {.side = {.doubleJump = ExtraMove{{}, 2}}}};
        for (const SideRules& rules : QList<SideRules>{
                 {3, 4}, {2, 3}, {4, 6}, {1, 2}, {5, 3}, {0, 0}, {3, 4, 2}, {1, 2, 2}, {8, 12, 3}})
            all.append(Movement{.side = rules});
        for (int index = 0; index < all.size(); ++index) {
            Trial trial(id);
            trial.level.rules.movement = all[index];
            trial.prepareForRecipe();
            for (int seed = 1; seed <= seedCount(3); ++seed) {
                trial.set({{"margin", seed % 3 == 0 ? 0 : 1}});
                const QString failure = failureOf(trial, seed + 1000 * index);
                QVERIFY2(failure.isEmpty(), qPrintable(failure));
            }
        }
    }

    void theMarginLeavesACellToSpare_data() { addPlatformers(); }
    void theMarginLeavesACellToSpare()
    {
        QFETCH(QString, id);
        Trial trial(id);
        for (int seed = 1; seed <= seedCount(8); ++seed) {
            const QString failure = failureOf(trial, seed, SideRules{2, 3});
            QVERIFY2(failure.isEmpty(), qPrintable(failure));
        }
    }

    void thePresetIsInSideViewAndItsRouteCanBePlayed_data() { addPlatformers(); }
    void thePresetIsInSideViewAndItsRouteCanBePlayed()
    {
        QFETCH(QString, id);
        QVERIFY(builtInPreset(id).value().movement.isSideView());
        for (int seed = 1; seed <= seedCount(2); ++seed) {
            const Designer designer(id, seed);
            const Report report = checkLevel(designer.project, designer.level);
            QCOMPARE(report.problems.value(0).message, "");
            QVERIFY(keysReachExit(*report.navWorld, report.moves));
            QVERIFY(!designer.entities("treasure").isEmpty() || seed > 2);
        }
    }

    void aTopDownLevelIsRefused_data() { addPlatformers(); }
    void aTopDownLevelIsRefused()
    {
        QFETCH(QString, id);
        Trial trial(id);
        QVERIFY(trial.level.rules.movement.isSideView());
        trial.level.rules.movement.view = View::TopDown;
        QVERIFY(trial.failure<Error>().contains("must be in side view"));
    }

    void terrainsOfTheWrongKindAreRefused_data() { addPlatformers(); }
    void terrainsOfTheWrongKindAreRefused()
    {
        QFETCH(QString, id);
        QVERIFY(Trial(id).set({{"wall", "grass"}}).failure<GenerationError>().contains("solid"));
    }

    void anySizeIsPlayableOrWarns_data() { addPlatformers(); }
    void anySizeIsPlayableOrWarns()
    {
        QFETCH(QString, id);
        for (const QSize size : {QSize(1, 1), {2, 2}, {3, 40}, {40, 2}}) {
            Trial trial(id, size);
            QVERIFY(!trial.run(1).notices.isEmpty() || failureOf(trial, 1).isEmpty());
        }
        for (const QSize size : {QSize(7, 6), {13, 10}, {15, 61}, {91, 7}, {27, 21}, {131, 13}}) {
            Trial trial(id, size);
            for (int seed = 1; seed <= seedCount(2); ++seed) {
                const QString failure = failureOf(trial, seed);
                QVERIFY2(failure.isEmpty(), qPrintable(failure));
            }
        }
    }

    void theStepAloneLeadsToALockedRoom_data() { addPlatformers(); }
    void theStepAloneLeadsToALockedRoom()
    {
        QFETCH(QString, id);
        Random random(4);
        for (int seed = 1; seed <= seedCount(9); ++seed) {
            const QChar entity = QString("$@>")[seed % 3];
            const Rows room{"#######", "#......", QString("#.%1....").arg(entity), "#######"};
            Trial trial(id, {74, 29});
            const QPoint at(between(random, 2, 60), between(random, 2, 23));
            trial.lock(at, room);
            const QString failure = failureOf(trial, seed);
            QVERIFY2(failure.isEmpty(), qPrintable(failure));
            const Base base = trial.run(seed);
            const Rows rows = rowsOf(base.cells, base.objects);
            QCOMPARE(partOf(rows, {at, QSize(7, 4)}), room);
            QCOMPARE(cellsWith(rows, "@>").size(), 2);
        }
    }

    void aLockedPieceOfAnotherSeedIsBuiltAround_data() { addPlatformers(); }
    void aLockedPieceOfAnotherSeedIsBuiltAround()
    {
        QFETCH(QString, id);
        Random random(5);
        for (int seed = 1; seed <= seedCount(4); ++seed) {
            Designer designer(id, seed);
            const QRect box = boxWithin(random, designer.level.size, 8, 20);
            const Raster<Cell> before = designer.level.terrain(box);
            designer.lock(box);
            designer.takeSeed(seed + 5000);
            QVERIFY(designer.level.terrain(box) == before);
            QVERIFY2(designer.failure().isEmpty(),
                     qPrintable(QString("%1: %2").arg(seed).arg(designer.failure())));
        }
    }

    void aRerolledSelectionKeepsTheLevelPlayable_data() { addPlatformers(); }
    void aRerolledSelectionKeepsTheLevelPlayable()
    {
        QFETCH(QString, id);
        Random random(6);
        int changed = 0;
        for (int seed = 1; seed <= seedCount(4); ++seed) {
            Designer designer(id, seed);
            const Scene before = designer.scene();
            const QRect box = boxWithin(random, designer.level.size, 18, 24);
            designer.rerollSelection(box, random.next());
            const Scene after = designer.scene();
            forEachCell(QRegion(designer.level.bounds()) - box,
                        [&](QPoint cell) { QCOMPARE(after.cells[cell], before.cells[cell]); });
            QVERIFY2(designer.failure().isEmpty(),
                     qPrintable(QString("%1: %2").arg(seed).arg(designer.failure())));
            changed += int(after != before);
        }
        QVERIFY2(changed >= seedCount(4) * 3 / 4, qPrintable(QString::number(changed)));
    }

    void framesChangeNothing_data() { addPlatformers(); }
    void framesChangeNothing()
    {
        QFETCH(QString, id);
        Trial trial(id);
        const Base plain = trial.run(1);
        const Base shown = trial.runWithFrames(1);
        QVERIFY(shown.frames.size() > 8);
        QCOMPARE(rowsOf(shown.frames.last().cells, shown.frames.last().objects.toList()),
                 rowsOf(plain.cells, plain.objects));
    }
};

MAPWRIGHT_SUITE(PlatformersTest)

} // namespace mapwright::test

#include "platformers_test.moc"
