#include "core/formats/files.h"
#include "core/generate/legend_changes.h"
#include "core/generate/toolkit/placeable_prefabs.h"
#include "core/prefabs/capture.h"
#include "core/prefabs/prefab_edits.h"
#include "core/prefabs/prefab_level.h"
#include "core/prefabs/prefab_problems.h"
#include "core/prefabs/sockets.h"
#include "core/storage/built_in_prefabs.h"
#include "core/storage/prefab_import.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace mapwright::test {

namespace {

using Kind = PrefabProblem::Kind;

constexpr QPoint facingUp{0, -1};
constexpr QPoint facingRight{1, 0};
constexpr QPoint facingDown{0, 1};
constexpr QPoint facingLeft{-1, 0};

Prefab prefabOfRows(const QByteArray& rows)
{
    const Level level = levelOf(rows);
    return capturePrefab(Legend::standard(), level, level.bounds(), "Mine");
}

/// Applies to the project's last prefab.
QList<Kind> problemKindsIn(const Project& project)
{
    QList<Kind> kinds;
    for (const PrefabProblem& problem : prefabProblems(project, int(project.prefabs.size()) - 1))
        kinds.append(problem.kind);
    return kinds;
}

QList<Kind> problemKindsOf(const Prefab& prefab)
{
    Project project = standardProject();
    addPrefab(project, prefab);
    return problemKindsIn(project);
}

} // namespace

class PrefabEditingTest : public QObject {
    Q_OBJECT

private slots:
    void builtInPrefabsHaveNoProblemsAndSurviveEditingAsALevel()
    {
        const Project project = standardProject();
        for (int index = 0; const Prefab& prefab : project.prefabs) {
            QCOMPARE(prefabProblems(project, index++).value(0).message, "");
            Prefab again = prefab;
            copyLevelToPrefab(again, project.legend, prefabAsLevel(prefab, "dungeon"));
            QVERIFY(again == prefab);
            QVERIFY(builtInPrefab(project.legend, prefab.name) == prefab);
        }
        QVERIFY(placeable(project.prefabs) == project.prefabs);
    }

    void socketsAreGuessedFromDoorsAndGaps()
    {
        const QList<Socket> expected{
            {{2, 0}, facingUp, 2}, {{5, 2}, facingRight}, {{1, 4}, facingDown}};
        QVERIFY(prefabOfRows("##++##/#..+.#/#....+/+#...#/#.####").sockets == expected.first(2));
        QVERIFY(prefabOfRows("##++##/#....#/#....+/#....#/#.####").sockets == expected);
        QVERIFY(prefabOfRows(".../.../...").sockets.isEmpty());
    }

    void aCaptureTakesOnlyTheSelectionAndDropsItsEmptyRim()
    {
        const Level level = levelOf("     / #M$ / ~.. ");
        const Prefab prefab = capturePrefab(Legend::standard(), level,
                                            QRegion(0, 0, 5, 3) - QRegion(3, 1, 1, 1), "a");
        QCOMPARE(rowsOf(prefabAsLevel(prefab, "cave")), "#M /~..");
        VERIFY_CONTAINS(errorOf([&] { capturePrefab(Legend(), level, QRect(0, 0, 5, 1), "a"); }),
                        "nothing");
        const Level large = Level::blank("large", {300, 2}, "cave");
        VERIFY_CONTAINS(errorOf([&] { capturePrefab(Legend(), large, large.bounds(), "a"); }),
                        "256");
    }

    void aTiledMapBecomesWallsFloorAndDoors()
    {
        const QTemporaryDir folder;
        writeFile(
            folder.filePath("vault.tmx"),
            "<map orientation='orthogonal' width='4' height='3' tilewidth='8' tileheight='8'>"
            "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8' tilecount='2' columns='2'>"
            "<image source='t.png' width='16' height='8'/></tileset>"
            "<layer id='1' name='Ground' width='4' height='3'><data encoding='csv'>"
            "0,0,0,0,0,1,1,0,0,0,0,0</data></layer>"
            "<layer id='2' name='Walls' width='4' height='3'><data encoding='csv'>"
            "2,2,2,2,2,0,0,2,2,2,2,0</data></layer><objectgroup id='3'>"
            "<object id='1' type='Door' x='0' y='8' width='8' height='8'/>"
            "<object id='2' type='monster' x='20' y='12'><point/></object>"
            "</objectgroup></map>");
        QStringList warnings;
        Project project =
            withMapForPrefab(standardProject(), folder.filePath("vault.tmx"), warnings);
        Level& map = project.levels.first();
        QCOMPARE(map.name, "vault");
        QVERIFY(needsBlockingForPrefab(map));
        map.rules.blocking.layers = {map.layers[1].id};
        const Prefab prefab = capturePrefab(project.legend, map, map.bounds(), map.name);
        QCOMPARE(rowsOf(prefabAsLevel(prefab, "cave")), "####/+.M#/### ");
        QVERIFY((prefab.sockets == QList<Socket>{{{0, 1}, facingLeft}}));
    }

