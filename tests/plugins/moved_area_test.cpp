#include "core/edit/clip_edits.h"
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
};

MAPWRIGHT_SUITE(MovedAreaTest)

} // namespace mapwright::test

#include "moved_area_test.moc"
