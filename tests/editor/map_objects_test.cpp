#include "tests/editor/team_user.h"
#include "tests/support/suite.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QMenu>
#include <QMimeData>

namespace mapwright::test {

namespace {

void selectObjectAt(User& user, Spot spot)
{
    user.choose("tool.objects");
    user.click(spot);
}

bool isBold(const User& user, const QString& text)
{
    return std::ranges::any_of(user.window().findChildren<QLabel*>(), [&](const QLabel* label) {
        return label->isVisible() && label->text().trimmed() == text && label->font().bold();
    });
}

} // namespace

class MapObjectsTest : public QObject {
    Q_OBJECT

private slots:

    void theListFindsAndSelects()
    {
        TeamUser user;
        user.press("Ctrl+F");
        auto& list = user.control<QAbstractItemView>("objects/Objects");
        QTRY_COMPARE(list.model()->rowCount(), 2);
        user.type("WEL");
        QTRY_COMPARE(list.model()->rowCount(), 1);
        user.clickRow("objects/Objects", "well");
        QCOMPARE(user.selectedObject().id, 2);
    }

    void theContextMenuRaises()
    {
        TeamUser user;
        user.choose("tool.objects");
        user.click({30, 30}, {}, Qt::RightButton);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        menu->setActiveAction(user.window().findChild<QAction*>("object.top"));
        QTest::keyClick(menu, Qt::Key_Return);
        QCOMPARE(user.things().last().name, "sign");
    }

    void coordinatesHaveAUnit()
    {
        TeamUser user;
        selectObjectAt(user, {30, 30});
        user.enter("inspector/X", "100");
        user.pick("inspector/Unit", "Cells");
        user.enter("inspector/Y", "2");
        user.press("Ctrl+S");
        QVERIFY(user.map.read().contains(R"(name="sign" x="100" y="32")"));
    }

    void aTemplateIsMadePlacedAndOverridden()
    {
        TeamUser user;
        selectObjectAt(user, {33, 31});
        user.inDialog("template.save", user.givingFile(user.map.path("well")));
        QVERIFY(user.map.read("well.tx").contains(R"(name="well")"));
        user.choose("panel.templates");
        QTRY_COMPARE(user.control<QAbstractItemView>("templates/Templates").model()->rowCount(), 1);
        user.clickRow("templates/Templates", "well");
        user.click({4.0, 5.0});
        QVERIFY(!isBold(user, "Name"));
        user.enter("inspector/Name", "dry well");
        QVERIFY(isBold(user, "Name"));
        user.press("Ctrl+S");
        QVERIFY2(user.map.read().contains(
                     R"(<object id="3" template="well.tx" name="dry well" x="64" y="80"/>)"),
                 user.map.read().right(400));

        user.enter("inspector/Width", "48");
        user.choose("template.update");
        QCOMPARE(user.things()[1].size, QSizeF(3, 2));
        user.choose("edit.undo");
        QCOMPARE(user.things()[1].size, QSizeF(3, 2));
        user.choose("template.detach");
        QVERIFY(user.selectedObject().link->path.isEmpty());
    }

    void aClassShowsItsMembersAndSavesOnlyOverrides()
    {
        TeamUser user(addTiledProject);
        selectObjectAt(user, {30, 30});
        user.enter("inspector/Class", "Chest");
        user.pick("inspector/mood", "angry");
        user.pickFromMenu("inspector/tags", "red");
        user.enter("inspector/loot.gold", "9");
        QVERIFY(isBold(user, "gold") && !isBold(user, "gems"));
        user.press("Ctrl+S");
        const QByteArray saved = user.map.read();
        QVERIFY(saved.contains(R"(name="mood" propertytype="Mood" value="angry")"));
        QVERIFY(saved.contains(R"(name="tags" type="int" propertytype="Tags" value="5")"));
        QVERIFY(saved.contains(R"(name="gold" type="int" value="9")"));
        QVERIFY(!saved.contains("gems"));
    }

