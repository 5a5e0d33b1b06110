#include "core/edit/item_edits.h"
#include "core/edit/object_geometry.h"
#include "core/model/shown_objects.h"
#include "tests/editor/user.h"
#include "tests/support/suite.h"
#include <QAbstractItemView>
#include <QCompleter>
#include <QLineEdit>

namespace mapwright::test {

namespace {

void selectEntityAt(User& user, QPoint cell)
{
    user.press("V");
    user.click(cell);
}

ItemRules rulesOfSelected(const User& user)
{
    const MapObject entity = user.selectedObject();
    return user.project().legend.entityType(entity.type)->itemRules(entity.properties);
}

} // namespace

class ItemRowsTest : public QObject {
    Q_OBJECT

private slots:
    void aNewDoorNeedsTheNewKey()
    {
        User user("...");
        const auto addType = [&](const QString& name) {
            user.inDialogs([&] { user.pickFromMenu("Add", "Entity type"); },
                           {[&] { user.type(name + u'\n'); }});
        };
        const auto rules = [&] { return user.project().legend.entityTypes.last().itemRules(); };
        user.inDialog("edit.legend", [&] {
            addType("Hammer");
            QCoreApplication::processEvents();
            QVERIFY(!user.sees("Gives"));
            user.pick("Role", "Key");
            QTRY_VERIFY(user.sees("Gives"));
            addType("Peg");
            user.pick("Role", "Lever");
            QCOMPARE(rules(), ItemRules{.toggles = {"lever"}});
            user.pick("Role", "Locked door");
            QCOMPARE(rules(), ItemRules{.needs = {"hammer"}});
            QTRY_VERIFY(user.sees("Needs"));
            QVERIFY(!user.sees("Toggles") && !user.sees("needs"));
            user.enter("Uses up", "bomb,bomb ");
            user.pick("Role", "None");
            QCOMPARE(rules(), (ItemRules{.needs = {"hammer"}, .usesUp = {"bomb", "bomb"}}));
            user.clickButton("Close");
        });
    }

    void aTerrainNeedsAnItem()
    {
        User user("~");
        user.inDialog("edit.legend", [&] {
            user.clickRow("Terrains and entity types", "Water");
            user.enter("Needs", "flippers");
            user.clickButton("Close");
        });
        QCOMPARE(ItemRules::in(user.project().legend.terrain(u"water")->fields).needs,
                 QStringList{"flippers"});
        QVERIFY(knownItems(user.project()).contains("flippers"));
    }

    void anEntityOverridesItsTypeWithCompletedNames()
    {
        User user("K$");
        selectEntityAt(user, {0, 0});
        QCOMPARE(user.control<QLineEdit>("inspector/Uses up").text(), "small_key");
        QLineEdit& needs = user.control<QLineEdit>("inspector/Needs");
        user.holdOn(needs, {5, 5});
        user.letGo();
        user.type("bow, !lev");
        QAbstractItemView* popup = needs.completer()->popup();
        QVERIFY(popup->isVisible());
        QTest::keyClick(popup, Qt::Key_Down);
        QTest::keyClick(popup, Qt::Key_Return);
        QCOMPARE(rulesOfSelected(user).needs, QStringList({"bow", "!lever"}));
        user.enter("inspector/Uses up", " ");
        QCOMPARE(rulesOfSelected(user), (ItemRules{.needs = {"bow", "!lever"}}));
        user.clickButton("inspector/Reset to default");
        QTRY_COMPARE(rulesOfSelected(user).usesUp, QStringList{"small_key"});

        selectEntityAt(user, {1, 0});
        QCoreApplication::processEvents();
        QVERIFY(!user.sees("Gives"));
        user.pickFromMenu("inspector/Item rule", "Gives");
        QTRY_VERIFY(user.sees("Gives"));
        user.enter("inspector/Gives", "bow");
        QCOMPARE(rulesOfSelected(user), ItemRules{.gives = {"bow"}});
    }

    void aLeverIsWiredByClickingItsGates()
    {
        User user("s.S.Z.M");
        selectEntityAt(user, {0, 0});
        const auto wiredColumns = [&] {
            QList<int> columns;
            for (const Property& property : user.selectedObject().properties) {
                if (const auto gate = objectWithId(user.level(), property.value.toInt()))
                    columns.append(findObject(user.level(), *gate)->cell().x());
            }
            return columns;
        };
        user.clickButton("inspector/Gates");
        user.click({6, 0});
        QCOMPARE(user.undoSteps(), 0);
        user.click({2, 0}, Qt::ShiftModifier);
        user.click({4, 0});
        QCOMPARE(wiredColumns(), QList({2, 4}));
        user.clickButton("inspector/Gates");
        user.click({2, 0});
        QCOMPARE(wiredColumns(), QList{4});
        user.press("Ctrl+Z");
        QCOMPARE(wiredColumns(), QList({2, 4}));
        user.clickButton("inspector/Remove the wires");
        QTRY_VERIFY(user.selectedObject().properties.isEmpty());
    }
};

MAPWRIGHT_SUITE(ItemRowsTest)

} // namespace mapwright::test

#include "item_rows_test.moc"
