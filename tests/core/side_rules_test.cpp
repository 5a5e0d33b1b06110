#include "core/analysis/check.h"
#include "core/analysis/suggested_conventions.h"
#include "core/formats/files.h"
#include "core/formats/project/built_in.h"
#include "core/formats/project/preset_files.h"
#include "core/generate/generator_registry.h"
#include "core/model/side_view.h"
#include "core/movement/side_cells.h"
#include "core/storage/saving.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace mapwright::test {

/// How the rules of side view are stated, and how they travel in files.
class SideRulesTest : public QObject {
    Q_OBJECT

    static QByteArray kindsOf(const Project& project, QSize size = {})
    {
        const Level& level = project.levels.first();
        const Raster<SideKind> kinds = sideCellsOf(project, level);
        QByteArrayList rows((size.isValid() ? size : level.size).height());
        forEachCell(QRect({}, size.isValid() ? size : level.size),
                    [&](QPoint cell) { rows[cell.y()] += ".#-H~x"[int(kinds[cell])]; });
        return rows.join('/');
    }

    static Project sideProject(const QByteArray& rows, Movement movement = {})
    {
        Project project = standardProject();
        movement.view = View::Side;
        Level level = levelOf(rows);
        setMovement(project, level, movement);
        project.addLevel(level);
        return project;
    }

    static QString verdictOf(const Project& project)
    {
        const Report report = checkLevel(project, project.levels.first());
        QStringList parts{QString::number(report.pathLength.value_or(-1))};
        for (const Problem& problem : report.problems) {
            if (problem.isError())
                parts << keyOf(problem.kind);
        }
        return parts.join(u' ');
    }

    static Project randomProject(Random& random)
    {
        const QSize size(between(random, 5, 12), between(random, 4, 7));
        QByteArray rows = randomRows(random, size, "......... ####--HH~x");
        for (const char entity : {'k', '>', '@'}) {
            const QPoint cell = cellWithin(random, {{}, size - QSize(0, 1)});
            rows[cell.y() * (size.width() + 1) + cell.x()] = entity;
        }
        Movement movement;
        movement.side = {between(random, 0, 4), between(random, 0, 5),
                         between(random, 0, 5) == 0 ? 2 : 1};
        if (random.below(3) == 0)
            movement.side.doubleJump = {"small_key", 2};
        if (random.below(3) == 0)
            movement.side.dash = {{}, 3};
        if (random.below(3) == 0)
            movement.side.swimItem = "small_key";
        Project project = sideProject(rows, movement);
        // Corner tiles add a row and a column to the map.
        project.themes.append(
            {.id = "corners",
             .name = "Corners",
             .layers = {"ground"},
             .looks = {{.layer = "ground", .on = {{"wall"}}, .kind = Look::Kind::Corner}}});
        project.levels[0].theme =
            QStringList{"meadow", "mine", "corners"}.at(between(random, 0, 2));
        if (random.below(4) == 0)
            ItemRules{.needs = {"small_key"}}.writeInto(
                findBy(project.legend.terrains, &Terrain::key, "spikes")->fields);
        return project;
    }

    /// A map of 5×3 tiles, in which tile 1 has a property and tile 2 a class.
    static QByteArray platformerMap()
    {
        return "<map orientation='orthogonal' width='5' height='3' tilewidth='16' tileheight='16'>"
               "<tileset firstgid='1' name='s' tilewidth='16' tileheight='16' tilecount='4' "
               "columns='4'>"
               "<image source='s.png' width='64' height='16'/>"
               "<tile id='1'><properties><property name='one_way' type='bool' "
               "value='true'/></properties></tile>"
               "<tile id='2' type='Lava'/></tileset>"
               "<layer id='1' name='sky' width='5' height='3'><data "
               "encoding='csv'>4,4,0,0,0,4,4,0,0,0,0,0,0,0,0</data></layer>"
               "<layer id='2' name='Ground' width='5' height='3'><data "
               "encoding='csv'>0,0,0,2,0,0,0,0,0,0,1,1,3,1,1</data></layer>"
               "<layer id='3' name='Ladders' width='5' height='3'><data "
               "encoding='csv'>0,0,0,0,4,0,0,0,0,4,0,0,0,0,4</data></layer>"
               "<objectgroup id='4' name='things'><object id='1' type='start' x='0' y='16' "
               "width='16' height='16'/>"
               "<object id='2' type='exit' x='48' y='16' width='16' height='16'/>"
               "<object id='3' type='spikes' x='16' y='27' width='32' "
               "height='5'/></objectgroup></map>";
    }

