#include "tests/cli/workspace.h"
#include "tests/core/gallery.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class ExportOptionsTest : public QObject {
    Q_OBJECT

    static QJsonValue jsonIn(const Workspace& here, const QString& name)
    {
        return QJsonDocument::fromJson(here.read(name)).object();
    }

    static QImage drawnByTiled(const Workspace& here, const QString& map)
    {
        QFile::remove(here.path("drawn.png"));
        QFile::remove(here.path("drawn.tmx"));
        // Tiled 1.8 neither rasterizes a template's tile nor reads the sky's repetition from JSON.
        here.run("tiled", "--export-map tmx --detach-templates " + map + " drawn.tmx");
        here.run("tmxrasterizer", "--no-smoothing --hide-layer sky drawn.tmx drawn.png");
        return QImage(here.path("drawn.png"));
    }

    static QMap<QString, QByteArray> filesIn(const Workspace& here, const QString& folder)
    {
        QMap<QString, QByteArray> files;
        for (const QString& name : contentsOf(here.path(folder))) {
            if (QFileInfo(here.path(folder + u'/' + name)).isFile())
                files[name] = here.read(folder + u'/' + name);
        }
        return files;
    }

    /// The gallery in the folder "in", with an object from a template.
    static void writeSources(const Workspace& here)
    {
        writeGallery(here.path("in"), galleryLayouts()[1]);
        here.write("in/thing.tx", "<template><tileset firstgid='1' source='sets/atlas.tsx'/>"
                                  "<object gid='3' width='20' height='26'/></template>");
        here.write(
            "in/gallery.tmx",
            here.read("in/gallery.tmx")
                .replace("</objectgroup>",
                         "<object id='7' template='thing.tx' x='90' y='60'/></objectgroup>"));
    }

