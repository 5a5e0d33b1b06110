#include "core/model/shown_objects.h"
#include "core/prefabs/usage.h"
#include "tests/editor/colour_user.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class PropsTest : public QObject {
    Q_OBJECT

    /// Makes the prop "Idol" of loud tiles, which is then the ink.
    static void makeIdol(User& user, const QRect& tiles)
    {
        bringLoudTiles(user);
        pickLoudTiles(user, tiles);
        user.inDialog("art.addProp", [&] { user.type("Idol\n"); });
    }

    static QList<QRect> placesOfProps(const User& user, const QString& type)
    {
        QList<QRect> places;
        for (const MapObject* entity : entitiesOf(user.project().legend, user.level())) {
            if (entity->type == type)
                places.append(entity->bounds().toRect());
        }
        return places;
    }

    static void editIdol(User& user, const User::Action& change)
    {
        user.inDialog("edit.legend", [&] {
            user.clickRow("Terrains and entity types", "Idol");
            change();
            user.clickButton("Close");
        });
    }

private slots:
    void pickedTilesBecomeAPropOfSeveralCells()
    {
        User user(QSize(8, 6));
        makeIdol(user, {0, 0, 2, 2});
        QVERIFY(user.sees("Props"));
        QVERIFY(user.control<QAbstractButton>("palette/Idol").isChecked());
        user.click({3, 2});
        user.press("Esc");
        QCOMPARE(placesOfProps(user, "idol"), QList{QRect(3, 2, 2, 2)});
        for (const Loud tile : {Loud::Red, Loud::Green, Loud::Blue, Loud::Magenta})
            COMPARE_CELLS(cellsShowing(user, tile), placeOf(tile).translated(3, 2));

        const Project saved = user.project();
        user.saveAs(user.file("a.mapwright"));
        user.press("Ctrl+Z");
        QVERIFY(cellsShowing(user, Loud::Magenta).isEmpty());
        user.press("Ctrl+Z");
        QVERIFY(!user.project().legend.entityType(u"idol"));
        User other;
        other.open(user.file("a.mapwright"));
        QVERIFY(other.project() == saved);
    }

    void aPropBlocksAllItsCellsUntilTheLegendSaysOtherwise()
    {
        User user("########/#@.....#/#.....>#/########");
        makeIdol(user, {0, 0, 2, 2});
        QTRY_VERIFY(user.sees("Playable"));
        user.click({3, 1});
        QTRY_VERIFY(user.sees("cannot be finished"));
        editIdol(user, [&] { user.clickButton("Blocks"); });
        QTRY_VERIFY(user.sees("Playable"));
        user.press("Ctrl+Z");
        QTRY_VERIFY(user.sees("cannot be finished"));
        user.press("Ctrl+Z");
        QTRY_VERIFY(user.sees("Playable"));
    }

    void aTallSpriteRisesAboveTheCellThatItBlocks()
    {
        User user("#######/#@...>#/#.....#/#######");
        makeIdol(user, {0, 0, 1, 2});
        user.click({3, 2});
        user.press("Esc");
        COMPARE_CELLS(cellsShowing(user, Loud::Blue), QRect(3, 2, 1, 1));
        COMPARE_CELLS(cellsShowing(user, Loud::Red), QRect(3, 1, 1, 1));
        const Report report = checkLevel(user.project().legend, user.level());
        QCOMPARE(report.pathLength, 4);
        QCOMPARE(report.walkableCells, 9);

        editIdol(user, [&] { user.enter("Height", "2"); });
        user.clickButton("palette/Idol");
        user.click({2, 1});
        QCOMPARE(placesOfProps(user, "idol"), (QList<QRect>{{3, 2, 1, 1}, {2, 1, 1, 2}}));
        QTRY_VERIFY(user.sees("cannot be finished"));
    }

    void aPlacedPropSurvivesAReroll()
    {
        User user;
        user.startWith("Caverns");
        makeIdol(user, {0, 0, 2, 2});
        const QRegion floor = user.cellsOf('.');
        const QRegion pairs = nextTo(floor, {1, 0}, floor);
        const QRect place(nextTo(pairs, {0, 1}, pairs).begin()->topLeft(), QSize(2, 2));
        user.click(place.topLeft());
        for (const char* seed : {"101", "102", "103"}) {
            const QRegion walls = user.cellsOf('#');
            user.enter("generator/Seed", seed);
            user.waitForGenerator();
            QVERIFY(user.cellsOf('#') != walls);
            QCOMPARE(placesOfProps(user, "idol"), QList{place});
            QVERIFY(checkLevel(user.project().legend, user.level()).isOk());
        }
    }

    void aPrefabTakesTheTilesAndPropsOfTheSelection()
    {
        User user("~######/~#....#/~#....+/~######");
        bringLoudTiles(user);
        pickLoudTiles(user, placeOf(Loud::Red));
        user.click({2, 2});
        user.clickButton("palette/All terrains and entities");
        user.clickButton("palette/Table");
        user.click({3, 1});
        user.press("R");
        user.drag({1, 0}, {6, 3});
        user.press("Ctrl+Shift+K");
        QVERIFY(user.workspace().prefab());
        QCOMPARE(placesOfProps(user, "table"), QList{QRect(2, 1, 2, 1)});
        COMPARE_CELLS(cellsShowing(user, Loud::Red), QRect(1, 2, 1, 1));

        pickLoudTiles(user, placeOf(Loud::Green));
        user.click({2, 2});
        COMPARE_CELLS(cellsShowing(user, Loud::Green), QRect(2, 2, 1, 1));
        const Prefab drawn = *user.workspace().prefab();
        user.saveAs(user.file("a.mapwright"));
        user.open(user.file("a.mapwright"));
        QVERIFY(user.project().prefabs.last() == drawn);
    }

    void aGeneratedRoomHasItsPrefabsTilesPropsAndTags()
    {
        User user;
        user.startWith("Blank level");
        bringLoudTiles(user);
        user.choose("prefab.add");
        user.press("K");
        user.click({4, 0});
        pickLoudTiles(user, placeOf(Loud::Red));
        user.click({6, 6});
        COMPARE_CELLS(cellsShowing(user, Loud::Red), QRect(6, 6, 1, 1));
        user.press("Ctrl+Z");
        QVERIFY(cellsShowing(user, Loud::Red).isEmpty());
        user.click({6, 6});
        user.clickButton("palette/Crystal");
        user.click({2, 2});
        user.enter("prefabSettings/Tags", "shrine,  quiet");
        QCOMPARE(user.workspace().prefab()->tags, (QStringList{"shrine", "quiet"}));
        user.enter("prefabSettings/Minimum", "1");
        user.enter("prefabSettings/Maximum", "1");
        user.clickButton("Try it in the level");
        user.waitForGenerator();

        const QList<QRect> rooms = placesOf(user.level(), user.project().prefabs.last());
        QCOMPARE(rooms.size(), 1);
        user.press("Ctrl+/");
        const QList<QRect> crystals = placesOfProps(user, "crystal");
        QCOMPARE(crystals.size(), 1);
        const QPoint fromMiddle = crystals.first().topLeft() - rooms.first().center();
        QCOMPARE(QPoint(std::abs(fromMiddle.x()), std::abs(fromMiddle.y())), QPoint(2, 2));
        // However the room is turned, the tile is opposite the crystal. The room is highlighted.
        const QColor tile =
            canvasPicture(user).pixelColor(user.onScreen(rooms.first().center() - fromMiddle));
        QVERIFY2(tile.red() > 200 && tile.green() < 80 && tile.blue() < 80,
                 qPrintable(tile.name()));

        user.addStep("Scatter");
        user.pick("generator/Entity", "Oak");
        user.waitForGenerator();
        user.enter("generator/Count", "3");
        user.waitForGenerator();
        user.clickButton("generator/More settings");
        user.enter("generator/Only in rooms", "shrine");
        user.waitForGenerator();
        const QList<QRect> oaks = placesOfProps(user, "oak");
        QVERIFY(!oaks.isEmpty());
        for (const QRect& oak : oaks)
            QVERIFY(rooms.first().contains(oak));
        QVERIFY(checkLevel(user.project().legend, user.level()).isOk());
    }
};

MAPWRIGHT_SUITE(PropsTest)

} // namespace mapwright::test

#include "props_test.moc"