    static Project openPlatformer(const QTemporaryDir& folder)
    {
        QImage sheet(64, 16, QImage::Format_ARGB32);
        sheet.fill(Qt::red);
        sheet.save(folder.filePath("s.png"));
        writeFile(folder.filePath("a.tmx"), platformerMap());
        return openProject(folder.filePath("a.tmx"));
    }

    static void followNames(Project& project)
    {
        Level& level = project.levels[0];
        level.rules.movement.view = View::Side;
        level.rules.conventions =
            combined(level.rules.conventions, suggestConventions(project, level));
    }

private slots:
    void anExportHasTheSameCellsRulesAndVerdict()
    {
        using enum ExportSettings::Preset;
        using Collision = ExportSettings::Collision;
        const QList<ExportSettings> forms{
            {.path = "a.tmx"},
            {.path = "a.tmj", .collision = Collision::Rectangles},
            {.path = "a.tmj", .preset = Phaser},
            {.path = "a.tmx", .preset = Godot},
            {.path = "a.tmx", .preset = Godot, .collision = Collision::Layer},
            {.path = "a.tmx", .preset = Unity},
            {.path = "a.tmx", .preset = Excalibur},
            {.path = "a.tmj", .preset = MelonJs},
            {.path = "a.tmx", .preset = LibGdx},
            {.path = "a.world"},
            {.path = "a.ldtk"}};
        Random random(15);
        int playable = 0;
        int larger = 0;
        for (int round = 0; round < 99; ++round) {
            const QTemporaryDir folder;
            const Project project = randomProject(random);
            const Level& level = project.levels.first();
            ExportSettings settings = forms[round % forms.size()];
            settings.path = folder.filePath(settings.path);
            exportLevel(project, level, settings);
            Project read = openProject(settings.path);
            larger += int(read.levels[0].size != level.size);
            const QByteArray about = QByteArray::number(round) + ": " + rowsOf(level) + ' ';
            QCOMPARE(about + kindsOf(read, level.size), about + kindsOf(project));
            QCOMPARE(read.levels[0].rules.movement, level.rules.movement);
            // A level is compared by itself, also if the format has made a world of it.
            read.world = {};
            QCOMPARE(about + verdictOf(read), about + verdictOf(project));
            playable += int(!verdictOf(project).startsWith(u'-'));

            settings.path = folder.filePath("again." + QFileInfo(settings.path).suffix());
            exportLevel(read, read.levels.first(), settings);
            const Project again = openProject(settings.path);
            QCOMPARE(about + kindsOf(again, level.size), about + kindsOf(project));
            QCOMPARE(again.levels[0].layers.size(), read.levels[0].layers.size());
        }
        QVERIFY(larger > 10);
        QVERIFY2(playable > 15 && playable < 85, qPrintable(QString::number(playable)));
    }

    void theUsualNamesGiveTheKindsOfAMap()
    {
        const QTemporaryDir folder;
        Project project = openPlatformer(folder);
        QVERIFY(looksLikeSideView(project, project.levels[0]));
        followNames(project);
        QCOMPARE(kindsOf(project), "...-H/.xx.H/##x##");

        QMap<SideKind, NamedCells>& kinds = project.levels[0].rules.conventions.kinds;
        kinds[SideKind::Air].tiles = {{"S", {0}}};
        kinds[SideKind::Water].layers = {"SKY"};
        QCOMPARE(kindsOf(project), "~~.-H/~xx.H/..x.H");
    }

    void theKindsOfAMapSurviveEachExport()
    {
        const QTemporaryDir folder;
        Project project = openPlatformer(folder);
        followNames(project);
        project.levels[0].rules.conventions.kinds[SideKind::Water].tiles = {{"s", {3}}};
        for (const ExportSettings& settings : QList<ExportSettings>{
                 {.path = folder.filePath("b.tmx")},
                 {.path = folder.filePath("c.tmx"), .preset = ExportSettings::Preset::Godot},
                 {.path = folder.filePath("d.ldtk")},
                 {.path = folder.filePath("e.txt")}}) {
            exportLevel(project, project.levels[0], settings);
            // The start's character leaves no room for the water under it.
            QCOMPARE(kindsOf(openProject(settings.path)),
                     settings.path.endsWith(".txt") ? "~~.-~/.xx.~/##x##" : "~~.-~/~xx.~/##x##");
        }
    }

