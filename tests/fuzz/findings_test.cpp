#include "core/formats/files.h"
#include "tests/core/tiled_fixtures.h"
#include "tests/fuzz/sandbox.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class FindingsTest : public QObject {
    Q_OBJECT

    static QByteArray smallMap(const QByteArray& content,
                               const QByteArray& attributes = "orientation='orthogonal'")
    {
        return "<map width='2' height='1' tilewidth='16' tileheight='16' " + attributes + ">" +
               content + "</map>";
    }

    static QByteArray fixtureWith(const QByteArray& from, const QByteArray& to)
    {
        return readFile(projectFolder().filePath("tests/maps/format-1.mapwright"))
            .replace(from, to);
    }

private slots:
    void findingsAreMended_data()
    {
        QTest::addColumn<QString>("reader");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("refusal");
        const auto row = [](const char* name, const QString& reader, const QByteArray& bytes,
                            const QString& refusal = {}) {
            QTest::newRow(name) << reader << bytes << refusal;
        };
        row("offsets that add up past an int", "tmx",
            smallMap("<group offsetx='1073741824'><layer offsetx='1073741824'/></group>"),
            "offset by more than the limit");
        row("a colour with twelve bits a channel", "tmx",
            smallMap("<objectgroup color='#99999ff00'/>"));
        row("a collection with no tile size", "project",
            fixtureWith("\"tileSize\": [\n                20,", "\"unknown\": [20,"));
        row("an offset past the limit in a project", "project",
            fixtureWith(" -21\n", " 1073741824\n"), "offset[1]: expected");
        const QByteArray shape = "\"height\": 7,\n" + QByteArray(32, ' ') + "\"id\": ";
        row("a collision shape with an id that no map can hold", "project",
            fixtureWith(shape + "1,", shape + "1073741824,"), "id: expected");
        const QByteArray part = "\"imageRect\": [\n" + QByteArray(24, ' ');
        row("a tile that begins left of its image", "project",
            fixtureWith(part + "2,", part + "-1,"), "imageRect[0]: expected");
        row("no layer id left for an export", "project",
            fixtureWith("\"nextLayerId\": 30", "\"nextLayerId\": 1073741824"));
        row("a template that is a tileset", "project",
            fixtureWith("parts/chest.tx", "parts/sheet.tsx"));

        row("an IntGrid value that cannot be negated", "ldtk",
            "{\"jsonVersion\": \"1.5.3\", \"defs\": {\"layers\": [{\"uid\": 1, \"identifier\": "
            "\"a\", "
            "\"type\": \"IntGrid\", \"gridSize\": 8, \"intGridValues\": [{\"value\": -2147483648, "
            "\"identifier\": \"wall\"}]}]}}",
            "value: expected");
        row("a layer of no known type that no level has", "ldtk",
            "{\"jsonVersion\": \"1.5.3\", \"defs\": {\"layers\": [{\"uid\": 1, \"identifier\": "
            "\"a\", "
            "\"type\": \"Sound\", \"gridSize\": 8}]}}",
            "type: expected one of");
        row("two fields with one uid", "ldtk",
            readFile(projectFolder().filePath("tests/maps/world.ldtk"))
                .simplified()
                .replace(' ', "")
                .replace("\"uid\":65", "\"uid\":63"),
            "fieldDefs[4].uid: this is used twice");
    }

    void findingsAreMended()
    {
        QFETCH(const QString, reader);
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, refusal);
        const Sandbox sandbox(reader);
        QVERIFY(sandbox.confines(bytes));
        const Sandbox::Verdict verdict = sandbox.feed(bytes);
        QCOMPARE(verdict.defect, "");
        VERIFY_CONTAINS(verdict.refusal, refusal);
        QCOMPARE(verdict.refusal.isEmpty(), refusal.isEmpty());
    }

    void anLdtkProjectWhoseDefaultBackgroundIsNoColourCanBeExported()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.ldtk"),
                  "{\"jsonVersion\": \"1.5.3\", \"defaultGridSize\": 16, \"defs\": {}, "
                  "\"defaultLevelBgColor\": \"inf\", \"levels\": [{\"identifier\": \"a\", "
                  "\"pxWid\": 32, \"pxHei\": 32, \"worldX\": 0, \"worldY\": 0}]}");
        const Project project = openProject(folder.filePath("a.ldtk"));
        exportLevel(project, project.levels.first(), {folder.filePath("b.ldtk")});
        QCOMPARE(errorOf([&] { openProject(folder.filePath("b.ldtk")); }), "");
    }

    void aDataFileWithSeveralLevelsIsRefused()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.tmx"), smallMap({}));
        writeFile(folder.filePath("a.tmx.mapwright-data"),
                  readFile(projectFolder().filePath("tests/maps/format-2.mapwright")));
        VERIFY_CONTAINS(errorOf([&] { openProject(folder.filePath("a.tmx")); }),
                        "it has several levels");
    }

    void aTilesetsNameCannotLeadAnExportOutOfItsFolder()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.tmx"),
                  smallMap("<tileset firstgid='1' name='/../../b' tilewidth='16' tileheight='16'>"
                           "<image source=':/themes/cave.png'/></tileset>"));
        const Project project = openProject(folder.filePath("a.tmx"));
        exportLevel(project, project.levels.first(), {folder.filePath("out/a.tmx")});
        QCOMPARE(contentsOf(folder.path()),
                 (QStringList{"a.tmx", "out", "out/a.tmx", "out/mapwright--b-tiles.png"}));
    }

    void seedsAreSound_data()
    {
        QTest::addColumn<QString>("reader");
        for (const Reader& reader : allReaders())
            QTest::newRow(qPrintable(reader.name)) << reader.name;
    }

    void seedsAreSound()
    {
        QFETCH(const QString, reader);
        const Sandbox sandbox(reader);
        const QByteArrayList seeds = sandbox.seeds();
        QVERIFY(seeds.size() >= 5);
        for (const QByteArray& seed : seeds) {
            QVERIFY2(sandbox.confines(seed), seed);
            const Sandbox::Verdict verdict = sandbox.feed(seed);
            QVERIFY2(verdict.refusal.isEmpty() && verdict.defect.isEmpty(),
                     qPrintable(verdict.refusal + verdict.defect + '\n' + seed.left(2000)));
        }
    }

    void inputsThatNameFilesOutsideTheSandboxAreLeftOut()
    {
        const Sandbox sandbox("tmx");
        for (const char* input :
             {"{\"a\": [{\"b\": \"../x\"}]}", "{\"a\": \"\\u002fx\"}", "{\"a\": \"\\\\x\"}",
              "{\"a\": \"/x\"\n\"b\": 1}", "<a b='file:///x'/>", "<a b='c/../../x'/>",
              "<a b='&#47;x'/>", "<a>.<b/><![CDATA[./x]]></a>"})
            QVERIFY2(!sandbox.confines(input), input);
        QVERIFY(Sandbox("tileset").confines("<a b='../art/x.png' c='#..#'/>"));
    }
};

MAPWRIGHT_SUITE(FindingsTest)

} // namespace mapwright::test

#include "findings_test.moc"
