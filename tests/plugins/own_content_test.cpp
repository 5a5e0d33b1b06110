#include "core/formats/files.h"
#include "core/formats/project/preset_files.h"
#include "core/movement/surface.h"
#include "core/prefabs/prefab_edits.h"
#include "core/prefabs/prefab_level.h"
#include "core/themes/level_art.h"
#include "core/themes/rule_edits.h"
#include "tests/core/rule_fixtures.h"
#include "tests/plugins/designer.h"
#include "tests/plugins/trial.h"
#include "tests/support/suite.h"

namespace mapwright::test {

namespace {

/// Returns a room with two tiles, a table and a boulder, none of them on an axis.
Prefab furnished(const RuleProject& project, Prefab::Role role)
{
    const TextMap map =
        parseTextMap(project.legend, {"#########", "#.......#", "#.π.....#", "#.......#",
                                      "#....●..#", "#.......#", "#.......#", "#########"});
    Prefab prefab{.name = role == Prefab::Role::Main ? "Main" : "Room",
                  .role = role,
                  .cells = map.cells,
                  .entities = map.entities,
                  .sockets = {{{3, 0}, {0, -1}}, {{8, 3}, {1, 0}}, {{3, 7}, {0, 1}}},
                  .tags = {"dining", "dry"},
                  .tiles = Raster<TileRef>(map.cells.bounds())};
    prefab.tiles[{1, 1}] = project.tile({1, 2});
    prefab.tiles[{1, 5}] = project.tile({3, 4}).withFlips(TileRef::Horizontal);
    return prefab;
}

void generate(Project& project)
{
    Level& level = project.levels.last();
    adoptBase(level, runRecipe(project, level, shippedGenerators()));
}

/// Gives the project its own prefabs, and a level of them. The sheet's tiles get no symmetry.
void furnish(RuleProject& project)
{
    QImage sheet(project.sheetPath());
    forEachCell(QRect(0, 0, 6, 6), [&](QPoint place) {
        sheet.setPixel(place * 16 + QPoint(3, 5), qRgb(255, 255, 255));
    });
    sheet.save(project.sheetPath());
    project.prefabs = {furnished(project, Prefab::Role::Main),
                       furnished(project, Prefab::Role::Room)};
    Level& level = project.levels[0] = Level::blank("Own", {44, 40}, "dungeon");
    level.id = 1;
    appendStep(level.recipe, shippedGenerators().require("rooms").info);
    level.recipe.steps.last().parameters["count"] = 8;
    generate(project);
}

} // namespace

/// A project's own tiles, props and prefabs, on their way through levels, files and presets.
class OwnContentTest : public QObject {
    Q_OBJECT

private slots:
    void aPrefabTurnsItsTilesAndProps()
    {
        RuleProject project(".");
        furnish(project);
        const Prefab prefab = project.prefabs.first();
        const auto tilesOf = [&](Prefab shown) {
            std::ranges::fill(shown.cells.values(), Cell());
            shown.entities.clear();
            Project alone = project.plain();
            alone.levels = {prefabAsLevel(shown, "random", {16, 16})};
            return pictureOf(alone);
        };
        const auto blockedIn = [&](const Prefab& shown) {
            const Raster<quint8> walkable =
                walkableCells(project, prefabAsLevel(shown, "random", {16, 16}));
            QImage image(walkable.size(), QImage::Format_RGB32);
            forEachCell(image.rect(), [&](QPoint at) { image.setPixel(at, walkable[at]); });
            return image;
        };
        for (int pose = 0; pose < 8; ++pose) {
            const auto posed = [&](const QImage& image) {
                return image.mirrored(pose >= 4, false)
                    .transformed(QTransform().rotate(90 * (pose % 4)));
            };
            Prefab turned = prefab.turned(pose % 4, pose >= 4);
            QCOMPARE(tilesOf(turned), posed(tilesOf(prefab)));
            QCOMPARE(blockedIn(turned), posed(blockedIn(prefab)));
            dropSidewaysProps(project.legend, turned);
            QCOMPARE(ofType(turned.entities, "table").size(), pose % 2 == 0 ? 1 : 0);
            QCOMPARE(ofType(turned.entities, "boulder").size(), 1);
        }
    }

