#include "core/formats/document/folder_rules.h"
#include "core/formats/files.h"
#include "core/formats/project/preset_files.h"
#include "core/generate/room_graph_edits.h"
#include "core/generate/script_steps.h"
#include "tests/cli/workspace.h"
#include "tests/core/tiled_fixtures.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>

namespace mapwright::test {

/// Format 2 is fixed: see docs/formats.md. A reader and a writer with the same mistake in a key
/// would still save the same bytes, so the tests also say what the files mean.
class FrozenFormatTest : public QObject {
    Q_OBJECT

    Workspace m_here;
    Project m_project;

    static constexpr quint64 lastSeed = std::numeric_limits<quint64>::max();

    Outcome runScript(const QString& name, const QString& arguments) const
    {
        return m_here.run(projectFolder().filePath("scripts/" + name), arguments);
    }

    static Conventions expectedConventions()
    {
        using enum SideKind;
        return {.blockingLayers = {"screen"},
                .blockingTiles = {{"sheet", {4, 10}}},
                .blockingProperties = {"solid", "kind=lava"},
                .shapesBlock = true,
                .emptyCell = Conventions::EmptyCell::Blocked,
                .entities = {{"warp", "exit"}},
                .goal = Goal::Connected,
                .symbols = {{"T", "wall"}},
                .warps = {.level = "map", .entity = "door", .x = "toX", .y = "toY"},
                .kinds = {{Air, {.tiles = {{"sheet", {3}}}}},
                          {Solid, {.layers = {"rock"}}},
                          {Platform, {.properties = {"one_way"}}},
                          {Ladder, {.classes = {"rope"}}},
                          {Water, {.layers = {"sea"}}},
                          {Deadly, {.properties = {"kind=acid"}}}},
                .movement =
                    Movement{.view = View::Side,
                             .side = {.jumpHeight = 4,
                                      .jumpLength = 5,
                                      .characterHeight = 2,
                                      .highJump = ExtraMove{"boots", 6},
                                      .doubleJump = ExtraMove{{}, 2},
                                      .dash = ExtraMove{"cape", 3},
                                      .swimItem = "fins",
                                      .physics = JumpPhysics{
                                          .gravity = 800, .jumpSpeed = 330, .runSpeed = 112.5}}}};
    }

private slots:
    void initTestCase()
    {
        copyOwnMaps(m_here.folder());
        copyFolder(projectFolder().filePath("tests/frozen"), m_here.path("frozen"));
        m_project = openProject(m_here.path("format-2.mapwright"));
    }

    /// A test that fails must not be mended by saving its file again.
    void theFilesNeverChange()
    {
        QStringList digests;
        for (const char* name :
             {"format-1.mapwright", "format-2.mapwright", "frozen/keep.dot",
              "frozen/level.mwpreset", "frozen/mapwright-rules.json", "frozen/town/town.tmx",
              "frozen/town/town.tmx.mapwright-data", "frozen/world.mwpreset"})
            digests << QCryptographicHash::hash(m_here.read(name).replace('\r', ""),
                                                QCryptographicHash::Sha1)
                           .toHex()
                           .first(8);
        QCOMPARE(digests.join(u' '),
                 "e5472c16 796cb2f9 fa2708cf 6b06787a dc617c7a 65c2a8ca b20e9e66 6e42522f");
    }

    void theFilesUseEveryKeyAndWordOfTheSchema()
    {
        const QString others = " frozen/level.mwpreset frozen/world.mwpreset "
                               "frozen/mapwright-rules.json frozen/town/town.tmx.mapwright-data";
        VERIFY_DONE(runScript("check_schema.py", "--complete format-2.mapwright" + others));
        m_here.write("less.mapwright",
                     m_here.read("format-2.mapwright").replace("hard-light", "add"));
        VERIFY_CONTAINS(runScript("check_schema.py", "--complete less.mapwright" + others).messages,
                        "blendMode: hard-light");
    }

    void theReaderHasTheKeysWordsAndDefaultsOfTheSchema()
    {
        VERIFY_DONE(runScript("probe_reader.py", "\"" MAPWRIGHT_CLI "\" format-2.mapwright"));
    }

    void theFilesAreSavedAsTheyAre()
    {
        saveProject(m_project, m_here.path("again.mapwright"));
        QCOMPARE(m_here.read("again.mapwright"), m_here.read("format-2.mapwright"));
        const auto jsonOf = [](const QByteArray& bytes) { return QJsonDocument::fromJson(bytes); };
        for (const char* name : {"frozen/level.mwpreset", "frozen/world.mwpreset"}) {
            savePreset(openPreset(m_here.path(name)), m_here.path("again.mwpreset"));
            QCOMPARE(jsonOf(m_here.read("again.mwpreset")), jsonOf(m_here.read(name)));
        }
        QCOMPARE(jsonOf(folderRulesFile(expectedConventions())),
                 jsonOf(m_here.read("frozen/mapwright-rules.json")));
        saveRoomGraph(openRoomGraph(m_here.path("frozen/keep.dot")), m_here.path("again.dot"));
        QCOMPARE(m_here.read("again.dot"), m_here.read("frozen/keep.dot"));
    }

