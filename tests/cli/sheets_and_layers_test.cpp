#include "tests/cli/map_json.h"
#include "tests/support/suite.h"

namespace mapwright::test {

/// `--extrude` and `--omit-layer`.
class SheetsAndLayersTest : public QObject {
    Q_OBJECT

    /// A sheet in which every pixel has its own colour.
    static void writeGradient(const Workspace& here, QSize size)
    {
        QImage sheet(size, QImage::Format_ARGB32);
        forEachCell(sheet.rect(), [&](QPoint at) { sheet.setPixel(at, qRgb(at.x(), at.y(), 7)); });
        QVERIFY(sheet.save(here.path("sheet.png")));
    }

    static QImage drawnByTiled(const Workspace& here, const QString& map)
    {
        here.run("tmxrasterizer", "--no-smoothing " + map + " tiled.png");
        return QImage(here.path("tiled.png")).convertToFormat(QImage::Format_ARGB32);
    }

    static QImage pictureIn(const Workspace& here, const QString& name)
    {
        return QImage(here.path(name)).convertToFormat(QImage::Format_ARGB32);
    }

    /// Counts the pixels within `border` of `tile` that differ from the nearest pixel of the tile.
    static int wrongBorderPixels(const QImage& sheet, const QRect& tile, int border)
    {
        int wrong = 0;
        forEachCell(tile.adjusted(-border, -border, border, border), [&](QPoint at) {
            const QPoint nearest(std::clamp(at.x(), tile.left(), tile.right()),
                                 std::clamp(at.y(), tile.top(), tile.bottom()));
            wrong += int(!sheet.valid(at) || sheet.pixel(at) != sheet.pixel(nearest));
        });
        return wrong;
    }

private slots:
    void anExtrudedTilesetKeepsItsTilesAndTheirData_data()
    {
        QTest::addColumn<QByteArray>("layout");
        QTest::addColumn<QByteArray>("image");
        QTest::addColumn<QString>("options");
        QTest::newRow("plain") << QByteArray() << QByteArray() << QString();
        QTest::newRow("margin and spacing")
            << QByteArray("margin='3' spacing='1'") << QByteArray() << QString();
        QTest::newRow("a transparent colour")
            << QByteArray() << QByteArray("trans='111107'") << "--tilesets embedded";
    }

    void anExtrudedTilesetKeepsItsTilesAndTheirData()
    {
        QFETCH(const QByteArray, layout);
        QFETCH(const QByteArray, image);
        QFETCH(const QString, options);
        const Workspace here;
        writeGradient(here, {56, 40});
        const QByteArray tileset =
            "<tileset name='sheet' tilewidth='16' tileheight='16' " + layout +
            "><image source='sheet.png' width='56' height='40' " + image +
            "/><tile id='2'><objectgroup><object id='1' x='1' width='9' height='5'/></objectgroup>"
            "<animation><frame tileid='2' duration='9'/><frame tileid='5' "
            "duration='9'/></animation>"
            "</tile><wangsets><wangset name='w' type='corner'><wangcolor name='c' color='#ff0000'/>"
            "<wangtile tileid='4' wangid='0,1,0,1,0,1,0,1'/></wangset></wangsets></tileset>";
        here.write("sheet.tsx", tileset);
        here.write("a.tmx",
                   smallMap("<tileset firstgid='1' source='sheet.tsx'/>" + layerWith("5,3")));
        VERIFY_DONE(here.cli("export a.tmx --extrude 2 -o b.tmx " + options));
        QCOMPARE(here.read("sheet.tsx"), tileset);
        QCOMPARE(drawnByTiled(here, "b.tmx"), drawnByTiled(here, "a.tmx"));

        VERIFY_DONE(here.run("tiled", "--embed-tilesets --export-map json a.tmx a.json"));
        VERIFY_DONE(here.run("tiled", "--embed-tilesets --export-map json b.tmx b.json"));
        const QJsonValue before = mapIn(here, "a.json")["tilesets"][0];
        const QJsonValue after = mapIn(here, "b.json")["tilesets"][0];
        for (const char* key : {"tiles", "wangsets", "columns", "tilecount"})
            QCOMPARE(after[key], before[key]);
        const QImage sheet = pictureIn(here, after["image"].toString());
        forEachCell(QRect(0, 0, 3, 2), [&](QPoint tile) {
            QCOMPARE(wrongBorderPixels(sheet, {tile * 20 + QPoint(2, 2), QSize(16, 16)}, 2), 0);
        });
    }

