#include "core/edit/clip_edits.h"
#include "core/edit/hand_work.h"
#include "core/edit/terrain_edits.h"
#include "core/formats/text_map.h"
#include "core/generate/recipe_edits.h"
#include "core/repair/repair.h"
#include "core/search/candidate.h"
#include "tests/plugins/designer.h"
#include "tests/plugins/trial.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mapwright::test {

/// One case for each row of the table in docs/recipes.md.
class HandWorkTest : public QObject {
    Q_OBJECT

    static QStringList bossRoom() { return {"###R###", "#.....#", "#..M..#", "#######"}; }

    static Designer importing(const QStringList& rows)
    {
        Designer designer("cave", 1);
        designer.level = readTextLevel(designer.project.legend, rows.join(u'\n').toUtf8(), "map");
        designer.level.id = 1;
        return designer;
    }

    static Step& addStep(Designer& designer, const QString& generator)
    {
        Recipe& recipe = designer.level.recipe;
        return recipe.steps[insertStep(recipe, shippedGenerators().require(generator).info,
                                       shippedGenerators())];
    }

private slots:
    void theFieldsOfAnUnmovedDoorGoToTheNewOne()
    {
        Designer designer("fortress", 1);
        for (const QString type : {"start", "exit", "key_red", "door_red"})
            designer.name(designer.entities(type).first(), type);
        for (int seed = 2; seed <= 8; ++seed) {
            designer.takeSeed(seed);
            const Designer plain("fortress", seed);
            for (const QString type : {"start", "exit", "key_red", "door_red"}) {
                QCOMPARE(designer.entities(type).size(), 1);
                QCOMPARE(designer.entities(type).first().name, type);
                QCOMPARE(designer.entities(type).first().cell(),
                         plain.entities(type).first().cell());
            }
        }
    }

    void aMovedDoorStaysAndGetsItsKey()
    {
        Designer designer("fortress", 1);
        const QPoint to = designer.freeFloor().at(300);
        designer.move(designer.entities("door_red").first(), to);
        for (int seed = 1; seed <= 12; ++seed) {
            designer.takeSeed(seed);
            QCOMPARE(designer.entities("door_red").size(), 1);
            QCOMPARE(designer.entities("door_red").first().cell(), to);
            QCOMPARE(designer.entities("key_red").size(), 1);

            QCOMPARE(designer.failure(), "");
        }
    }

    void aMovedKeyStaysAndGetsItsDoor()
    {
        Designer designer("fortress", 1);
        designer.move(designer.entities("key_red").first(), designer.freeFloor().at(300));
        int doors = 0;
        for (int seed = 2; seed <= 13; ++seed) {
            designer.takeSeed(seed);
            QCOMPARE(designer.entities("key_red").size(), 1);
            QCOMPARE(designer.failure(), "");
            doors += int(designer.entities("door_red").size());
        }
        QVERIFY(doors >= 6);
    }

    void aDoorInAPrefabGetsItsKeyAndAnExitStays()
    {
        Designer designer("crypt", 1);
        Prefab& hall = *findBy(designer.project.prefabs, &Prefab::name, QString("Great hall"));
        hall.entities << MapObject::entity("door_red", {7, 1}) << MapObject::entity("exit", {1, 7});
        for (int seed = 1; seed <= 10; ++seed) {
            designer.takeSeed(seed);
            QCOMPARE(designer.entities("key_red").size(), 1);
            QCOMPARE(designer.entities("exit").size(), 2);
            QCOMPARE(designer.failure(), "");
        }
    }

    void aNamedCastleStaysTheOnlyOne()
    {
        for (const QString preset : {"kingdom", "continent"}) {
            Designer designer(preset, 4);
            const MapObject castle = designer.entities("castle").first();
            designer.name(castle, "Camelot");
            designer.takeSeed(5);
            QCOMPARE(designer.entities("castle").size(), 1);
            QCOMPARE(designer.named("Camelot").first().cell(), castle.cell());
            QCOMPARE(designer.failure(), "");
        }
    }

