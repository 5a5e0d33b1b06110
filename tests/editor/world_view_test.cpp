#include "core/edit/object_edits.h"
#include "core/edit/references.h"
#include "core/formats/files.h"
#include "tests/editor/world_user.h"
#include "tests/support/suite.h"

#include <QListWidget>
#include <QWheelEvent>

namespace mapwright::test {

namespace {

constexpr auto meadowRows = "......../.@....../......../......../......>./........";
constexpr auto cellarRows = "########/#@....M#/#......./#......./#.....>#/########";

/// The first level is at the origin, and the second touches its right edge.
World sideBySide()
{
    return {{{1, {{0, 0}}}, {2, {{128, 0}}}}};
}

int pixelsOfColour(QWidget& widget, QRgb colour)
{
    const QImage image = widget.grab().toImage();
    int count = 0;
    forEachCell(image.rect(), [&](QPoint at) { count += int(image.pixel(at) == colour); });
    return count;
}

} // namespace

class WorldViewTest : public QObject {
    Q_OBJECT

private slots:

    void lookingChangesNothing()
    {
        WorldUser user({meadowRows, cellarRows});
        user.clickButton("World");
        QVERIFY(!user.canvas().isVisible());
        user.clickInView(user.inView(2, {3, 3}));
        QCOMPARE(user.level().name, "b");
        const double zoom = user.view().camera().zoom;
        user.press("Ctrl+-");
        QVERIFY(user.view().camera().zoom < zoom);
        user.dragInView({5, 5}, {60, 40});
        user.press("Esc");
        QVERIFY(user.canvas().isVisible());
        user.press("Shift+W");
        QVERIFY(!user.canvas().isVisible());
        user.press("E");
        QVERIFY(user.canvas().isVisible());
        QCOMPARE(user.undoSteps(), 0);
    }

    void theFirstDragMakesTheWorldAndSnaps()
    {
        WorldUser user({meadowRows, cellarRows});
        user.press("Shift+W");
        user.dragInView(user.inView(2, {3, 3}), user.inView(1, {11, 3}) + QPoint(6, -5));
        QCOMPARE(user.world(), sideBySide());
        user.dragInView(user.inView(2, {3, 3}), user.inView(1, {9, 3}));
        QCOMPARE(user.world(), sideBySide());
        user.press("Down Left");
        QCOMPARE(user.world().places[2].position, QPoint(128, 16));

        user.holdOn(user.view(), user.inView(2, {3, 3}));
        user.moveOn(user.view(), user.inView(2, {6, 6}));
        user.press("Esc");
        user.letGo();
        QCOMPARE(user.undoSteps(), 2);
        user.press("Ctrl+Z Ctrl+Z");
        QVERIFY(user.world().isEmpty());
        QVERIFY(!user.canvas().isVisible());
    }

    void crossingsShowOnlyWhereBothSidesAreOpen()
    {
        constexpr QRgb green = 0xff4ee08a;
        WorldUser user({cellarRows, meadowRows}, sideBySide());
        user.press("Shift+W");
        const auto isMarked = [&](int y) {
            return user.view().grab().toImage().pixel(user.inView(1, {8.0, y + 0.5})) == green;
        };
        QTRY_VERIFY(isMarked(2) && isMarked(3));
        QVERIFY(!isMarked(1) && !isMarked(4));
    }

    void linksAreDrawnChangedAndDeleted()
    {
        WorldUser user({meadowRows, cellarRows});
        user.press("Shift+W");
        user.dragInView(user.inView(1, {6, 4}), user.inView(2, {1, 1}));
        QCOMPARE(user.linkText(0), "a: Exit = b: Start");
        user.clickButton("Link leads both ways");
        user.clickButton("Turn link round");
        QCOMPARE(user.linkText(0), "b: Start > a: Exit");

        user.dragInView(user.inView(2, {6, 1}), user.inView(1, {3, 2}),
                        Qt::ShiftModifier | Qt::ControlModifier);
        QCOMPARE(user.linkText(1), "b: Monster > a: Stairs");
        user.dragInView(user.inView(1, {4.0, 5.85}), user.inView(2, {7.85, 3.0}));
        QCOMPARE(user.linkText(2), "a: bottom edge = b: right edge");
        user.dragInView(user.inView(1, {1, 1}), user.inView(2, {2, 5}));
        QVERIFY(user.sees("can be walked on"));
        user.saveAs(user.file("world.mapwright"));
        QVERIFY(openProject(user.file("world.mapwright")) == user.project());

        const QPolygonF line = user.view().scene().lineOf(user.view().scene().links()[0], 0);
        user.clickInView(user.view().camera().toScreen().map(line[4]).toPoint());
        user.press("Del");
        QCOMPARE(user.world().links.size(), 2);
        QCOMPARE(user.linkText(0), "b: Monster > a: Stairs");
    }