    void roomsShowTheirPrefabsTilesAndCarryTheirTags()
    {
        RuleProject project(".");
        furnish(project);
        const Level& level = project.levels[0];
        const QImage picture = pictureOf(project);
        const QList<MapObject> rooms =
            level.content<ObjectLayer>(level.baseLayers.shapes)->base.list();
        QVERIFY(rooms.size() >= 5);
        for (const MapObject& room : rooms) {
            QCOMPARE(findBy(room.properties, &Property::name, roomTagsProperty)->value,
                     "dining,dry");
            QList<QRgb> colours;
            forEachCell(room.cells(), [&](QPoint cell) { colours << picture.pixel(cell * 16); });
            QCOMPARE(colours.count(colourOfPlace({1, 2})), 1);
            QCOMPARE(colours.count(colourOfPlace({3, 4})), 1);
        }
    }

    void aLargeTileLooksAsInThePrefabEditor_data()
    {
        QTest::addColumn<QSize>("tileSize");
        QTest::addColumn<QPoint>("offset");
        QTest::addColumn<quint32>("flips");
        QTest::newRow("tall") << QSize(32, 48) << QPoint() << 0U;
        QTest::newRow("offset") << QSize(24, 40) << QPoint(5, -3) << quint32(TileRef::Horizontal);
        QTest::newRow("on its side") << QSize(16, 48) << QPoint(2, 4) << quint32(TileRef::Diagonal);
        QTest::newRow("small") << QSize(8, 12) << QPoint() << 0U;
    }

    void aLargeTileLooksAsInThePrefabEditor()
    {
        QFETCH(QSize, tileSize);
        QFETCH(QPoint, offset);
        QFETCH(quint32, flips);
        RuleProject project(".");
        QImage art(tileSize, QImage::Format_RGB32);
        forEachCell(art.rect(),
                    [&](QPoint at) { art.setPixel(at, qRgb(at.x() * 7, at.y() * 5, 255)); });
        art.save(project.folder.filePath("statue.png"));
        addImageTileset(project, project.folder.filePath("statue.png"), tileSize);
        project.tilesets.last().tileOffset = offset;
        const TileRef statue(project.tilesets.last().id, 0, flips);

        Prefab room = blankPrefab(project.legend, "Shrine");
        room.role = Prefab::Role::Main;
        room.tiles = Raster<TileRef>(room.cells.bounds());
        room.tiles[{2, 5}] = room.tiles[{3, 6}] = statue;
        const auto withoutTerrain = [&](Level level) {
            level.layer(level.baseLayers.terrain)->visible = false;
            Project alone = project.plain();
            alone.levels = {level};
            return pictureOf(alone);
        };
        const QImage drawn = withoutTerrain(prefabAsLevel(room, "dungeon", {16, 16}));

        project.legend.entityTypes.removeIf([](const EntityType& type) { return type.isUnique(); });
        room.mirrors = true;
        QSet<int> seen;
        for (int quarters = 0; quarters < 4; ++quarters) {
            room.turns = {quarters};
            project.prefabs = {room};
            for (quint64 seed = 1; seed <= 8; ++seed) {
                Level& level = project.levels[0] = Level::blank("Own", {9, 9}, "dungeon");
                level.recipe.seed = seed;
                appendStep(level.recipe, shippedGenerators().require("rooms").info);
                generate(project);
                const QImage shown = withoutTerrain(level);
                const QTransform turn = QTransform().rotate(90 * quarters);
                const bool isMirrored = shown != drawn.transformed(turn);
                QCOMPARE(shown, drawn.mirrored(isMirrored, false).transformed(turn));
                seen.insert(quarters + 4 * int(isMirrored));
            }
        }
        QCOMPARE(seen.size(), 8);
    }