    void aDeletionBelongsToItsSeed()
    {
        Designer designer("fortress", 1);
        for (const QString type : {"start", "exit", "key_red"}) {
            Designer deleting = designer;
            deleting.remove(deleting.entities(type).first());
            const Scene without = deleting.scene();
            deleting.regenerate();
            QVERIFY(deleting.scene() == without);
            deleting.takeSeed(2);
            QVERIFY(deleting.scene() == Designer("fortress", 2).scene());
            deleting.takeSeed(1);
            QVERIFY(deleting.scene() == without);
        }
    }

    void whatIsPaintedOverFindsAnotherPlace_data()
    {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QString>("type");
        QTest::addColumn<bool>("isSketch");
        for (const char* preset : {"fortress", "crypt"}) {
            for (const char* type : {"start", "exit", "key_red"}) {
                QTest::addRow("%s, %s, brush", preset, type) << preset << type << false;
                QTest::addRow("%s, %s, sketch", preset, type) << preset << type << true;
            }
        }
    }

    void whatIsPaintedOverFindsAnotherPlace()
    {
        QFETCH(QString, preset);
        QFETCH(QString, type);
        QFETCH(bool, isSketch);
        Designer designer(preset, 1);
        const QPoint at = designer.entities(type).first().cell();
        designer.name(designer.entities(type).first(), "mine");
        if (isSketch)
            designer.sketch(at, {"."});
        else
            designer.paint({at, at}, "wall");
        const Scene painted = designer.scene();
        designer.regenerate();
        QCOMPARE(designer.entities(type).size(), 1);
        const MapObject moved = designer.named("mine").value(0);
        QVERIFY(moved.cell() != at && (moved.cell() - at).manhattanLength() <= 2);
        QVERIFY(designer.scene().entitiesDifferentFrom(painted) <= 2);
        QCOMPARE(designer.failure(), "");
        for (int seed = 2; seed <= 5; ++seed) {
            designer.takeSeed(seed);
            QCOMPARE(designer.entities(type).size(), 1);
            QCOMPARE(designer.failure(), "");
        }
    }

    void aLockedBossRoomOverTheStartIsBuiltAround()
    {
        Designer designer("fortress", 1);
        const QPoint corner = designer.entities("start").first().cell() - QPoint(1, 1);
        designer.sketch(corner, bossRoom());
        designer.lock({corner, QSize(7, 4)});
        for (int seed = 1; seed <= 10; ++seed) {
            designer.takeSeed(seed);
            QCOMPARE(designer.entities("start").size(), 1);
            QCOMPARE(designer.failure(), "");
        }
    }

    void aSealedExitLeavesTheLevelItsStart()
    {
        Designer designer("caverns", 1);
        designer.sketch({20, 20}, {"~~~~~", "~...~", "~.>.~", "~...~", "~~~~~"});
        designer.takeSeed(2);
        QCOMPARE(designer.entities("start").size(), 1);
        QVERIFY(!QRect(20, 20, 5, 5).contains(designer.entities("start").first().cell()));
        QVERIFY(!designer.report().isOk());
    }

    void aLockedStartIsTheStart()
    {
        Designer designer("crypt", 1);
        const QPoint start = designer.entities("start").first().cell();
        designer.lock(QRect(start, start).adjusted(-2, -2, 2, 2));
        designer.takeSeed(2);
        QCOMPARE(designer.entities("start").size(), 1);
        QCOMPARE(designer.entities("start").first().cell(), start);
        QCOMPARE(designer.failure(), "");
    }

    void aChangedStepLeavesTheStepsBeforeIt()
    {
        Designer designer("kingdom", 4);
        designer.lock({10, 10, 12, 9});
        designer.paint({18, 22, 1, 1}, "road");
        designer.name(designer.entities("town").first(), "Bree");
        const Scene before = designer.scene();
        const QList<MapObject> exits = designer.entities("exit");
        findBy(designer.level.recipe.steps, &Step::id, QString("monsters"))->variation = 7;
        designer.regenerate();
        QCOMPARE(designer.scene().cellsDifferentFrom(before), 0);
        QVERIFY(designer.entities("exit") == exits);
        QVERIFY(designer.scene().entities != before.entities);
    }

