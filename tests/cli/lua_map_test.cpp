#include "tests/cli/map_json.h"
#include "tests/support/suite.h"

namespace mapwright::test {

/// The Lua form, as Lua itself reads it. scripts/verify-love runs it in LÖVE.
class LuaMapTest : public QObject {
    Q_OBJECT

    /// Runs Lua statements in which `map` is the table of b.lua, and returns what they write.
    static QByteArray evaluate(const Workspace& here, const QByteArray& statements)
    {
        here.write("probe.lua", "map = dofile 'b.lua'\n"
                                "function named(list, name)\n"
                                "  for _, item in ipairs(list) do\n"
                                "    if item.name == name then return item end\n"
                                "  end\n"
                                "end\n" +
                                    statements);
        const Outcome run = here.run("lua5.4", "probe.lua");
        return run.output.trimmed() + run.messages.toUtf8();
    }

    static Outcome exportSmallMap(const Workspace& here, const QByteArray& content,
                                  const QString& options = {})
    {
        writeSheet(here.path("four.png"), fourColours);
        here.write("a.tmx", smallMap(content));
        return here.cli("export a.tmx -o b.lua " + options);
    }

private slots:
    void hasWhatTiledExportsFromOurTmx_data()
    {
        QTest::addColumn<QString>("source");
        QTest::newRow("generated") << "generate cave --size 24x16 --collision rectangles";
        QTest::newRow("compressed")
            << "generate cave --size 24x16 --collision none --encoding base64";
        QTest::newRow("every kind of thing") << "export rich.tmx";
    }

    void hasWhatTiledExportsFromOurTmx()
    {
        QFETCH(const QString, source);
        const Workspace here;
        writeSheet(here.path("four.png"), fourColours);
        here.write(
            "rich.tmx",
            smallMap(
                "<properties><property name='i' type='int' value='-3'/><property name='f' "
                "type='float' value='0.25'/><property name='b' type='bool' value='true'/><property "
                "name='c' type='color' value='#80102030'/><property name='o' type='object' "
                "value='2'/><property name='p' type='file' value='four.png'/></properties>" +
                    fourTiles(
                        "source='four.png'",
                        "<tileoffset x='1' y='2'/><tile id='1' type='t' probability='0.5'>"
                        "<objectgroup id='1'><object id='1' width='4' height='5'/></objectgroup>"
                        "<animation><frame tileid='2' duration='9'/></animation></tile>") +
                    "<tileset firstgid='5' name='c' tilewidth='64' tileheight='16'><tile id='3'>"
                    "<image source='four.png' width='64' height='16'/></tile></tileset>" +
                    layerWith("2147483650,8", "name='a' opacity='0.5' parallaxx='2' offsetx='3'") +
                    "<imagelayer name='sky' offsety='2'><image source='four.png'/></imagelayer>"
                    "<objectgroup name='o' visible='0' draworder='index'><object id='1' gid='1' "
                    "y='16' width='16' height='16'/><object id='2' x='1.5' rotation='9'><polygon "
                    "points='0,0 4,1 2,5'/></object><object id='3'><point/></object><object id='4' "
                    "width='3' height='4'><ellipse/></object><object id='5' width='9' height='9'>"
                    "<text color='#ff0000' bold='1'>Hi</text></object></objectgroup>",
                "backgroundcolor='#102030'"));
        VERIFY_DONE(here.cli(source + " -o a.tmx"));
        VERIFY_DONE(here.cli(source + " -o b.lua"));
        VERIFY_DONE(here.run("tiled", "--export-map lua a.tmx tiled.lua"));
        // STI needs another alignment, and no animation on the tiles of objects.
        QCOMPARE(evaluate(here,
                          "local ours = {version = 1, tiledversion = 1, objectalignment = 1}\n"
                          "for _, object in ipairs((named(map.layers, 'entities') or "
                          "{objects = {}}).objects) do\n"
                          "  ours['tile ' .. object.gid - 1] = 1\n"
                          "end\n"
                          "function compare(a, b, path)\n"
                          "  if type(a) ~= 'table' or type(b) ~= 'table' then\n"
                          "    if a ~= b then print(path, a, b) end\n"
                          "    return\n"
                          "  end\n"
                          "  if #a ~= #b then print(path, #a, #b) end\n"
                          "  for key, value in pairs(a) do\n"
                          "    if not ours[key] and not (key == 'animation' and ours['tile ' "
                          ".. a.id]) then compare(value, b[key], path .. '.' .. key) end\n"
                          "  end\n"
                          "end\n"
                          "compare(dofile 'tiled.lua', map, 'map')"),
                 "");
    }

