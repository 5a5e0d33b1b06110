#include "core/base/file_io.h"
#include "core/edit/object_view.h"
#include "core/formats/files.h"
#include "editor/ui/canvas/name_labels.h"
#include "tests/editor/user.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QStandardPaths>
#include <QTabBar>
#include <QTest>
#include <QToolButton>
#include <QTreeWidget>

namespace mapwright::test {

class PanelDetailsTest : public QObject {
    Q_OBJECT

    static void addProperty(User& user, const QString& name, const QString& type)
    {
        user.inDialogs([&] { user.clickButton("inspector/Add property"); }, {[&] {
                           user.enter("Name", name);
                           user.pick("Type", type);
                           user.clickButton("OK");
                       }});
    }

private slots:
    void everyLevelOfAReopenedProjectIsInSight()
    {
        User user("..");
        for (int copy = 0; copy < 3; ++copy)
            user.choose("level.duplicate");
        user.saveAs(user.file("four.mapwright"));
        user.open(user.file("four.mapwright"));
        const auto& tabs = user.control<QTabBar>("Open levels");
        QCOMPARE(tabs.count(), 4);
        QTRY_VERIFY(tabs.rect().contains(tabs.tabRect(3)));

        for (int copy = 0; copy < 8; ++copy)
            user.choose("level.duplicate");
        user.saveAs(user.file("twelve.mapwright"));
        user.open(user.file("twelve.mapwright"));
        QCOMPARE(user.control<QToolButton>("All levels").text(), "12 levels");
        const QString last = user.project().levels.last().name;
        user.pickFromMenu("All levels", last);
        QCOMPARE(user.level().name, last);
        QTRY_VERIFY(tabs.rect().contains(tabs.tabRect(tabs.currentIndex()).center()));
    }

    void aNewPropertysValueIsTypedAtOnce()
    {
        User user("M.");
        user.press("V");
        user.click({0, 0});
        const ViewOptions::Mode mode = user.workspace().view().mode;
        addProperty(user, "health", "Whole number");
        QTRY_COMPARE(user.window().focusWidget()->accessibleName(), "health");
        user.type("32\n");
        QCOMPARE(user.selectedObject().properties.value(0).value, 32);
        QCOMPARE(user.workspace().view().mode, mode);
    }

    void aMixedSelectionShowsNoOnesValues()
    {
        User user("M$M.");
        user.press("V");
        user.click({2, 0});
        addProperty(user, "health", "Whole number");
        user.enter("inspector/health", "9");
        user.click({0, 0});
        user.enter("inspector/Name", "Orc");
        addProperty(user, "health", "Whole number");
        user.enter("inspector/health", "5");
        user.click({2, 0}, Qt::ShiftModifier);
        QCOMPARE(user.control<QComboBox>("inspector/Type").currentText(), "Monster");
        QCOMPARE(user.control<QLineEdit>("inspector/Name").text(), "");
        QCOMPARE(user.control<QDoubleSpinBox>("inspector/health").cleanText(), "");

        const int steps = user.undoSteps();
        user.control("inspector/health").setFocus();
        user.press("Tab");
        QCOMPARE(user.undoSteps(), steps);
        // This is the value that the first has already.
        user.enter("inspector/health", "5");
        user.click({3, 0});
        user.click({2, 0});
        QCOMPARE(user.selectedObject().properties.value(0).value, 5);

        user.click({1, 0}, Qt::ShiftModifier);
        QCOMPARE(user.control<QComboBox>("inspector/Type").currentIndex(), -1);
        QVERIFY(!user.sees("health"));
        user.pick("inspector/Type", "Monster");
        QCOMPARE(user.rows(), "MMM.");
    }

    void addingStepsMovesNoControl()
    {
        User user;
        user.startWith("Cave");
        const auto places = [&] {
            QList<QPoint> corners;
            for (const QString name : {"Seed", "Add step", "Steps"}) {
                for (const QWidget* widget :
                     user.window().findChild<QWidget*>("generator")->findChildren<QWidget*>()) {
                    if (widget->accessibleName() == name)
                        corners.append(widget->mapTo(&user.window(), QPoint()));
                }
            }
            return corners;
        };
        const QList<QPoint> before = places();
        QCOMPARE(before.size(), 3);
        user.addStep("Scatter");
        user.addStep("Scatter");
        QVERIFY(user.control<QDoubleSpinBox>("generator/Density").isEnabled());
        user.enter("generator/Count", "3");
        user.waitForGenerator();
        QVERIFY(!user.control<QDoubleSpinBox>("generator/Density").isEnabled());
        VERIFY_CONTAINS(user.control("generator/Density").toolTip(), "Count");
        user.control("generator/More settings"); // This scrolls to the end.
        QCOMPARE(places(), before);

        const auto& list = user.control<QTreeWidget>("generator/Steps");
        QCOMPARE(list.currentItem()->text(0), "Scatter: Monster 2");
        user.pick("generator/Terrain", "Water");
        user.waitForGenerator();
        QCOMPARE(list.currentItem()->text(0), "Scatter: Water");
    }