    void takingPaintBackTakesBackWhatItForced()
    {
        Designer designer("labyrinth", 1);
        const Scene generated = designer.scene();
        const QRect wall(1, 15, 30, 1);
        designer.paint(wall, "wall");
        const Scene painted = designer.scene();
        designer.regenerate();
        QVERIFY(designer.scene() != painted);
        QCOMPARE(designer.failure(), "");
        revertToBase(designer.level, wall);
        designer.regenerate();
        QVERIFY(designer.scene() == generated);
    }

    void aRepairStaysWithItsSeed()
    {
        Designer designer("cave", 1);
        while (designer.report().isOk())
            designer.takeSeed(designer.level.recipe.seed + 1);
        const quint64 seed = designer.level.recipe.seed;
        designer.fixAll();
        const Scene repaired = designer.scene();
        QCOMPARE(designer.failure(), "");
        designer.saveAndOpen();
        designer.regenerate();
        QVERIFY(designer.scene() == repaired);
        addStep(designer, "scatter");
        designer.regenerate();
        QCOMPARE(designer.scene().cellsDifferentFrom(repaired), 0);

        designer.takeSeed(seed + 1);
        QVERIFY(designer.scene() == Designer("cave,scatter", seed + 1).scene());
        QVERIFY((setAsideWork(designer.level) == QList{SetAside{.seed = seed, .repairs = 1}}));
        designer.takeSeed(seed);
        QCOMPARE(designer.scene().cellsDifferentFrom(repaired), 0);
        QVERIFY(setAsideWork(designer.level).isEmpty());
    }

    void aSeedWithOnlyNamesOrDeletionsIsRemembered()
    {
        for (const bool deletes : {false, true}) {
            Designer designer("fortress", 1);
            if (deletes)
                designer.remove(designer.entities("treasure").first());
            else
                designer.name(designer.entities("exit").first(), "stairs");
            const Scene edited = designer.scene();
            const QList<QPoint> floor = designer.freeFloor();
            designer.takeSeed(5);
            designer.place("treasure", floor.first());
            designer.takeSeed(1);
            QCOMPARE(designer.scene().entitiesDifferentFrom(edited), 1);
        }
    }

    void aWallBesideADoorOpensNoWayAroundIt()
    {

        for (quint64 seed = 1; seed <= 12; ++seed) {
            const Designer generated("fortress", seed);
            const QList<QPoint> route = checkLevel(generated.project, generated.level).route;
            const qsizetype door = route.indexOf(generated.entities("door_red").first().cell());
            for (const int stepsBehind : {1, 3}) {
                Designer designer = generated;
                const QPoint at = route.at(door + stepsBehind);
                designer.paint({at, at}, "wall");
                designer.regenerate();
                QCOMPARE(designer.failure(), "");
                QVERIFY(designer.level.generation.notices.isEmpty());
                designer.remove(designer.entities("key_red").first());
                QVERIFY(!designer.report().reachesExit);
            }
        }
    }

    void aDoorMovesIntoTheNewWayWhenItsOwnIsWalledUp()
    {
        for (const auto& [seed, width, wall] :
             {std::tuple(1, 1, QPoint(28, 28)), std::tuple(2, 2, QPoint(33, 36))}) {
            Designer designer("fortress", seed, {.width = width});
            designer.paint({wall, wall}, "wall");
            designer.regenerate();
            QCOMPARE(designer.failure(), "");
            const Scene moved = designer.scene();
            designer.regenerate();
            QVERIFY(designer.scene() == moved);
            designer.remove(designer.entities("key_red").first());
            QVERIFY(!designer.report().reachesExit);
        }
    }

