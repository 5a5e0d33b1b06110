#include "core/edit/link_edits.h"
#include "core/edit/object_edits.h"
#include "core/edit/world_edits.h"
#include "tests/core/fixtures.h"
#include "tests/plugins/designer.h"
#include "tests/support/suite.h"

namespace mapwright::test {

namespace {

const MapObject* linkedObject(const Project& project, const LinkEnd& end)
{
    const std::optional<LinkSpot> spot = findSpot(project, end);
    return spot ? findObject(*project.level(end.level), *spot->object) : nullptr;
}

/// Gives the first level a base with stairs of these names, in a row that depends on the seed.
void generateStairs(Project& project, const QStringList& names, int seed)
{
    QList<MapObject> objects;
    for (const QString& name : names)
        objects.emplace_back(MapObject::entity("stairs", {int(objects.size()), seed})).name = name;
    assignOrigins(objects, seed);
    const Project before = project;
    Level& level = project.levels[0];
    level.recipe.seed = seed;
    Base base;
    base.cells = level.baseTerrain().base;
    base.objects = objects;
    base.run = Base::Run{.followingTypes = {"stairs"}};
    adoptBase(level, base);
    keepWorldInStep(before, project);
}

Project withLinkedStairs(const QStringList& names)
{
    Project project{.legend = Legend::standard()};
    project.addLevel(levelOf("..../..../..../...."));
    project.addLevel(levelOf(".."));
    generateStairs(project, names, 0);
    for (const int index : {2, 1}) {
        Level& level = project.levels[0];
        addLink(
            project,
            {1, ObjectRef::to(level.baseLayers.entities, level.baseEntities().base.list()[index])},
            {.level = 2, .side = index}, true);
    }
    return project;
}

} // namespace

class LinkRerollTest : public QObject {
    Q_OBJECT

private slots:

    void aLinkSurvivesRerolls_data()
    {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QString>("type");
        QTest::addColumn<bool>("follows");
        QTest::newRow("exit") << "caverns"
                              << "exit" << true;
        QTest::newRow("start") << "caverns"
                               << "start" << true;
        QTest::newRow("door") << "crypt"
                              << "door_red" << true;
        QTest::newRow("town") << "kingdom"
                              << "town" << false;
        QTest::newRow("stairs on floor") << "caverns"
                                         << "stairs" << false;
    }

    void aLinkSurvivesRerolls()
    {
        QFETCH(QString, preset);
        QFETCH(QString, type);
        QFETCH(bool, follows);
        Designer designer(preset, 1);
        Project project = designer.project;
        project.levels.clear();
        project.addLevel(designer.level);
        project.addLevel(levelOf(".."));
        LinkSpot from{.level = 1, .cell = designer.freeFloor().first()};
        if (type != "stairs")
            from = {1, ObjectRef::to(designer.level.baseLayers.entities,
                                     designer.entities(type).first())};
        addLink(project, from, {.level = 2, .side = 0}, true);
        const QPoint first = linkedObject(project, project.world.links[0].from)->cell();

        bool hasMoved = false;
        for (const int seed : {2, 3, 4, 1}) {
            const Project before = project;
            designer.level = project.levels[0];
            designer.takeSeed(seed);
            project.levels[0] = designer.level;
            keepWorldInStep(before, project);
            QCOMPARE(project.world.links.size(), 1);
            const MapObject* linked = linkedObject(project, project.world.links[0].from);
            QVERIFY(linked);
            QCOMPARE(linked->type, type);
            QCOMPARE(designer.failure(), "");
            if (follows)
                QCOMPARE(designer.entities(type).size(), 1);
            hasMoved |= linked->cell() != first;
        }
        QCOMPARE(hasMoved, follows);
        QCOMPARE(linkedObject(project, project.world.links[0].from)->cell(), first);
    }

    void unnamedStairsKeepTheirOrder()
    {
        Project project = withLinkedStairs({"", "", ""});
        generateStairs(project, {"", "", ""}, 3);
        QCOMPARE(linkedObject(project, project.world.links[0].from)->cell(), QPoint(2, 3));
        QCOMPARE(linkedObject(project, project.world.links[1].from)->cell(), QPoint(1, 3));
    }

    void namedStairsAreFoundAgainEvenIfEdited()
    {
        Project project = withLinkedStairs({"a", "b", "c"});
        QVERIFY(project.levels[0].baseEntities().paint.isEmpty());
        const Project before = project;
        objectToEdit(project.levels[0], *findSpot(project, project.world.links[0].from)->object)
            .name = "boss";
        keepWorldInStep(before, project);

        generateStairs(project, {"a", "c"}, 1);
        QCOMPARE(linkedObject(project, project.world.links[0].from)->cell(), QPoint(1, 1));
        QVERIFY(!linkedObject(project, project.world.links[1].from));
        generateStairs(project, {"b", "a", "d", "c"}, 2);
        QCOMPARE(linkedObject(project, project.world.links[0].from)->cell(), QPoint(3, 2));
        QCOMPARE(linkedObject(project, project.world.links[1].from)->cell(), QPoint(0, 2));
    }
};

MAPWRIGHT_SUITE(LinkRerollTest)

} // namespace mapwright::test

#include "core/generate/recipe_runner.h"
#include "link_reroll_test.moc"