    void theViewShowsTheVerdicts()
    {
        constexpr QRgb pink = 0xfff0508c;
        WorldUser user({meadowRows, cellarRows}, sideBySide());
        user.press("Shift+W");
        QTRY_VERIFY(user.context().check.world() && !user.context().check.world()->isOk());
        QTRY_VERIFY(user.sees(headlineOf(*user.context().check.world())));
        QVERIFY(pixelsOfColour(user.view(), pink) > 200);
        user.dragInView(user.inView(1, {6, 4}), user.inView(2, {1, 1}));
        QTRY_VERIFY(user.sees("World playable"));
        QCOMPARE(pixelsOfColour(user.view(), pink), 0);
    }

    void aBrokenLinkIsRed()
    {
        World world = sideBySide();
        world.links = {{{.level = 1, .side = 0}, {.level = 2, .name = "gone"}}};
        WorldUser user({meadowRows, cellarRows}, world);
        user.press("Shift+W");
        QVERIFY(pixelsOfColour(user.view(), brokenLinkColour) > 20);
        QCOMPARE(user.linkText(0), "a: top edge = b: \"gone\" is missing");
    }

    void levelsGoToTheTrayAndBack()
    {
        WorldUser user({meadowRows, cellarRows}, sideBySide());
        user.press("Shift+W");
        user.clickInView(user.inView(2, {3, 3}));
        user.clickButton("Game starts in this level");
        QCOMPARE(user.world().startLevel, 2);
        auto& tray = user.control<QListWidget>("Levels outside the world");
        user.holdOn(user.view(), user.inView(2, {3, 3}));
        user.moveOn(tray, tray.rect().center());
        user.letGo();
        QCOMPARE(user.world(), (World{{{1, {}}}}));
        QCOMPARE(tray.count(), 1);

        user.holdOn(*tray.viewport(), tray.visualItemRect(tray.item(0)).center());
        user.moveOn(user.view(), user.inView(1, {12.0, 3.0}));
        user.letGo();
        QCOMPARE(user.world(), sideBySide());
        QCOMPARE(tray.count(), 0);
    }

    void stairsLinkLevelsThatLieOverEachOther()
    {
        WorldUser user({meadowRows, cellarRows}, sideBySide());
        user.press("Shift+W");
        user.clickInView(user.inView(2, {3, 3}));
        user.clickButton("Move level one depth down");
        user.dragInView(user.inView(2, {3, 3}), user.inView(1, {3, 3}));
        QCOMPARE(user.world().places[2], (Place{{0, 0}, -1}));
        user.holdOn(user.view(), user.inView(2, {6, 4}));
        user.press("PgUp");
        user.moveOn(user.view(), user.inView(1, {1, 1}));
        user.letGo();
        QCOMPARE(user.linkText(0), "b: Exit = a: Start");
    }

    void aLevelIsAddedWhereOneClicks()
    {
        WorldUser user({meadowRows});
        user.press("Shift+W Ctrl+-");
        user.inDialogs(
            [&] {
                user.doubleClickInView(user.inView(1, {-5.0, 3.0}));
            },
            {[&] {
                user.clickButton("Cave");
                user.enter("Width", "10");
                user.enter("Height", "6");
                user.clickButton("OK");
            }});
        user.waitForGenerator();
        QCOMPARE(user.world(), (World{{{1, {}}, {2, {{-160, 0}}}}}));
        QVERIFY(user.rows().contains('#'));
        user.press("Ctrl+Z");
        QCOMPARE(user.project().levels.size(), 1);
        QVERIFY(user.world().isEmpty());
    }