    void connectLeavesAnIntendedRoomClosed()
    {
        Designer designer("caverns", 1);
        Level& level = designer.level;
        level.recipe.steps.resize(1);
        designer.regenerate();
        const Report before = designer.report();
        const Problem pocket = before.problems.value(before.errorCount() - 1);
        QCOMPARE(pocket.kind, ProblemKind::CutOffRegion);
        setIntended(level, pocket, true);

        appendStep(level.recipe, shippedGenerators().require("connect").info);
        designer.regenerate();
        const Report after = designer.report();
        QCOMPARE(after.problems.value(0).message, "");
        QCOMPARE(after.intended.size(), 1);
        QCOMPARE(after.intended.first().message, pocket.message);
    }

    void aDoorThatGuardsNothingLeavesTheExitLocked()
    {
        Designer designer("fortress", 1);
        const MapObject door = designer.entities("door_red").first();
        designer.move(door, designer.freeFloor().first());
        for (quint64 seed = 2; seed <= 6; ++seed) {
            designer.takeSeed(seed);
            QCOMPARE(designer.failure(), "");
            Designer keyless = designer;
            for (const MapObject& key :
                 designer.entities("key_red") + designer.entities("key_green"))
                keyless.remove(key);
            QVERIFY(!keyless.report().reachesExit);
        }
    }

    void aLockedDoorTooNarrowToWidenIsReported()
    {
        Designer designer("labyrinth", 1, {.width = 2});
        designer.sketch({15, 15}, {"###R###", "#.....#", "#..M..#", "#######"});
        designer.lock({15, 15, 7, 4});
        designer.takeSeed(20);
        QVERIFY(designer.failure().contains("too narrow"));
    }

    void theGalleryShowsTheLevelInUseAfterAPrefabHasChanged()
    {
        Designer designer("crypt", 1);
        const Scene inUse = designer.scene();
        designer.project.prefabs.removeIf(
            [](const Prefab& prefab) { return prefab.name == u"Chamber"; });
        const SearchSpace gallery(designer.project, designer.level, shippedGenerators(),
                                  SearchSpace::InUse::Kept);
        designer.level = gallery.generate({.seed = 1});
        QVERIFY(designer.scene() == inUse);
        designer.regenerate();
        QVERIFY(designer.scene() != inUse);
    }

    void aWidenedDoorwayHasNoHalfDoor()
    {
        const Designer designer("crypt", 1, {.width = 2});
        const Raster<Cell> cells = designer.scene().cells;
        const Legend& legend = designer.project.legend;
        const auto isDoor = [&](QPoint at) {
            return cells[at].feature == legend.terrain(u"door")->id;
        };
        int doors = 0;
        forEachCell(cells.bounds(), [&](QPoint at) {
            const auto closes = [&](QPoint step) {
                return isDoor(at + step) || !legend.isWalkable(cells[at + step]);
            };
            if (isDoor(at)) {
                ++doors;
                QVERIFY((closes({1, 0}) && closes({-1, 0})) || (closes({0, 1}) && closes({0, -1})));
            }
        });
        QVERIFY(doors > 10);
    }

    void generatedEntitiesFollowTheOffsetOfTheTerrain()
    {
        Designer designer("fortress", 1);
        Level& level = designer.level;
        MapObject chest = MapObject::entity("treasure", {12, 11});
        chest.id = level.takeObjectId(chest);
        level.baseEntities().paint.append(chest);
        level.layer(level.baseLayers.terrain)->offset = {32, 16};
        designer.takeSeed(2);
        QCOMPARE(designer.failure(), "");
        QVERIFY(level.generation.notices.isEmpty());
        QCOMPARE(level.layer(level.baseLayers.entities)->offset, QPointF(32, 16));
        QCOMPARE(level.baseEntities().paint.first().position, QPointF(10, 10));
    }