    void textStaysText_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("quotes") << "a \"b\" 'c' \\ \\\" \\n";
        QTest::newRow("lines") << "a\nb\r\nc\td";
        QTest::newRow("brackets") << "]] ]=] --[[ }";
        QTest::newRow("a keyword") << "end";
        QTest::newRow("a statement") << "\" .. print(1) .. \"";
        QTest::newRow("a control before a digit") << QString(QChar(1)) + "23";
        QTest::newRow("scripts") << "동굴 пещера كهف 🗝";
    }

    void textStaysText()
    {
        QFETCH(const QString, text);
        const Workspace here;
        const QJsonArray properties{
            QJsonObject{{"name", text}, {"type", "string"}, {"value", text}}};
        const QJsonObject object{
            {"id", 1}, {"name", text}, {"type", text}, {"text", QJsonObject{{"text", text}}}};
        const QJsonObject layer{
            {"type", "objectgroup"}, {"name", text}, {"objects", QJsonArray{object}}};
        here.write("a.tmj", QJsonDocument(QJsonObject{{"type", "map"},
                                                      {"orientation", "orthogonal"},
                                                      {"width", 1},
                                                      {"height", 1},
                                                      {"tilewidth", 8},
                                                      {"tileheight", 8},
                                                      {"properties", properties},
                                                      {"layers", QJsonArray{layer}}})
                                .toJson());
        here.write("text", text.toUtf8());
        VERIFY_DONE(here.cli("export a.tmj -o b.lua"));
        QCOMPARE(evaluate(here, "local text = io.open('text', 'rb'):read('a')\n"
                                "local layer = map.layers[1]\n"
                                "local object = layer.objects[1]\n"
                                "print(map.properties[text] == text, layer.name == text,\n"
                                "  object.name == text, object.type == text, object.text == text)"),
                 "true\ttrue\ttrue\ttrue\ttrue");
    }

    void onlyTheCollisionLayerIsCollidable()
    {
        const Workspace here;
        const QByteArray mark =
            "<properties><property name='collidable' type='bool' value='true'/></properties>";
        VERIFY_DONE(exportSmallMap(
            here,
            fourTiles("source='four.png'", "<tile id='0'>" + mark + "</tile>") + layerWith("1,1") +
                layerWith("0,2", "name='walls'") + "<objectgroup name='o'>" + mark +
                "<object width='9' height='9'>" + mark + "</object></objectgroup>",
            "--blocking-layer walls"));
        QCOMPARE(here.read("b.lua").count("[\"collidable\"] = true"), 1);
        QCOMPARE(evaluate(here, "local walls = named(map.layers, 'collision')\n"
                                "print(walls.properties.collidable, #walls.objects, "
                                "walls.objects[1].x)"),
                 "true\t1\t16");
    }

    void sideViewHasPlatformsAndSensors()
    {
        const Workspace here;
        here.write("a.txt", "@.-H.>\n###H~#\n");
        VERIFY_DONE(here.cli("export a.txt --view side -o b.lua"));
        QCOMPARE(evaluate(here, "for _, name in ipairs{'collision_platforms', 'zone_ladders'} do\n"
                                "  local found = named(map.layers, name).objects[1].properties\n"
                                "  print(found.kind, found.sensor)\n"
                                "end"),
                 "platform\tnil\nladder\ttrue");
    }

