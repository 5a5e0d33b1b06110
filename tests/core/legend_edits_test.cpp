#include "core/edit/legend_edits.h"
#include "core/formats/project/project_json.h"
#include "core/generate/legend_changes.h"
#include "tests/core/rich_project.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class LegendEditsTest : public QObject {
    Q_OBJECT

private slots:
    void newcomersGetKeysAndCharactersOfTheirOwn()
    {
        Project project = standardProject();
        project.addLevel(levelOf("."));
        for (const char* name : {"Wall", "empty", "?!", "熔岩", "Deep water"}) {
            addTerrain(project.legend, name);
            addEntityType(project.legend, name);
        }
        QVERIFY(project.legend.terrain(u"deep_water") && project.legend.terrain(u"wall_2"));
        while (project.legend.terrains.size() < lastTerrainId)
            addTerrain(project.legend, "More");
        VERIFY_CONTAINS(errorOf([&] { addTerrain(project.legend, "More"); }), "at most");
        QVERIFY(readProject(writeProject(project, {}), {}) == project);
    }

    void removingAnythingLeavesAProjectThatReopens()
    {
        const QTemporaryDir folder;
        const Project whole = richProject(folder.path());
        const auto reopens = [](const Project& project) {
            // Prefabs are stored as text, which leaves the ground under their features to be
            // inferred.
            const QByteArray bytes = writeProject(project, {});
            const Project reopened = readProject(bytes, {});
            return reopened.levels == project.levels && writeProject(reopened, {}) == bytes;
        };
        for (const Terrain& terrain : whole.legend.terrains) {
            Project project = whole;
            removeTerrain(project, {}, terrain.id, 0);
            QVERIFY2(reopens(project), qPrintable(terrain.key));
        }
        for (const char* key : {"start", "monster", "ghost"}) {
            Project project = whole;
            removeEntityType(project, {}, key, {});
            QVERIFY2(reopens(project), key);
        }
    }

    void aReplacementTakesOverCellsAndFeatures()
    {
        Project project{.legend = Legend::standard()};
        project.addLevel(levelOf("~=T,"));
        QVERIFY(isTerrainUsed(project, {}, terrainId(u"trees")));
        QVERIFY(!isTerrainUsed(project, {}, terrainId(u"hills")));
        removeTerrain(project, {}, terrainId(u"water"), terrainId(u"wall"));
        removeTerrain(project, {}, terrainId(u"trees"), 0);
        QCOMPARE(rowsOf(project.levels[0]), "#=,,");
        QCOMPARE(project.legend.terrain(u"bridge")->ground, terrainId(u"wall"));
    }

    void theLastGroundStays()
    {
        Project project;
        const TerrainId only = addTerrain(project.legend, "Only");
        QVERIFY(!isTerrainUsed(project, {}, only));
        VERIFY_CONTAINS(errorOf([&] { removeTerrain(project, {}, only, 0); }), "at least one");
    }

    void handEditsOutlastANewKeyAndAReroll()
    {
        Project project{.legend = Legend::standard()};
        Level& level = *project.level(project.addLevel(levelOf("@MMM.")));
        const auto generated = [&](int index) {
            return ObjectRef::to(level.baseLayers.entities,
                                 level.baseEntities().base.list()[index]);
        };
        deleteObjects(project.legend, level, {generated(0)});
        deleteObjects(project.legend, level, {generated(1)});
        editObject(level, generated(2))->position = {0, 0};

        rekeyEntityType(project, {}, "start", "player");
        rekeyEntityType(project, {}, "monster", "orc");
        QCOMPARE(writeTextLevel(project.legend, level), "M..M.\n");
        level.baseEntities().base =
            readTextLevel(project.legend, ".MMM@", "rerolled").baseEntities().base;
        QCOMPARE(writeTextLevel(project.legend, level), "M..M@\n");
        QVERIFY(isEntityTypeUsed(project, {}, "orc") && !isEntityTypeUsed(project, {}, "monster"));
        VERIFY_CONTAINS(errorOf([&] { rekeyEntityType(project, {}, "orc", "town"); }),
                        "already in use");
    }
};

MAPWRIGHT_SUITE(LegendEditsTest)

} // namespace mapwright::test

#include "legend_edits_test.moc"
