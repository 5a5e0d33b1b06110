#include "tests/cli/map_json.h"
#include "tests/support/suite.h"

namespace mapwright::test {

/// `check` on maps that say in their own way what blocks and what their objects are.
class ConventionsTest : public QObject {
    Q_OBJECT

    /// A map of 5×1 cells. Tile 1 is plain, 2 has a property, and 3 has a shape.
    static QByteArray mapWith(const QByteArray& ground, const QByteArray& more = {})
    {
        return "<map orientation='orthogonal' width='5' height='1' tilewidth='16' "
               "tileheight='16'>" +
               fourTiles("source='four.png' width='64' height='16'",
                         "<tile id='1'><properties><property name='collides' type='bool' "
                         "value='true'/><property name='kind' value='lava'/></properties></tile>"
                         "<tile id='2'><objectgroup><object id='1' width='16' height='16'/>"
                         "</objectgroup></tile>") +
               tileLayer("ground", ground) + more +
               "<objectgroup name='things'><object type='spawn' x='0' width='16' height='16'/>"
               "<object name='warp' x='64' width='16' height='16'/></objectgroup></map>";
    }

    static QByteArray tileLayer(const QByteArray& name, const QByteArray& numbers)
    {
        return "<layer name='" + name + "' width='5' height='1'><data encoding='csv'>" + numbers +
               "</data></layer>";
    }

    static QByteArray shapeLayer(const QByteArray& name, const QByteArray& shape)
    {
        return "<objectgroup name='" + name + "'><object " + shape + "</objectgroup>";
    }

    static void writeMap(const Workspace& here, const QString& name, const QByteArray& map)
    {
        here.write(name, map);
        writeSheet(QFileInfo(here.path(name)).dir().filePath("four.png"), fourColours);
    }

    static inline const QString entities = " --entity spawn=start --entity warp=exit";

private slots:
    void eachOptionSaysWhatBlocks_data()
    {
        QTest::addColumn<QByteArray>("map");
        QTest::addColumn<QString>("options");
        QTest::addColumn<bool>("isPlayable");
        const QByteArray open = "1,1,1,1,1";
        const QByteArray solid = "<properties><property name='solid' value='yes'/></properties>";
        const auto row = [](const char* name, const QByteArray& map, const char* options,
                            bool isOk) { QTest::newRow(name) << map << options << isOk; };
        row("property", mapWith("1,1,2,1,1"), "--blocking-property collides", false);
        row("property elsewhere", mapWith("1,1,3,1,1"), "--blocking-property collides", true);
        row("value", mapWith("1,1,2,1,1"), "--blocking-property kind=lava", false);
        row("other value", mapWith("1,1,2,1,1"), "--blocking-property kind=ice", true);
        row("shape", mapWith("1,1,3,1,1"), "--blocking-shapes", false);
        row("shape elsewhere", mapWith("1,1,2,1,1"), "--blocking-shapes", true);
        row("rectangle", mapWith(open, shapeLayer("Collision", "x='32' width='9' height='16'/>")),
            "--blocking-layer collision", false);
        row("rectangle beside a centre",
            mapWith(open, shapeLayer("Collision", "x='32' width='7' height='16'/>")),
            "--blocking-layer collision", true);
        row("object's property",
            mapWith(open, shapeLayer("a", "x='32' width='16' height='16'>" + solid + "</object>")),
            "--blocking-property solid", false);
        row("layer's property",
            mapWith(open, tileLayer("a", "0,0,1,0,0").replace("<data", solid + "<data")),
            "--blocking-property solid", false);
        row("empty is open", mapWith("1,1,0,1,1"), "--blocking-shapes --empty open", true);
        row("empty is blocked", mapWith("1,1,0,1,1"), "--empty blocked", false);
    }

    void eachOptionSaysWhatBlocks()
    {
        QFETCH(QByteArray, map);
        QFETCH(QString, options);
        QFETCH(bool, isPlayable);
        const Workspace here;
        writeMap(here, "map.tmx", map);
        const Outcome outcome = here.cli("check map.tmx --json " + options + entities);
        QVERIFY2(outcome.status == int(!isPlayable), qPrintable(outcome.messages + outcome.output));
        QCOMPARE(outcome.json()["metrics"]["path_length"].toInt(), isPlayable ? 4 : 0);

        here.cli("check map.tmx --save-rules " + options + entities);
        QCOMPARE(here.cli("check map.tmx --json").output, outcome.output);
    }

