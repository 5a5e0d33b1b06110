#include "core/analysis/crossings.h"
#include "core/edit/clip_edits.h"
#include "core/edit/clip_links.h"
#include "core/edit/link_edits.h"
#include "core/edit/object_edits.h"
#include "core/edit/object_geometry.h"
#include "core/edit/references.h"
#include "core/edit/world_edits.h"
#include "core/edit/world_layout.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

namespace {

/// A project with these levels side by side, from left to right. Their ids count from 1.
Project levelsInARow(const QByteArrayList& levels)
{
    Project project{.legend = Legend::standard()};
    int x = 0;
    for (const QByteArray& rows : levels) {
        const int id = project.addLevel(levelOf(rows));
        project.world.places[id] = {{x, 0}};
        x += pixelSizeOf(*project.level(id)).width();
    }
    return project;
}

/// Changes the project as an undo step does.
void editInStep(Project& project, const std::function<void()>& change)
{
    const Project before = project;
    change();
    keepWorldInStep(before, project);
}

LinkSpot entitySpot(const Project& project, int levelId, QPoint cell)
{
    return {levelId, objectAt(project.legend, *project.level(levelId),
                              QPointF(cell) + QPointF(0.5, 0.5), 0)};
}

QPoint cellOfEnd(const Project& project, const LinkEnd& end)
{
    const std::optional<LinkSpot> spot = findSpot(project, end);
    if (!spot)
        return {-1, -1};
    return spot->object ? findObject(*project.level(end.level), *spot->object)->cell()
                        : *spot->cell;
}

bool hasOverlap(const Project& project)
{
    for (const int a : project.world.places.keys()) {
        for (const int b : project.world.places.keys()) {
            if (a < b && project.world.places[a].depth == project.world.places[b].depth &&
                worldBoundsOf(project, a).intersects(worldBoundsOf(project, b)))
                return true;
        }
    }
    return false;
}

Project scatteredLevels(Random& random)
{
    Project project{.legend = Legend::standard()};
    for (int count = between(random, 2, 12); count > 0; --count) {
        const int id = project.addLevel(Level::blank("level", sizeUpTo(random, 8), {}));
        project.world.places.insert(
            id, snappedPlace(project, id, {cellWithin(random, {-100, -100, 200, 200})}, 10));
    }
    return project;
}

/// Two levels. The first one's generated stairs at 1,0 are called "down", and are linked.
Project withNamedStairs()
{
    Project project = levelsInARow({"....", "@."});
    MapObject stairs = MapObject::entity("stairs", {1, 0});
    stairs.name = "down";
    QList<MapObject> objects{stairs};
    assignOrigins(objects, 1);
    project.level(1)->baseEntities().base = objects;
    addLink(project, entitySpot(project, 1, {1, 0}), entitySpot(project, 2, {0, 0}), true);
    return project;
}

ObjectRef addReferrer(Project& project, int levelId, Reference target)
{
    MapObject object = MapObject::entity("monster", {0, 0});
    target.writeInto(object.properties.emplace_back(Property{"guards", Property::Type::Object}));
    Level& level = *project.level(levelId);
    return addObject(project.legend, level, level.baseLayers.entities, object);
}

Clip copyOf(const Project& project, int levelId, const QList<ObjectRef>& objects)
{
    Clip clip = Clip::ofObjects(project.legend, *project.level(levelId), objects);
    clip.links = linksOfClip(project, clip);
    return clip;
}

Clip cutOut(Project& project, int levelId, const ObjectRef& object)
{
    Clip clip = copyOf(project, levelId, {object});
    editInStep(project, [&] { deleteObjects(project.legend, *project.level(levelId), {object}); });
    return clip;
}

QList<ObjectRef> pasteIn(Project& project, int levelId, const Clip& clip, QPoint at)
{
    QList<ObjectRef> pasted;
    editInStep(project, [&] {
        pasted =
            pasteWithLinks(project, levelId, project.level(levelId)->baseLayers.entities, clip, at);
    });
    return pasted;
}

Reference referenceOf(const Project& project, int levelId, const ObjectRef& ref)
{
    return Reference::in(findObject(*project.level(levelId), ref)->properties.first());
}

} // namespace

class WorldEditsTest : public QObject {
    Q_OBJECT

private slots:
    void aPushDoesNotJoinLevelsThatWereApart()
    {
        Project project = levelsInARow({"..", "..", ".."});
        project.world.places[3].position.rx() += 32;
        editInStep(project, [&] { resizeInWorld(project, 1, {0, 0, 6, 1}); });
        QCOMPARE(project.world.places[2].position, QPoint(6 * 16, 0));
        QCOMPARE(project.world.places[3].position, QPoint(9 * 16, 0));
    }

