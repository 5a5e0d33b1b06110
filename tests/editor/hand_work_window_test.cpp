#include "core/edit/terrain_edits.h"
#include "core/formats/files.h"
#include "core/formats/text_map.h"
#include "core/generate/recipe_edits.h"
#include "tests/editor/user.h"
#include "tests/support/suite.h"

#include <QTreeWidget>

namespace mapwright::test {

/// What the window shows and offers when a recipe runs on a level with hand work.
class HandWorkWindowTest : public QObject {
    Q_OBJECT

    static void generateBy(User& user, const QString& keys)
    {
        user.canvas().setFocus();
        user.press(keys);
        user.waitForGenerator();
    }

    static bool passes(const User& user)
    {
        return findProblems(user.project(), user.level()).isOk();
    }

    static void takeSeed(User& user, quint64 seed)
    {
        user.enter("generator/Seed", QString::number(seed));
        user.waitForGenerator();
    }

    /// Returns the seed, and leaves the preview of Fix all open.
    static quint64 previewFixOfABrokenCave(User& user)
    {
        user.startWith("Cave");
        for (quint64 seed = 2; passes(user); ++seed)
            takeSeed(user, seed);
        [&] {
            QTRY_VERIFY(user.context().check.report() && !user.context().check.report()->isOk());
        }();
        user.canvas().setFocus();
        user.press("Ctrl+F7");
        [&] { QTRY_VERIFY(user.sees("keeps the fix for this seed")); }();
        return user.level().recipe.seed;
    }

    /// Opens a copy of the current project, modified by `change`.
    static void reopenChanged(User& user, const std::function<void(Level&)>& change)
    {
        user.saveAs(user.file("before.mapwright"));
        Project project = user.project();
        change(project.levels.first());
        saveProject(project, user.file("after.mapwright"));
        user.open(user.file("after.mapwright"));
    }

private slots:
    void anAcceptedFixStaysAndReturnsWithItsSeed()
    {
        User user;
        const quint64 seed = previewFixOfABrokenCave(user);
        const QByteArray broken = user.rows();
        user.clickButton("Apply");
        const QByteArray fixed = user.rows();
        QVERIFY(passes(user));
        QVERIFY(user.control<QTreeWidget>("generator/Steps")
                    .topLevelItem(1)
                    ->text(0)
                    .startsWith("Repair of"));
        generateBy(user, "F5");
        QCOMPARE(user.rows(), fixed);

        generateBy(user, "F6");
        QTRY_VERIFY(user.sees("is set aside (1 repair)"));
        QCOMPARE(user.control<QTreeWidget>("generator/Steps").topLevelItemCount(), 1);
        takeSeed(user, seed);
        QCOMPARE(user.rows(), fixed);

        user.control<QTreeWidget>("generator/Steps").setFocus();
        user.press("Down Delete");
        user.waitForGenerator();
        QCOMPARE(user.rows(), broken);
    }

    void fixAllOffersAStepForEverySeed()
    {
        User user;
        previewFixOfABrokenCave(user);
        user.clickButton("Fix every seed");
        user.waitForGenerator();
        QVERIFY(hasRepairStep(user.level().recipe));
        QVERIFY(user.level().recipe.retouches.isEmpty());
        for (quint64 seed = 1; seed <= 12; ++seed) {
            takeSeed(user, seed);
            QVERIFY(passes(user));
        }
    }

    void aLockOnAShiftedLevelFreezesWhatWasSelected()
    {
        for (const QPointF entityOffset : {QPointF(), QPointF(32, 16)}) {
            User user;
            user.startWith("Fortress");
            reopenChanged(user, [&](Level& level) {
                level.layer(level.baseLayers.terrain)->offset = {32, 16};
                level.layer(level.baseLayers.entities)->offset = entityOffset;
            });
            user.workspace().setLayer(user.level().baseLayers.entities);
            user.canvas().setFocus();
            user.press("R");
            user.drag({12, 11}, {15, 13});
            user.press("Shift+L");
            QCOMPARE(user.level().locks.usedBounds(), QRect(10, 10, 4, 3));
        }
    }

    void aPaintedRoomIsOfferedItsLock()
    {
        User user;
        user.startWith("Fortress");
        reopenChanged(user, [&](Level& level) {
            paintSketch(user.project().legend, level, "###.###\n#.....#\n#.....#\n#######",
                        {20, 20});
        });
        generateBy(user, "F6");
        QTRY_VERIFY(user.sees("The room that you painted at 20,20 is not locked"));
        user.clickButton("Lock it and rebuild");
        user.waitForGenerator();
        QCOMPARE(user.level().locks.usedBounds(), QRect(20, 20, 7, 4));
        QTRY_VERIFY(!user.sees("is not locked"));
        QVERIFY(passes(user));
        const QByteArray rebuilt = user.rows();
        generateBy(user, "Ctrl+Shift+F5");
        QCOMPARE(user.rows(), rebuilt);
    }

    void aLevelOfOlderGeneratorsChangesOnlyWhenAskedTwice()
    {
        User user;
        user.startWith("Fortress");
        reopenChanged(user, [](Level& level) {
            level.recipe.steps.first().version = 1;
            level.baseEntities().base.edit().removeIf(
                [](const MapObject& entity) { return entity.type == u"monster"; });
        });
        const QByteArray old = user.rows();
        generateBy(user, "F5");
        QTRY_VERIFY(user.sees("older versions of its generators (Partition)"));
        user.clickButton("Keep the level");
        QCOMPARE(user.rows(), old);
        QCOMPARE(user.undoSteps(), 0);

        generateBy(user, "F5");
        user.clickButton("Regenerate anyway");
        user.waitForGenerator();
        QVERIFY(user.rows() != old);
        QVERIFY(outdatedSteps(user.level().recipe, installedGenerators()).isEmpty());
    }

    void aRunSaysWhereItHasOpenedASealedArea()
    {
        User user;
        user.startWith("Caverns");
        QVERIFY(!user.sees("Your edits blocked a way"));
        user.workspace().edit("Seal", [&](Level& level) {
            const Legend& legend = user.project().legend;
            paintTerrain(legend, level.baseTerrain(), QRect(1, 1, 9, 9), terrainId(u"wall"));
            paintTerrain(legend, level.baseTerrain(), QRect(0, 2, 4, 4), terrainId(u"floor"));
        });
        generateBy(user, "F5");
        QVERIFY(passes(user));
        QTRY_VERIFY(user.sees("Your edits blocked a way"));
        user.press("Ctrl+Z");
        QTRY_VERIFY(!user.sees("Your edits blocked a way"));
    }

    void oneMarkKeepsARoomWithItsTreasureClosed()
    {
        User user;
        user.startWith("Fortress");
        user.clickButton("palette/Wall");
        user.click({20, 17});
        QTRY_VERIFY(user.context().check.report() &&
                    user.context().check.report()->errorCount() > 1);
        user.control<QListWidget>("problems/Problems").setCurrentRow(0);
        user.choose("play.intended");
        QVERIFY(passes(user));
        const QByteArray sealed = user.rows();
        generateBy(user, "F5");
        QCOMPARE(user.rows(), sealed);
    }
};

MAPWRIGHT_SUITE(HandWorkWindowTest)

} // namespace mapwright::test

#include "hand_work_window_test.moc"
