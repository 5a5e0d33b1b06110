#include "core/edit/layer_edits.h"
#include "core/edit/legend_edits.h"
#include "core/edit/object_edits.h"
#include "core/edit/terrain_edits.h"
#include "core/formats/files.h"
#include "core/formats/project/project_json.h"
#include "core/model/shown_objects.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

#include <QProcess>

namespace mapwright::test {

/// Two branches of a project, merged by the real git.
class MergeTest : public QObject {
    Q_OBJECT

    using Edit = std::function<void(Project&)>;

    struct Merged {
        bool hadConflict = false;
        /// As git left it.
        QByteArray text;
        /// With both sides of each conflict.
        Project project;
        QStringList warnings;

        const Level& level() const { return project.levels.first(); }
    };

    /// A floor of 24×16 with a generated monster at each of 1,1 to 8,1, and no hand edits.
    static Project generatedProject()
    {
        Project project = standardProject();
        Level level = Level::blank("level", {24, 16}, "cave");
        forEachCell(level.bounds(), [&](QPoint cell) {
            level.baseTerrain().base.set(cell, {terrainId(u"floor")});
        });
        QList<MapObject> monsters;
        for (int x = 1; x <= 8; ++x)
            monsters.append(MapObject::entity("monster", {x, 1}));
        assignOrigins(monsters);
        level.baseEntities().base = monsters;
        project.addLevel(level);
        return project;
    }

    static ObjectRef add(Project& project, const QString& name, QPoint cell, int target = 0)
    {
        Level& level = project.levels.first();
        MapObject entity = MapObject::entity("treasure", cell);
        entity.name = name;
        if (target != 0)
            entity.properties = {{"opens", Property::Type::Object, target}};
        return addObject(project.legend, level, level.baseLayers.entities, entity);
    }

    static ObjectRef monster(const Project& project, int x)
    {
        return {project.levels.first().baseLayers.entities, 0, QString("monster@%1,1").arg(x)};
    }

    static void paint(Project& project, const QRect& cells, QStringView terrain)
    {
        paintTerrain(project.legend, project.levels.first().baseTerrain(), cells,
                     terrainId(terrain));
    }

    static QMultiMap<QString, MapObject> entitiesByName(const Merged& merged)
    {
        QMultiMap<QString, MapObject> entities;
        for (const MapObject* entity : entitiesOf(merged.project.legend, merged.level()))
            entities.insert(entity->name, *entity);
        return entities;
    }

    static int git(const QTemporaryDir& folder, const QString& arguments)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString& name : environment.keys().filter(QRegularExpression("^GIT_")))
            environment.remove(name);
        environment.insert("GIT_CONFIG_NOSYSTEM", "1");
        environment.insert("GIT_CONFIG_GLOBAL", folder.filePath("no-config"));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder.path());
        process.start("git", QProcess::splitCommand("-c user.name=T -c user.email=t@example.org " +
                                                    arguments));
        if (!process.waitForFinished(-1) || process.exitCode() > 1)
            throw Error("git " + arguments + ": " + process.readAllStandardError());
        return process.exitCode();
    }

    static Merged merge(const Project& base, const Edit& ours, const Edit& theirs,
                        const QString& style = "merge")
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("p.mapwright");
        saveProject(base, path);
        for (const char* command : {"init -b ours", "add .", "commit -m base", "branch theirs"})
            git(folder, command);
        for (const auto& [branch, edit] : {std::pair("theirs", theirs), std::pair("ours", ours)}) {
            git(folder, QString("checkout ") + branch);
            Project project = openProject(path);
            edit(project);
            saveProject(project, path);
            git(folder, QString("commit -am ") + branch);
        }
        Merged merged{git(folder, "-c merge.conflictStyle=" + style + " merge -m m theirs") != 0,
                      readFile(path)};
        const QRegularExpression markers("^(<{7}|={7}|>{7}).*\n",
                                         QRegularExpression::MultilineOption);
        const QRegularExpression ancestor("^\\|{7}(.*\n)*?={7}\n",
                                          QRegularExpression::MultilineOption);
        const QString bothSides = QString::fromUtf8(merged.text).remove(ancestor).remove(markers);
        merged.project = readProject(bothSides.toUtf8(), folder.path(), &merged.warnings);
        return merged;
    }

