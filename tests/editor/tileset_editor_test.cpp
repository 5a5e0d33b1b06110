#include "core/themes/tile_edits.h"
#include "editor/features/art/shape_editor.h"
#include "tests/editor/team_user.h"
#include "tests/support/suite.h"

namespace mapwright::test {

namespace {

void dragOn(User& user, QWidget& widget, QPoint from, QPoint to,
            Qt::KeyboardModifiers modifiers = {})
{
    user.holdOn(widget, from, modifiers);
    user.moveOn(widget, to);
    user.letGo();
}

/// Clicks a pixel of a tile of the 4×4 sheet.
void clickOnSheet(User& user, int tile, QPoint pixel = {8, 8}, Qt::KeyboardModifiers modifiers = {})
{
    user.pick("Zoom", "100%");
    const QPoint at = QPoint(tile % 4, tile / 4) * 17 + pixel;
    dragOn(user, user.control("Tiles"), at, at, modifiers);
}

Tileset editAndSave(TeamUser& user, const User::Action& edit)
{
    user.inDialog("art.editTileset", [&] {
        edit();
        user.clickButton("Save");
        user.waitForFiles();
        user.clickButton("Close");
    });
    Project saved = user.map.open();
    return firstTilesetOf(saved);
}

} // namespace

class TilesetEditorTest : public QObject {
    Q_OBJECT

private slots:

    void aTilesClassIsOneLineOfTheFile()
    {
        TeamUser user;
        const QByteArray map = user.map.read();
        const QByteArray before = user.map.read("ground.tsx");
        editAndSave(user, [&] {
            clickOnSheet(user, 5);
            user.enter("Class", "cliff");
            user.enter("Probability", "0.5");
        });
        QCOMPARE(diffOf(before, user.map.read("ground.tsx")),
                 "+ <tile id=\"5\" type=\"cliff\" probability=\"0.5\"/>\n");
        QCOMPARE(user.map.read(), map);
        user.press("Ctrl+Z Ctrl+Z Ctrl+S");
        COMPARE_TEXT(user.map.read("ground.tsx"), before);
    }

    void shapesAreDrawnMovedAndTraced()
    {
        TeamUser user;
        const Tileset saved = editAndSave(user, [&] {
            user.clickTab("What to edit", "Collision");
            clickOnSheet(user, 15);
            user.clickButton("Trace");
            clickOnSheet(user, 3);
            auto& editor = user.control<ShapeEditor>("Collision shapes");
            const auto dragPixels = [&](QPoint from, QPoint to) {
                dragOn(user, editor, editor.toWidget().map(from), editor.toWidget().map(to));
            };
            dragPixels({8, 6}, {2, 2});
            dragPixels({5, 4}, {6, 4});
            user.pick("Shape", "Polygon");
            for (const QPoint corner :
                 {QPoint(0, 16), QPoint(16, 16), QPoint(16, 10), QPoint(0, 16)})
                dragPixels(corner, corner);
        });
        QCOMPARE(collisionShapesOf(saved.tiles[15]).value(0).bounds(), QRectF(0, 0, 16, 16));
        const QList<MapObject> shapes = collisionShapesOf(saved.tiles[3]);
        QCOMPARE(shapes.size(), 2);
        QCOMPARE(shapes[0].bounds(), QRectF(3, 2, 6, 4));
        QCOMPARE(shapes[1].points.translated(shapes[1].position),
                 QPolygonF({{0, 16}, {16, 16}, {16, 10}}));
    }

    void aPaintedWangSetJoinsThePalette()
    {
        TeamUser user;
        const Tileset saved = editAndSave(user, [&] {
            user.clickTab("What to edit", "Wang sets");
            user.pickFromMenu("Add Wang set", "Edge set");
            user.enter("Name", "Road");
            clickOnSheet(user, 1, {8, 1});
            dragOn(user, user.control("Tiles"), {8, 18}, {42, 18});
            clickOnSheet(user, 2, {8, 8}, Qt::ShiftModifier);
        });
        QCOMPARE(saved.wangSets.size(), 2);
        QCOMPARE(saved.wangSets[1].tiles[1], (WangId{1, 0, 0, 0, 0, 0, 0, 0}));
        QCOMPARE(saved.wangSets[1].tiles[2], (WangId{1, 0, 1, 0, 1, 0, 1, 0}));
        QCOMPARE(saved.wangSets[1].tiles[5][0], 1); // The drag jumped over this tile.
        user.clickButton("palette/Road");
        QCOMPARE(user.workspace().inks().wang().value_or(WangInk()).set, 1);
    }

    void aTemplateUsesTheEditedTileset()
    {
        TeamUser user;
        user.map.write(
            "rock.tx",
            R"(<template><tileset firstgid="1" source="ground.tsx"/><object gid="16" width="16" height="16"/></template>)");
        user.inDialog("art.editTileset", [&] {
            user.enter("Class", "mine");
            user.clickButton("Close");
        });
        user.inDialog("template.place", user.givingFile(user.map.path("rock.tx")));
        user.click({3, 3});
        QCOMPARE(user.selectedObject().tile, TileRef(user.tileset().id, 15));
        for (const int tile : {1, 2}) {
            user.stamp(tile, {0, 0});
            user.press("Ctrl+S");
            QVERIFY(user.map.read("ground.tsx").contains("mine"));
        }
    }

    void aProjectSavesTheTilesetFilesThatItEdits()
    {
        TeamUser user;
        user.saveAs(user.map.path("game.mapwright"));
        user.map.replace("ground.tsx", " <wangsets>", R"(<tile id="3" type="theirs"/><wangsets>)");
        const Tileset saved = editAndSave(user, [&] { user.enter("Class", "mine"); });
        QCOMPARE(saved.tiles[0].className, "mine");
        QCOMPARE(saved.tiles[3].className, "theirs");
    }
};

MAPWRIGHT_SUITE(TilesetEditorTest)

} // namespace mapwright::test

#include "tileset_editor_test.moc"
