#include "core/formats/files.h"
#include "tests/cli/map_json.h"
#include "tests/core/gallery.h"
#include "tests/core/tiled_fixtures.h"
#include "tests/support/suite.h"

#include <QVersionNumber>

namespace mapwright::test {

/// Rare syntax and images in Tiled's files, and features that only a recent Tiled can check.
class TiledCornersTest : public QObject {
    Q_OBJECT

    static bool hasRecentTiled(const Workspace& here)
    {
        const Outcome run = here.run("tiled", "--version");
        const QString version = (run.output + run.messages).section("Tiled ", -1);
        return QVersionNumber::fromString(version) >= QVersionNumber(1, 12);
    }

private slots:
    void textThatLooksLikeTileDataStaysText_data()
    {
        const QByteArray run(5000, 'a');
        QTest::addColumn<QByteArray>("xml");
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("CDATA") << "<![CDATA[<data x>" + run + "</data>]]>"
                               << "<data x>" + run + "</data>";
        QTest::newRow("comment") << "x<!--<data x>" + run + "</data>-->" << QByteArray("x");
        QTest::newRow("instruction") << QByteArray("x<?mapwright-data 0?>") << QByteArray("x");
    }

    void textThatLooksLikeTileDataStaysText()
    {
        QFETCH(QByteArray, xml);
        QFETCH(QByteArray, text);
        const Workspace here;
        writeSheet(here.path("four.png"), fourColours);
        here.write("a.tmx",
                   smallMap("<properties><property name='p'>" + xml + "</property></properties>" +
                            fourTiles() + layerWith("1," + QByteArray(5000, ' ') + "2")));
        VERIFY_DONE(here.cli("export a.tmx -o b.tmj"));
        const QJsonValue map = mapIn(here, "b.tmj");
        QCOMPARE(propertyOf(map, "p"), QString::fromLatin1(text));
        QCOMPARE(map["layers"][0]["data"], QJsonValue(QJsonArray{1, 2}));
    }

