#include "editor/document/autosave.h"
#include "tests/editor/team_user.h"
#include "tests/support/suite.h"

namespace mapwright::test {

namespace {

void stampOutside(const TeamMap& map, int tile, QPoint cell)
{
    map.editOutside([&](Level& level) {
        tilesOf(level).set(cell, TileRef(level.tiled.tilesets.first(), tile));
    });
}

} // namespace

class MapDocumentTest : public QObject {
    Q_OBJECT

private slots:

    void aMapIsSavedInPlace()
    {
        TeamUser user;
        QVERIFY(user.window().windowTitle().startsWith("map.tmx"));
        const QByteArray before = user.map.read();
        const QStringList files = user.map.contents();
        user.stamp(15, {0, 3});
        user.press("Ctrl+S");
        QVERIFY(!user.window().isWindowModified());
        const auto [removed, added] = changedLines(before, user.map.read());
        QCOMPARE(removed.size(), 1);
        QCOMPARE(added, QByteArrayList{"16" + removed.first().mid(1)});
        QCOMPARE(user.map.contents(), files);

        user.press("Ctrl+Z Ctrl+S");
        COMPARE_TEXT(user.map.read(), before);
    }

    void changesOnDiskAreMergedAndOutliveUndo()
    {
        TeamUser user;
        user.stamp(15, {1, 1});
        stampOutside(user.map, 7, {5, 5});
        QTRY_COMPARE(user.ground().at({5, 5}).index(), 7);
        QCOMPARE(user.ground().at({1, 1}).index(), 15);

        user.press("Ctrl+Z");
        QCOMPARE(user.ground().at({1, 1}).index(), 0);
        QCOMPARE(user.ground().at({5, 5}).index(), 7);
        QVERIFY(!user.window().isWindowModified());
        user.press("Ctrl+Y Ctrl+S");
        QCOMPARE(user.savedTileAt({1, 1}), 15);
        QCOMPARE(user.savedTileAt({5, 5}), 7);
    }

    void undoKeepsTheirChangeToMySavedEdit()
    {
        TeamUser user;
        user.stamp(15, {1, 1});
        user.press("Ctrl+S");
        stampOutside(user.map, 7, {1, 1});
        QTRY_COMPARE(user.ground().at({1, 1}).index(), 7);
        user.press("Ctrl+Z");
        QCOMPARE(user.ground().at({1, 1}).index(), 7);
    }

    void undoAfterAConflictKeepsTheirOtherChanges()
    {
        TeamUser user;
        user.stamp(15, {1, 1});
        user.press("Ctrl+S");
        user.stamp(15, {2, 2});
        user.map.editOutside([](Level& level) {
            for (const QPoint cell : {QPoint(1, 1), QPoint(2, 2)})
                tilesOf(level).set(cell, TileRef(level.tiled.tilesets.first(), 7));
        });
        QTRY_VERIFY(user.sees("both changed 1 cell"));
        user.press("Ctrl+Z Ctrl+Z");
        QCOMPARE(user.ground().at({1, 1}).index(), 7);
        user.press("Ctrl+Y Ctrl+Y");
        QCOMPARE(user.ground().at({2, 2}).index(), 15);
    }

    void aSaveRightAfterAChangeOnDiskKeepsBoth()
    {
        TeamUser user;
        user.stamp(15, {1, 1});
        stampOutside(user.map, 7, {5, 5});
        user.press("Ctrl+S");
        QCOMPARE(user.savedTileAt({1, 1}), 15);
        QCOMPARE(user.savedTileAt({5, 5}), 7);
    }

    void savedWorkThatIsOverwrittenCanBeRestored()
    {
        TeamUser user;
        const QByteArray older = user.map.read();
        user.stamp(15, {1, 1});
        user.press("Ctrl+S");
        user.map.write("map.tmx", older);
        QTRY_VERIFY(user.sees("are merged in"));
        user.clickButton("Restore my version");
        user.choose("file.save");
        QCOMPARE(user.savedTileAt({1, 1}), 15);
    }

    void aConflictThatASaveFindsIsAskedAbout()
    {
        TeamUser user;
        user.stamp(15, {1, 1});
        stampOutside(user.map, 7, {1, 1});
        user.inDialog("file.save", user.replying("both changed 1 cell", QMessageBox::Cancel));
        QCOMPARE(user.savedTileAt({1, 1}), 7);
    }

    void theCurrentLayerStaysMineIfBothAddOne()
    {
        TeamUser user;
        user.choose("layer.addTile");
        const QString name = user.workspace().layer()->name;
        user.map.editOutside([](Level& level) {
            level.layers.push_back(level.makeLayer(Layer::Kind::Tile, "theirs"));
        });
        QTRY_COMPARE(user.level().layers.size(), 4);
        QCOMPARE(user.workspace().layer()->name, name);
    }

    void aMapSavedInAnotherFolderLeavesItsRules()
    {
        TeamUser user;
        const QByteArray rules = R"({"blockingLayers": ["Things"]})";
        writeFile(user.file("mapwright-rules.json"), rules);
        user.saveAs(user.file("copy.tmx"));
        user.stamp(15, {1, 1});
        user.press("Ctrl+S");
        QCOMPARE(readFile(user.file("mapwright-rules.json")), rules);
        QCOMPARE(user.level().rules.conventions.blockingLayers, QStringList{"Things"});
        QVERIFY(!user.sees("are merged in"));
    }