    void aMapHasTheMovementOfItsFolderUnlessItHasItsOwn()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("mapwright-rules.json"),
                  "{\"movement\": {\"view\": \"side\", \"jumpHeight\": 5}}");
        const QString path = folder.filePath("a.tmx");
        Project project = openPlatformer(folder);
        const Movement shared = project.levels[0].rules.movement;
        QCOMPARE(shared, (Movement{.view = View::Side, .side = {5}}));
        for (const Movement& own : {Movement{.view = View::Side}, Movement(), shared}) {
            const Project before = project;
            project.levels[0].rules.movement = own;
            saveDocument(project, path, {before});
            project = openProject(path);
            QCOMPARE(project.levels[0].rules.movement, own);
            QCOMPARE(QFileInfo::exists(path + ".mapwright-data"), own != shared);
        }
    }

    void namesAreReadAsGamesMeanThem()
    {
        for (const char* name : {"Ladders", "isLadder", "ladder_top", "rope"})
            QCOMPARE(sideKindCalled(name), SideKind::Ladder);
        for (const char* name : {"one_way", "OneWayPlatforms", "platform 2", "jump-thru"})
            QCOMPARE(sideKindCalled(name), SideKind::Platform);
        for (const char* name : {"spikes", "Hazard Layer", "lava", "KillZone"})
            QCOMPARE(sideKindCalled(name), SideKind::Deadly);
        for (const char* name :
             {"waterfall", "bg_water", "skill", "LavaMonster", "MovingPlatform", "Europe", ""})
            QVERIFY2(!sideKindCalled(name), name);
    }

    void theJumpFromPhysicsIsOneThatTheGameCanMake()
    {
        Random random(4);
        for (int round = 0; round < 300; ++round) {
            const JumpPhysics physics{double(between(random, 600, 2000)),
                                      double(between(random, 150, 600)),
                                      double(between(random, 60, 300))};
            const SideRules rules = withPhysics({}, physics, {16, 24});
            constexpr double tick = 1e-4;
            double top = 0;
            double seconds = tick;
            for (double y = 0, speed = physics.jumpSpeed; y >= 0; seconds += tick) {
                speed -= physics.gravity * tick;
                y += speed * tick;
                top = std::max(top, y);
            }
            const double length = physics.runSpeed * seconds / 16;
            QVERIFY(rules.jumpHeight <= top / 24 + 0.01 && rules.jumpHeight > top / 24 - 1.01);
            QVERIFY(rules.jumpLength <= length + 0.01 && rules.jumpLength > length * 0.6 - 1);
        }
        QCOMPARE(withPhysics({}, {980, 330, 120}, {16, 16}),
                 (SideRules{.jumpHeight = 3, .jumpLength = 4, .physics = {{980, 330, 120}}}));
    }

    void anOlderLegendGetsTheTerrainsWithoutAClash()
    {
        Legend legend = Legend::standard();
        legend.terrains.removeIf([](const Terrain& terrain) { return terrain.side.has_value(); });
        legend.terrains += {{.id = 11, .key = "hedge", .character = U'H'},
                            {.id = 12, .key = "spikes", .character = U'-'}};
        addSideTerrains(legend);
        QCOMPARE(legend.terrainFor(U'H')->key, "hedge");
        QCOMPARE(legend.terrainWith(SideKind::Deadly)->id, 12);
        for (const SideKind kind : {SideKind::Platform, SideKind::Ladder}) {
            const Terrain* added = legend.terrainWith(kind);
            QVERIFY(added);
            QCOMPARE(legend.terrain(added->id), added);
            QCOMPARE(legend.terrainFor(added->character), added);
            QVERIFY(!legend.entityTypeFor(added->character));
        }
        const Legend once = legend;
        addSideTerrains(legend);
        QCOMPARE(legend, once);
    }

    void aPresetCarriesItsViewAndLeavesALevelItsJump()
    {
        const QTemporaryDir folder;
        Project project = sideProject("@.>/###", {.side = {5, 6, 2}});
        project.levels[0].recipe.steps = {{.id = "cave", .generator = "cave"}};
        const GeneratorRegistry generators;
        savePreset(presetOf(project, project.levels[0], generators, project.prefabs),
                   folder.filePath("a.mwpreset"));
        const Preset preset = openPreset(folder.filePath("a.mwpreset"));
        Project other = standardProject();
        QCOMPARE(levelFor(other, preset, generators).rules.movement,
                 project.levels[0].rules.movement);
        QCOMPARE(movementWith(preset, levelOf("@.>")), preset.movement);
        QCOMPARE(movementWith(preset, sideProject("@.>").levels[0]).side, SideRules());
    }
};

MAPWRIGHT_SUITE(SideRulesTest)

} // namespace mapwright::test

#include "side_rules_test.moc"
