#include "core/themes/level_art.h"
#include "tests/editor/art_user.h"
#include "tests/support/suite.h"

#include <QMenu>
#include <QPushButton>

namespace mapwright::test {

class ArtThemeTest : public QObject {
    Q_OBJECT

    static void answerName(User& user, const QString& command, const QString& name)
    {
        user.inDialog(command, [&] { user.type(name + u'\n'); });
    }

private slots:
    void swappingTheThemeReskinsTheLevel()
    {
        User user("#.");
        dropAndAnswer(user, saveSheet(user, {4, 4}, 32), [&] {
            giveBlock(user, "Wall", {1, 2, 1, 1});
            user.clickButton("Use this art");
        });
        QTRY_COMPARE(colourOnCanvas(user, {0, 0}), colourOfPlace({1, 2}));
        user.pick("theme/In use", "Dungeon");
        QCOMPARE(user.level().tileSize, QSize(16, 16));
        QTRY_VERIFY(colourOnCanvas(user, {0, 0}) != colourOfPlace({1, 2}));
        user.pick("theme/In use", "sheet");
        QCOMPARE(user.level().tileSize, QSize(32, 32));
        QCOMPARE(user.rows(), "#.");
    }

    void themesAreAddedRenamedAndDeleted()
    {
        User user("#.");
        const Project before = user.project();
        answerName(user, "art.duplicateTheme", "Crypt");
        QCOMPARE(user.project().theme(user.level().theme)->looks,
                 before.theme(before.levels.first().theme)->looks);
        answerName(user, "art.addTheme", "Bare");
        QVERIFY(user.sees("no art in this theme"));
        answerName(user, "art.renameTheme", "Crypt");
        QCOMPARE(user.project().themes.last().name, "Bare");
        answerName(user, "art.renameTheme", "Moor");
        QCOMPARE(user.project().theme(user.level().theme)->name, "Moor");
        user.clickButton("theme/Delete theme");
        QCOMPARE(user.project().themes.last().name, "Crypt");
        user.press("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(user.project(), before);
    }

    void aChangeToABuiltInThemeGoesIntoACopy()
    {
        User user("#+");
        user.clickButton("theme/Joins outside");
        QVERIFY(!user.project().theme(user.level().theme)->isBuiltIn);
        QVERIFY(!lookOf(user.project(), user.level(), "wall")->outsideJoins);

        QMenu* menu = user.control<QPushButton>("theme/Joins").menu();
        menu->popup({});
        const QList<QAction*> actions = menu->actions();
        QTest::mouseClick(
            menu, Qt::LeftButton, {},
            menu->actionGeometry(*std::ranges::find(actions, QString("Water"), &QAction::text))
                .center());
        QVERIFY(lookOf(user.project(), user.level(), "wall")->joins.keys.contains("water"));
        QCOMPARE(user.undoSteps(), 2);
    }

    void aTerrainIsAnimatedFromCopiesOfItsBlock()
    {
        User user("#.");
        bringWallTile(user);
        user.enter("theme/Step down", "-1");
        user.enter("theme/Frames", "3");
        QCOMPARE(placeShownAt(user.project(), {0, 0}, 500), QPoint(3, 0));
        user.enter("theme/Frames", "4");
        QCOMPARE(user.undoSteps(), 2);
    }

    void masksAreEnteredOneByOne()
    {
        User user("...../.#.#./.#.../...../.##../.....");
        bringWallTile(user);
        user.inDialogs([&] { user.clickButton("theme/Edit masks"); }, {[&] {
                           user.pick("Kind", "Edge: four sides");
                           QVERIFY(user.sees("Mask 0 is missing, so nothing is drawn."));
                           clickDialogTile(user, {0, 0});
                           clickDialogTile(user, {1, 0});
                           QVERIFY(user.sees("14 of 16 masks are missing"));
                           QVERIFY(user.sees("Mask 2 is missing, so mask 0 is drawn."));
                           user.clickRow("Masks", "8");
                           QVERIFY(user.sees("Mask 8 is missing"));
                           clickDialogTile(user, {2, 2}, Qt::ControlModifier);
                           clickDialogTile(user, {3, 2}, Qt::ControlModifier);
                           user.enter("Weight", "5");
                           user.clickButton("OK");
                       }});
        QCOMPARE(placeShownAt(user.project(), {3, 1}), QPoint(0, 0));
        QCOMPARE(placeShownAt(user.project(), {1, 2}), QPoint(1, 0));
        QCOMPARE(placeShownAt(user.project(), {2, 4}), QPoint(0, 0));
        const int id = user.project().tilesets.last().id;
        QCOMPARE(lookOf(user.project(), user.level(), "wall")->tiles.value(8),
                 QList<TileVariant>({{{id, 10}, 5}, {{id, 11}, 1}}));
        QVERIFY(user.sees("13 masks have no tile"));
        QCOMPARE(user.undoSteps(), 2);
    }
};

MAPWRIGHT_SUITE(ArtThemeTest)

} // namespace mapwright::test

#include "art_theme_test.moc"
