#include "tests/core/tiled_fixtures.h"
#include "tests/fuzz/sandbox.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class FindingsTest : public QObject {
    Q_OBJECT

private slots:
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