    void aHiddenLayerIsNotTheFirstCurrentOne()
    {
        User user;
        writeFile(
            user.file("map.tmx"),
            "<map orientation='orthogonal' width='1' height='1' tilewidth='16' tileheight='16'>"
            "<objectgroup id='1' name='shown'/><objectgroup id='2' name='hidden' "
            "visible='0'/></map>");
        user.open(user.file("map.tmx"));
        QCOMPARE(user.workspace().layer()->name, "shown");
    }

    void theStatusBarCallsAirAir()
    {
        User user("#.");
        user.workspace().edit({}, [](Level& level) { level.rules.movement.view = View::Side; });
        user.moveTo({1, 0});
        QVERIFY(user.sees("1, 0  Air"));
    }

    void theStatusBarDropsAnErrorThatIsFixed()
    {
        User user("..");
        writeFile(user.file("fill.lua"), "function generate(");
        user.inDialog("script.choose", user.givingFile(user.file("fill.lua")));
        const auto* hint = user.window().findChild<QLabel*>("hint");
        VERIFY_CONTAINS(hint->text(), "fill.lua");
        writeFile(user.file("fill.lua"), "function generate(level) level:fill('grass') end");
        QTRY_COMPARE(user.rows().trimmed(), ",,");
        QVERIFY(!hint->text().contains("fill.lua"));
    }

    void aTextEditorThatDoesNotOpenIsReported()
    {
        User user;
        QSettings().setValue("scripts/editor", user.file("no-editor"));
        user.inDialog("script.new", user.givingFile(user.file("new.lua")));
        user.waitForGenerator();
        QVERIFY(user.sees("No text editor could open"));

        // This one starts, but shows no window.
        const QString silent = QStandardPaths::findExecutable("true");
        if (silent.isEmpty())
            return;
        user.inDialogs([&] { user.clickButton("Choose a text editor"); },
                       {user.givingFile(silent)});
        QVERIFY(!user.sees("No text editor could open"));
        user.press("Esc");
        QTRY_VERIFY_WITH_TIMEOUT(user.sees("If no text editor has opened"), 20'000);
    }

    void aClosedSetAsideBannerStaysClosed()
    {
        User user;
        user.startWith("Cave");
        user.workspace().selection().selectCells(QRect(5, 5, 12, 12));
        for (const QString command : {"generate.selection", "generate.newSeed"}) {
            user.choose(command);
            user.waitForGenerator();
        }
        QTRY_VERIFY(user.sees("is set aside"));
        user.clickButton("banner/Close");
        QVERIFY(!user.sees("is set aside"));
        user.canvas().setFocus();
        user.press("Ctrl+Z Ctrl+Shift+Z");
        QCoreApplication::processEvents();
        QVERIFY(!user.sees("is set aside"));
    }

    void namesCoverNoEntityAndNoOtherName()
    {
        User user("......../.MMMM.../.MMMM.../........");
        user.press("V Ctrl+A");
        user.enter("inspector/Name", "Captain of the guard");
        const Level& level = user.level();
        const ObjectView view(level, level.baseLayers.entities);
        const auto labelsAt = [&](double side, const QRectF& area) {
            return placeNameLabels(user.project().legend, view, area,
                                   QTransform::fromScale(side, side));
        };
        const QList<NameLabel> labels = labelsAt(24, level.bounds());
        QVERIFY(labels.size() >= 2);
        for (const NameLabel& label : labels) {
            QVERIFY(!label.card.intersects(QRectF(24, 24, 4 * 24, 2 * 24)));
            QCOMPARE(std::ranges::count_if(
                         labels,
                         [&](const NameLabel& other) { return other.card.intersects(label.card); }),
                     1);
        }
        for (const NameLabel& label : labelsAt(24, {4, 0, 1, 4}))
            QVERIFY(findBy(labels, &NameLabel::card, label.card));
        QCOMPARE(labelsAt(200, level.bounds()).size(), 8);
    }
};

MAPWRIGHT_SUITE(PanelDetailsTest)

} // namespace mapwright::test

#include "panel_details_test.moc"