    void aConflictKeepsMineAndOffersTheirs()
    {
        TeamUser user;
        user.stamp(15, {1, 1});
        stampOutside(user.map, 7, {1, 1});
        QTRY_VERIFY(user.sees("both changed 1 cell"));
        QCOMPARE(user.ground().at({1, 1}).index(), 15);
        user.stamp(3, {2, 2});
        user.clickButton("Use theirs");
        QCOMPARE(user.ground().at({1, 1}).index(), 7);
        QCOMPARE(user.ground().at({2, 2}).index(), 3);
    }

    void anUnreadableMapIsNotReplacedUnasked()
    {
        TeamUser user;
        user.stamp(15, {1, 1});
        user.map.replace("map.tmx", " <layer", "<<<<<<< HEAD\n <layer");
        const QByteArray broken = user.map.read();
        QTRY_VERIFY(user.sees("cannot be merged"));
        user.inDialogs([&] { user.choose("file.save"); },
                       {user.replying("another name", QMessageBox::Save),
                        user.givingFile(user.map.path("mine.tmx"))});
        user.waitForFiles();
        QCOMPARE(user.map.read(), broken);
        QCOMPARE(tilesOf(openProject(user.map.path("mine.tmx")).levels.first()).at({1, 1}).index(),
                 15);
    }

    void recoveredWorkIsMergedWithLaterChanges()
    {
        const TeamMap map;
        const Project saved = map.open();
        Project unsaved = saved;
        tilesOf(unsaved.levels.first()).set({1, 1}, TileRef(firstTilesetOf(unsaved).id, 15));
        RecoverySlot::create(Autosave::folder())->write(unsaved, map.path(), saved);
        stampOutside(map, 7, {5, 5});

        User user;
        user.clickButton("Recover");
        user.choose("file.save");
        Level level = map.open().levels.first();
        QCOMPARE(tilesOf(level).at({1, 1}).index(), 15);
        QCOMPARE(tilesOf(level).at({5, 5}).index(), 7);
    }

    void aTerrainLayerNeedsAProject()
    {
        TeamUser user;
        const QByteArray before = user.map.read();
        user.choose("layer.addTerrain");
        user.inDialogs([&] { user.choose("file.save"); },
                       {user.replying("no terrain layers", QMessageBox::Save),
                        user.givingFile(user.file("game"))});
        user.waitForFiles();
        QCOMPARE(user.context().document.path(), user.file("game.mapwright"));
        QCOMPARE(user.map.read(), before);
    }

    void aMapIsSavedAsJson()
    {
        TeamUser user;
        user.saveAs(user.map.path("copy.tmj"));
        user.stamp(15, {1, 1});
        user.press("Ctrl+S");
        QCOMPARE(tilesOf(openProject(user.map.path("copy.tmj")).levels.first()).at({1, 1}).index(),
                 15);
        QCOMPARE(user.savedTileAt({1, 1}), 0);
    }

    void anExportNeverReplacesTheOpenMap()
    {
        TeamUser user;
        const QByteArray before = user.map.read();
        user.inDialog("file.exportAs", [&] { user.clickButton("Export"); });
        user.waitForFiles();
        QVERIFY(QFileInfo::exists(user.map.path("export/map.tmx")));
        QCOMPARE(user.map.read(), before);
    }

    void proposedRulesHoldForTheFolder()
    {
        TeamUser user([](const TeamMap& map) {
            map.replace("map.tmx", R"(name="sign")", R"(type="spawn")");
            map.replace("map.tmx", R"(name="well")", R"(type="warp")");
            map.replace(
                "ground.tsx", " <wangsets>",
                R"(<tile id="15"><properties><property name="collides" type="bool" value="true"/></properties></tile><wangsets>)");
            map.write("other.tmx", map.read());
        });
        QTRY_VERIFY(user.sees("\"collides\" blocks"));
        user.clickButton("Use these rules");
        user.choose("file.save");
        user.open(user.map.path("other.tmx"));
        QTRY_VERIFY(user.context().check.report() && user.context().check.report()->reachesExit);
        QVERIFY(!user.sees("suggests"));
    }

    void anObjectsNameIsGivenAMeaning()
    {
        TeamUser user;
        user.inDialog("level.blocking", [&] {
            user.pick("Cells with no tile", "Blocked");
            user.clickTab("Rules", "Starts and exits");
            user.pick("sign", "Start");
            user.pick("well", "Exit");
            user.clickButton("OK");
        });
        QTRY_VERIFY(user.context().check.report() && user.context().check.report()->reachesExit);
    }

    void aGridOfNumbersAsksForItsLegendOnce()
    {
        User user;
        writeFile(user.file("grid/a.csv"), "7,7,7\n7,0,2\n");
        writeFile(user.file("grid/b.csv"), "2,0,7\n");
        user.inDialogs([&] { user.drop(user.file("grid/a.csv")); }, {[&] {
                           user.pick("2", "Water");
                           user.clickButton("OK");
                       }});
        QTRY_COMPARE(user.rows(), "###/#.~");
        user.open(user.file("grid/b.csv"));
        QCOMPARE(user.rows(), "~.#");
    }
};

MAPWRIGHT_SUITE(MapDocumentTest)

} // namespace mapwright::test

#include "map_document_test.moc"