private slots:
    void movingDifferentLevelsMerges()
    {
        Project base = generatedProject();
        base.world.places = {{1, {}}, {base.addLevel(base.levels.first()), {{384, 0}}}};
        const Merged merged = merge(
            base,
            [](Project& project) {
                project.world.places[1].position = {0, 32};
            },
            [](Project& project) { project.world.places[2].depth = 1; });
        QVERIFY(!merged.hadConflict);
        QCOMPARE(merged.project.world.places,
                 (QMap<int, Place>{{1, {{0, 32}}}, {2, {{384, 0}, 1}}}));
    }

    void levelsAddedOnBothSidesKeepTheirPlacesAndLinks()
    {
        Project base = generatedProject();
        base.levels.first().ids.spreadsIds = false;
        base.world = {{{1, {}}}, {{{.level = 1, .side = 0}, {.level = 1, .side = 2}}}};
        const auto addCave = [](const QString& name, int x) {
            return [=](Project& project) {
                const int id = project.addLevel(Level::blank(name, {4, 4}, "cave"));
                project.world.places[id] = {{x * 100, 0}};
                project.world.links.append({{.level = 1, .object = add(project, name, {x, 5}).id},
                                            {.level = id, .cell = QPoint(1, 1)}});
            };
        };
        const Merged merged = merge(base, addCave("ours", 5), addCave("theirs", 9), "diff3");
        QCOMPARE(merged.project.world.links.size(), 3);
        for (const WorldLink& link : merged.project.world.links.mid(1)) {
            const MapObject entity =
                entitiesByName(merged).value(merged.project.level(link.to.level)->name);
            QCOMPARE(link.from.object, entity.id);
            QCOMPARE(merged.project.world.places[link.to.level].position.x(),
                     entity.cell().x() * 100);
        }
    }

    void theFirstEntitiesOfALayerMerge_data()
    {
        QTest::addColumn<QPoint>("place");
        QTest::newRow("far away") << QPoint(20, 12);
        QTest::newRow("in the same row") << QPoint(17, 5);
        QTest::newRow("next to it") << QPoint(6, 5);
        QTest::newRow("below it") << QPoint(5, 6);
    }

    void theFirstEntitiesOfALayerMerge()
    {
        QFETCH(const QPoint, place);
        int ourId = 0;
        int theirId = 0;
        const Merged merged = merge(
            generatedProject(),
            [&](Project& project) {
                ourId = add(project, "ours", {5, 5}).id;
            },
            [&](Project& project) { theirId = add(project, "theirs", place).id; });
        QVERIFY(!merged.hadConflict);
        QCOMPARE(merged.warnings, QStringList());
        QCOMPARE(entitiesByName(merged).value("ours").id, ourId);
        QCOMPARE(entitiesByName(merged).value("theirs").id, theirId);
        QCOMPARE(entitiesByName(merged).value("theirs").cell(), place);
    }

    void referencesStayRight_data()
    {
        QTest::addColumn<bool>("spreadsIds");
        QTest::newRow("generated level") << true;
        QTest::newRow("level that counts as Tiled does") << false;
    }

    void referencesStayRight()
    {
        QFETCH(const bool, spreadsIds);
        Project base = generatedProject();
        base.levels.first().ids.spreadsIds = spreadsIds;
        const int oldId = add(base, "old", {20, 14}).id;
        const Merged merged = merge(
            base,
            [](Project& project) {
                add(project, "our lever", {4, 4}, add(project, "our gate", {3, 4}).id);
            },
            [&](Project& project) {
                add(project, "their lever", {2, 8}, add(project, "their gate", {3, 8}).id);
                add(project, "old lever", {9, 9}, oldId);
            });
        QVERIFY(!merged.hadConflict);
        QCOMPARE(merged.warnings.size(), spreadsIds ? 0 : 2);
        const auto entities = entitiesByName(merged);
        const auto targetOf = [&](const QString& name) {
            return entities.value(name).properties.value(0).value.toInt();
        };
        QCOMPARE(targetOf("our lever"), entities.value("our gate").id);
        QCOMPARE(targetOf("their lever"), entities.value("their gate").id);
        QCOMPARE(targetOf("old lever"), oldId);
        QVERIFY(targetOf("our lever") != targetOf("their lever"));
    }

    void editsAndDeletionsOfGeneratedEntitiesMerge()
    {
        const auto work = [](int named, int deleted, const QString& name) {
            return [=](Project& project) {
                Level& level = project.levels.first();
                objectToEdit(level, monster(project, named)).name = name;
                // The object's id stays used, and the file must record this too.
                objectToEdit(level, monster(project, deleted)).name = "doomed";
                deleteObjects(project.legend, level, {monster(project, deleted)});
            };
        };
        const Merged merged = merge(generatedProject(), work(1, 3, "ours"), work(2, 4, "theirs"));
        QVERIFY(!merged.hadConflict);
        QCOMPARE(merged.warnings, QStringList());
        const auto entities = entitiesByName(merged);
        QCOMPARE(entities.size(), 6);
        QCOMPARE(entities.value("ours").origin, "monster@1,1");
        QCOMPARE(entities.value("theirs").origin, "monster@2,1");
    }

    void paintLocksAndTilesInNeighbouringRowsMerge()
    {
        Project base = generatedProject();
        const int tiles = addLayer(base.levels.first(), Layer::Kind::Tile, 0);
        const auto work = [&](int y) {
            return [=](Project& project) {
                Level& level = project.levels.first();
                paint(project, {2, y, 5, 1}, u"water");
                level.locks.set({y, y}, 1);
                level.content<TileLayer>(tiles)->tiles.set({y, y}, TileRef(1, y));
            };
        };
        const Merged merged = merge(base, work(14), work(15));
        QVERIFY(!merged.hadConflict);
        work(14)(base);
        work(15)(base);
        QCOMPARE(merged.project, base);
    }

    void anEntityStaysOnItsLayerWhenTheOtherSideAddsLayersAndLevels()
    {
        const Merged merged = merge(
            generatedProject(),
            [](Project& project) {
                project.addLevel(project.levels.first());
                addLayer(project.levels.first(), Layer::Kind::Object, 0);
                add(project, "ours", {1, 3});
            },
            [](Project& project) {
                add(project, "theirs", {9, 9});
            });
        QVERIFY(!merged.hadConflict);
        const Level& level = merged.level();
        QCOMPARE(level.content<ObjectLayer>(level.baseLayers.entities)->paint.size(), 2);
    }

    void bothSidesOfOneRowAreLaidOverEachOther()
    {
        const Merged merged = merge(
            generatedProject(),
            [](Project& project) {
                paint(project, {0, 3, 3, 1}, u"water");
            },
            [](Project& project) {
                paint(project, {2, 3, 3, 1}, u"wall");
            });
        QVERIFY(merged.hadConflict);
        QVERIFY(rowsOf(merged.level()).split('/').value(3).startsWith("~~###."));
        QCOMPARE(merged.warnings.size(), 1);
        VERIFY_CONTAINS(merged.warnings.first(), "x = 2");
    }

    void bothEditsOfOneEntityAreKept()
    {
        const auto naming = [](const QString& name) {
            return [=](Project& project) {
                objectToEdit(project.levels.first(), monster(project, 1)).name = name;
            };
        };
        const Merged merged = merge(generatedProject(), naming("ours"), naming("theirs"));
        QVERIFY(merged.hadConflict);
        const auto entities = entitiesByName(merged);
        QCOMPARE(entities.size(), 9);
        QVERIFY(entities.value("ours").id != entities.value("theirs").id);
        VERIFY_CONTAINS(merged.warnings.value(0), "monster@1,1 has two edited versions");
    }

    void bothNewLayersAreKept_data()
    {
        QTest::addColumn<int>("theirKind");
        QTest::addColumn<int>("layerCount");
        QTest::newRow("of two kinds") << int(Layer::Kind::Tile) << 4;
        QTest::newRow("of one kind, which become one") << int(Layer::Kind::Object) << 3;
    }

    void bothNewLayersAreKept()
    {
        QFETCH(const int, theirKind);
        const auto adding = [](Layer::Kind kind, int x) {
            return [=](Project& project) {
                Level& level = project.levels.first();
                const int id = addLayer(level, kind, 0);
                if (kind == Layer::Kind::Object)
                    addObject(project.legend, level, id, MapObject::entity("town", {x, 5}));
            };
        };
        const Merged merged = merge(generatedProject(), adding(Layer::Kind::Object, 3),
                                    adding(Layer::Kind(theirKind), 9));
        QTEST(int(merged.level().layers.size()), "layerCount");
        QCOMPARE(entitiesByName(merged).size(), theirKind == int(Layer::Kind::Object) ? 10 : 9);
        QVERIFY(merged.level().layers.back().id != merged.level().layers.rbegin()[1].id);
    }

    void bothNewLevelsAreKeptFromAWholeConflict()
    {
        const auto adding = [](const QString& name, int side) {
            return [=](Project& project) {
                project.addLevel(Level::blank(name, {side, side}, "cave"));
            };
        };
        const Merged merged =
            merge(generatedProject(), adding("ours", 5), adding("theirs", 9), "diff3");
        QCOMPARE(merged.project.levels.size(), 3);
        QCOMPARE(merged.project.level(2)->name, "ours");
        QCOMPARE(merged.project.level(3)->name, "theirs");
    }

    void bothNewTerrainsAndEntityTypesAreKept()
    {
        const auto adding = [](const QString& terrain, const QString& type, int y) {
            return [=](Project& project) {
                paintTerrain(project.legend, project.levels.first().baseTerrain(),
                             QRect(0, y, 1, 1), addTerrain(project.legend, terrain));
                addEntityType(project.legend, type);
                const TerrainId ground = project.legend.terrains.last().id;
                addTerrain(project.legend, type == "Imp" ? "Ash" : "Palm");
                project.legend.terrains.last().ground = ground;
            };
        };
        const Merged merged =
            merge(generatedProject(), adding("Lava", "Imp", 4), adding("Dune", "Worm", 5));
        const Legend& legend = merged.project.legend;
        QCOMPARE(legend.terrain(merged.level().terrainAt({0, 4}).ground)->name, "Lava");
        QCOMPARE(legend.terrain(merged.level().terrainAt({0, 5}).ground)->name, "Dune");
        QCOMPARE(
            legend.terrain(findBy(legend.terrains, &Terrain::name, QString("Palm"))->ground)->name,
            "Dune");
        QVERIFY(legend.entityType(u"imp") && legend.entityType(u"worm"));
    }

    void conflictMarkersAreNamedInMapsToo()
    {
        const QTemporaryDir folder;
        for (const QString name : {"a.tmx", "a.tmj", "a.txt"}) {
            writeFile(folder.filePath(name), "#\n<<<<<<< HEAD\n#\n=======\n.\n>>>>>>> other\n");
            VERIFY_CONTAINS(errorOf([&] { openProject(folder.filePath(name)); }),
                            "line 2: the file has an unresolved merge conflict");
        }
    }

    void conflictMarkersAreNamedWithTheirLine()
    {
        const Merged merged = merge(
            generatedProject(),
            [](Project& project) {
                add(project, "ours", {5, 5});
            },
            [](Project& project) {
                add(project, "theirs", {5, 5});
            });
        const qsizetype line = merged.text.first(merged.text.indexOf("<<<")).count('\n') + 1;
        VERIFY_CONTAINS(errorOf([&] { readProject(merged.text, {}); }),
                        QString("line %1: the file has an unresolved merge conflict").arg(line));
        QCOMPARE(entitiesByName(merged).size(), 10);
    }

    void anyDrawingOrderComesBack()
    {
        Random random(1);
        for (int round = 0; round < 20; ++round) {
            Project project = generatedProject();
            Level& level = project.levels.first();
            for (int count = 0; count < 12; ++count)
                add(project, {}, cellWithin(random, level.bounds()));
            QList<MapObject>& objects = level.baseEntities().paint;
            for (int swaps = 0; swaps < round; ++swaps)
                objects.swapItemsAt(between(random, 0, 11), between(random, 0, 11));
            objects.removeAt(between(random, 0, 11));
            QCOMPARE(readProject(writeProject(project, {}), {}), project);
        }
    }
};

MAPWRIGHT_SUITE(MergeTest)

} // namespace mapwright::test

#include "merge_test.moc"