    void eachFlawIsFound()
    {
        Prefab prefab = prefabOfRows("######/+..#.#/#..###/######");
        QCOMPARE(problemKindsOf(prefab), QList<Kind>());
        const auto with = [&](const Socket& socket) {
            Prefab changed = prefab;
            changed.sockets.append(socket);
            return problemKindsOf(changed);
        };
        QCOMPARE(with({{1, 1}, facingUp}), QList{Kind::OffOutline});
        QCOMPARE(with({{1, 0}, facingDown}), QList{Kind::OffOutline});
        QCOMPARE(with({{4, 0}, facingUp}), QList{Kind::CutOff});
        QCOMPARE(with({{0, 0}, facingUp}), QList{Kind::CutOff});
        // A second copy of the room could join here, until only one is allowed.
        QCOMPARE(with({{1, 0}, facingUp, 2}), QList<Kind>());
        prefab.maxCount = 1;
        QCOMPARE(with({{1, 0}, facingUp, 2}), QList{Kind::Unmatched});
        QCOMPARE(with({{1, 0}, facingUp, 1, "boss"}), QList{Kind::Unmatched});
        prefab.role = Prefab::Role::Corridor;
        prefab.weight = 0;
        prefab.entities.append(MapObject::entity("monster", {9, 9}));
        QCOMPARE(problemKindsOf(prefab),
                 (QList{Kind::TooFewSockets, Kind::NeverPicked, Kind::EntityOutside}));
    }

    void matchingAgreesWithTurningBothPrefabs()
    {
        Random random(5);
        const auto facings = [](const Prefab& prefab) {
            QList<QPoint> all;
            for (const int quarters : prefab.turns) {
                for (const bool mirrored : {false, prefab.mirrors})
                    all.append(prefab.turned(quarters, mirrored).sockets.first().facing);
            }
            return all;
        };
        const Prefab room = prefabOfRows("###/+.#/###");
        for (int round = 0; round < 200; ++round) {
            Project project{Legend::standard()};
            for (int count = 0; count < 2; ++count) {
                Prefab prefab = room.turned(between(random, 0, 3), false);
                prefab.turns = {between(random, 0, 3)};
                prefab.mirrors = between(random, 0, 1) == 1;
                addPrefab(project, prefab);
            }
            const bool canMeet =
                std::ranges::any_of(facings(project.prefabs[0]), [&](QPoint facing) {
                    return facings(project.prefabs[1]).contains(-facing);
                });
            QCOMPARE(problemKindsIn(project).isEmpty(), canMeet);
        }
    }

    void aGeneratorGetsOnlyWhatIsSound()
    {
        const Prefab sound = prefabOfRows("###/+M#/###");
        Prefab rough = sound;
        resizePrefab(rough, {-2, -1, 9, 9});
        rough.sockets.append({{8, 8}, facingDown, 40});
        rough.entities.append(MapObject::entity("treasure", {0, 0}));
        Prefab empty = sound;
        QVERIFY(resizingCutsPrefab(empty, {5, 5, 2, 2}));
        resizePrefab(empty, {5, 5, 2, 2});
        QVERIFY(placeable({rough, empty}) == QList{sound});
    }

    void whateverIsDrawnIsSaved()
    {
        Random random(9);
        Project project = standardProject();
        project.addLevel(levelOf(".."));
        const QList<Terrain>& terrains = project.legend.terrains;
        for (int round = 0; round < 40; ++round) {
            Prefab prefab{.name = "Room", .cells = Raster<Cell>(sizeUpTo(random, 5))};
            for (int stroke = 0; stroke < round; ++stroke) {
                Cell& cell = prefab.cells[cellWithin(random, prefab.cells.bounds())];
                cell = project.legend.placed(terrains[random.below(terrains.size())].id, cell);
            }
            for (int count = 0; count < round % 3; ++count) {
                MapObject entity =
                    MapObject::entity("monster", cellWithin(random, prefab.cells.bounds()));
                if (round % 2 == 0)
                    entity.properties = {{"health", Property::Type::Int, round}};
                prefab.entities = forPrefab(prefab.entities + QList{entity});
            }
            prefab.sockets = {{cellWithin(random, prefab.cells.bounds()), facingLeft, 2, "tag"}};
            addPrefab(project, prefab);
        }
        const QTemporaryDir folder;
        saveProject(project, folder.filePath("a.mapwright"));
        QVERIFY(openProject(folder.filePath("a.mapwright")).prefabs == project.prefabs);
    }

    void builtInPrefabsComeBackInTheProjectsOwnTerrains()
    {
        Project project = standardProject();
        const qsizetype count = project.prefabs.size();
        project.prefabs.resize(1);
        project.prefabs.first().weight = 77;
        removeTerrain(project, {}, terrainId(u"water"), terrainId(u"wall"));
        restoreBuiltInPrefabs(project);
        QCOMPARE(project.prefabs.size(), count);
        QCOMPARE(project.prefabs.first().weight, 77);
        for (const Prefab& prefab : std::as_const(project.prefabs)) {
            for (const Cell cell : prefab.cells.values())
                QVERIFY(cell.isEmpty() || project.legend.terrain(cell.ground));
        }
    }
};

MAPWRIGHT_SUITE(PrefabEditingTest)

} // namespace mapwright::test

#include "prefab_editing_test.moc"