    void aNewFieldOfEveryTypeIsSaved()
    {
        User user(QSize(4, 4));
        user.choose("panel.inspector");
        const QStringList types{"Text",
                                "Text of several lines",
                                "Whole number",
                                "Decimal number",
                                "Yes or no",
                                "Colour",
                                "File",
                                "Object reference",
                                "Point",
                                "Path",
                                "Group of properties"};
        for (const QString prefix : {"one ", "list of "}) {
            for (const QString& type : types) {
                user.inDialogs([&] { user.clickButton("inspector/Add property"); }, {[&] {
                                   user.enter("Name", prefix + type);
                                   user.pick("Type", type);
                                   if (prefix != u"one ")
                                       user.clickButton("A list of these");
                                   user.clickButton("OK");
                               }});
            }
        }
        user.saveAs(user.file("fields.mapwright"));
        QCOMPARE(user.level().properties.size(), 2 * types.size());
        QCOMPARE(openProject(user.file("fields.mapwright")).levels.first().properties,
                 user.level().properties);
    }

    void aPathIsDrawnAndDraggedOnTheCanvas()
    {
        User user(QSize(12, 8));
        user.workspace().inks().chooseEntityType("monster");
        user.click({2, 2});
        selectObjectAt(user, {2, 2});
        user.choose("panel.inspector");
        user.inDialogs([&] { user.clickButton("inspector/Add property"); }, {[&] {
                           user.enter("Name", "patrol");
                           user.pick("Type", "Path");
                           user.clickButton("OK");
                       }});
        user.clickButton("inspector/patrol");
        user.click({6, 2});
        user.click({6, 6});
        user.press("Return");
        user.drag({6, 6}, {9, 5});
        QCOMPARE(pointsOf(user.selectedObject().properties.value(0)),
                 QPolygonF() << QPointF(4.5, 0.5) << QPointF(7.5, 3.5));
    }

    void levelsHaveListsWithRanges()
    {
        User user(QSize(4, 4));
        user.inDialog("edit.legend", [&] {
            user.clickTab("Terrains and entity types", "Levels");
            user.inDialogs([&] { user.clickButton("Add property"); }, {[&] {
                               user.enter("Name", "waves");
                               user.pick("Type", "Whole number");
                               user.clickButton("Limited");
                               user.enter("Maximum", "10");
                               user.clickButton("A list of these");
                               user.clickButton("OK");
                           }});
            user.clickButton("Close");
        });
        user.choose("panel.inspector");
        user.clickButton("inspector/waves");
        user.enter("inspector/waves.0", "70");
        const std::vector<Property> waves = user.level().properties.value(0).members;
        QCOMPARE(waves.size(), 1);
        QVERIFY(waves[0].value.toInt() > 0 && waves[0].value.toInt() <= 10);
        QVERIFY(user.project().legend.levelFields.value(0).members.empty());
    }

    void parallaxShiftsTheLayerAndItsClicks()
    {
        TeamUser user([](const TeamMap& map) {
            map.replace("map.tmx", R"(name="Ground")", R"(name="Ground" parallaxx="0.5")");
        });
        user.choose("view.parallax");
        // The middle of the view is 20 cells from the origin.
        user.stamp(15, {15, 3});
        QCOMPARE(user.ground().at({5, 3}).index(), 15);
    }

    void aCopyReachesAnotherProcess()
    {

        {
            TeamUser source;
            source.stamp(15, {30, 30});
            source.press("R");
            source.drag({30, 30}, {31, 30});
            source.press("Ctrl+C");
            const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
            auto* foreign = new QMimeData;
            foreign->setData(copied->formats().constFirst(),
                             copied->data(copied->formats().constFirst()));
            QGuiApplication::clipboard()->setMimeData(foreign);
        }
        TeamUser target;
        target.press("Ctrl+V");
        target.click({3, 3});
        QCOMPARE(target.ground().at({3, 3}).index(), 15);
        QCOMPARE(target.things().last().name, "sign");
        QCOMPARE(target.things().last().position, QPointF(3, 3));
    }
};

MAPWRIGHT_SUITE(MapObjectsTest)

} // namespace mapwright::test

#include "map_objects_test.moc"
