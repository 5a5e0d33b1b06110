#include "core/edit/clip_edits.h"
#include "core/formats/text_map.h"
#include "core/generate/recipe_edits.h"
#include "tests/core/fixtures.h"
#include "tests/plugins/designer.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mapwright::test {

/// What stays behind when a selection of generated terrain is moved.
class MovedAreaTest : public QObject {
    Q_OBJECT

    static constexpr QRect area{6, 6, 7, 6};
    static constexpr QPoint offset{14, 9};

    static void moveArea(Designer& designer, const QRect& cells, QPoint by)
    {
        const Level& level = designer.level;
        moveCells(designer.project.legend, designer.level,
                  {level.baseLayers.terrain, level.baseLayers.entities}, cells, {}, by);
    }

    static Raster<Cell> cellsOf(const Designer& designer, const QRect& cells)
    {
        Raster<Cell> found = designer.level.terrain(cells);
        found.moveTo({});
        return found;
    }

private slots:
    void theOldPlaceIsFilledForThisSeedOnly_data()
    {
        QTest::addColumn<bool>("isLocked");
        QTest::newRow("unlocked") << false;
        QTest::newRow("locked") << true;
    }

    void theOldPlaceIsFilledForThisSeedOnly()
    {
        QFETCH(bool, isLocked);
        Designer designer("cave", 3);
        if (isLocked)
            designer.lock(area);
        const Raster<Cell> content = cellsOf(designer, area);
        moveArea(designer, area, offset);
        const Raster<Cell> left = cellsOf(designer, area);
        QVERIFY(left != content && !left[QPoint()].isEmpty());
        QCOMPARE(std::ranges::count(left.values(), left[QPoint()]), area.width() * area.height());

        designer.saveAndOpen();
        designer.regenerate();
        QVERIFY(cellsOf(designer, area) == left);
        designer.takeSeed(4);
        QVERIFY(cellsOf(designer, area) == cellsOf(Designer("cave", 4), area));
        QVERIFY(cellsOf(designer, area.translated(offset)) == content);
        designer.takeSeed(3);
        QVERIFY(cellsOf(designer, area) == left);
    }

    void aSecondMoveUncoversWhatTheFirstOneHid()
    {
        Designer designer("cave", 3);
        const QRect between = area.translated(offset);
        const Raster<Cell> hidden = cellsOf(designer, between);
        moveArea(designer, area, offset);
        QVERIFY(cellsOf(designer, between) != hidden);
        moveArea(designer, between, {0, 8});
        QVERIFY(cellsOf(designer, between) == hidden);
    }

    void theFillingOutlastsASettingThatKeepsTheLayout()
    {
        Designer designer("cave,scatter", 3);
        designer.lock(area);
        moveArea(designer, area, {1, 0});
        moveArea(designer, area.translated(1, 0), offset);
        QCOMPARE(designer.level.recipe.retouches.size(), 1);
        const Raster<Cell> cells = designer.scene().cells;
        designer.level.recipe.steps.last().variation = 5;
        designer.regenerate();
        QVERIFY(designer.scene().cells == cells);
        designer.takeSeed(4);
        QVERIFY(setAsideWork(designer.level).isEmpty());
    }

    void aRoomOfAnImportedMapDoesNotComeBack()
    {
        Designer designer("scatter", 1);
        const Recipe recipe = designer.level.recipe;
        designer.level =
            readTextLevel(designer.project.legend, "########\n#..#####\n########\n", "map");
        designer.level.recipe = recipe;
        designer.regenerate();
        moveArea(designer, {1, 1, 2, 1}, {4, 0});
        const Raster<Cell> moved = designer.scene().cells;
        QVERIFY(moved[QPoint(1, 1)] == moved[QPoint(0, 0)]);
        designer.takeSeed(2);
        QVERIFY(designer.scene().cells == moved);
    }

    void randomMovesLastThroughRunsAndSeeds()
    {
        for (const QString& preset : presetIds()) {
            for (quint64 seed = 1; seed <= 4; ++seed) {
                Random random(seed);
                Designer designer(preset, seed);
                const QByteArray name = preset.toUtf8() + ' ' + QByteArray::number(seed);
                for (int move = 0; move < 3; ++move) {
                    const QRect from(cellWithin(random, {1, 1, 28, 20}), sizeUpTo(random, 9));
                    const QPoint by = cellWithin(random, {1, 1, 28, 20}) - from.topLeft();
                    if (random.below(3) == 0)
                        designer.lock(from);
                    const Raster<Cell> moved = cellsOf(designer, from);
                    moveArea(designer, from, by);
                    if (random.below(3) == 0)
                        designer.rerollSelection({20, 10, 16, 16}, random.next());
                    designer.regenerate();
                    const Scene fitted = designer.scene();
                    designer.takeSeed(seed + 10);
                    const Raster<Cell> kept = cellsOf(designer, from.translated(by));
                    forEachCell(moved.bounds(), [&](QPoint at) {
                        QVERIFY2(moved[at].isEmpty() || moved[at] == kept[at], name);
                    });
                    designer.saveAndOpen();
                    designer.takeSeed(seed);
                    QVERIFY2(designer.scene() == fitted, name);
                }
            }
        }
    }
};

MAPWRIGHT_SUITE(MovedAreaTest)

} // namespace mapwright::test

#include "moved_area_test.moc"
