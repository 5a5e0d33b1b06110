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
        QTest::addColumn<Reader>("reader");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("refusal");
        const auto row = [](const char* name, Reader reader, const QByteArray& bytes,
                            const QString& refusal = {}) {
            QTest::newRow(name) << reader << bytes << refusal;
        };
        row("offsets that add up past an int", Reader::Tmx,
            smallMap("<group offsetx='1073741824'><layer offsetx='1073741824'/></group>"),
            "offset by more than the limit");
        row("a colour with twelve bits a channel", Reader::Tmx,
            smallMap("<objectgroup color='#99999ff00'/>"));
        row("a collection with no tile size", Reader::Project,
            fixtureWith("\"tileSize\": [\n                20,", "\"unknown\": [20,"));
        row("an offset past the limit in a project", Reader::Project,
            fixtureWith(" -21\n", " 1073741824\n"), "offset[1]: expected");
        const QByteArray shape = "\"height\": 7,\n" + QByteArray(32, ' ') + "\"id\": ";
        row("a collision shape with an id that no map can hold", Reader::Project,
            fixtureWith(shape + "1,", shape + "1073741824,"), "id: expected");
        const QByteArray part = "\"imageRect\": [\n" + QByteArray(24, ' ');
        row("a tile that begins left of its image", Reader::Project,
            fixtureWith(part + "2,", part + "-1,"), "imageRect[0]: expected");
        row("no layer id left for an export", Reader::Project,
            fixtureWith("\"nextLayerId\": 30", "\"nextLayerId\": 1073741824"));
        row("a template that is a tileset", Reader::Project,
            fixtureWith("parts/chest.tx", "parts/sheet.tsx"));
    }

    void findingsAreMended()
    {
        QFETCH(const Reader, reader);
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, refusal);
        const Sandbox sandbox;
        QVERIFY(sandbox.confines(reader, bytes));
        const Sandbox::Verdict verdict = sandbox.feed(reader, bytes);
        QCOMPARE(verdict.defect, "");
        VERIFY_CONTAINS(verdict.refusal, refusal);
        QCOMPARE(verdict.refusal.isEmpty(), refusal.isEmpty());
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
        QTest::addColumn<Reader>("reader");
        for (int index = 0; const QString& name : readerNames())
            QTest::newRow(qPrintable(name)) << Reader(index++);
    }

    void seedsAreSound()
    {
        QFETCH(const Reader, reader);
        const Sandbox sandbox;
        const QByteArrayList seeds = sandbox.seeds(reader);
        QVERIFY(seeds.size() >= 5);
        for (const QByteArray& seed : seeds) {
            QVERIFY2(sandbox.confines(reader, seed), seed);
            const Sandbox::Verdict verdict = sandbox.feed(reader, seed);
            QCOMPARE(verdict.refusal + verdict.defect, "");
        }
    }

    void inputsThatNameFilesOutsideTheSandboxAreLeftOut()
    {
        const Sandbox sandbox;
        for (const char* input :
             {"{\"a\": [{\"b\": \"../x\"}]}", "{\"a\": \"\\u002fx\"}", "<a b='file:///x'/>",
              "<a b='c/../../x'/>", "<a b='&#47;x'/>", "<a>.<b/><![CDATA[./x]]></a>"})
            QVERIFY2(!sandbox.confines(Reader::Tmx, input), input);
        QVERIFY(sandbox.confines(Reader::Tileset, "<a b='../art/x.png' c='#..#'/>"));
    }
};

MAPWRIGHT_SUITE(FindingsTest)

} // namespace mapwright::test

#include "findings_test.moc"