    void aCollectionIsExtrudedWhereTilesShareAnImage()
    {
        const Workspace here;
        writeGradient(here, {48, 16});
        here.write("a.tmx",
                   smallMap("<tileset firstgid='1' name='c' tilewidth='48' tileheight='16'>"
                            "<tile id='0' x='16' y='0' width='16' height='16'><image "
                            "source='sheet.png' width='48' height='16'/></tile><tile id='1'><image "
                            "source='sheet.png' width='48' height='16'/></tile></tileset>" +
                            layerWith("1,2")));
        VERIFY_DONE(here.cli("export a.tmx --extrude 1 -o b.tmj"));
        const QJsonValue tiles = mapIn(here, "b.tmj")["tilesets"][0]["tiles"];
        QCOMPARE(
            wrongBorderPixels(pictureIn(here, tiles[0]["image"].toString()), {1, 1, 16, 16}, 1), 0);
        QCOMPARE(tiles[1]["image"], "sheet.png");
        VERIFY_DONE(here.cli("export a.tmx -o a.png"));
        VERIFY_DONE(here.cli("export b.tmj -o b.png"));
        QCOMPARE(pictureIn(here, "b.png"), pictureIn(here, "a.png"));
    }

    void builtInArtIsExtrudedBesideItsSharedSheet()
    {
        const Workspace here;
        VERIFY_DONE(here.cli("generate fortress --size 32x24 -o a.mapwright"));
        VERIFY_DONE(here.cli("export a.mapwright -o plain.tmx"));
        VERIFY_DONE(here.cli("export a.mapwright --extrude 1 -o b.tmx"));
        VERIFY_CONTAINS(here.read("b.tmx"), "spacing=\"2\" margin=\"1\"");
        QCOMPARE(drawnByTiled(here, "b.tmx"), drawnByTiled(here, "plain.tmx"));
        VERIFY_CONTAINS(here.cli("export a.mapwright --extrude 1 --preset godot -o c.tmx").messages,
                        "not extruded");
        VERIFY_CONTAINS(here.cli("export a.mapwright --extrude 9 -o d.tmx").messages, "0 to 8");
    }

    void anOmittedLayerChangesNothingElse()
    {
        const Workspace here;
        VERIFY_DONE(here.cli("generate fortress --size 32x24 -o a.mapwright"));
        VERIFY_DONE(here.cli("export a.mapwright -o all.tmj"));
        const QString omit = "export a.mapwright --omit-layer walls --omit-layer entities -o ";
        VERIFY_DONE(here.cli(omit + "b.tmj"));
        QJsonArray kept;
        for (const QJsonValue layer : mapIn(here, "all.tmj")["layers"].toArray()) {
            if (layer["name"] != "walls" && layer["name"] != "entities")
                kept << layer;
        }
        const QJsonValue layers = mapIn(here, "b.tmj")["layers"];
        QCOMPARE(layers.toArray().size(), kept.size());
        for (const char* name : {"floor", "rooms", "collision"})
            QCOMPARE(itemNamed(layers, name), itemNamed(kept, name));

        VERIFY_DONE(here.cli(omit + "b.png"));
        QCOMPARE(pictureIn(here, "b.png"), drawnByTiled(here, "b.tmj"));
        QVERIFY(pictureIn(here, "b.png") != drawnByTiled(here, "all.tmj"));
    }

    void anOmittedWallOfTilesStillBlocks()
    {
        const Workspace here;
        writeSheet(here.path("four.png"), fourColours);
        here.write("a.tmx",
                   smallMap(fourTiles("source='four.png'",
                                      "<tile id='1'><objectgroup><object width='16' height='16'/>"
                                      "</objectgroup></tile>") +
                            layerWith("1,1") + "<group name='g'>" +
                            layerWith("0,2", "name='walls'") + "</group>"));
        VERIFY_DONE(here.cli("export a.tmx --blocking-layer walls --omit-layer g -o b.tmj"));
        const QJsonValue marks = itemNamed(mapIn(here, "b.tmj")["layers"], "collision")["data"];
        QVERIFY(marks[0] == 0 && marks[1].toInt() > 0);
        VERIFY_CONTAINS(here.cli("export a.tmx --omit-layer walls -o c.tmj").messages,
                        "any walls of the layer \"walls\"");
    }

    void aReferenceToAnOmittedObjectIsEmpty()
    {
        const Workspace here;
        here.write("a.tmx", smallMap("<properties><property name='boss' type='object' value='4'/>"
                                     "</properties><objectgroup name='o'><object id='4'/>"
                                     "</objectgroup>"));
        VERIFY_CONTAINS(here.cli("export a.tmx --omit-layer o -o b.tmj").messages, "references");
        QCOMPARE(propertyOf(mapIn(here, "b.tmj"), "boss"), 0);
    }

    void aNameMustMatchALayerOfTheExport()
    {
        const Workspace here;
        VERIFY_DONE(here.cli("generate fortress --size 32x24 -o a.mapwright"));
        for (const char* wrong : {"wals -o b.tmx", "collision -o b.tmx", "rooms -o b.png"}) {
            const Outcome run = here.cli(QString("export a.mapwright --omit-layer ") + wrong);
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.messages, "walls");
        }
        QCOMPARE(here.contents(), QStringList("a.mapwright"));
    }
};

MAPWRIGHT_SUITE(SheetsAndLayersTest)

} // namespace mapwright::test

#include "sheets_and_layers_test.moc"
