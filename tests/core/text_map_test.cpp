#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class TextMapTest : public QObject {
    Q_OBJECT

    static QRegion sketch(Level& level, QByteArray rows, QPoint at)
    {
        return paintSketch(Legend::standard(), level, rows.replace('/', '\n'), at);
    }

private slots:
    void theWholeLegendComesBack()
    {
        const QByteArray rows = "#~^ .+,:=Tn   /@>CoM$rgbyRGBY/              ";
        QCOMPARE(rowsOf(levelOf(rows)), rows);
    }

    void howItWasSavedDoesNotMatter_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("no final line end") << QByteArray("#@\n.");
        QTest::newRow("blank lines after it") << QByteArray("#@\n.\n\n\n");
        QTest::newRow("CRLF") << QByteArray("#@\r\n.\r\n\r\n");
        QTest::newRow("byte order mark") << QByteArray("\xef\xbb\xbf#@\n.\n");
        QTest::newRow("UTF-16") << QByteArray::fromHex("fffe230040000d000a002e00");
    }

    void howItWasSavedDoesNotMatter()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(rowsOf(levelOf(bytes)), "#@/. ");
    }

    void groundUnderEntitiesAndFeaturesComesFromNextToThem()
    {
        const Level level = levelOf(".@#M,#T.#=");
        const auto groundAt = [&](int x) { return level.terrainAt({x, 0}).ground; };
        QCOMPARE(groundAt(1), terrainId(u"floor"));
        QCOMPARE(groundAt(3), terrainId(u"grass"));
        QCOMPARE(groundAt(6), terrainId(u"floor"));
        QCOMPARE(groundAt(9), terrainId(u"water"));
        QCOMPARE(levelOf("@").terrainAt({}).ground, terrainId(u"floor"));
    }

    void badTextIsNamedWithLineAndColumn()
    {
        const auto errorFor = [](const QByteArray& rows) {
            return errorOf([&] { levelOf(rows); });
        };
        VERIFY_CONTAINS(errorFor("###/#.%"), "line 2, column 3: the character \"%\"");
        VERIFY_CONTAINS(errorFor("#?"), "line 1, column 2");
        VERIFY_CONTAINS(errorFor("#\t#"), "U+0009");
        VERIFY_CONTAINS(errorFor("#🌿"), "column 2: the character \"🌿\" (U+1F33F)");
        VERIFY_CONTAINS(errorFor("//"), "no map");
        VERIFY_CONTAINS(errorFor(QByteArray(8193, '#')), "line 1, column 8193");
        VERIFY_CONTAINS(errorFor(QByteArray("#/").repeated(8193)), "line 8193");
    }

    void aSketchIsPaintAndLeavesQuestionMarksUntouched()
    {
        Level level = levelOf("@.../.MM./....");
        const Grid<Cell> base = level.baseTerrain().base;
        const QRegion painted = sketch(level, "?.#/ @", {1, 1});
        QCOMPARE(rowsOf(level), "..../.M.#/. @.");
        QCOMPARE(painted, QRegion(2, 1, 2, 1) + QRect(1, 2, 2, 1));
        QCOMPARE(level.baseTerrain().base, base);
    }

    void aSketchMayHangOverOnlyWhereItIsUntouched()
    {
        Level level = levelOf("../..");
        sketch(level, "?/?#?", {-1, -1});
        QCOMPARE(rowsOf(level), "#./..");
        VERIFY_CONTAINS(errorOf([&] {
                            sketch(level, "~~", {1, 1});
                        }),
                        "line 1, column 2: this falls on 2,1");
        QCOMPARE(rowsOf(level), "#./..");
    }
};

MAPWRIGHT_SUITE(TextMapTest)

} // namespace mapwright::test

#include "text_map_test.moc"
