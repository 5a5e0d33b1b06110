#include "core/model/inherited_properties.h"
#include "core/movement/surface.h"
#include "tests/core/team_map.h"
#include "tests/support/suite.h"

namespace mapwright::test {

/// The classes and enums of a `.tiled-project` file.
class TiledProjectTest : public QObject {
    Q_OBJECT

    static QByteArray types()
    {
        return R"({"folders": ["."], "commands": [{"command": "never run"}], "propertyTypes": [
 {"id": 1, "name": "Well", "type": "class", "useAs": ["object", "tile"], "members": [
  {"name": "depth", "type": "int", "value": 3},
  {"name": "lid", "type": "class", "propertyType": "Lid", "value": {"weight": 2.5}},
  {"name": "mood", "type": "string", "propertyType": "Mood", "value": "calm"},
  {"name": "solid", "type": "bool", "value": true}]},
 {"id": 2, "name": "Lid", "type": "class", "members": [
  {"name": "sound", "type": "file", "value": "sounds/creak.ogg"},
  {"name": "tint", "type": "color", "value": "#ff102030"},
  {"name": "weight", "type": "float", "value": 1}]},
 {"id": 3, "name": "Mood", "type": "enum", "storageType": "string", "values": ["calm", "mad"],
  "valuesAsFlags": false},
 {"id": 4, "name": "Ways", "type": "enum", "storageType": "int", "values": ["N", "E", "S"],
  "valuesAsFlags": true}]})";
    }

    static QVariant member(const Property& owner, const QString& name)
    {
        return findBy(owner.members, &Property::name, name)->value;
    }

private slots:
    void anObjectInheritsTheDefaultsOfItsClass()
    {
        const TeamMap map;
        map.write("game.tiled-project", types());
        map.write("maps/deep/map.tmx", map.read()
                                           .replace("ground.tsx", "../../ground.tsx")
                                           .replace("name=\"well\"", "type=\"Well\""));
        const Project project = openProject(map.path("maps/deep/map.tmx"));
        const Level& level = project.levels.first();
        const MapObject& well = level.content<ObjectLayer>(2)->paint.last();
        QVERIFY(well.properties.isEmpty());
        const Properties inherited = inheritedProperties(project, level, well);
        QCOMPARE(inherited.size(), 4);
        QCOMPARE(inherited[0].value, 3);
        QCOMPARE(member(inherited[1], "weight"), 2.5);
        QCOMPARE(member(inherited[1], "tint"), QColor(0x10, 0x20, 0x30));
        QCOMPARE(member(inherited[1], "sound"), map.path("sounds/creak.ogg"));
        QCOMPARE(inherited[2].customType, "Mood");
        QCOMPARE(project.legend.propertyType(u"Well")->uses, (QStringList{"object", "tile"}));
    }

    void enumsAreLists()
    {
        const TeamMap map;
        map.write("game.tiled-project", types());
        const Legend legend = map.open().legend;
        const PropertyType& mood = *legend.propertyType(u"Mood");
        QCOMPARE(mood.values, (QStringList{"calm", "mad"}));
        QCOMPARE(mood.storedFor({"mad"}), "mad");
        const PropertyType& ways = *legend.propertyType(u"Ways");
        QCOMPARE(ways.storedFor({"N", "S"}), 5);
        QCOMPARE(ways.valuesIn(6), (QStringList{"E", "S"}));
    }

    void aDefaultBlocksAndIsNotWrittenToTheMap()
    {
        const TeamMap map;
        map.write("game.tiled-project", types());
        map.write("mapwright-rules.json", R"({"blockingProperties": ["solid"]})");
        map.replace("map.tmx", "name=\"well\"", "type=\"Well\"");
        const QByteArray before = map.read();
        const QStringList files = map.contents();
        const Project project = map.open();
        const Raster<quint8> walkable = walkableCells(project, project.levels.first());
        QCOMPARE(std::ranges::count(walkable.values(), 0), 4);
        QCOMPARE(walkable[QPoint(33, 31)], 0);
        map.save(project);
        QCOMPARE(map.read(), before);
        QCOMPARE(map.contents(), files);
    }

    void aBrokenProjectIsAWarning()
    {
        const QList<std::pair<QByteArray, QString>> cases{
            {types().left(90), "game.tiled-project"},
            {types().replace("\"propertyType\": \"Lid\"", "\"propertyType\": \"Well\""),
             "contains itself"},
            {types().replace("\"value\": 3", "\"value\": \"x\""), "propertyTypes[0].members[0]"}};
        for (const auto& [text, cause] : cases) {
            const TeamMap map;
            map.write("game.tiled-project", text);
            QStringList warnings;
            QVERIFY(openProject(map.path(), &warnings).legend.propertyTypes.isEmpty());
            VERIFY_CONTAINS(warnings.join(u'\n'), cause);
        }
    }
};

MAPWRIGHT_SUITE(TiledProjectTest)

} // namespace mapwright::test

#include "tiled_project_test.moc"