    /// Format 1 has its own tests of meaning, and its fixture is a part of this one.
    void whatFormat1HadMeansTheSame()
    {
        const Project old = openProject(m_here.path("format-1.mapwright"));
        QCOMPARE(*m_project.tileset(32), *old.tileset(32));
        QCOMPARE(*m_project.tileset(33), *old.tileset(33));
        auto looks = old.theme("own")->looks;
        looks[2].symmetry = {true, true, true};
        QCOMPARE(m_project.theme("own")->looks, looks);
        QCOMPARE(m_project.prefabs[0].sockets, old.prefabs[0].sockets);
        for (qsizetype index = 0; index < old.levels.size(); ++index) {
            const Level& level = m_project.levels[index];
            QCOMPARE(level.grid, old.levels[index].grid);
            QCOMPARE(level.locks, old.levels[index].locks);
            QCOMPARE(level.properties, old.levels[index].properties);
            QCOMPARE(level.rules.movement, old.levels[index].rules.movement);
            forEachLayer(old.levels[index].layers, [&](const Layer& layer) {
                if (!layer.as<ObjectLayer>())
                    QCOMPARE(*level.layer(layer.id), layer);
            });
        }
    }

    void theLegend()
    {
        const Legend& legend = m_project.legend;
        const Terrain& gate = *legend.terrain(u"gate");
        QVERIFY(gate.role == Terrain::Role::Door && gate.side == SideKind::Platform);
        QCOMPARE(legend.terrain(u"lava")->fields, (Properties{{"damage", Property::Type::Int, 5}}));
        QCOMPARE(legend.entityType(u"key")->itemRules().gives, QStringList{"key_green"});
        QCOMPARE(legend.entityType(u"lever")->role, EntityType::Role::Lever);
        const EntityType& bench = *legend.entityType(u"bench");
        QVERIFY(bench.isProp && bench.blocks && bench.size == QSizeF(2, 1));
        QCOMPARE(bench.scene, "res://props/bench.tscn");
        QCOMPARE(legend.levelFields[0].range, (Property::Range{1, 9}));
        QCOMPARE(legend.levelFields[2].value, QPointF(1.5, 2));
        QCOMPARE(legend.levelFields[4].newItem.at(0).value, 1);
        const PropertyType& ways = *legend.propertyType(u"Ways");
        QVERIFY(!ways.isClass && ways.isFlags && ways.storesNumber);
        QCOMPARE(ways.values, QStringList({"north", "south"}));
        QCOMPARE(legend.propertyType(u"Monster")->uses, QStringList({"property", "object"}));
    }

    void theRulesOfATheme()
    {
        const RuleNoise noise{.seed = 4, .scale = 0.1, .octaves = 3, .threshold = 0.25};
        const PatternRule marks{
            .id = 2,
            .name = "Marks",
            .isEnabled = false,
            .conditions = {{{0, 0}, "@hot", false}, {{0, -1}, "wall", true}},
            .outside = "wall",
            .symmetry = {true, true, true},
            .stamps = {RuleStamp{.tiles = {{TileRef(32, 1), {}}, {TileRef(32, 2), {8, 0}}},
                                 .hidesCell = true}},
            .chance = 0.5,
            .spacing = {2, 3},
            .phase = {1, 0},
            .checker = PatternRule::Checker::Rows,
            .noise = noise,
            .offset = {0, 2},
            .minJitter = {-1, 0},
            .maxJitter = {1, 1},
            .opacity = 0.75,
            .stopsOnMatch = false};
        const RuleGroup soot{
            .id = 1,
            .name = "Soot",
            .isEnabled = false,
            .isOptional = true,
            .biomes = {"angry"},
            .needsAllBiomes = true,
            .rules = {marks, PatternRule{.id = 3, .checker = PatternRule::Checker::Columns}}};
        const Theme& theme = *m_project.theme("own");
        QCOMPARE(theme.ruleLayers.at(0), (RuleLayer{.layer = "paths",
                                                    .cellSize = {8, 8},
                                                    .offset = {1, 0},
                                                    .opacity = 0.5,
                                                    .biomeField = "mood",
                                                    .groups = {soot}}));
        QCOMPARE(theme.terrainGroups.at(0), (TerrainGroup{"hot", {"lava", "floor"}, noise}));
        QCOMPARE(
            *m_project.levels[0].content<AutoLayer>(9),
            (AutoLayer{
                .source = 1, .ruleLayer = "paths", .seed = -7, .blockedBy = 5, .tileset = 32}));
    }