    void whatStiCannotDrawIsNamed_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* name, const QByteArray& content, const char* warning) {
            QTest::newRow(name) << content << QString(warning);
        };
        row("a group", "<group name='g'>" + layerWith("1,1") + "</group>", "groups");
        row("a blend mode", layerWith("1,1", "name='a' mode='add'"), "blend mode");
        row("a tint", layerWith("1,1", "name='a' tintcolor='#ff0000'"), "tinted");
        row("a hidden sprite", "<objectgroup name='o'><object gid='1' visible='0'/></objectgroup>",
            "\"o hidden\"");
        row("a wide flipped tile",
            "<tileset firstgid='5' name='wide' tilewidth='32' tileheight='16'><image "
            "source='four.png'/></tileset>" +
                layerWith("2147483653,0"),
            "flipped");
    }

    void whatStiCannotDrawIsNamed()
    {
        QFETCH(const QByteArray, content);
        QFETCH(const QString, warning);
        const Workspace here;
        const Outcome run = exportSmallMap(here, fourTiles() + content);
        VERIFY_DONE(run);
        VERIFY_CONTAINS(run.messages, warning);
    }

    /// STI would darken them in a collection.
    void translucentSpritesGetASheet()
    {
        const Workspace here;
        const Outcome run = exportSmallMap(
            here, fourTiles() + "<objectgroup id='1' name='things'><object id='1' gid='2' x='0' "
                                "y='16' width='16' height='16' opacity='0.5'/></objectgroup>");
        QCOMPARE(run.messages, QString());
        QCOMPARE(evaluate(here, "local set = named(map.tilesets, 'b sprites')\n"
                                "io.write(set.image, ' ', map.layers[1].objects[1].gid - "
                                "set.firstgid, ' ', set.margin)"),
                 "b-images/sprites.png 0 1");
        const QColor drawn = QImage(here.path("b-images/sprites.png")).pixelColor(1, 1);
        QCOMPARE(drawn.alpha(), 128);
        QCOMPARE(drawn.rgb(), QImage(here.path("four.png")).pixel(16, 0));
    }

    void manyObjectsComeInPartsAndInOrder()
    {
        const Workspace here;
        QByteArray objects;
        for (int id = 1; id <= 70; ++id)
            objects += "<object id='" + QByteArray::number(id) + "'><polyline points='" +
                       QByteArray("1,2 ").repeated(1000) + "0,0'/></object>";
        VERIFY_DONE(
            exportSmallMap(here, "<objectgroup draworder='index'>" + objects + "</objectgroup>"));
        QCOMPARE(here.read("b.lua").count("function() return"), 4);
        QCOMPARE(evaluate(here, "local objects = map.layers[1].objects\n"
                                "for index, object in ipairs(objects) do "
                                "assert(object.id == index) end\n"
                                "print(#objects)"),
                 "70");
    }

    void aWorldsLinksLeadToLuaMaps()
    {
        const Workspace here;
        VERIFY_DONE(here.cli("generate quest -o a.mapwright"));
        VERIFY_DONE(here.cli("export a.mapwright --level all -o maps/{level}.lua"));
        VERIFY_CONTAINS(here.read("maps/Overworld.lua"), "\"Cave.lua\"");
        VERIFY_DONE(here.cli("export a.mapwright --preset love -o a.world"));
        here.write("b.lua", here.read("a.world.lua"));
        QCOMPARE(evaluate(here, "for _, entry in ipairs(map.maps) do\n"
                                "  assert(dofile(entry.fileName).width * 16 == entry.width)\n"
                                "end\n"
                                "print(#map.maps)"),
                 "5");
    }

    void thePresetAndTheExtensionMustAgree()
    {
        const Workspace here;
        here.write("a.txt", "#@>#\n");
        VERIFY_CONTAINS(here.cli("export a.txt --preset love -o b.tmx").messages, "end in .lua");
        VERIFY_CONTAINS(here.cli("export a.txt --preset phaser -o b.lua").messages, "LÖVE");
        QCOMPARE(here.contents(), QStringList("a.txt"));
    }
};

MAPWRIGHT_SUITE(LuaMapTest)

} // namespace mapwright::test

#include "lua_map_test.moc"
