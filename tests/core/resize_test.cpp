#include "core/edit/resize.h"
#include "tests/core/rich_project.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class ResizeTest : public QObject {
    Q_OBJECT

private slots:
    void showsTheSameAsCuttingTheText()
    {
        Random random(1);
        for (int round = 0; round < 50; ++round) {
            Level level = levelOf(randomRows(random, sizeUpTo(random, 80), "#.~M"));
            eraseTerrain(level.baseTerrain(), rectWithin(random, level.bounds()));
            const QByteArrayList before = rowsOf(level).split('/');
            const QRect kept = rectWithin(random, level.bounds().adjusted(-4, -4, 4, 4));
            QByteArrayList expected(kept.height());
            forEachCell(kept, [&](QPoint at) {
                expected[at.y() - kept.top()] +=
                    level.bounds().contains(at) ? before[at.y()][at.x()] : ' ';
            });
            resizeLevel(level, kept);
            QCOMPARE(rowsOf(level), expected.join('/'));
        }
    }

    void growingAndCuttingBackChangesNothing()
    {
        const QTemporaryDir folder;
        const Level original = richProject(folder.path()).levels.first();
        Level level = original;
        resizeLevel(level, level.bounds().adjusted(-70, -3, 5, 6));
        QCOMPARE(level.locks.usedBounds(), original.locks.usedBounds().translated(70, 3));
        QCOMPARE(level.recipe.steps[1].area, original.recipe.steps[1].area->translated(70, 3));
        QCOMPARE(level.generation.notices[0].cell,
                 *original.generation.notices[0].cell + QPoint(70, 3));
        resizeLevel(level, original.bounds().translated(70, 3));
        QCOMPARE(level, original);
    }

    void aMovedEntityThatIsCutOffDoesNotReturnToItsOldPlace()
    {
        Level level = levelOf("M..");
        editObject(level, {level.baseLayers.entities, 0, "monster@0,0"})->position = {2, 0};
        resizeLevel(level, {0, 0, 2, 1});
        QCOMPARE(rowsOf(level), "..");
    }

    void aRerollNeverCutsOffHandEdits()
    {
        const Legend legend = Legend::standard();
        const QRect cell(2, 0, 1, 1);
        QList<Level> levels(3, levelOf("...M"));
        eraseTerrain(levels[0].baseTerrain(), cell);
        lockCells(legend, levels[1], cell);
        addObject(legend, levels[2], levels[2].baseLayers.entities,
                  MapObject::entity("exit", cell.topLeft()));
        for (Level& level : levels) {
            VERIFY_CONTAINS(errorOf([&] { resizeForReroll(level, {2, 1}); }), "hand edits");
            resizeForReroll(level, {3, 2});
            QCOMPARE(level.size, QSize(3, 2));
        }
    }
};

MAPWRIGHT_SUITE(ResizeTest)

} // namespace mapwright::test

#include "resize_test.moc"
