#include "core/edit/used_tiles.h"
#include "core/formats/files.h"
#include "core/render/level_painter.h"
#include "tests/core/gallery.h"
#include "tests/core/tiled_fixtures.h"
#include "tests/editor/user.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace mapwright::test {

namespace {

constexpr int lowerLayerId = 2;

void openGallery(User& user, const QString& layout = "orientation=\"orthogonal\"")
{
    user.open(writeGallery(QDir(user.file("maps")), layout, 0));
    user.choose("view.animations");
    user.clickRow("layers/Layers", "lower");
}

QImage canvasPicture(const User& user)
{
    return user.canvas().viewport()->grab().toImage();
}

} // namespace

class TiledMapsTest : public QObject {
    Q_OBJECT

private slots:

    void aClickPaintsTheCellUnderIt_data()
    {
        QTest::addColumn<QString>("layout");
        for (const QString& layout : galleryLayouts())
            QTest::newRow(qPrintable(layout)) << layout;
    }

    void aClickPaintsTheCellUnderIt()
    {
        QFETCH(QString, layout);
        User user;
        openGallery(user, layout);
        const TileRef tile(user.level().tiled.tilesets.first(), 2, TileRef::Vertical);
        Grid<TileRef> expected = user.level().content<TileLayer>(lowerLayerId)->tiles;
        user.workspace().inks().chooseStamp(Clip::ofTiles(Raster<TileRef>(QSize(1, 1), tile)));
        for (const QPoint cell : {QPoint(0, 0), QPoint(3, 5), QPoint(8, 6)}) {
            user.click(cell);
            expected.set(cell, tile);
        }
        QVERIFY(user.level().content<TileLayer>(lowerLayerId)->tiles == expected);
    }

    void theCanvasShowsWhatThePngDoes_data() { aClickPaintsTheCellUnderIt_data(); }

    void theCanvasShowsWhatThePngDoes()
    {
        QFETCH(QString, layout);
        User user;
        const QString path = writeGallery(QDir(user.file("maps")), layout, 0);
        // A hidden object has an outline, which is the editor's own mark.
        writeFile(path,
                  QString(readFile(path)).remove(QRegularExpression("<object id=\"6.*")).toUtf8());
        user.workspace().setView({.playsAnimations = false});
        user.open(path);
        user.choose("view.actualSize");
        const QImage shown = canvasPicture(user);

        TileArt art(user.project(), user.level());
        const QRect bounds = Projection(user.level()).pixelBounds();
        const QImage png =
            LevelPainter(user.project(), user.level(), art)
                .renderPixels(user.level().placedLayers(), bounds, {user.level().tileSize})
                .image;
        const QPoint corner = user.canvas().mapFromScene(QPointF());
        int opaque = 0;
        int differing = 0;
        forEachCell(bounds, [&](QPoint at) {
            if (qAlpha(png.pixel(at)) == 255) {
                ++opaque;
                differing += int(png.pixel(at) != shown.pixel(corner + at));
            }
        });
        QVERIFY(opaque > 1000);
        QCOMPARE(differing, 0);
    }

    void aClickFollowsTheLayersOffset()
    {
        User user;
        openGallery(user);
        user.clickTab("inspector/What to inspect", "Layer");
        user.enter("inspector/Offset X", "32");
        const TileRef tile(user.level().tiled.tilesets.first(), 2, TileRef::Vertical);
        user.workspace().inks().chooseStamp(Clip::ofTiles(Raster<TileRef>(QSize(1, 1), tile)));
        user.click({5, 3});
        QVERIFY(user.level().content<TileLayer>(lowerLayerId)->tiles.at({3, 3}) == tile);
    }

    void aTileIsPlacedAsAnObject()
    {
        User user;
        openGallery(user);
        user.choose("tool.draw");
        user.pick("Shape", "Tile");
        const TileRef tree(user.level().tiled.tilesets.last(), 2);
        user.workspace().inks().chooseStamp(Clip::ofTiles(Raster<TileRef>(QSize(1, 1), tree)));
        user.click({7.0, 6.0});
        QVERIFY(user.selectedObject().tile == tree);
        // The layer's offset is 4 pixels up.
        QCOMPARE(Projection(user.level()).objectsToPixels().mapRect(user.selectedObject().bounds()),
                 QRectF(7 * 16, 6 * 12 - 40 + 4, 10, 40));
    }

    void tilesAreAnimated()
    {
        User user;
        openGallery(user);
        const QImage still = canvasPicture(user);
        user.choose("view.animations");
        QTRY_VERIFY(canvasPicture(user) != still);
    }

    void terrainIsRefusedOnHexagons()
    {
        User user;
        openGallery(user, galleryLayouts().last());
        user.canvas().setFocus();
        user.press("T");
        user.click({2, 2});
        QCOMPARE(user.undoSteps(), 0);
        QVERIFY(user.sees("isometric"));
    }

    void terrainIsPaintedOnAnIsometricLevel()
    {
        User user(QSize(4, 3));
        user.clickTab("inspector/What to inspect", "Level");
        user.pick("inspector/Orientation", "Isometric");
        QCOMPARE(user.level().tileSize, QSize(32, 16));
        user.workspace().inks().chooseTerrain(terrainId(u"water"));
        user.drag({0, 1}, {2, 1});
        QCOMPARE(user.rows(), "..../~~~./....");
        user.pick("inspector/Orientation", "Hexagonal");
        QCOMPARE(user.level().grid.orientation, Orientation::Isometric);
    }

