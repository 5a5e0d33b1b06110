#include "core/themes/level_art.h"
#include "tests/editor/art_user.h"
#include "tests/support/suite.h"

#include <QColorSpace>
#include <QSpinBox>

namespace mapwright::test {

class ArtSheetTest : public QObject {
    Q_OBJECT

private slots:
    void oneSittingDrawsSeveralTerrainsAndASprite()
    {
        User user("...../.###./..#.@");
        const Project before = user.project();
        dropAndAnswer(user, saveSheet(user, {6, 4}, 24, 1), [&] {
            QCOMPARE(user.control<QDoubleSpinBox>("Width").value(), 24);
            QCOMPARE(user.control<QDoubleSpinBox>("Spacing").value(), 1);
            giveBlock(user, "Wall", {1, 0, 1, 1});
            user.clickRow("Layouts", "Edges, island order");
            giveBlock(user, "Floor", {0, 3, 1, 1});
            giveBlock(user, "Start", {5, 2, 1, 1});
            user.clickButton("Use this art");
        });
        QCOMPARE(user.level().tileSize, QSize(24, 24));
        QCOMPARE(placeShownAt(user.project(), {0, 0}), QPoint(0, 3));
        // Left 2 + right 4 + bottom 8 is the third tile of the block's last row.
        QCOMPARE(placeShownAt(user.project(), {2, 1}), QPoint(3, 3));
        // Top 1 + bottom 8, since the outside counts as wall.
        QCOMPARE(placeShownAt(user.project(), {2, 2}), QPoint(2, 2));
        QCOMPARE(placeShownAt(user.project(), {4, 2}), QPoint(5, 2));
        QCOMPARE(user.rows(), "...../.###./..#.@");
        QCOMPARE(user.undoSteps(), 1);
        user.press("Ctrl+Z");
        QCOMPARE(user.project(), before);
    }

    void aTransparentColourIsGuessedAndBlankTilesAreNamed()
    {
        User user("#.");
        QImage sheet = placeSheet({4, 4}, 16);
        QPainter(&sheet).fillRect(48, 48, 16, 16, Qt::magenta);
        sheet.setColorSpace(QColorSpace::SRgb); // As most paint programs save it.
        QVERIFY(sheet.save(user.file("sheet.png")));
        dropAndAnswer(user, user.file("sheet.png"), [&] {
            QVERIFY(user.control<QAbstractButton>("Transparent colour").isChecked());
            giveBlock(user, "Wall", {3, 3, 1, 1});
            QVERIFY(user.sees("it would be invisible"));
            QVERIFY(!user.control("Use this art").isEnabled());
            dragOverSheet(user, {0, 0, 1, 1});
            user.clickRow("Layouts", "Edges, island order");
            QVERIFY(user.sees("1 tile for Wall is blank"));
            user.clickButton("Transparent colour");
            QVERIFY(!user.sees("blank"));
            QTest::mouseClick(&user.control("Sheet"), Qt::RightButton, {}, {4, 4});
            user.clickButton("Use this art");
        });
        QCOMPARE(user.project().tilesets.last().transparentColour, QColor(colourOfPlace({0, 0})));
    }

    void aWideSheetOpensLargeEnoughToRead()
    {
        User user("#.");
        QImage sheet(1024, 64, QImage::Format_RGB32);
        sheet.fill(Qt::gray);
        QVERIFY(sheet.save(user.file("wide_16x16.png")));
        dropAndAnswer(user, user.file("wide_16x16.png"), [&] {
            QVERIFY(user.control<SheetView>("Sheet").pixelsOf({0, 0, 1, 1}).width() >= 24);
            user.clickButton("Cancel");
        });
    }

    void anIconIsTakenFromTheUsersSheetAndKeepsItsWholeBlock()
    {
        User user("#M");
        bringWallTile(user);
        user.inDialog("edit.legend", [&] {
            user.clickTab("Terrains and entity types", "Entity types");
            user.clickRow("Terrains and entity types", "Monster");
            user.inDialogs([&] { user.clickButton("Icon"); }, {[&] {
                               QCOMPARE(user.control<QComboBox>("Tileset").currentText(), "sheet");
                               QWidget& tiles = user.control("Tiles");
                               user.holdOn(tiles, {16, 16});
                               user.moveOn(tiles, {49, 49});
                               user.letGo();
                               user.clickButton("OK");
                           }});
            user.clickButton("Close");
        });
        const QImage icon = TileArt(user.project(), user.level())
                                .tile(user.project().legend.entityType(u"monster")->icon);
        QCOMPARE(icon.size(), QSize(32, 32));
        QCOMPARE(icon.pixel(24, 24), colourOfPlace({1, 1}));
    }