    void theTilesOfALayerCanBeEntities()
    {
        const Workspace here;
        writeMap(here, "map.tmx", mapWith("1,1,1,1,1", tileLayer("Stairs", "0,0,4,4,0")));
        const Outcome outcome = here.cli(
            "check map.tmx --json --blocking-shapes --entity spawn=start --entity stairs=exit");
        VERIFY_DONE(outcome);
        QCOMPARE(outcome.json()["metrics"]["path_length"], 2);
    }

    void anExitIsAlsoAWayIn()
    {
        const Workspace here;
        writeMap(here, "map.tmx", mapWith("1,1,3,1,1"));
        const QString check = "check map.tmx --blocking-shapes --goal connected --entity warp=exit";
        QCOMPARE(here.cli(check).status, 1);
        VERIFY_DONE(here.cli(check + " --entity spawn=exit"));
        VERIFY_DONE(here.cli(check + " --entity spawn=start"));
        VERIFY_DONE(here.cli(check + " --entity SPA*=exit"));
        QCOMPARE(here.cli(check + " --entity pawn*=exit").status, 1);
    }

    void repairChangesAMapInPlace()
    {
        const Workspace here;
        const QByteArray map =
            mapWith("1,1,1,1,1", "<!-- by Ann -->" + tileLayer("walls", "0,0,1,0,0"));
        writeMap(here, "map.tmx", map);
        here.cli("check map.tmx --save-rules --blocking-layer walls" + entities);
        VERIFY_DONE(here.cli("repair map.tmx -o map.tmx"));
        QCOMPARE(here.read("map.tmx"), QByteArray(map).replace("0,0,1,0,0", "0,0,0,0,0"));
        QCOMPARE(here.contents(), (QStringList{"four.png", "map.tmx", "mapwright-rules.json"}));
    }

    void theSuggestedOptionsWork()
    {
        const Workspace here;
        writeMap(here, "map.tmx", mapWith("1,1,1,1,1", tileLayer("Collision 1", "0,0,0,0,0")));
        const Outcome outcome = here.cli("check map.tmx");
        QCOMPARE(outcome.status, 1);
        const QString options =
            "--blocking-layer 'Collision 1' --blocking-property collides --blocking-shapes" +
            entities;
        VERIFY_CONTAINS(outcome.messages, options);
        VERIFY_DONE(here.cli("check map.tmx " + QString(options).replace(u'\'', u'"')));
    }

    void aFolderIsCheckedByItsRules()
    {
        const Workspace here;
        writeMap(here, "maps/a.tmx", mapWith("1,1,1,1,1"));
        writeMap(here, "maps/caves/b.tmx", mapWith("1,1,1,1,1", tileLayer("walls", "0,0,1,0,0")));
        here.write("maps/notes.txt", "Not a map");
        here.write("maps/package.json", "{}");
        here.write("maps/a.backup1.tmx", "old");
        const Outcome saved = here.cli("check maps --blocking-layer walls --save-rules" + entities);
        QCOMPARE(saved.status, 1);
        VERIFY_CONTAINS(saved.output, "1 of 2 levels pass");
        VERIFY_CONTAINS(saved.messages, "a.tmx has no layer \"walls\"");
        QCOMPARE(here.cli("check maps").output, saved.output);
        VERIFY_DONE(here.cli("check maps/a.tmx"));
        QCOMPARE(here.cli("check maps/caves/b.tmx").status, 1);
        VERIFY_DONE(here.cli("check maps/caves/b.tmx --blocking-shapes"));

        const QJsonDocument json = here.cli("check maps/caves/b.tmx maps/a.tmx --json").json();
        QCOMPARE(json["ok"], false);
        QCOMPARE(json["levels"][1]["file"], "maps/a.tmx");
        QCOMPARE(json["levels"][1]["ok"], true);
        QCOMPARE(json["problems"][0]["file"], "maps/caves/b.tmx");

        here.write("maps/broken.tmx", "<map");
        const Outcome broken = here.cli("check maps");
        QCOMPARE(broken.status, 2);
        VERIFY_CONTAINS(broken.messages, "broken.tmx: line 1");
        VERIFY_CONTAINS(broken.output, "b.tmx");
    }