    void theHandWorkAndTheHistory()
    {
        const Level& level = m_project.levels[0];
        QCOMPARE(QString::fromUtf8(writeTextLevel(m_project.legend, level)),
                 "########\n#@.#...#\n#.g溶溶.>#\n#.🌿.&🌿 #\n########\n");
        QList<int> order;
        for (const MapObject& object : level.content<ObjectLayer>(3)->paint)
            order.append(object.id);
        QCOMPARE(order, (QList{4, 3, 5, 6, 7, 8, 9}));
        QCOMPARE(level.ids.nextObjectId, 20);
        QCOMPARE(level.rules.intended.at(0),
                 (IntendedProblem{ProblemKind::CutOffRegion, QPoint(6, 2), lastSeed, 56}));
        QCOMPARE(level.generation.favouriteSeeds, (QList<quint64>{7, lastSeed}));

        const RunRecord& run = level.generation.history.runs.at(0);
        const HandWork& work = run.handWork.at(1);
        QVERIFY(run.seed == lastSeed && run.layout == 56 && work.otherEdits == 78);
        QVERIFY(work.isTerrainLayerLocked && work.isEntityLayerLocked);
        QCOMPARE(work.locks.usedBounds(), QRect(0, 0, 3, 2));
        QCOMPARE(work.paint.usedBounds(), QRect(3, 1, 1, 1));
        QCOMPARE(work.background.usedBounds(), QRect(2, 1, 2, 1));
        QCOMPARE(work.objects.at(0).type, "treasure");
        QVERIFY(run.stages.at(1).handWork == 1 && run.stages.at(1).result == 34);
        const Retouch& repair = level.recipe.retouches.at(1);
        QCOMPARE(level.recipe.retouches.at(0).seed, 5U);
        QVERIFY(repair.isMove);
        QCOMPARE(repair.repair, run.stages.at(1).adjustments.at(0));
        QCOMPARE(repair.repair->added.at(0).cell(), QPoint(2, 3));
        QCOMPARE(repair.repair->moved.at(0).cell(), QPoint(5, 1));
        QCOMPARE(repair.repair->removed.at(0).cell(), QPoint(6, 3));
    }

    void aScriptsDeclarations()
    {
        const Step& step = m_project.levels[0].recipe.steps.at(2);
        QCOMPARE(step.generator, m_here.path("tower.lua"));
        const GeneratorInfo& info = scriptOf(step)->entry.info;
        QVERIFY(info.needsSideView && info.defaultSize == QSize(28, 48) && info.theme == "mine");
        QCOMPARE(info.parameters.at(0),
                 Parameter::integer("floors", 3, 1, 9, "Floors", "How many."));
        using enum Parameter::Type;
        QList<Parameter::Type> types;
        for (const Parameter& parameter : info.parameters)
            types.append(parameter.type);
        QCOMPARE(types, (QList{Integer, Share, Flag, Choice, Terrain, Entity, Text}));
    }

    void theWorld()
    {
        const World& world = m_project.world;
        QCOMPARE(world.places.value(3), (Place{{128, -16}, -1}));
        QCOMPARE(world.links.value(0),
                 (WorldLink{{.level = 1, .object = 2}, {.level = 3, .cell = QPoint(1, 0)}, false}));
        QCOMPARE(world.links.value(3),
                 (WorldLink{{.level = 1, .side = 1}, {.level = 3, .side = 3}, true}));
        QCOMPARE(std::pair(world.startLevel, world.exitLevel), std::pair(1, 3));
        QCOMPARE(world.apart.value(0), (LevelPair{1, 3}));
    }

    void theExportSettings()
    {
        using enum ExportSettings::Preset;
        QCOMPARE(m_project.levels[0].exportSettings,
                 (ExportSettings{.path = m_here.path("out/cavern.tmj"),
                                 .encoding = Encoding::Zstd,
                                 .scale = 2.5,
                                 .preset = Godot,
                                 .tilesets = ExportSettings::Tilesets::External,
                                 .collision = ExportSettings::Collision::Rectangles,
                                 .copiesImages = true,
                                 .extrusion = 2,
                                 .omittedLayers = {"rooms"},
                                 .command = "love {folder}"}));
        QList<ExportSettings::Preset> presets;
        for (const Level& level : std::as_const(m_project.levels))
            presets.append(level.exportSettings.preset);
        QCOMPARE(presets, (QList{Godot, LibGdx, Phaser, Unity, Tiled, Excalibur, MelonJs, Love}));
    }

