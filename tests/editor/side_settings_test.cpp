#include "core/formats/files.h"
#include "core/movement/side_cells.h"
#include "tests/core/fixtures.h"
#include "tests/editor/user.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QListWidget>

namespace mapwright::test {

/// Stating the rules of side view in the window.
class SideSettingsTest : public QObject {
    Q_OBJECT

    static bool offers(const User& user, const QString& terrain)
    {
        return std::ranges::any_of(
            user.window().findChildren<QAbstractButton*>(), [&](const QAbstractButton* button) {
                return button->isVisible() &&
                       (button->text() == terrain || button->accessibleName() == terrain);
            });
    }

    static void turnToSideView(User& user)
    {
        user.inDialog("play.movement", [&] {
            user.pick("View", "Side view");
            user.clickButton("OK");
        });
    }

private slots:
    void theDialogSetsTheJumpAndItsItems()
    {
        User user("........./........./........./........./@.......>/##.....##");
        turnToSideView(user);
        QTRY_VERIFY(user.sees("cannot be finished"));
        user.inDialog("play.movement", [&] {
            QVERIFY(!user.sees("Neighbours"));
            QWidget& picture = user.control("The arc of the jump");
            const QImage before = picture.grab().toImage();
            user.enter("Jump length", "5");
            QVERIFY(picture.grab().toImage() != before);
            user.clickButton("Dash");
            user.enter("Dash needs", "cape");
            user.clickButton("OK");
        });
        QCOMPARE(user.level().rules.movement.side,
                 (SideRules{.jumpLength = 5, .dash = {{"cape", 3}}}));
        QTRY_VERIFY(user.sees("Playable"));
        user.inDialog("play.movement", [&] {
            user.pick("Jump given as", "Gravity and speeds");
            QVERIFY(user.sees("The checks count on 3 and 5."));
            user.enter("Gravity", "1400");
            user.clickButton("OK");
        });
        QCOMPARE(user.level().rules.movement.side.jumpHeight, 1);
        user.press("Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(user.level().rules.movement, Movement());
    }

    void thePaletteListsWhatSuitsTheViewOrIsInUse()
    {
        User user("@T>/###");
        user.clickButton("palette/All terrains and entities");
        QVERIFY(offers(user, "Road") && !offers(user, "Ladder"));
        turnToSideView(user);
        QTRY_VERIFY(offers(user, "Ladder"));
        QVERIFY(offers(user, "Solid") && offers(user, "Trees") && !offers(user, "Road"));
    }

    void allLevelsTurnAtOnceAndANewOneFollows()
    {
        User user("@.>/###");
        user.workspace().editProject("Add",
                                     [](Project& project) { project.addLevel(levelOf("@>/##")); });
        user.inDialog("play.movement", [&] {
            user.pick("View", "Side view");
            user.enter("Jump height", "5");
            user.clickButton("Use this movement in all 2 levels");
            user.clickButton("OK");
        });
        user.inDialog("level.add", [&] {
            user.clickButton("Blank platformer");
            user.clickButton("OK");
        });
        QTRY_COMPARE(user.project().levels.size(), 3);
        for (const Level& level : user.project().levels) {
            QCOMPARE(level.rules.movement, (Movement{.view = View::Side, .side = {5}}));
            QCOMPARE(level.theme, "meadow");
        }
    }

    void theLegendSetsWhatATerrainIs()
    {
        User user("@.>/###");
        turnToSideView(user);
        user.inDialog("edit.legend", [&] {
            user.control<QListWidget>("Terrains and entity types").setCurrentRow(2);
            user.pick("In side view", "Air");
            QVERIFY(user.project().legend.terrain(u"water")->walkable);
            user.pick("In side view", "Deadly");
            user.clickButton("Close");
        });
        QCOMPARE(user.project().legend.terrain(u"water")->sideKind(), SideKind::Deadly);
        QVERIFY(!user.project().legend.terrain(u"water")->walkable);
    }

    void aPlatformersMapIsOfferedItsViewAndItsKinds()
    {
        User user("@.>");
        QImage sheet(32, 16, QImage::Format_ARGB32);
        sheet.fill(Qt::red);
        QVERIFY(sheet.save(user.file("s.png")));
        writeFile(
            user.file("a.tmx"),
            "<map orientation='orthogonal' width='3' height='2' tilewidth='16' tileheight='16'>"
            "<tileset firstgid='1' name='s' tilewidth='16' tileheight='16'><image "
            "source='s.png'/></tileset>"
            "<layer name='solid' width='3' height='2'><data "
            "encoding='csv'>0,0,0,1,1,1</data></layer>"
            "<layer name='ladders' width='3' height='2'><data "
            "encoding='csv'>0,2,0,0,0,0</data></layer>"
            "<layer name='goo' width='3' height='2'><data "
            "encoding='csv'>0,0,2,0,0,0</data></layer></map>");
        user.open(user.file("a.tmx"));
        QTRY_VERIFY(user.sees("This looks like a platformer"));
        user.inDialogs([&] { user.clickButton("Use side view"); },
                       {[&] { user.clickButton("OK"); }});
        QTRY_VERIFY(user.sees("\"ladders\" means: Ladder."));
        user.clickButton("Use these rules");
        user.inDialog("level.blocking", [&] {
            user.clickTab("Rules", "Platforms and hazards");
            user.pick("goo", "Deadly");
            user.clickRow("Tiles", "0");
            user.pick("The selected tiles are", "Platform");
            user.clickButton("OK");
        });
        user.press("Ctrl+S");
        const Project saved = openProject(user.file("a.tmx"));
        QVERIFY(saved.levels[0].rules.movement.isSideView());
        using enum SideKind;
        QVERIFY(std::ranges::equal(sideCellsOf(saved, saved.levels[0]).values(),
                                   std::array{Air, Ladder, Deadly, Platform, Platform, Platform}));
        QCOMPARE(readFile(user.file("mapwright-rules.json")).count("\"side\""), 1);
    }
};

MAPWRIGHT_SUITE(SideSettingsTest)

} // namespace mapwright::test

#include "side_settings_test.moc"