    void aLegendReadsOtherTextMaps_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const char* file, const QByteArray& text) {
            QTest::newRow(name) << file << text;
        };
        row("text", "a.txt", "S@G\n.T.\n...\n");
        row("benchmark", "a.map",
            "type octile\r\nheight 3\r\nwidth 3\r\nmap\r\nS@G\r\n.T.\r\n...\r\n");
        row("untidy", "a.map", "height 3\rwidth 3\rmap\rS@G  \r \r.T.\r...");
        row("decimals", "a.csv", "sep=;\n2.0;1E+01;3.0\n  \n0.0;-1.0;0\n0;0;0\n");
        row("numbers", "a.csv", "2,10,3\n0,-1,0\n0,0,0\n");
        row("spreadsheet", "a.csv", "\xef\xbb\xbf\"2\";10; 3;\r\n0;-1;0;\r\n0;0;0;\r\n\r\n");
    }

    void aLegendReadsOtherTextMaps()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, text);
        const Workspace here;
        here.write(file, text);
        const QString legend =
            file.endsWith("csv")
                ? " --legend 10,-1=wall --legend 0=floor --legend 2=start --legend 3=exit"
                : " --legend @T==wall --legend .=floor --legend S=start --legend G=exit";
        VERIFY_DONE(here.cli("export " + file + " -o out/standard.txt" + legend));
        QCOMPARE(here.read("out/standard.txt"), "@#>\n.#.\n...\n");
        VERIFY_DONE(here.cli("check " + file + " --save-rules" + legend));
        QCOMPARE(here.cli("check --json " + file).json()["metrics"]["path_length"], 6);
    }

    void savedRulesAddToTheEarlierOnes()
    {
        const Workspace here;
        writeMap(here, "map.tmx", mapWith("1,1,1,1,1"));
        here.write("mapwright-rules.json",
                   R"({"blockingProperties": ["solid"], "goal": "connected"})");
        here.cli("check map.tmx --empty open --save-rules");
        VERIFY_CONTAINS(QString(here.read("mapwright-rules.json")), "solid");
        here.cli("check map.tmx --blocking-shapes --save-rules");
        VERIFY_CONTAINS(QString(here.read("mapwright-rules.json")), "open");
        here.write("a.csv", "0,0\n");
        VERIFY_DONE(here.cli("check a.csv --legend 0=floor"));
    }

    void anExportOverItsOwnMapKeepsABackup()
    {
        const Workspace here;
        writeMap(here, "map.tmx", mapWith("1,1,1,1,1"));
        const QByteArray before = here.read("map.tmx");
        VERIFY_DONE(here.cli("export map.tmx -o map.tmx"));
        QCOMPARE(here.read("map.backup1.tmx"), before);
    }

    void mistakesNameTheirPlace()
    {
        const Workspace here;
        writeMap(here, "map.tmx", mapWith("1,1,1,1,1"));
        here.write("a.csv", "1,1\n1,7\n");
        const auto expectError = [&](const QString& arguments, const QString& part) {
            const Outcome outcome = here.cli(arguments);
            VERIFY_CONTAINS(outcome.messages, part);
            QCOMPARE(outcome.status, 2);
        };
        expectError("check a.csv --legend 1=wall", "a.csv: line 2, column 2: \"7\"");
        here.write("a.map", "height 3\nwidth 2\nmap\n..\n..\n");
        expectError("check a.map --legend .=floor",
                    "a.map: line 1: the height is 3, but the map has 2");
        expectError("check a.csv --legend 1,7=wal", "\"wal\"");
        expectError("check map.tmx --entity warp", "NAME=TYPE");
        expectError("check map.tmx --entity warp=door_out", "no entity type \"door_out\"");
        expectError("check map.tmx --blocking-layer wals", "\"wals\"");
        here.write("mapwright-rules.json", R"({"blockingLayer": ["ground"]})");
        expectError("check map.tmx", "mapwright-rules.json: blockingLayer");
    }
};

MAPWRIGHT_SUITE(ConventionsTest)

} // namespace mapwright::test

#include "conventions_test.moc"