    void aWallThatPinchesAWideWayIsNamedAndCanBeRemoved()
    {
        for (const auto& [seed, wall] :
             {std::pair(1, QPoint(36, 8)), std::pair(2, QPoint(33, 36))}) {
            Designer designer("fortress", seed, {.width = 2});
            designer.paint({wall, wall}, "wall");
            const Problem problem = designer.report().problems.value(0);
            QCOMPARE(problem.kind, ProblemKind::NarrowPassage);
            QVERIFY((problem.cell.value_or(QPoint()) - wall).manhattanLength() <= 2);
            const Repair repair =
                repairLevel(designer.project, designer.level, {.mayTouchEdits = true});
            QCOMPARE(repair.opened, QList{wall});
            QVERIFY(repair.leftovers.isEmpty());
        }
    }

    void aSecondSmallKeyFromARepairStays()
    {
        Designer designer("graph", 2);
        const qsizetype keys = designer.entities("small_key").size();
        QVERIFY(keys > 0);
        designer.place("small_door", designer.entities("door_red").first().cell());
        designer.fixAll();
        QVERIFY(designer.entities("small_key").size() > keys);
        const Scene repaired = designer.scene();
        designer.saveAndOpen();
        designer.regenerate();
        QVERIFY(designer.scene() == repaired);
    }

    void aKeyThatRepairBringsBackStays()
    {
        Designer designer("fortress", 1);
        designer.remove(designer.entities("key_red").first());
        designer.level =
            repairLevel(designer.project, designer.level, {.mayTouchEdits = true}).level;
        const Scene repaired = designer.scene();
        designer.regenerate();
        QVERIFY(designer.scene() == repaired);
        QCOMPARE(designer.failure(), "");
    }

    void aRepairIsNotStampedOnAnotherLayout()
    {
        const auto withFill = [](Designer& designer, int fill) {
            designer.level.recipe.steps.first().parameters["fill"] = fill;
            designer.regenerate();
        };
        Designer designer("cave,endpoints", 7);
        withFill(designer, 52);
        Designer unrepaired = designer;
        designer.fixAll();
        const Scene repaired = designer.scene();
        QVERIFY(repaired != unrepaired.scene());
        withFill(designer, 38);
        withFill(unrepaired, 38);
        QVERIFY(designer.scene() == unrepaired.scene());
        QVERIFY(designer.level.generation.notices.last().message.contains("set aside"));
        withFill(designer, 52);
        QVERIFY(designer.scene() == repaired);
    }

    void marksBelongToTheirLayout()
    {
        Designer designer("cave", 1);
        designer.level.recipe.steps.first().parameters["fill"] = 48;
        designer.regenerate();
        for (const Problem& problem : designer.report().problems)
            setIntended(designer.level, problem, true);
        QVERIFY(!designer.level.rules.intended.isEmpty());
        addStep(designer, "repair");
        designer.regenerate();
        QCOMPARE(designer.report().intended.size(), designer.level.rules.intended.size());
        designer.saveAndOpen();
        for (quint64 variation = 1; variation <= 8; ++variation) {
            designer.level.recipe.steps.first().variation = variation;
            designer.regenerate();
            QCOMPARE(designer.report().intended.size(), 0);
            QCOMPARE(designer.report().regions.count(), 1);
        }
        designer.level.recipe.steps.first().variation = 0;
        designer.regenerate();
        QCOMPARE(designer.report().intended.size(), designer.level.rules.intended.size());
    }

    void anExitThatPaintMovedAfterARepairStaysMoved()
    {
        Designer designer("cave", 3);
        designer.level.rules.goal = Goal::Exit;
        designer.fixAll();
        designer.sketch(designer.entities("exit").first().cell(), {"."});
        const Scene painted = designer.scene();
        designer.regenerate();
        QCOMPARE(designer.scene().entities, painted.entities);
    }

