#include "core/formats/files.h"
#include "tests/cli/map_json.h"
#include "tests/core/tiled_fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

/// The options of side view, and what its exports give an engine.
class SideOptionsTest : public QObject {
    Q_OBJECT

    /// Returns "x,y,width,height" in cells for each rectangle of a layer.
    static QStringList rectanglesOf(const QJsonValue& map, const QString& layer)
    {
        QStringList all;
        for (const QJsonValue object : itemNamed(map["layers"], layer)["objects"].toArray()) {
            QStringList parts;
            for (const char* key : {"x", "y", "width", "height"})
                parts << QString::number(object[key].toDouble() / 16);
            all << parts.join(u',');
        }
        return all;
    }

private slots:
    void theOptionsDecideTheVerdictAndTravelWithAnExport()
    {
        const Workspace here;
        here.write("a.txt", "\n\n\n\n\n@       >\n##     ##\n");
        QCOMPARE(here.cli("check a.txt --view side").status, 1);
        for (const QString options :
             {"--jump-length 5", "--dash 2", "--double-jump 2", "--physics 900,-320,150"}) {
            VERIFY_DONE(here.cli("check a.txt --view side " + options));
            VERIFY_DONE(here.cli("export a.txt --view side -o a.tmx " + options));
            VERIFY_DONE(here.cli("check a.tmx"));
        }
        QCOMPARE(here.cli("check a.tmx --jump-length 4").status, 1);
        QCOMPARE(here.cli("check a.txt --view side --dash 2:cape").status, 1);
        VERIFY_DONE(
            here.cli("export a.txt --view side --jump-height 0 --jump-length 0 -o a.mapwright"));
        const Level level = openProject(here.path("a.mapwright")).levels.first();
        QCOMPARE(level.rules.movement.side, (SideRules{0, 0}));
        QCOMPARE(level.theme, "meadow");
    }