    void aFileInAClassIsRebased()
    {
        const Workspace here;
        here.write("a.tiled-project", R"({"propertyTypes": [{"name": "Portrait", "type": "class",
            "members": [{"name": "image", "type": "file"}]}]})");
        here.write("maps/a.tmj", R"({"orientation": "orthogonal", "width": 1, "height": 1,
            "tilewidth": 8, "tileheight": 8, "properties": [{"name": "p", "type": "class",
            "propertytype": "Portrait", "value": {"image": "me.png", "title": "me.png"}}]})");
        VERIFY_DONE(here.cli("export maps/a.tmj -o b.tmj"));
        QCOMPARE(propertyOf(mapIn(here, "b.tmj"), "p").toObject(),
                 (QJsonObject{{"image", "maps/me.png"}, {"title", "me.png"}}));
    }

    void dataWithoutChunksBeginsAtItsStart()
    {
        const Workspace here;
        writeSheet(here.path("four.png"), fourColours);
        here.write("a.tmj",
                   R"({"orientation": "orthogonal", "width": 2, "height": 1, "infinite": true,
            "tilewidth": 16, "tileheight": 16, "tilesets": [{"firstgid": 1, "tilewidth": 16,
            "tileheight": 16, "image": "four.png"}], "layers": [{"type": "tilelayer", "visible": true,
            "opacity": 1, "startx": -16, "starty": 0, "width": 2, "height": 1, "data": [1, 2]}]})");
        VERIFY_DONE(here.cli("export a.tmj -o b.tmj"));
        VERIFY_DONE(here.run("tiled", "--export-map json a.tmj theirs.json"));
        QCOMPARE(mapIn(here, "b.tmj")["layers"][0]["chunks"],
                 mapIn(here, "theirs.json")["layers"][0]["chunks"]);
    }

    void cellsAsElementsStayElements()
    {
        const Workspace here;
        writeSheet(here.path("four.png"), fourColours);
        here.write("a.tmx", smallMap(fourTiles() + "<layer width='2' height='1'><data><tile/><tile "
                                                   "gid='2'/></data></layer>"));
        VERIFY_DONE(here.cli("export a.tmx -o b.tmx"));
        VERIFY_CONTAINS(here.read("b.tmx"), "<data>\n<tile/>\n<tile gid=\"2\"/>");
    }

    void aTextMapNeedsToKnowWhatBlocks()
    {
        const Workspace here;
        writeSheet(here.path("four.png"), fourColours);
        here.write("a.tmx", smallMap(fourTiles() + layerWith("1,0")));
        QCOMPARE(here.cli("export a.tmx -o a.txt").status, 2);
        VERIFY_DONE(here.cli("export a.tmx --blocking-layer a -o a.txt"));
        QCOMPARE(here.read("a.txt"), "#.\n");
    }

    void sheetsAreDrawnWithoutRemarks_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"four@2x.png", "four.webp", "profile.png", "taller.png"})
            QTest::newRow(name) << name;
    }

    void sheetsAreDrawnWithoutRemarks()
    {
        QFETCH(QString, name);
        const Workspace here;
        writeSheet(here.path("plain.png"), fourColours);
        const QImage sheet(here.path("plain.png"));
        QVERIFY(sheet.copy(0, 0, 64, name == "taller.png" ? 48 : 16)
                    .save(here.path(name), nullptr, 100));
        // After the signature and the header, an empty colour profile with its checksum.
        if (name == "profile.png")
            here.write(name,
                       here.read(name).insert(33, QByteArray::fromHex("0000000069434350a589193e")));
        here.write("a.tmx",
                   smallMap(fourTiles("width='64' height='16' source='" + name.toUtf8() + '\'') +
                            layerWith("1,2")));
        QCOMPARE(here.cli("export a.tmx -o a.png").messages, "");
        QCOMPARE(differingPixels(QImage(here.path("a.png")), sheet.copy(0, 0, 32, 16)), 0);
    }

    void anImageThatCannotBeDrawnIsNotCalledMissing()
    {
        const Workspace here;
        here.write("inner.tmx", smallMap({}));
        here.write("a.tmx", smallMap(fourTiles("source='inner.tmx' width='64' height='16'") +
                                     layerWith("1,2")));
        VERIFY_CONTAINS(here.cli("export a.tmx -o a.png").messages, "it is a Tiled map");
        here.write("a.aseprite", "\x80\x01");
        VERIFY_CONTAINS(here.cli("generate cave --theme a.aseprite -o b.tmx").messages,
                        "export a PNG from Aseprite");
    }

    void aRecentTiledReadsTheSameFromOurExports()
    {
        const Workspace here;
        if (!hasRecentTiled(here))
            QSKIP("This needs Tiled 1.12; see MAPWRIGHT_TILED_LAUNCHER");
        copyOwnMaps(here.folder());
        // Without its project file, Tiled reads an empty class differently from the two syntaxes.
        for (const QString ending : {".tmx", ".tmj"}) {
            VERIFY_DONE(here.run("tiled", "--export-map json recent" + ending + " expected.json"));
            for (const char* part : {"oblique", "capsule", "\"list\"", "\"mode\""})
                VERIFY_CONTAINS(here.read("expected.json"), part);
            for (const QString map : {"recent.tmx", "recent.tmj"}) {
                VERIFY_DONE(here.cli("export " + map + " -o out" + ending));
                VERIFY_DONE(here.run("tiled", "--export-map json out" + ending + " ours.json"));
                QCOMPARE(here.read("ours.json").split('\n'),
                         here.read("expected.json").split('\n'));
            }
        }
    }

    void aRecentTiledDrawsTheSame_data()
    {
        QTest::addColumn<QByteArray>("orientation");
        QTest::addColumn<QByteArray>("mode");
        QTest::newRow("oblique") << QByteArray("oblique' skewx='4' skewy='2")
                                 << QByteArray("normal");
        for (const char* mode :
             {"add", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge",
              "color-burn", "hard-light", "soft-light", "difference", "exclusion"})
            QTest::newRow(mode) << QByteArray("orthogonal") << QByteArray(mode);
    }

    void aRecentTiledDrawsTheSame()
    {
        QFETCH(QByteArray, orientation);
        QFETCH(QByteArray, mode);
        const Workspace here;
        if (!hasRecentTiled(here))
            QSKIP("This needs Tiled 1.12; see MAPWRIGHT_TILED_LAUNCHER");
        writeSheet(here.path("four.png"), {0xffc04020, 0xff30a060, 0xff5070e0, 0xff909010});
        here.write("a.tmx", smallMap(fourTiles() + layerWith("1,2") +
                                     layerWith("3,4", "mode='" + mode + '\''))
                                .replace("orthogonal", orientation));
        VERIFY_DONE(here.cli("export a.tmx -o ours.png"));
        VERIFY_DONE(here.cli("export a.tmx -o b.tmj"));
        VERIFY_DONE(here.run("tmxrasterizer", "--no-smoothing b.tmj theirs.png"));
        QCOMPARE(differingPixels(QImage(here.path("ours.png")), QImage(here.path("theirs.png"))),
                 0);
    }
};

MAPWRIGHT_SUITE(TiledCornersTest)

} // namespace mapwright::test

#include "tiled_corners_test.moc"