    void aStepChangesOnlyItsAreaOfAnImportedMap()
    {
        Designer designer =
            importing({"####################", "#@...#.......#....>#", "#....+...r...R.....#",
                       "#....#.......#..$..#", "####################"});
        const Scene imported = designer.scene();
        const QRect room(6, 1, 7, 3);
        addStep(designer, "cave").area = room;
        for (int seed = 1; seed <= 3; ++seed) {
            designer.takeSeed(seed);
            designer.saveAndOpen();
            const Scene scene = designer.scene();
            forEachCell(scene.cells.bounds(), [&](QPoint at) {
                QVERIFY(room.contains(at) || scene.cells[at] == imported.cells[at]);
            });
            QCOMPARE(designer.entities("start").first().cell(), QPoint(1, 1));
            QCOMPARE(designer.entities("treasure").size(), 1);
        }
        designer.level.recipe.steps.clear();
        addStep(designer, "endpoints");
        designer.regenerate();
        QVERIFY(designer.scene() == imported);
    }

    void aLevelMayHaveSeveralExits()
    {
        Designer designer = importing({"#########", "#>..@..>#", "#.......#", "#########"});
        designer.move(designer.entities("exit").first(), {2, 2});
        QCOMPARE(designer.entities("exit").size(), 2);
        designer.place("exit", {5, 2});
        QCOMPARE(designer.entities("exit").size(), 3);
        designer.remove(designer.entities("exit").last());
        QCOMPARE(designer.entities("exit").size(), 2);
        designer.place("start", {3, 2});
        QCOMPARE(designer.entities("start").size(), 1);
    }

    void nothingLandsInTilesThatBlock()
    {
        Designer designer("fortress", 1);
        Level& level = designer.level;
        Layer crates = level.makeLayer(Layer::Kind::Tile, "crates");
        const QRect block(20, 12, 14, 12);
        crates.as<TileLayer>()->tiles.write(Raster<TileRef>(block, TileRef(1, 1)));
        level.rules.blocking.layers.append(crates.id);
        level.layers.push_back(crates);
        for (int seed = 1; seed <= 8; ++seed) {
            designer.takeSeed(seed);
            for (const MapObject& entity : designer.entities())
                QVERIFY(!block.intersects(entity.cells()));
            QCOMPARE(designer.failure(), "");
        }
    }

    void aLockedTerrainLayerIsNotRerolled()
    {
        for (const QString preset : {"caverns", "crypt"}) {
            Designer designer(preset, 1);
            const Scene before = designer.scene();
            const qsizetype monsters = designer.entities("monster").size();
            designer.level.layer(designer.level.baseLayers.terrain)->locked = true;
            designer.regenerate();
            QVERIFY(designer.scene() == before);
            designer.takeSeed(2);
            QCOMPARE(designer.scene().cellsDifferentFrom(before), 0);
            QVERIFY(std::abs(designer.entities("monster").size() - monsters) <= 3);
            QCOMPARE(designer.failure(), "");
        }
    }

    void aLockedEntityLayerIsBuiltAround()
    {
        Designer designer("caverns", 1);
        const Scene before = designer.scene();
        designer.level.layer(designer.level.baseLayers.entities)->locked = true;
        designer.takeSeed(2);
        QCOMPARE(designer.scene().entities, before.entities);
        QVERIFY(designer.scene().cellsDifferentFrom(before) > 0);
        QCOMPARE(designer.failure(), "");
    }

    void aPaintedRoomIsOfferedALockAndARoadIsNot()
    {
        Designer designer("fortress", 1);
        designer.paint({3, 30, 20, 2}, "road");
        designer.paint({40, 5, 6, 6}, "wall");
        QVERIFY(unlockedRooms(designer.project.legend, designer.level).isEmpty());
        designer.sketch({20, 10}, bossRoom());
        QCOMPARE(unlockedRooms(designer.project.legend, designer.level), QRegion(20, 10, 7, 4));
        designer.lock({20, 10, 7, 4});
        QVERIFY(unlockedRooms(designer.project.legend, designer.level).isEmpty());
    }