    void whatIsMissingIsNamed()
    {
        User user;
        copyOwnMaps(QDir(user.file("maps")));
        user.drop(user.file("maps/lost.tmx"));
        QTRY_VERIFY(user.sees("with these warnings"));
        QVERIFY(user.sees("lost.tmx"));
        QCOMPARE(user.context().document.path(), user.file("maps/lost.tmx"));
    }

    void aMapJoinsTheProjectAsOneStep()
    {
        User user(QSize(4, 3));
        const Project before = user.project();
        copyOwnMaps(QDir(user.file("maps")));
        user.inDialog("file.import", user.givingFile(user.file("maps/everything.tmx")));
        QCOMPARE(user.project().levels.size(), 2);
        QCOMPARE(user.level().tileSize, QSize(12, 18));
        user.press("Ctrl+Z");
        QVERIFY(user.project() == before);
    }

    void tilesPastedInAnotherProjectBringTheirTileset()
    {
        User user(QSize(9, 7));
        user.saveAs(user.file("plain.mapwright"));
        openGallery(user);
        const auto tilesetNames = [&] {
            QSet<QString> names;
            for (const TileRef tile : tilesUsedIn(user.level())) {
                const Tileset* tileset = user.project().tileset(tile.tilesetId());
                names << (tileset ? tileset->name : "lost");
            }
            return names;
        };
        const QSet<QString> copied = tilesetNames();
        user.press("R Ctrl+A Ctrl+C");
        user.saveAs(user.file("gallery.mapwright"));

        user.open(user.file("plain.mapwright"));
        user.press("Ctrl+V");
        user.click({4, 3});
        QCOMPARE(tilesetNames(), copied);
    }

    void sayingWhatBlocksStartsTheChecks()
    {
        User user;
        openGallery(user);
        user.inDialog("level.blocking", [&] {
            auto& tiles = user.control<QAbstractItemView>("These tiles, on any layer");
            user.holdOn(*tiles.viewport(), tiles.visualRect(tiles.model()->index(0, 0)).center());
            user.letGo();
            user.clickButton("OK");
        });
        const QString tileset = user.project().tileset(user.level().tiled.tilesets.first())->name;
        QCOMPARE(user.level().rules.conventions.blockingTiles,
                 (QMap<QString, QList<int>>{{tileset, {0}}}));
        QTRY_VERIFY(user.context().check.report() &&
                    user.context().check.report()->regions.count() > 0);
    }

    void aDragTicksEveryTileThatItCrosses()
    {
        User user;
        openGallery(user);
        user.inDialog("level.blocking", [&] {
            auto& tiles = user.control<QAbstractItemView>("These tiles, on any layer");
            const auto placeOfRow = [&](int row) {
                return tiles.visualRect(tiles.model()->index(row, 0));
            };
            user.holdOn(*tiles.viewport(), placeOfRow(0).center());
            user.moveOn(*tiles.viewport(), placeOfRow(1).center());
            user.moveOn(*tiles.viewport(), placeOfRow(2).center());
            user.letGo();
            // On the box itself.
            user.holdOn(*tiles.viewport(), {placeOfRow(1).left() + 9, placeOfRow(1).center().y()});
            user.letGo();
            user.clickRow("Every tile and shape on these layers", "lower");
            user.clickButton("OK");
        });
        QCOMPARE(user.level().rules.conventions.blockingTiles.first().size(), 2);
        QCOMPARE(user.level().rules.conventions.blockingLayers, QStringList{"lower"});
    }

    void aReferenceInAListIsChosenAndAnUnsetColourIsNone()
    {
        User user;
        writeFile(user.file("list.tmx"),
                  "<map orientation='orthogonal' width='4' height='4' tilewidth='16' "
                  "tileheight='16'><properties><property name='glow' type='color' value=''/>"
                  "<property name='route' type='list'><item type='object' value='0'/></property>"
                  "</properties><objectgroup id='1'>"
                  "<object id='7' x='16' y='16' width='16' height='16'/></objectgroup></map>");
        user.open(user.file("list.tmx"));
        user.clickTab("inspector/What to inspect", "Level");
        QCOMPARE(user.control<QAbstractButton>("inspector/glow").text(), "None");
        user.clickButton("inspector/route.0");
        user.click({1, 1});
        QCOMPARE(user.level().properties.last().members.at(0).value.toInt(), 7);
        QCOMPARE(user.undoSteps(), 1);
    }

    void anEngineChoosesWhatItCanRead()
    {
        User user("####/#..#/####");
        user.inDialog("file.exportAs", [&] {
            user.enter("File", user.file("out/room.tmx"));
            user.clickButton("More settings");
            user.pick("Encoding", "Base64 + Zstandard");
            user.pick("Engine", "Phaser");
            user.pick("Collision", "Merged rectangles");
            user.enter("File", user.file("out/room.tmx"));
            user.clickButton("Export");
        });
        const QJsonArray layers =
            QJsonDocument::fromJson(readFile(user.file("out/room.tmj")))["layers"].toArray();
        QCOMPARE(layers.first()["encoding"], "base64");
        QCOMPARE(layers.first()["compression"].toString(), "");
        const auto collision =
            std::find_if(layers.begin(), layers.end(),
                         [](const QJsonValue& layer) { return layer["name"] == "collision"; });
        QVERIFY(collision != layers.end());
        QCOMPARE(collision->toObject().value("objects").toArray().size(), 4);
    }
};

MAPWRIGHT_SUITE(TiledMapsTest)

} // namespace mapwright::test

#include "tiled_maps_test.moc"
