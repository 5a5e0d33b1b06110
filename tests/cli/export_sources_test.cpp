#include "core/formats/files.h"
#include "tests/cli/map_json.h"
#include "tests/core/gallery.h"
#include "tests/core/tiled_fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

/// An export has the art that the project shows, even if the files have changed since, and never
/// overwrites a user's work.
class ExportSourcesTest : public QObject {
    Q_OBJECT

    /// in/a.mapwright, whose theme is art/diamonds.tsx, and its picture a.png.
    static void writeThemedProject(const Workspace& here)
    {
        for (const QString name : {"diamonds.tsx", "diamonds.png"})
            here.write("art/" + name,
                       readFile(projectFolder().filePath("tests/maps/parts/" + name)));
        here.write("a.txt", "#####\n#...#\n#####\n");
        VERIFY_DONE(here.cli("export a.txt --theme art/diamonds.tsx --terrain floor=Grass "
                             "--terrain wall=Water -o in/a.mapwright"));
        VERIFY_DONE(here.cli("export in/a.mapwright -o first.tmx"));
        VERIFY_DONE(here.run("tmxrasterizer", "first.tmx a.png"));
    }

    static bool looksAsBefore(const Workspace& here, const QString& map)
    {
        return here.run("tmxrasterizer", map + " b.png").status == 0 &&
               differingPixels(QImage(here.path("a.png")), QImage(here.path("b.png"))) == 0;
    }

private slots:
    void anUnchangedTilesetFileIsReferredTo()
    {
        const Workspace here;
        writeThemedProject(here);
        QCOMPARE(here.cli("export in/a.mapwright -o out/a.tmx").messages, "");
        VERIFY_CONTAINS(here.read("out/a.tmx"), "\"../art/diamonds.tsx\"");
    }

    void aChangedOrRemovedTilesetFileIsCopied()
    {
        const Workspace here;
        writeThemedProject(here);
        here.write("art/diamonds.tsx",
                   here.read("art/diamonds.tsx").replace("tilewidth=\"32\"", "tilewidth=\"16\""));
        VERIFY_CONTAINS(here.cli("export in/a.mapwright -o out/a.tmx").messages,
                        "diamonds.tsx differs");
        QVERIFY(looksAsBefore(here, "out/a.tmx"));

        QVERIFY(QFile::remove(here.path("art/diamonds.tsx")));
        VERIFY_CONTAINS(here.cli("export in/a.mapwright -o out/b.tmx").messages,
                        "diamonds.tsx is missing");
        QVERIFY(looksAsBefore(here, "out/b.tmx"));
    }

    void aWiderSheetMovesNoTile()
    {
        const Workspace here;
        writeThemedProject(here);
        const QString sheet = here.path("art/diamonds.png");
        QVERIFY(QImage(sheet).copy(0, 0, 160, 64).save(sheet));
        VERIFY_CONTAINS(here.cli("export in/a.mapwright -o out/a.tmx").messages, "old size");
        QVERIFY(looksAsBefore(here, "out/a.tmx"));
    }

    void aMissingSheetFailsTheExport()
    {
        const Workspace here;
        writeThemedProject(here);
        QVERIFY(QFile::remove(here.path("art/diamonds.png")));
        const Outcome run = here.cli("export in/a.mapwright -o out/a.tmx");
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.messages, "diamonds.png, which cannot be read: the file is missing");
        QVERIFY(!QFile::exists(here.path("out")));
    }

    void anExportThroughALinkOpensByEitherPath()
    {
        const Workspace here;
        writeThemedProject(here);
        QVERIFY(here.folder().mkpath("far/away") &&
                QFile::link(here.path("far/away"), here.path("link")));
        VERIFY_DONE(here.cli("export in/a.mapwright -o link/a.tmx"));
        QVERIFY(looksAsBefore(here, "link/a.tmx"));
        QVERIFY(looksAsBefore(here, "far/away/a.tmx"));
    }

    void anEditedAnimationIsExported()
    {
        const Workspace here;
        writeThemedProject(here);
        Project project = openProject(here.path("in/a.mapwright"));
        project.tilesets.last().tiles[3].animation = {{3, 70}, {4, 70}};
        const QByteArray original = here.read("art/diamonds.tsx");
        exportLevel(project, project.levels.first(), {here.path("out/a.tmx")});
        VERIFY_DONE(here.run("tiled", "--export-map json --embed-tilesets out/a.tmx a.json"));
        const QJsonValue tileset = itemNamed(mapIn(here, "a.json")["tilesets"], "diamonds");
        QCOMPARE(tileset["tiles"][0]["animation"][1]["duration"], 70);
        QCOMPARE(here.read("art/diamonds.tsx"), original);
    }

    void aChangedTemplateIsDetached()
    {
        const Workspace here;
        here.write("crate.tx",
                   "<template><object name='crate' width='16' height='16'/></template>");
        here.write("a.tmx", smallMap("<objectgroup><object template='crate.tx'/></objectgroup>"));
        VERIFY_DONE(here.cli("export a.tmx -o a.mapwright"));
        QCOMPARE(here.cli("export a.mapwright -o b.tmj").messages, "");
        here.write("crate.tx", "<template><object name='barrel'/></template>");
        VERIFY_CONTAINS(here.cli("export a.mapwright -o b.tmj").messages, "crate.tx has changed");
        QCOMPARE(mapIn(here, "b.tmj")["layers"][0]["objects"][0]["name"], "crate");
    }

    void aChangedExportIsReplacedOnlyByForce_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("changed");
        QTest::newRow("map") << "a.tmx"
                             << "a.tmx";
        QTest::newRow("text") << "a.txt"
                              << "a.txt";
        QTest::newRow("art beside the map") << "a.tmx"
                                            << "mapwright-cave-tiles.png";
    }

    void aChangedExportIsReplacedOnlyByForce()
    {
        QFETCH(QString, target);
        QFETCH(QString, changed);
        const Workspace here;
        const QString call = "export a.mapwright -o " + target;
        for (const QString seed : {"1", "2"}) {
            VERIFY_DONE(here.cli("generate cave --seed " + seed + " -o a.mapwright"));
            VERIFY_DONE(here.cli(call));
        }
        const QByteArray exported = here.read(changed);
        here.write(changed, "my work");
        const Outcome run = here.cli(call);
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.messages, changed + " has been changed");
        QCOMPARE(here.read(changed), "my work");
        VERIFY_DONE(here.cli(call + " --force"));
        QCOMPARE(here.read(changed), exported);

        // Files that Mapwright itself writes there are not hand work.
        VERIFY_DONE(here.cli("generate cave --seed 3 -o " + target));
        VERIFY_DONE(here.cli(call));
    }
};

MAPWRIGHT_SUITE(ExportSourcesTest)

} // namespace mapwright::test

#include "export_sources_test.moc"