    void aRerolledSelectionOpensNoWayRoundAOneWayPassage()
    {
        QStringList rows(15, QString(31, u'#'));
        rows[1] = "#.............................#";
        for (int y = 2; y <= 10; ++y)
            rows[y] = "#.###########################.#";
        rows[11] = "#@.............→.............>#";
        for (int seed = 1; seed <= 10; ++seed) {
            Designer designer = importing(rows);
            addStep(designer, "cave").area = QRect(8, 5, 15, 10);
            designer.level.recipe.steps.last().parameters["fill"] = 25;
            // The step itself is left out, so that only the reroll changes the map.
            designer.level.generation.history.start = baseOf(designer.level);
            designer.rerollSelection({8, 5, 15, 10}, seed);
            designer.move(designer.entities("start").first(), {24, 11});
            designer.move(designer.entities("exit").first(), {6, 11});
            // Back over the top: 5 + 10 + 28 + 10 + 5 steps.
            QCOMPARE(checkLevel(designer.project, designer.level).pathLength, 58);
        }
    }

    void everyPresetIsPlayableByTheLevelsMovementRules_data()
    {
        QTest::addColumn<QString>("preset");
        for (const QString& id : presetIds())
            QTest::newRow(qPrintable(id)) << id;
    }

    void everyPresetIsPlayableByTheLevelsMovementRules()
    {
        QFETCH(QString, preset);
        const QList<Movement> rules{{},
                                    {.width = 2},
                                    {.width = 3},
                                    {.diagonal = true},
                                    {.diagonal = true, .cutsCorners = true, .width = 2}};
        for (const Movement& movement : rules) {
            for (int seed = 1; seed <= 6; ++seed) {
                const Designer designer(preset, seed, movement);
                QCOMPARE(designer.level.recipe.steps.last().generator, "repair");
                QCOMPARE(designer.failure(), "");
                QVERIFY(designer.report().reachesExit);
                QVERIFY(!designer.entities("treasure").isEmpty() || preset == u"crypt");
            }
        }
    }

    void waterOverAnExitLeavesItInSideView()
    {
        Designer designer("mines", 1);
        const QPoint cell = designer.entities("exit").first().cell();
        const auto isExitThere = [&] {
            const QList<MapObject> exits = designer.entities("exit");
            return exits.size() == 1 && exits.first().cell() == cell;
        };
        designer.paint({cell, cell}, "water");
        QVERIFY(isExitThere());
        designer.regenerate();
        QVERIFY(isExitThere());
        designer.paint({cell, cell}, "spikes");
        QVERIFY(!isExitThere());
    }

    void aFixBringsOutWhatIsPaintedOverAndAddsNoSecond()
    {
        for (const QString type : {"start", "exit", "key_red"}) {
            Designer designer("fortress", 1);
            const QPoint cell = designer.entities(type).first().cell();
            designer.paint({cell, cell}, "wall");
            designer.fixAll();
            QCOMPARE(designer.entities(type).size(), 1);
            QVERIFY((designer.entities(type).first().cell() - cell).manhattanLength() <= 3);
            const Scene fixed = designer.scene();
            designer.regenerate();
            QCOMPARE(designer.scene().entities, fixed.entities);
        }
    }

    void aCopyOfALandmarkIsNotTakenForIt()
    {
        Designer designer("island,landmark", 2);
        designer.level.recipe.steps.last().parameters["name"] = "Vault";
        designer.regenerate();
        const MapObject stairs = designer.entities("stairs").first();
        const Legend& legend = designer.project.legend;
        const int layer = designer.level.baseLayers.entities;
        pasteClip(legend, designer.level, layer,
                  Clip::ofObjects(legend, designer.level, {ObjectRef::to(layer, stairs)}),
                  designer.freeFloor().at(40));
        designer.takeSeed(3);
        QCOMPARE(designer.entities("stairs").size(), 2);
        QCOMPARE(designer.named(stairs.name).size(), 1);
        QCOMPARE(designer.named(stairs.name).first().id, 0);
    }
};

MAPWRIGHT_SUITE(HandWorkTest)

} // namespace mapwright::test

#include "hand_work_test.moc"