    void proposedPlacesJoinNothing()
    {
        Random random(1);
        for (int round = 0; round < 100; ++round) {
            Project project = scatteredLevels(random);
            project.world.places = proposedPlaces(project);
            QCOMPARE(project.world.places.size(), project.levels.size());
            QVERIFY(!hasOverlap(project));
            QVERIFY(bordersOf(project).isEmpty());
        }
    }

    void aDraggedLevelSnapsToEdgesAndCells()
    {
        Project project = levelsInARow({"..../....", "../.."});
        project.world.places[1] = {{5, 3}};
        const auto dropped = [&](QPoint at, int reach) {
            return snappedPlace(project, 2, {at}, reach).position;
        };
        QCOMPARE(dropped({88, 14}, 20), QPoint(69, 3));
        QCOMPARE(dropped({88, 14}, 0), QPoint(85, 19));
        QCOMPARE(dropped({-40, 200}, 20), QPoint(-43, 195));
        QCOMPARE(dropped({53, 3}, 0), QPoint(69, 3));
        QCOMPARE(snappedPlace(project, 2, {{16, 0}, 1}, 0), (Place{{16, 0}, 1}));
    }

    void noDropResizeOrTileSizeLeavesAnOverlap()
    {
        Random random(2);
        for (int round = 0; round < 300; ++round) {
            Project project = scatteredLevels(random);
            QVERIFY(!hasOverlap(project));
            const int id = between(random, 1, int(project.levels.size()));
            const QRect kept = rectWithin(random, {-6, -6, 20, 20});
            const QPoint corner = project.world.places[id].position;
            editInStep(project, [&] { resizeInWorld(project, id, kept); });
            QCOMPARE(project.world.places[id].position, corner + kept.topLeft() * 16);
            QVERIFY(!hasOverlap(project));
            editInStep(project, [&] { project.level(id)->tileSize = sizeUpTo(random, 40); });
            QVERIFY(!hasOverlap(project));
            moveToDepth(project, id, 1);
            moveToDepth(project, 1, 1);
            QVERIFY(!hasOverlap(project));
        }
    }

    void neighboursStayJoinedWhenTheTileSizeChanges()
    {
        Project project = levelsInARow({"..", "..", ".."});
        for (const int side : {32, 8}) {
            for (const int id : {2, 1, 3})
                editInStep(project, [&] { project.level(id)->tileSize = {side, side}; });
            for (const int id : {1, 2, 3})
                QCOMPARE(project.world.places[id].position, QPoint((id - 1) * 2 * side, 0));
        }
    }

    void aResizeMovesLinkedCellsAndDropsThoseCutOff()
    {
        Project project = levelsInARow({"....", ".."});
        project.world.links = {{{.level = 1, .cell = QPoint(0, 0)}, {.level = 2, .side = 0}},
                               {{.level = 2, .side = 2}, {.level = 1, .cell = QPoint(3, 0)}}};
        editInStep(project, [&] { resizeInWorld(project, 1, {1, -1, 3, 2}); });
        QCOMPARE(project.world.links.size(), 1);
        QCOMPARE(cellOfEnd(project, project.world.links[0].to), QPoint(2, 1));
    }

    void aNewLevelInheritsNothingFromADeletedOne()
    {
        Project project = levelsInARow({".>", "@."});
        addLink(project, entitySpot(project, 1, {1, 0}), entitySpot(project, 2, {0, 0}), true);
        const ObjectRef referrer = addReferrer(project, 1, {2, project.world.links[0].to.object});
        const ObjectRef stale = addReferrer(project, 1, {3, 1});
        project.world.startLevel = project.world.exitLevel = 2;
        editInStep(project, [&] { project.addLevel(levelOf("M")); });
        QCOMPARE(referenceOf(project, 1, stale), Reference());
        QCOMPARE(referenceOf(project, 1, referrer).level, 2);

        editInStep(project, [&] { project.levels.resize(1); });
        editInStep(project, [&] { QCOMPARE(project.addLevel(levelOf("@.")), 2); });
        QCOMPARE(project.world, (World{{{1, {}}}}));
        QCOMPARE(referenceOf(project, 1, referrer), Reference());
    }