    void aDoubleClickOrZoomingEntersALevel()
    {
        WorldUser user({meadowRows, cellarRows}, sideBySide());
        user.press("Shift+W");
        user.doubleClickInView(user.inView(2, {3, 3}));
        QVERIFY(user.canvas().isVisible());
        QCOMPARE(user.level().name, "b");

        user.press("Shift+W");
        WorldView& view = user.view();
        const QPoint at = user.inView(1, {3, 3});
        const QPoint onScreen = view.mapToGlobal(at);
        for (int notch = 0; notch < 10 && view.isVisible(); ++notch) {
            QWheelEvent event(at, onScreen, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(&view, &event);
        }
        QVERIFY(user.canvas().isVisible());
        QCOMPARE(user.level().name, "a");
        const QPointF cell = user.canvas().mapToScene(user.canvas().mapFromGlobal(onScreen)) / 16;
        QVERIFY(QLineF(cell, {3.5, 3.5}).length() < 0.1);
        QCOMPARE(user.undoSteps(), 0);
    }

    void thePicturesFollowEdits()
    {
        WorldUser user({meadowRows, cellarRows}, sideBySide());
        user.press("Shift+W");
        const auto colourAt = [&](int levelId, Spot spot) {
            return user.view().grab().toImage().pixelColor(user.inView(levelId, spot));
        };
        QTRY_VERIFY(colourAt(1, {4, 2}) != voidColour);
        const QColor floor = colourAt(1, {4, 2});
        user.workspace().edit("Flood", [](Level& level) {
            level.baseTerrain().paint = Grid<Cell>(level.size, Cell{terrainId(u"water")});
        });
        QTRY_VERIFY(colourAt(1, {4, 2}).blue() > floor.blue() + 20);
    }

    void aClickOnANeighbourGoesThereWithoutAJump()
    {
        WorldUser user({meadowRows, cellarRows}, sideBySide());
        user.canvas().setZoom(2);
        const QPoint before = user.onScreen({11, 3});
        QTRY_VERIFY(user.canvas().viewport()->grab().toImage().pixelColor(before) !=
                    user.canvas().palette().dark().color());
        user.doubleClick({11, 3});
        QCOMPARE(user.level().name, "b");
        QCOMPARE(user.onScreen({3, 3}), before);
        QCOMPARE(user.undoSteps(), 0);

        user.press("R");
        user.drag({-2, 0}, {1, 1});
        QCOMPARE(user.level().name, "b");
        QCOMPARE(user.workspace().selection().cells(), QRegion(0, 0, 2, 2));
    }

    void aLinkIsMadeAndFollowedOnTheCanvas()
    {
        WorldUser user({meadowRows, cellarRows, meadowRows});
        user.press("V");
        user.click({6, 4});
        user.press("Shift+J");
        user.clickTab("Open levels", "b");
        user.click({1, 1});
        QCOMPARE(user.linkText(0), "a: Exit = b: Start");
        QCOMPARE(user.world().places.keys(), (QList{1, 2}));
        QVERIFY(pixelsOfColour(*user.canvas().viewport(), linkColour) > 20);

        user.press("J");
        QCOMPARE(user.level().name, "a");
        QCOMPARE(user.selectedObject().type, "exit");
        user.choose("object.unlink");
        QVERIFY(user.world().links.isEmpty());
        user.press("Ctrl+Z Del");
        QVERIFY(user.world().links.isEmpty());
        user.press("Ctrl+Z");
        QCOMPARE(user.linkText(0), "a: Exit = b: Start");
    }

    void aReferenceIsPickedInAnotherLevel()
    {
        WorldUser user({meadowRows, cellarRows});
        user.press("V");
        user.click({6, 4});
        const ObjectRef owner = user.workspace().selection().objects().first();
        user.workspace().edit("Add", [&](Level& level) {
            objectToEdit(level, owner).properties = {{"boss", Property::Type::Object, 0}};
        });
        user.clickButton("inspector/boss");
        user.clickTab("Open levels", "b");
        user.click({6, 1});
        QCOMPARE(user.level().name, "a");
        QCOMPARE(user.selectedObject().properties.first().level, 2);
        VERIFY_CONTAINS(user.control<QAbstractButton>("inspector/boss").text(), "b: #");
        QCOMPARE(user.undoSteps(), 2);

        user.canvas().setFocus();
        user.press("J");
        QCOMPARE(user.selectedObject().type, "monster");
        user.choose("level.delete");
        QCOMPARE(Reference::in(findObject(user.level(), owner)->properties.first()), Reference());
    }

    void anotherProjectClosesTheView()
    {
        WorldUser user({meadowRows, cellarRows}, sideBySide());
        user.saveAs(user.file("world.mapwright"));
        user.press("Shift+W");
        user.context().document.reset(standardProject());
        user.open(user.file("world.mapwright"));
        QVERIFY(user.canvas().isVisible());
    }
};

MAPWRIGHT_SUITE(WorldViewTest)

} // namespace mapwright::test

#include "editor/ui/widgets/overlay_painter.h"
#include "world_view_test.moc"
