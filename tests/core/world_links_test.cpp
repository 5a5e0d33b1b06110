#include "core/analysis/suggested_conventions.h"
#include "core/model/world_links.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class WorldLinksTest : public QObject {
    Q_OBJECT

    static Property text(const QString& name, const QString& value)
    {
        return {name, Property::Type::String, value};
    }
    static Property number(const QString& name, int value)
    {
        return {name, Property::Type::Int, value};
    }
    static Property reference(int level, int id)
    {
        return {.name = "to", .type = Property::Type::Object, .value = id, .level = level};
    }

    /// Maps of tiles with these names, whose ids begin at 1.
    static Project mapsCalled(const QStringList& names)
    {
        Project project = standardProject();
        for (const QString& name : names) {
            Level level{.name = name, .size = {8, 8}};
            level.layers.push_back(level.makeLayer(Layer::Kind::Tile, "ground"));
            level.layers.push_back(level.makeLayer(Layer::Kind::Object, "things"));
            project.world.places[project.addLevel(level)] = {};
        }
        return project;
    }

    static int add(Project& project, int levelId, const QString& type,
                   const Properties& properties = {}, const QString& name = {})
    {
        Level& level = *project.level(levelId);
        MapObject object{.shape = MapObject::Shape::Rectangle,
                         .type = type,
                         .name = name,
                         .properties = properties};
        object.id = level.takeObjectId(object);
        level.content<ObjectLayer>(2)->paint.append(object);
        return object.id;
    }

private slots:
    void aLevelIsFoundByItsNameOrItsFile_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("id");
        for (const auto& [name, id] : QList<std::pair<const char*, int>>{{"Inn", 1},
                                                                         {"inn.TMX", 1},
                                                                         {"../maps/INN.tmj", 1},
                                                                         {"north\\inn.tmx", 2},
                                                                         {"/game/north/inn.tmx", 2},
                                                                         {"ПЕЩЕРА", 3},
                                                                         {"1.2", 4},
                                                                         {"1.2.tmx", 4},
                                                                         {"dungeon_b.json", 3},
                                                                         {"in", 0},
                                                                         {"", 0},
                                                                         {".tmx", 0}})
            QTest::addRow("'%s'", name) << name << id;
    }

    void aLevelIsFoundByItsNameOrItsFile()
    {
        QFETCH(const QString, name);
        QFETCH(const int, id);
        Project project = mapsCalled({"Inn", "north/inn", "Пещера", "1.2"});
        project.level(3)->exportSettings.path = "/game/Dungeon_B.tmx";
        const Level* found = levelCalled(project, name);
        QCOMPARE(found ? found->id : 0, id);
    }

    void aWarpLeadsToAnObjectOrACellOrTheStart()
    {
        Project project = mapsCalled({"town", "inn"});
        const int door = add(project, 2, "", {}, "Front door");
        const int start = add(project, 2, "spawn");
        project.level(2)->rules.conventions.entities["spawn"] = "start";
        project.level(2)->tiled.origin = {-16, 0};
        add(project, 1, "warp",
            {text("Map", "inn.tmx"), text("door", "front door"), number("x", 1), number("y", 1)});
        add(project, 1, "warp",
            {text("map", "inn"), text("door", ""), text("x", "-13"), number("y", 4)});
        add(project, 1, "warp", {text("map", "inn")});
        add(project, 1, "warp", {text("map", "attic")});
        add(project, 1, "sign", {text("map", " ")});
        QCOMPARE(linksOf(project), QList<WorldLink>());

        project.level(1)->rules.conventions.warps = {"map", "door", "x", "y"};
        const QList<WorldLink> expected{
            {{.level = 1, .object = 1}, {.level = 2, .object = door}, false},
            {{.level = 1, .object = 2}, {.level = 2, .cell = QPoint(3, 4)}, false},
            {{.level = 1, .object = 3}, {.level = 2, .object = start}, false},
            {{.level = 1, .object = 4}, {.name = "attic"}, false}};
        QCOMPARE(linksOf(project), expected);
        QCOMPARE(objectLinksOf(project, *project.level(1)), expected);
        QCOMPARE(objectLinksOf(project, *project.level(2)), QList<WorldLink>());
    }

    void aGeneratedWarpCountsUntilItIsDeleted()
    {
        Project project = mapsCalled({"town", "inn"});
        project.level(1)->rules.conventions.warps.level = "map";
        MapObject warp = MapObject::entity("stairs", {2, 3});
        warp.origin = "stairs@2,3";
        warp.properties = {text("map", "inn")};
        ObjectLayer& layer = *project.level(1)->content<ObjectLayer>(2);
        layer.base = QList{warp};
        QCOMPARE(linksOf(project),
                 (QList<WorldLink>{{{.level = 1, .cell = QPoint(2, 3)}, {.level = 2}, false}}));
        layer.deleted = {warp.origin};
        QCOMPARE(linksOf(project), QList<WorldLink>());
    }

    void stairsLeadWhereTheirReferencePoints()
    {
        Project project = mapsCalled({"town", "inn"});
        const int below = add(project, 2, "stairs");
        const int lever = add(project, 2, "lever");
        project.world.links = {{{.level = 1, .side = 0}, {.level = 2, .side = 2}}};
        const int above = add(project, 1, "stairs", {reference(2, below)});
        add(project, 1, "monster", {reference(2, below)});
        add(project, 1, "stairs", {reference(2, lever)});
        add(project, 1, "stairs", {reference(0, 0)});
        const int lost = add(project, 1, "stairs", {reference(9, 5)});
        QCOMPARE(
            linksOf(project),
            (QList<WorldLink>{project.world.links.first(),
                              {{.level = 1, .object = above}, {.level = 2, .object = below}, false},
                              {{.level = 1, .object = lost}, {.object = 5}, false}}));
    }

    void propertiesThatNameOtherMapsAreSuggestedAsWarps()
    {
        Project project = mapsCalled({"town", "inn"});
        add(project, 2, "", {}, "porch");
        add(project, 1, "sign", {text("says", "Welcome"), number("max", 3)});
        QCOMPARE(suggestConventions(project, *project.level(1)).warps, WarpProperties());
        add(project, 1, "warp", {text("dest", "inn.tmx"), text("at", "porch")});
        add(project, 1, "warp",
            {text("dest", "inn.tmx"), number("destX", 2), number("destY", 7),
             number("delay", 500)});
        QCOMPARE(suggestConventions(project, *project.level(1)),
                 (Conventions{.warps = {"dest", "at", "destX", "destY"}}));
        QCOMPARE(levelsSharingConventions(project, *project.level(1)), QList{2});
    }
};

MAPWRIGHT_SUITE(WorldLinksTest)

} // namespace mapwright::test

#include "world_links_test.moc"