    void aDuplicateHasOnlyTheLinksWithinIt()
    {
        Project project = levelsInARow({"@.M>", "@."});
        addLink(project, entitySpot(project, 1, {3, 0}), entitySpot(project, 2, {0, 0}), true);
        addLink(project, entitySpot(project, 1, {2, 0}), entitySpot(project, 1, {0, 0}), false);
        editInStep(project, [&] { duplicateLevel(project, 1); });
        QVERIFY(!project.world.contains(3));
        QCOMPARE(project.world.links.size(), 3);
        QCOMPARE(project.world.links[2].from.level, 3);
        QCOMPARE(cellOfEnd(project, project.world.links[2].from), QPoint(2, 0));
        editInStep(project, [&] { project.levels.removeLast(); });
        QCOMPARE(project.world.links.size(), 2);
    }

    void aLinkPlacesStairsOnFloorAndItsLevelsInTheWorld()
    {
        Project project = levelsInARow({"#..", ".."});
        project.world = {};
        const LinkSpot edge{.level = 2, .side = 2};
        VERIFY_CONTAINS(
            errorOf([&] { addLink(project, {.level = 1, .cell = QPoint(0, 0)}, edge, true); }),
            "walked on");
        VERIFY_CONTAINS(errorOf([&] { addLink(project, edge, edge, true); }), "different");
        addLink(project, {.level = 1, .cell = QPoint(2, 0)}, edge, true);
        QCOMPARE(describeSpot(project, *findSpot(project, project.world.links[0].from)),
                 "test: Stairs");
        QCOMPARE(project.world.places.size(), 2);
        QVERIFY(!hasOverlap(project) && bordersOf(project).isEmpty());
    }

    void onlyOneLinkLeadsAwayFromAnEnd()
    {
        Project project = levelsInARow({"MMM"});
        const auto at = [&](int x) { return entitySpot(project, 1, {x, 0}); };
        addLink(project, at(0), at(1), true);
        addLink(project, at(2), at(1), false);
        QCOMPARE(project.world.links.size(), 2);
        WorldLink both = project.world.links[1];
        both.isTwoWay = true;
        VERIFY_CONTAINS(errorOf([&] { changeLink(project, 1, both); }), "already leads");
        addLink(project, at(1), at(2), true);
        QCOMPARE(project.world.links.size(), 1);
    }

    void aLinkByNameStaysWithARenamedEntity()
    {
        Project project = withNamedStairs();
        QCOMPARE(project.world.links[0].from, (LinkEnd{.level = 1, .name = "down"}));
        const ObjectRef stairs = *entitySpot(project, 1, {1, 0}).object;
        editInStep(project, [&] { objectToEdit(*project.level(1), stairs).name = "cellar"; });
        QCOMPARE(cellOfEnd(project, project.world.links[0].from), QPoint(1, 0));
    }

    void aCopyDoesNotTakeOverALinkByName()
    {
        Project project = withNamedStairs();
        const Clip clip = Clip::ofObjects(project.legend, *project.level(1),
                                          {*entitySpot(project, 1, {1, 0}).object});
        editInStep(project, [&] { pasteClip(project.legend, *project.level(1), 0, clip, {3, 0}); });
        QCOMPARE(cellOfEnd(project, project.world.links[0].from), QPoint(1, 0));
    }

    void aLinkIsDeletedWithEitherEntity()
    {
        for (const int id : {1, 2}) {
            Project project = withNamedStairs();
            const ObjectRef ref = *entitySpot(project, id, {2 - id, 0}).object;
            editInStep(project, [&] { deleteObjects(project.legend, *project.level(id), {ref}); });
            QVERIFY(project.world.links.isEmpty());
        }
    }

    void pastedReferencesKeepTheirTargets()
    {
        Project project = levelsInARow({"..", "..", ".."});
        const int local = addReferrer(project, 1, {}).id;
        const auto pasted = [&](Reference target, int into, int clipLevel = 1) {
            const ObjectRef original = addReferrer(project, 1, target);
            Clip clip = Clip::ofObjects(project.legend, *project.level(1), {original});
            clip.levelId = clipLevel;
            return referenceOf(
                project, into,
                pasteClip(project.legend, *project.level(into), 0, clip, {}).first());
        };
        QCOMPARE(pasted({0, local}, 1), (Reference{0, local}));
        QCOMPARE(pasted({0, local}, 2), (Reference{1, local}));
        QCOMPARE(pasted({2, 7}, 1), (Reference{2, 7}));
        QCOMPARE(pasted({2, 7}, 2), (Reference{0, 7}));
        QCOMPARE(pasted({2, 7}, 3), (Reference{2, 7}));
        QCOMPARE(pasted({}, 2), Reference());
        QCOMPARE(pasted({2, 7}, 3, 0), Reference());

        // The target has the same id in its level as the copied object has in its own.
        const ObjectRef twin = addReferrer(project, 1, {});
        Reference{2, twin.id}.writeInto(objectToEdit(*project.level(1), twin).properties.first());
        const Clip clip = Clip::ofObjects(project.legend, *project.level(1), {twin});
        QCOMPARE(referenceOf(project, 1,
                             pasteClip(project.legend, *project.level(1), 0, clip, {}).first()),
                 (Reference{2, twin.id}));
    }