    void variantsHaveWeights()
    {
        User user(QSize(4, 4));
        dropAndAnswer(user, saveSheet(user, {4, 4}), [&] {
            giveBlock(user, "Floor", {1, 1, 3, 1});
            user.enter("Weight", "7");
            user.clickRow("Variants", "1");
            user.clickButton("Leave this tile out");
            user.clickButton("Use this art");
        });
        const int id = user.project().tilesets.last().id;
        QCOMPARE(lookOf(user.project(), user.level(), "floor")->tiles.value(0),
                 QList<TileVariant>({{{id, 5}, 7}, {{id, 7}, 1}}));
    }

    void aBoxTakesItsInnerCornersFromASecondBlock()
    {
        User user("..../..##/.###/.###");
        dropAndAnswer(user, saveSheet(user, {6, 4}), [&] {
            giveBlock(user, "Wall", {0, 0, 1, 1});
            user.clickRow("Layouts", "3×3 box");
            user.clickButton("The sheet has inner corners");
            dragOverSheet(user, {5, 3, 1, 1});
            QVERIFY(user.sees("does not fit"));
            user.clickButton("The sheet has inner corners");
            dragOverSheet(user, {4, 1, 1, 1});
            user.clickButton("Use this art");
        });
        QCOMPARE(placeShownAt(user.project(), {1, 2}), QPoint(0, 0));
        QCOMPARE(placeShownAt(user.project(), {2, 2}), QPoint(5, 2));
    }

    void aGridThatHoldsNoTileIsRefused()
    {
        User user("#.");
        dropAndAnswer(user, saveSheet(user, {4, 4}), [&] {
            giveBlock(user, "Wall", {3, 3, 1, 1});
            user.enter("Width", "500");
            QVERIFY(user.sees("holds no whole tile"));
            QVERIFY(!user.control<QAbstractButton>("Add as a tileset").isEnabled());
            user.clickButton("Cancel");
        });
        QCOMPARE(user.undoSteps(), 0);
    }

    void aPlainSheetGoesToTheTilesPanel()
    {
        User user("...");
        user.inDialogs([&] { user.choose("art.bring"); },
                       {user.givingFile(saveSheet(user, {4, 4})),
                        [&] { user.clickButton("Add as a tileset"); }});
        user.choose("layer.addTile");
        user.pickTiles({1, 2, 2, 1});
        user.inDialog("art.animate", [&] {
            clickDialogTile(user, {0, 3});
            user.enter("Duration", "50");
            user.clickButton("OK");
        });
        QCOMPARE(user.project().tilesets.last().tiles.value(9).animation,
                 QList<AnimationFrame>({{9, 50}, {10, 200}, {12, 200}}));
        user.pickTiles({3, 1, 1, 1});
        user.click({1, 0});
        QCOMPARE(placeShownAt(user.project(), {1, 0}), QPoint(3, 1));

        user.choose("art.removeTileset");
        QVERIFY(user.project().tileset(Project::firstUserTilesetId));
        user.choose("edit.undo");
        user.choose("art.removeTileset");
        QVERIFY(!user.project().tileset(Project::firstUserTilesetId));
        QVERIFY(user.workspace().inks().stamp().layers.empty());
    }

    void aSheetDroppedOnTheWelcomePageWaitsForALevel()
    {
        User user{GeneratorRegistry()};
        user.drop(saveSheet(user, {4, 4}));
        QTRY_VERIFY(user.sees("to draw with sheet.png"));
        user.inDialogs([&] { user.startWith("Blank level"); },
                       {[&] { user.clickButton("Add as a tileset"); }});
        QTRY_COMPARE(user.project().tilesets.last().name, "sheet");
    }
};

MAPWRIGHT_SUITE(ArtSheetTest)

} // namespace mapwright::test

#include "art_sheet_test.moc"