    void thePrefabs()
    {
        const Prefab& hall = m_project.prefabs.at(0);
        QVERIFY(hall.minCount == 1 && hall.maxCount == 2 && hall.weight == 3 && !hall.mirrors);
        QCOMPARE(hall.rule, (PlacementRule{.isFarthest = true, .minDepth = 2, .maxDepth = 6}));
        QCOMPARE(hall.tiles[QPoint(2, 1)], TileRef(32, 1, TileRef::Horizontal));
        QVERIFY(m_project.prefabs.at(1).isSideView());
        QCOMPARE(m_project.prefabs.at(1).randomParts.at(0), (RandomPart{QRegion(1, 1, 1, 1), 30}));
    }

    void theConventionsOfALevelAndOfAFolder()
    {
        QCOMPARE(m_project.levels[2].rules.conventions, expectedConventions());
        QCOMPARE(readFolderRules(m_here.path("frozen/a.tmx")), expectedConventions());
    }

    void thePresets()
    {
        const Preset forge = openPreset(m_here.path("frozen/level.mwpreset"));
        QVERIFY(forge.name == "Forge" && forge.description == "Hot halls." && forge.theme == "ash");
        QVERIFY(forge.size == QSize(40, 24) && forge.recipe.seed == lastSeed);
        QCOMPARE(forge.movement,
                 (Movement{.view = View::Side, .side = {.jumpHeight = 4, .jumpLength = 5}}));
        QCOMPARE(
            forge.recipe.steps.at(0),
            (Step{
                .id = "cave", .generator = "cave", .parameters = {{"fill", 42}}, .variation = 9}));
        QCOMPARE(forge.recipe.retouches.at(0), m_project.levels[0].recipe.retouches.at(0));
        QCOMPARE(*forge.own.legend.entityType(u"bench"), *m_project.legend.entityType(u"bench"));
        QCOMPARE(forge.own.prefabs.at(0), m_project.prefabs.at(2));
        QCOMPARE(forge.own.theme("ash")->looks.at(0).tiles[0].at(0).tile, TileRef(32, 0));

        const Preset mine = openPreset(m_here.path("frozen/world.mwpreset"));
        QVERIFY(mine.levels.at(1).name == "Shaft" &&
                mine.levels.at(1).rules.movement == forge.movement);
        QCOMPARE(mine.world.places.value(2), (Place{{0, 0}, -1}));
        QCOMPARE(mine.world.links.value(0),
                 (WorldLink{{.level = 1, .name = "Down"}, {.level = 2, .name = "Up"}, false}));
    }

    void aMapsDataFile()
    {
        const Project project = openProject(m_here.path("frozen/town/town.tmx"));
        const Level& level = project.levels.first();
        QVERIFY(level.recipe.seed == 7 && level.rules.goal == Goal::Connected);
        QCOMPARE(level.locks.usedBounds(), QRect(0, 1, 1, 1));
        QCOMPARE(level.exportSettings.path, m_here.path("frozen/town/out/town.tmj"));
        const MapObject& seat = level.content<ObjectLayer>(2)->paint.at(0);
        QVERIFY(seat.isEntity() && project.legend.entityType(seat.type)->blocks);
        QCOMPARE(seat.properties.at(0).value, QPointF(-0.5, 0.5));

        // The recipe drew two walls, and the second has since been changed in the map.
        const FilledLayer& filled = level.fill->layers.at(0);
        const Grid<TileRef>& tiles = level.content<TileLayer>(1)->tiles;
        QCOMPARE(tiles.at({0, 0}), level.fill->style.tiles["wall"]);
        QCOMPARE(filled.original.at({0, 0}), level.fill->style.tiles["floor"]);
        QVERIFY(!filled.isHandWork({0, 0}, tiles.at({0, 0})));
        QVERIFY(filled.isHandWork({1, 0}, tiles.at({1, 0})));
    }

    void aRoomGraph()
    {
        using enum RoomGraph::Role;
        const RoomGraph expected{.rooms = {{.name = "hall",
                                            .role = Start,
                                            .tags = {"grand", "lit"},
                                            .size = {9, 7},
                                            .pos = QPointF(0, -120.5)},
                                           {.name = "the vault",
                                            .gives = {"key_red", "small_key"},
                                            .toggles = {"lever"}},
                                           {.name = "boss",
                                            .role = Exit,
                                            .prefab = "Great hall",
                                            .entities = {{"monster", "Ogre"}, {"treasure", {}}}}},
                                 .connections = {{.from = 0, .to = 1},
                                                 {.from = 1,
                                                  .to = 2,
                                                  .isOneWay = true,
                                                  .needs = {"key_red", "!lever"},
                                                  .usesUp = {"small_key"}}}};
        QCOMPARE(openRoomGraph(m_here.path("frozen/keep.dot")), expected);
    }
};

MAPWRIGHT_SUITE(FrozenFormatTest)

} // namespace mapwright::test

#include "frozen_format_test.moc"