private slots:
    void anOpenedMapGoesOutAsItCame()
    {
        const Workspace here;
        writeSources(here);
        const Outcome run = here.cli("export in/gallery.tmx -o out/deep/a.tmj");
        QCOMPARE(run.messages, "");
        QCOMPARE(filesIn(here, "out").keys(), QStringList{"deep/a.tmj"});
        const QJsonValue map = jsonIn(here, "out/deep/a.tmj");
        QCOMPARE(map["layers"].toArray().size(), 4);
        QCOMPARE(map["tilesets"][0]["source"], "../../in/sets/atlas.tsx");
        QCOMPARE(map["tilesets"][1]["tiles"][0]["image"], "../../in/art/tall.png");
        QCOMPARE(map["layers"][3]["objects"][6]["template"], "../../in/thing.tx");
    }

    void everyWayOfExportingLooksTheSame_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("name");
        for (const QString name : {"a.tmx", "a.tmj"}) {
            for (const QString options :
                 {"--tilesets auto", "--tilesets embedded", "--tilesets external", "--preset godot",
                  "--preset libgdx"})
                QTest::newRow(qPrintable(options + u' ' + name)) << options << name;
        }
        QTest::newRow("phaser") << "--preset phaser"
                                << "a.json";
        QTest::newRow("unity") << "--preset unity"
                               << "a.tmx";
    }

    /// A copy must also be byte-identical when repeated, and work after it is moved and the sources
    /// are deleted.
    void everyWayOfExportingLooksTheSame()
    {
        QFETCH(QString, options);
        QFETCH(QString, name);
        const Workspace here;
        writeSources(here);
        const QImage original = drawnByTiled(here, "in/gallery.tmx");
        const QMap<QString, QByteArray> sources = filesIn(here, "in");
        const QString call = "export in/gallery.tmx " + options;
        VERIFY_DONE(here.cli(call + " -o in/sets/" + name));
        QCOMPARE(differingPixels(drawnByTiled(here, "in/sets/" + name), original), 0);
        for (const auto& [source, bytes] : sources.asKeyValueRange())
            QCOMPARE(here.read("in/" + source), bytes);

        VERIFY_DONE(here.cli(call + " --copy-images -o out/" + name));
        const QMap<QString, QByteArray> first = filesIn(here, "out");
        VERIFY_DONE(here.cli(call + " --copy-images -o out/" + name));
        QVERIFY(filesIn(here, "out") == first);
        QVERIFY(QDir(here.path("in")).removeRecursively() && here.folder().rename("out", "moved"));
        QCOMPARE(differingPixels(drawnByTiled(here, "moved/" + name), original), 0);
    }

    void noSourceIsReplaced()
    {
        const Workspace here;
        writeSources(here);
        VERIFY_DONE(
            here.run("tiled", "--export-tileset json in/sets/atlas.tsx in/sets/atlas.json"));
        here.write("in/b.tmx", here.read("in/gallery.tmx").replace("atlas.tsx", "atlas.json"));
        QVERIFY(QFile::link(here.path("in/art"), here.path("link")));
        const QMap<QString, QByteArray> sources = filesIn(here, "in");
        for (const QString target : {"in/art/atlas.png", "link/tall.png", "in/sets/atlas.json"}) {
            const Outcome run = here.cli("export in/b.tmx -o " + target);
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.messages, "not replaced");
        }
        QVERIFY(filesIn(here, "in") == sources);

        // The embedded tileset would get the same name as the other tileset's file.
        const QByteArray atlas = here.read("in/sets/atlas.tsx");
        here.write("in/sets/a-things.tsx", atlas);
        here.write("in/c.tmx", here.read("in/gallery.tmx").replace("atlas.tsx", "a-things.tsx"));
        VERIFY_DONE(here.cli("export in/c.tmx --tilesets external -o in/sets/a.tmx"));
        QCOMPARE(here.read("in/sets/a-things.tsx"), atlas);
        VERIFY_CONTAINS(here.read("in/sets/a.tmx"), "a-things-2.tsx");
    }

    void rectanglesCoverWhatBlocksOnce()
    {
        const Workspace here;
        Random random(1);
        const QByteArray rows = randomRows(random, {20, 15}, "###~.,");
        here.write("a.txt", QByteArray(rows).replace('/', '\n'));
        VERIFY_DONE(here.cli("export a.txt --collision rectangles -o a.tmj"));
        const QJsonValue layer = jsonIn(here, "a.tmj")["layers"].toArray().last();
        QCOMPARE(layer["name"], "collision");
        QByteArrayList left = rows.split('/');
        for (const QJsonValue box : layer["objects"].toArray()) {
            const auto cells = [&](const char* key) { return box[key].toInt() / 16; };
            forEachCell(QRect(cells("x"), cells("y"), cells("width"), cells("height")),
                        [&](QPoint cell) {
                            const char was = std::exchange(left[cell.y()][cell.x()], '.');
                            QVERIFY(was == '#' || was == '~');
                        });
        }
        QVERIFY(!left.join().contains('#') && !left.join().contains('~'));

        here.write("room.txt", "#####\n#...#\n#...#\n#####\n");
        VERIFY_DONE(here.cli("export room.txt --collision rectangles -o a.tmj"));
        const QJsonValue walls = jsonIn(here, "a.tmj")["layers"].toArray().last();
        QCOMPARE(walls["objects"].toArray().size(), 4);
        VERIFY_DONE(here.cli("export room.txt --collision none -o a.tmj"));
        QVERIFY(!here.read("a.tmj").contains("\"collision\""));
    }

    void generatedTilesetsCarryWangSets()
    {
        const Workspace here;
        VERIFY_DONE(here.cli("generate cave --tilesets external -o a.tmx"));
        VERIFY_DONE(here.run("tiled", "--export-tileset json a-cave.tsx read.json"));
        const QJsonValue set = jsonIn(here, "read.json")["wangsets"][0];
        QCOMPARE_GE(set["wangtiles"].toArray().size(), 16);
    }

    void phaserGetsOnlyWhatItReads()
    {
        const Workspace here;
        writeSources(here);
        const Outcome run = here.cli(
            "export in/gallery.tmx --preset phaser --encoding gzip --tilesets external -o a.json");
        for (const char* change : {"base64", "embedded", "thing.tx", "padded", "transparent"})
            VERIFY_CONTAINS(run.messages, change);
        const QJsonValue map = jsonIn(here, "a.json");
        QCOMPARE(map["layers"][1]["compression"].toString(), "");
        const QByteArray tiles =
            QByteArray::fromBase64(map["layers"][1]["data"].toString().toUtf8());
        QCOMPARE(tiles.size(), 9 * 7 * 4);
        for (int top = 3; top < tiles.size(); top += 4)
            QCOMPARE(tiles[top] & 0x10, 0);
        const QJsonArray objects = map["layers"][3]["objects"].toArray();
        QVERIFY(std::ranges::any_of(objects, [](const QJsonValue& object) {
            return object["id"] == 7 && object["gid"] == 3;
        }));
        QCOMPARE(QImage(here.path(map["tilesets"][0]["image"].toString())).size(), QSize(48, 60));

        QCOMPARE(here.cli("export in/gallery.tmx --preset phaser -o a.tmx").status, 2);
        QCOMPARE(here.cli("export in/gallery.tmx --preset unity -o b.tmj").status, 2);
    }

    void libGdxGetsAFiniteMapWithPlainProperties()
    {
        const Workspace here;
        writeSources(here);
        here.write(
            "in/far.tmx",
            "<map orientation='orthogonal' width='4' height='4' tilewidth='16' tileheight='12' "
            "infinite='1'>"
            "<properties>"
            "<property name='kept' value='yes'/><property name='unset' type='color' value=''/>"
            "<property name='list' type='list'><item value='a'/></property>"
            "</properties>"
            "<tileset firstgid='1' source='sets/atlas.tsx'/>"
            "<layer id='1' name='a' width='4' height='4'><data encoding='csv'>"
            "<chunk x='-14' y='33' width='1' height='1'>2</chunk>"
            "</data></layer>"
            "<objectgroup id='2'><object id='1' gid='2' x='-200' y='420'/></objectgroup>"
            "</map>");
        const QImage original = drawnByTiled(here, "in/far.tmx");
        const Outcome run = here.cli("export in/far.tmx --preset libgdx --encoding zstd -o a.tmj");
        for (const char* change : {"zlib", "infinite", "list properties"})
            VERIFY_CONTAINS(run.messages, change);
        const QJsonValue map = jsonIn(here, "a.tmj");
        QCOMPARE(map["infinite"], false);
        QCOMPARE(map["properties"].toArray().size(), 1);
        QCOMPARE(map["tilesets"][0]["source"], "a-atlas.tsj");
        QCOMPARE(differingPixels(drawnByTiled(here, "a.tmj"), original), 0);
    }

    void anOpenedMapIsCheckedOnceToldWhatBlocks()
    {
        const Workspace here;
        writeSources(here);
        here.write(
            "a.tmx",
            "<map orientation='orthogonal' width='5' height='1' tilewidth='16' tileheight='12'>"
            "<tileset firstgid='1' source='in/sets/atlas.tsx'/>"
            "<layer name='ground' width='5' height='1'><data "
            "encoding='csv'>1,1,1,3,1</data></layer>"
            "<layer name='walls' width='5' height='1'><data encoding='csv'>0,2,0,0,0</data></layer>"
            "</map>");
        const auto regions = [&](const QString& options) {
            return here.cli("check a.tmx --json " + options).json()["metrics"]["regions"].toInt();
        };
        VERIFY_CONTAINS(here.cli("check a.tmx").messages, "--blocking-layer");
        QCOMPARE(regions("--blocking-layer walls"), 2);
        QCOMPARE(regions("--blocking-tiles 3"), 1);
        QCOMPARE(regions("--blocking-tiles atlas:1-2"), 3);
        for (const QString wrong :
             {"--blocking-layer roof", "--blocking-tiles 4", "--blocking-tiles other:1"})
            QCOMPARE(here.cli("check a.tmx " + wrong).status, 2);

        VERIFY_DONE(
            here.cli("export a.tmx --blocking-layer walls --collision rectangles -o b.tmj"));
        QCOMPARE(jsonIn(here, "b.tmj")["layers"][2]["objects"][0]["x"], 16);
    }

    void aSheetOfAnotherSizeIsAWarning()
    {
        const Workspace here;
        writeSources(here);
        QCOMPARE(here.cli("export in/gallery.tmx -o kept.mapwright").status, 0);
        writeGalleryImage(here.path("in/art/atlas.png"), {23, 58});
        VERIFY_CONTAINS(here.cli("export kept.mapwright -o a.tmx").messages,
                        "atlas.png no longer has the size");
    }

    void aMissingImageIsAWarningUntilItIsNeeded()
    {
        const Workspace here;
        writeSources(here);
        QFile::remove(here.path("in/art/tall.png"));
        const Outcome kept = here.cli("export in/gallery.tmx -o a.tmx");
        QCOMPARE(kept.status, 0);
        VERIFY_CONTAINS(kept.messages, "tall.png");
        for (const QString options : {"-o out/a.png", "--copy-images -o out/a.tmx"})
            QCOMPARE(here.cli("export in/gallery.tmx " + options).status, 2);
        QVERIFY(!QFile::exists(here.path("out")));
    }
};

MAPWRIGHT_SUITE(ExportOptionsTest)

} // namespace mapwright::test

#include "export_options_test.moc"