    void prefabsAndTheirRoomsAreSavedAndExported()
    {
        RuleProject project(".");
        furnish(project);
        project.prefabs.append(project.prefabs.last().turned(1, true));
        project.prefabs.last().name = "Turned";
        project.prefabs.last().entities = forPrefab(project.prefabs.last().entities);
        saveProject(project, project.folder.filePath("own.mapwright"));
        const Project opened = openProject(project.folder.filePath("own.mapwright"));
        QCOMPARE(opened.prefabs, project.prefabs);
        QCOMPARE(opened.levels, project.levels);

        exportLevel(project, project.levels[0], {.path = project.folder.filePath("own.tmx")});
        const Project exported = openProject(project.folder.filePath("own.tmx"));
        QCOMPARE(pictureOf(exported), pictureOf(project));
        QCOMPARE(walkableCells(exported, exported.levels[0]),
                 walkableCells(project, project.levels[0]));
    }

    void aPresetGivesTheSamePictureWithoutItsImageFile()
    {
        RuleProject project(".");
        furnish(project);
        applySheet(project, 1,
                   {project.sheetPath(), {{16, 16}}, {{"wall", {.layout = "half-box"}}}});
        addRule(
            project, 1, {},
            {.conditions = {{{}, "floor"}}, .stamps = {{{{project.tile({5, 5})}}}}, .chance = 0.2});
        const QString prop =
            addProp(project, "Anvil", {project.tile({2, 2}), project.tile({3, 3})}, {16, 16});
        Recipe& recipe = project.levels[0].recipe;
        appendStep(recipe, shippedGenerators().require("scatter").info);
        recipe.steps.last().parameters.insert({{"entity", prop}, {"count", 2}});
        generate(project);
        QCOMPARE(ofType(project.levels[0].baseEntities().base.list(), prop).size(), 2);
        const QImage expected = pictureOf(project);

        const QString path = project.folder.filePath("own.mwpreset");
        savePreset(
            presetOf(project, project.levels[0], shippedGenerators(), standardProject().prefabs),
            path);
        QVERIFY(QFile::remove(project.sheetPath()));

        // The new project has given the first id to other art.
        Project fresh = standardProject();
        placeSheet({1, 1}, 16).save(project.folder.filePath("other.png"));
        addImageTileset(fresh, project.folder.filePath("other.png"), {16, 16});
        const Level level = levelFor(fresh, openPreset(path), shippedGenerators());
        fresh.levels = {level};
        fresh.levels[0].id = 1;
        generate(fresh);
        QCOMPARE(pictureOf(fresh), expected);

        saveProject(fresh, project.folder.filePath("fresh.mapwright"));
        fresh = openProject(project.folder.filePath("fresh.mapwright"));
        QCOMPARE(pictureOf(fresh), expected);
        const Project before = fresh;
        addPresetContent(fresh, openPreset(path), shippedGenerators());
        QCOMPARE(fresh.tilesets.size(), before.tilesets.size());
        QCOMPARE(fresh, before);
    }

    void aLegendWithoutTheStandardPropsCanUseEveryPreset()
    {
        for (const Preset& preset : installedPresets()) {
            Project project = standardProject();
            const QSet<QString> props = project.legend.propKeys();
            project.legend.entityTypes.removeIf([](const EntityType& type) { return type.isProp; });
            for (Prefab& prefab : project.prefabs)
                prefab.entities.removeIf(
                    [&](const MapObject& entity) { return props.contains(entity.type); });
            const EntityType ownTorch{.key = "torch", .name = "Torch", .character = U'Θ'};
            project.legend.entityTypes.append(ownTorch);
            project.levels = {levelOf(".")};
            const Level level = levelFor(project, preset, shippedGenerators());
            project.levels.append(level);
            generate(project);
            QVERIFY2(findProblems(project, project.levels.last()).isOk(), qPrintable(preset.id));
            QCOMPARE(*project.legend.entityType(u"torch"), ownTorch);
            QCOMPARE(std::ranges::count(project.legend.entityTypes, U'Θ', &EntityType::character),
                     1);
        }
    }
};

MAPWRIGHT_SUITE(OwnContentTest)

} // namespace mapwright::test

#include "own_content_test.moc"
