#include "tests/editor/user.h"
#include "tests/support/suite.h"

#include <QAbstractButton>

namespace mapwright::test {

namespace {

constexpr auto legendList = "Terrains and entity types";

void addToLegend(User& user, const QString& sort, const QString& name)
{
    user.inDialogs([&] { user.pickFromMenu("Add", sort); }, {[&] { user.type(name + u'\n'); }});
}

void deleteFromLegend(User& user, const QString& name, const QString& replacement)
{
    user.clickRow(legendList, name);
    user.inDialogs([&] { user.clickButton("Delete"); }, {[&] {
                       user.pick("Replace with", replacement);
                       user.clickButton("OK");
                   }});
}

} // namespace

class LegendTest : public QObject {
    Q_OBJECT

private slots:

    void titlesAndLongThemeNamesAreNotClipped()
    {
        User user("...");
        const QString name = "The flooded catacombs below the old cathedral";
        const auto giveName = [&] {
            const QWidget* dialog = QApplication::activeModalWidget();
            QVERIFY(dialog->width() >
                    dialog->fontMetrics().horizontalAdvance(dialog->windowTitle()) + 120);
            user.type(name + u'\n');
        };
        user.inDialog("edit.legend", [&] {
            user.inDialogs([&] { user.pickFromMenu("Add", "Feature"); }, {giveName});
            user.clickButton("Close");
        });
        user.inDialog("art.duplicateTheme", giveName);
        auto& themes = user.control<QComboBox>("theme/In use");
        themes.showPopup();
        QVERIFY(themes.view()->width() > themes.fontMetrics().horizontalAdvance(name));
        themes.hidePopup();
    }

    void anOwnTerrainCanBePainted()
    {
        User user("...");
        user.inDialog("edit.legend", [&] {
            addToLegend(user, "Ground", "Lava");
            user.enter("Character", "#");
            QVERIFY(user.sees("nothing else uses"));
            user.enter("Character", "L");
            user.clickButton("Walkable");
            user.clickButton("Close");
        });
        user.clickButton("palette/Lava");
        user.click({1, 0});
        QCOMPARE(user.rows(), ".L.");
        QVERIFY(!user.project().legend.isWalkable(user.level().terrainAt({1, 0})));
    }

    void anOwnEntityTypeBringsItsFields()
    {
        User user("...");
        user.inDialog("edit.legend", [&] {
            addToLegend(user, "Entity type", "Ghost");
            user.inDialogs([&] { user.clickButton("Add property"); }, {[&] {
                               user.enter("Name", "says");
                               user.clickButton("OK");
                           }});
            user.enter("says", "boo");
            user.clickButton("Close");
        });
        user.clickButton("palette/Ghost");
        user.click({1, 0});
        QCOMPARE(user.selectedObject().type, "ghost");
        QCOMPARE(user.project().legend.propertiesOf(user.selectedObject()).value(0).value, "boo");
    }

    void thePaletteIsShortUntilAskedForAll()
    {
        User user("..T.r");
        const auto offers = [&](const QString& name) {
            return std::ranges::any_of(
                user.window().findChild<QWidget*>("palette")->findChildren<QAbstractButton*>(),
                [&](const QAbstractButton* button) {
                    return button->isVisible() && button->accessibleName() == name;
                });
        };
        QTRY_VERIFY(offers("Trees") && offers("Red key") && offers("Monster"));
        QTRY_VERIFY(!offers("Mountains") && !offers("Green key"));
        user.clickButton("palette/All terrains and entities");
        QTRY_VERIFY(offers("Mountains"));
        user.clickButton("palette/Green key");
        user.clickButton("palette/All terrains and entities");
        QTRY_VERIFY(offers("Green key") && !offers("Mountains"));
    }

    void anEntityTypeTakesAGodotScene()
    {
        User user("...");
        user.inDialog("edit.legend", [&] {
            addToLegend(user, "Entity type", "Ghost");
            user.enter("Godot scene", "ghost.gd");
            QVERIFY(user.sees("is not a Godot scene"));
            user.enter("Godot scene", "res://foes/ghost.tscn");
            user.clickButton("Close");
        });
        QCOMPARE(user.project().legend.entityType(u"ghost")->scene, "res://foes/ghost.tscn");
    }

    void deletingWhatIsInUseAsksForAReplacement()
    {
        User user("~.M");
        const Project before = user.project();
        user.inDialog("edit.legend", [&] {
            deleteFromLegend(user, "Water", "Wall");
            user.clickTab(legendList, "Entity types");
            deleteFromLegend(user, "Monster", "Treasure");
            user.clickButton("Close");
        });
        QCOMPARE(user.rows(), "#.$");
        QVERIFY(!user.project().legend.terrain(u"water"));
        user.press("Ctrl+Z Ctrl+Z");
        QVERIFY(user.project() == before);
    }

    void aRerollKeepsAStartThatHasAnotherKey()
    {
        User user;
        user.startWith("Cave");
        const QByteArray before = user.rows();
        QVERIFY(before.contains('@'));
        user.inDialog("edit.legend", [&] {
            user.clickTab(legendList, "Entity types");
            user.enter("Exported type", "player");
            user.clickButton("Close");
        });
        QVERIFY(user.project().legend.entityType(u"player"));
        user.press("F5");
        user.waitForGenerator();
        QCOMPARE(user.rows(), before);
    }
};

MAPWRIGHT_SUITE(LegendTest)

} // namespace mapwright::test

#include "legend_test.moc"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
