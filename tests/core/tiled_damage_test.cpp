#include "core/formats/files.h"
#include "core/formats/tiled/read/tiled_import.h"
#include "tests/core/tiled_fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class TiledDamageTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static QByteArray xmlMap(const QByteArray& content,
                             const QByteArray& size = R"(width="2" height="1")")
    {
        return R"(<map orientation="orthogonal" tilewidth="8" tileheight="8" )" + size + ">\n" +
               R"(<tileset firstgid="5" source="parts/sheet.tsx"/>)" + "\n" + content + "</map>";
    }

    static QByteArray xmlLayer(const QByteArray& format, const QByteArray& data)
    {
        return R"(<layer width="2" height="1"><data )" + format + ">" + data + "</data></layer>";
    }

    static QByteArray jsonMap(const QByteArray& layer)
    {
        return R"({"orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [{)" +
               layer + "}]}";
    }

    static QByteArray nested(const QByteArray& open, const QByteArray& close, int depth)
    {
        return open.repeated(depth) + close.repeated(depth);
    }

    QString put(const QByteArray& bytes, const QString& name = "map.tmx") const
    {
        writeFile(m_folder.filePath(name), bytes);
        return m_folder.filePath(name);
    }

private slots:
    void initTestCase()
    {
        copyOwnMaps(m_folder.path());
        put(R"(<template><object template="loop.tx"/></template>)", "loop.tx");
        put(R"(<tileset source="loop.tsx"/>)", "loop.tsx");
    }

    void isRefusedWithPlaceAndCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* cause, const QByteArray& bytes) {
            QTest::newRow(cause) << bytes << cause;
        };
        const QByteArray csv = R"(encoding="csv")";
        const QByteArray zlib = R"(encoding="base64" compression="zlib")";
        const QByteArray infinite = R"(width="2" height="1" infinite="1")";
        const QByteArray tiles = R"("type": "tilelayer", "width": 2, "height": 1, "data": )";
        row("cannot be read as XML", "");
        row("not a Tiled map", "<tileset/>");
        row("it has no orientation", R"({"name": "package"})");
        row("declares XML entities", R"(<!DOCTYPE map [<!ENTITY a "b">]><map/>)");
        row(R"(line 1: "width" is "2000000000"; expected a whole number from 1 to 8192)",
            xmlMap("", R"(width="2000000000" height="1")"));
        row("line 3: the data holds 3 tiles, but 2×1 cells need 2", xmlMap(xmlLayer(csv, "5,5,5")));
        row("line 3: cell 1,0 does not hold a tile number", xmlMap(xmlLayer(csv, "5,-5")));
        row("cell 0,0 does not hold", xmlMap(xmlLayer(csv, "4294967296,5")));
        row("tile number 4 belongs to no tileset", xmlMap(xmlLayer(csv, "5,4")));
        row("is past the limit of 262143", xmlMap(xmlLayer(csv, "5,268435455")));
        row("expected one of csv, base64", xmlMap(xmlLayer(R"(encoding="hex")", "0")));
        row("not valid base64", xmlMap(xmlLayer(R"(encoding="base64")", "AAAA!AAA")));
        row("not valid zlib", xmlMap(xmlLayer(zlib, "AAAAAAAAAAAA")));
        row("inflates to more than the 8 bytes",
            xmlMap(xmlLayer(zlib, qCompress(QByteArray(1 << 22, 0)).mid(4).toBase64())));
        row("spread over 900016×16 cells",
            xmlMap(
                xmlLayer(
                    csv,
                    R"(<chunk x="0" y="0" width="1" height="1">5</chunk><chunk x="900000" y="0" width="1" height="1">5</chunk>)"),
                infinite));
        row("more cells than the limit",
            xmlMap(QByteArray(R"(<layer width="8192" height="8192"><data>0</data></layer>)")
                       .repeated(9)));
        row("more layers than the limit", xmlMap(QByteArray("<group/>").repeated(5000)));
        row("groups are nested deeper", xmlMap(nested("<group>", "</group>", 40)));
        row("elements are nested deeper", xmlMap(nested("<a>", "</a>", 100'000)));
        row("properties are nested deeper",
            xmlMap(nested(R"(<property type="class">)", "</property>", 40)));
        row("loop.tx: line 1: the object of a template cannot use a template",
            xmlMap(R"(<objectgroup><object template="loop.tx"/></objectgroup>)"));
        row("loop.tsx: line 1: a tileset file cannot refer",
            xmlMap(R"(<tileset firstgid="99" source="loop.tsx"/>)"));
        row(R"("x" is "nan")", xmlMap(R"(<objectgroup><object x="nan"/></objectgroup>)"));
        row("reaches past the limit", xmlMap(R"(<objectgroup><object x="1e300"/></objectgroup>)"));
        row("point 2 is not a pair",
            xmlMap(R"(<objectgroup><object><polygon points="0,0 1"/></object></objectgroup>)"));
        row("more tiles than the limit",
            xmlMap(
                R"(<tileset firstgid="99" tilewidth="1" tileheight="1"><image source="a.png" width="10000" height="10000"/></tileset>)"));
        row("8 numbers, none above 0",
            xmlMap(
                R"(<tileset firstgid="99" tilewidth="1" tileheight="1"><wangset><wangtile tileid="0" wangid="1,0,0,0,0,0,0,0"/></wangset></tileset>)"));
        row("layers[0]: cell 1,0 does not hold", jsonMap(tiles + "[0, 1.5]"));
        row("layers[0]: the data holds 0 tiles", jsonMap(tiles + "[]"));
        row(R"(layers[0]: "objects" is not a list)",
            jsonMap(R"("type": "objectgroup", "objects": 3)"));
    }

    void isRefusedWithPlaceAndCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        Project project = standardProject();
        QStringList warnings;
        VERIFY_CONTAINS(errorOf([&] { importTiledMap(project, put(bytes), warnings); }), cause);
        QCOMPARE(project, standardProject());
    }

    void aCutOffFileIsRefused()
    {
        for (const QString name : {"everything.tmx", "recent.tmj"}) {
            const QByteArray whole = readFile(m_folder.filePath(name));
            for (qsizetype length = 1; length < whole.size() - 1; length += 101) {
                const QString path = put(whole.first(length));
                VERIFY_CONTAINS(errorOf([&] { openProject(path); }), "column");
            }
        }
    }

    void whatIsNotKeptIsNamed_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* warning, const QByteArray& bytes) {
            QTest::newRow(warning) << bytes << warning;
        };
        row(R"(line 3: "wind" in "group" is not kept)",
            xmlMap(R"(<group wind="3"/><group wind="4"/>)"));
        row(R"("sound" in "map" is not kept)", xmlMap("<sound/>"));
        row(R"(blend mode "glow")", xmlMap(R"(<group mode="glow"/>)"));
        row("two layers have the id 3", xmlMap(R"(<group id="3"/><group id="3"/>)"));
        row("has no tile 20", xmlMap(xmlLayer("", R"(<tile gid="25"/><tile gid="26"/>)")));
        row("cannot be read as int",
            xmlMap(R"(<property name="a" type="int" value="9999999999"/>)"));
        row("given the bounds of the map",
            xmlMap(R"(<layer width="3" height="1"><data encoding="csv">5,5,5</data></layer>)"));
        row("does not show", jsonMap(R"("type": "group")"));
    }

    void whatIsNotKeptIsNamed()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, warning);
        QStringList warnings;
        openProject(put(bytes), &warnings);
        QCOMPARE(warnings.size(), 1);
        VERIFY_CONTAINS(warnings.first(), warning);
    }
};

MAPWRIGHT_SUITE(TiledDamageTest)

} // namespace mapwright::test

#include "tiled_damage_test.moc"
