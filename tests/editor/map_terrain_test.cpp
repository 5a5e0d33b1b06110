#include "tests/core/wang_fixtures.h"
#include "tests/editor/team_user.h"
#include "tests/support/suite.h"

namespace mapwright::test {

namespace {

QRegion rockyCells(const TeamUser& user)
{
    QRegion cells;
    forEachCell(user.level().bounds(), [&](QPoint cell) {
        if (user.ground().at(cell).index() != 0)
            cells += QRect(cell, cell);
    });
    return cells;
}

void generateCave(TeamUser& user, const QRect& area)
{
    user.press("R");
    user.drag(area.topLeft(), area.bottomRight());
    user.pickFromMenu("generator/Add step", "Cave");
    user.waitForGenerator();
}

} // namespace

class MapTerrainTest : public QObject {
    Q_OBJECT

private slots:

    void theBrushPaintsInPlace()
    {
        TeamUser user;
        user.clickButton("palette/Rock");
        user.drag({5, 5}, {8, 5});
        QCOMPARE(rockyCells(user), QRegion(4, 4, 6, 3));
        QCOMPARE(mismatchedSeams(user.tileset(), user.ground().read(user.level().bounds())), 0);
        QCOMPARE(user.level().layers.size(), 2);
        QCOMPARE(user.undoSteps(), 1);
    }

    void controlPaintsOneCorner()
    {
        TeamUser user;
        user.clickButton("palette/Rock");
        user.click({5.1, 5.1}, Qt::ControlModifier);
        QCOMPARE(rockyCells(user), QRegion(4, 4, 2, 2));
    }

    void aColourIsPickedAndFills()
    {
        TeamUser user;
        user.clickButton("palette/Rock");
        user.click({5, 5});
        user.click({20, 20}, Qt::AltModifier);
        QVERIFY(user.control<QAbstractButton>("palette/Sand").isChecked());
        user.press("F");
        user.click({5, 5});
        QCOMPARE(rockyCells(user), QRegion());
    }

    void aCaveAndAColleaguesEditsSurviveEachOther()
    {
        TeamUser user;
        generateCave(user, {0, 0, 24, 24});
        QTRY_VERIFY(user.sees("draws on the layer \"Ground\""));
        QVERIFY(!rockyCells(user).isEmpty());
        QVERIFY((rockyCells(user) - QRect(0, 0, 25, 25)).isEmpty());
        user.choose("file.save");

        user.map.editOutside([](Level& level) {
            for (const QPoint cell : {QPoint(10, 10), QPoint(35, 35)})
                tilesOf(level).set(cell,
                                   TileRef(level.tiled.tilesets.first(), 5, TileRef::Horizontal));
        });
        user.map.replace("ground.tsx", " <wangsets>", R"(<tile id="3" type="cliff"/><wangsets>)");
        QTRY_COMPARE(user.tileset().tiles.value(3).className, "cliff");
        const Grid<TileRef> before = user.ground();
        user.choose("generate.newSeed");
        user.waitForGenerator();
        QVERIFY(user.ground() != before);
        user.choose("file.save");

        Project saved = user.map.open();
        QCOMPARE(saved.levels.first().recipe, user.level().recipe);
        QCOMPARE(user.savedTileAt({10, 10}), 5);
        QCOMPARE(user.savedTileAt({35, 35}), 5);
        QCOMPARE(firstTilesetOf(saved).tiles.value(3).className, "cliff");
    }

    void aPaintedRoomStaysOpenWhereItWasFloorAlready()
    {
        TeamUser user;
        generateCave(user, {0, 0, 24, 24});
        user.clickButton("palette/Sand");
        user.press("P");
        user.drag({2, 2}, {20, 20});
        for (int reroll = 0; reroll < 3; ++reroll) {
            user.choose("generate.newSeed");
            user.waitForGenerator();
            QCOMPARE(rockyCells(user) & QRect(2, 2, 19, 19), QRegion());
        }
    }

    void revertBringsBackTheGeneratedTile()
    {
        TeamUser user;
        generateCave(user, {0, 0, 24, 24});
        const Grid<TileRef> generated = user.ground();
        user.stamp(5, {0, 0});
        user.press("G");
        user.click({0, 0});
        QVERIFY(user.ground() == generated);
    }

    void otherColoursAreChosenForTheCave()
    {
        TeamUser user;
        generateCave(user, {0, 0, 24, 24});
        user.inDialog("generate.tiles", [&] {
            user.pick("Wall", "Sand");
            user.clickButton("OK");
        });
        user.waitForGenerator();
        QCOMPARE(rockyCells(user), QRegion());
    }
};

MAPWRIGHT_SUITE(MapTerrainTest)

} // namespace mapwright::test

#include "map_terrain_test.moc"