    void anOptionThatWouldDoNothingIsRefused_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("message");
        QTest::newRow("no view") << "--jump-height 2"
                                 << "--jump-height needs --view side";
        QTest::newRow("kind") << "--terrain-kind water=deadly"
                              << "--terrain-kind needs --view side";
        QTest::newRow("top") << "--view side --neighbours 8"
                             << "no meaning in side view";
        QTest::newRow("both") << "--view side --physics 9,9,9 --jump-length 2"
                              << "not both";
        QTest::newRow("physics") << "--view side --physics 980,0,1"
                                 << "--physics must be";
        QTest::newRow("move") << "--view side --dash cape"
                              << "--dash must be";
        QTest::newRow("low") << "--view side --high-jump 3"
                             << "more than the jump's height";
        QTest::newRow("word") << "--view side --class-kind a=hot"
                              << "one of air, solid";
        QTest::newRow("terrain") << "--view side --terrain-kind goo=deadly"
                                 << "no terrain \"goo\"";
        QTest::newRow("layer") << "--view side --layer-kind vines=ladder"
                               << "\"vines\"";
    }

    void anOptionThatWouldDoNothingIsRefused()
    {
        QFETCH(QString, options);
        QFETCH(QString, message);
        const Workspace here;
        here.write("a.txt", "@.>\n###\n");
        const Outcome outcome = here.cli("check a.txt " + options);
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.messages, message);
    }

    void aGamesOwnCharactersAndTerrainsGetKinds()
    {
        const Workspace here;
        here.write("a.txt", "M--------F\nXXSSSSSSXX\n");
        const QString check = "check a.txt --view side --legend X=solid --legend -=air --legend "
                              "M=start --legend F=exit --legend S=";
        VERIFY_DONE(here.cli(check + "platform"));
        QCOMPARE(here.cli(check + "deadly").status, 1);
        VERIFY_DONE(here.cli(check + "water"));
        QCOMPARE(here.cli(check + "water --terrain-kind water=deadly").status, 1);
    }

    void aFoldersMapsNeedTheOptionsOnce()
    {
        const Workspace here;
        writeSheet(here.path("four.png"), fourColours);
        here.write(
            "a.tmx",
            "<map orientation='orthogonal' width='4' height='2' tilewidth='16' tileheight='16'>" +
                fourTiles() +
                "<layer name='collision' width='4' height='2'><data "
                "encoding='csv'>0,0,0,0,1,2,2,1</data></layer>"
                "<layer name='clouds' width='4' height='2'><data "
                "encoding='csv'>0,3,0,0,0,0,0,0</data></layer>"
                "<objectgroup name='o'><object type='start' x='0' y='0' width='16' height='16'/>"
                "<object type='exit' x='48' y='0' width='16' height='16'/></objectgroup></map>");
        VERIFY_CONTAINS(here.cli("check a.tmx").messages, "check it with --view side");
        const Outcome guessed = here.cli("check a.tmx --view side");
        VERIFY_DONE(guessed);
        VERIFY_CONTAINS(guessed.messages, "--blocking-layer collision");
        QCOMPARE(
            here.cli("check a.tmx --view side --jump-length 1 --tile-kind 1=deadly --save-rules")
                .status,
            1);
        VERIFY_DONE(here.cli("export a.tmx -o a.txt"));
        QCOMPARE(here.read("a.txt"), "@..>\n#xx#\n");
        QCOMPARE(openProject(here.path("a.tmx")).levels[0].rules.movement.side.jumpLength, 1);
    }

    void hazardsThatNoRuleNamesAreWarnedOf()
    {
        const Workspace here;
        writeSheet(here.path("four.png"), fourColours);
        here.write("a.tmx",
                   smallMap(fourTiles() + layerWith("1,0") + layerWith("0,2", "name='lava'")));
        here.write("mapwright-rules.json",
                   "{\"movement\": {\"view\": \"side\"}, \"blockingLayers\": [\"a\"]}");
        VERIFY_CONTAINS(here.cli("check a.tmx").messages, "solid or air: --layer-kind lava=deadly");
    }

    void anEngineGetsEachKindApart()
    {
        const Workspace here;
        here.write("a.txt", "@ --H>\n# --H#\n#~~x #\n");
        VERIFY_DONE(here.cli("export a.txt --view side --preset godot -o a.tmj"));
        const QJsonValue map = mapIn(here, "a.tmj");
        QCOMPARE(rectanglesOf(map, "collision"), QStringList({"0,1,1,2", "5,1,1,2"}));
        QCOMPARE(rectanglesOf(map, "collision_platforms"), QStringList({"2,0,2,1", "2,1,2,1"}));
        QCOMPARE(rectanglesOf(map, "zone_ladders"), QStringList("4,0,1,2"));
        QCOMPARE(rectanglesOf(map, "zone_water"), QStringList("1,2,2,1"));
        QCOMPARE(rectanglesOf(map, "zone_deadly"), QStringList("3,2,1,1"));
        const QJsonValue platform = itemNamed(map["layers"], "collision_platforms")["objects"][0];
        QCOMPARE(propertyOf(platform, "one_way"), true);
        QCOMPARE(propertyOf(platform, "godot_node_type"), "staticbody");
        QCOMPARE(
            propertyOf(itemNamed(map["layers"], "zone_water")["objects"][0], "godot_node_type"),
            "area");

        // Corner tiles add a row, which must not put a floor under the pit.
        here.write("b.txt", "@.>\n#.#\n");
        VERIFY_DONE(here.cli("export b.txt --view side -o b.tmj --terrain floor=Desert --terrain "
                             "wall=Brick --theme \"" +
                             samplesFolder().filePath("desert.tsx") + u'"'));
        QByteArray marks;
        for (const QJsonValue tile :
             itemNamed(mapIn(here, "b.tmj")["layers"], "collision")["data"].toArray())
            marks += tile.toInteger() == 0 ? '.' : '#';
        QCOMPARE(marks, "...##.##...#");
    }
};

MAPWRIGHT_SUITE(SideOptionsTest)

} // namespace mapwright::test

#include "side_options_test.moc"