    void bordersAreCrossedWhereBothSidesAreOpen()
    {
        Project project = levelsInARow({"../../../##/../..", "##/../../../##/.."});
        const auto crossings = [&] {
            const QList<Border> borders = bordersOf(project);
            return crossingsOf(project, *findBy(borders, &Border::level, 1),
                               openEdgesOf(project, *project.level(1)),
                               openEdgesOf(project, *project.level(2)));
        };
        QCOMPARE(crossings(), (QList<QRect>{{1, 1, 1, 2}, {1, 5, 1, 1}}));
        project.world.places[2].position.ry() = -16;
        QCOMPARE(crossings(), (QList<QRect>{{1, 0, 1, 3}, {1, 4, 1, 1}}));
        for (Level& level : project.levels)
            level.rules.movement.width = 2;
        QCOMPARE(crossings(), (QList<QRect>{{1, 0, 1, 3}}));

        // In side view the height counts at the left and the right, and not the width.
        project = levelsInARow({"../../../##/../..", "##/../../../##/.."});
        for (Level& level : project.levels)
            level.rules.movement = {.width = 2, .view = View::Side};
        QCOMPARE(crossings(), (QList<QRect>{{1, 1, 1, 2}, {1, 5, 1, 1}}));
        project = levelsInARow({"../../##/##/../../##", "##/../../##/../../##"});
        for (Level& level : project.levels)
            level.rules.movement = {.view = View::Side, .side = {.characterHeight = 2}};
        QCOMPARE(crossings(), (QList<QRect>{{1, 4, 1, 2}}));
    }

    void cutStairsTakeTheirLinkAlongOnce()
    {
        Project project = withNamedStairs();
        const int outside = project.addLevel(levelOf("@..."));
        const Clip clip = cutOut(project, 1, *entitySpot(project, 1, {1, 0}).object);
        QVERIFY(project.world.links.isEmpty());
        for (const int levelId : {1, outside}) {
            Project pasted = project;
            pasteIn(pasted, levelId, clip.turned(Turn::FlipX), {3, 0});
            pasteIn(pasted, levelId, clip, {2, 0});
            QCOMPARE(pasted.world.links.size(), 1);
            const WorldLink link = pasted.world.links.first();
            QVERIFY(link.from.level == levelId && link.to.level == 2 && link.isTwoWay);
            QCOMPARE(cellOfEnd(pasted, link.from), QPoint(3, 0));
            QVERIFY(pasted.world.contains(levelId));
        }
    }

    void aCopyHasALinkOnlyIfBothEndsWereCopied()
    {
        Project project = levelsInARow({"......"});
        addLink(project, {.level = 1, .cell = QPoint(0, 0)}, {.level = 1, .cell = QPoint(1, 0)},
                false);
        const ObjectRef from = *entitySpot(project, 1, {0, 0}).object;
        const ObjectRef to = *entitySpot(project, 1, {1, 0}).object;
        pasteIn(project, 1, copyOf(project, 1, {from}), {2, 0});
        QCOMPARE(project.world.links.size(), 1);
        pasteIn(project, 1, copyOf(project, 1, {from, to}), {4, 0});
        QCOMPARE(project.world.links.size(), 2);
        QCOMPARE(cellOfEnd(project, project.world.links.last().from), QPoint(4, 0));
        QCOMPARE(cellOfEnd(project, project.world.links.last().to), QPoint(5, 0));
    }

    void referencesFollowAnObjectThatIsCutAndPasted()
    {
        Project project = levelsInARow({"....", "...."});
        const ObjectRef target = addReferrer(project, 1, {});
        const ObjectRef near = addReferrer(project, 1, {0, target.id});
        const ObjectRef far = addReferrer(project, 2, {1, target.id});
        pasteIn(project, 2, copyOf(project, 1, {target}), {1, 0});
        QCOMPARE(referenceOf(project, 1, near), (Reference{0, target.id}));
        const int moved = pasteIn(project, 2, cutOut(project, 1, target), {2, 0}).first().id;
        QCOMPARE(referenceOf(project, 1, near), (Reference{2, moved}));
        QCOMPARE(referenceOf(project, 2, far), (Reference{0, moved}));
    }
};

MAPWRIGHT_SUITE(WorldEditsTest)

} // namespace mapwright::test

#include "world_edits_test.moc"
