#include "core/formats/files.h"
#include "core/formats/level_export.h"
#include "core/render/level_painter.h"
#include "tests/core/fixtures.h"
#include "tests/core/godot_reader.h"
#include "tests/core/side_levels.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace mapwright::test {

class GodotSceneTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString path(const QString& name) const { return m_folder->filePath(name); }
    GodotFile scene(const QString& name = "a") const
    {
        return GodotFile(path("mapwright/" + name + ".generated.tscn"));
    }

    QStringList exportScene(const Level& level, const Project& project = standardProject()) const
    {
        return exportLevel(project, level, {path("a.tscn")});
    }

    /// Returns the first letter of the custom data of each cell in `area`, or a dot for no tile.
    QString marks(const QString& layer, const QString& data, const QRect& area) const
    {
        const GodotFile tiles = scene();
        QStringList rows(area.height(), QString(area.width(), u'.'));
        for (const GodotFile::Cell& cell : scene().cells(layer))
            rows[cell.at.y() - area.y()][cell.at.x() - area.x()] =
                tiles.customData(cell, data).at(1);
        return rows.join(u'/');
    }

    static MapObject& place(Level& level, const QString& type, QPoint cell,
                            const Properties& properties = {})
    {
        MapObject object = MapObject::entity(type, cell);
        object.id = level.takeObjectId(object);
        object.properties = properties;
        return level.baseEntities().paint.emplace_back(object);
    }

    Tileset randomTileset(Random& random) const
    {
        Tileset tileset{.id = Project::firstUserTilesetId,
                        .name = "noise",
                        .image = path("noise.png"),
                        .tileSize = sizeUpTo(random, 9) + QSize(3, 3),
                        .margin = between(random, 0, 2),
                        .spacing = between(random, 0, 2)};
        tileset.tileOffset = cellWithin(random, {-1, -1, 3, 3}) * between(random, 0, 2);
        tileset.imageSize =
            tileset.tileSize * 2 + QSize(1, 1) * (2 * tileset.margin + tileset.spacing);
        tileset.tiles[1].animation = {{3, 100}, {0, 250}};
        QImage sheet(tileset.imageSize, QImage::Format_RGB32);
        forEachCell(sheet.rect(),
                    [&](QPoint pixel) { sheet.setPixel(pixel, QRgb(random.below(1 << 24))); });
        sheet.save(tileset.image);
        return tileset;
    }

private slots:
    void init() { m_folder.emplace(); }

    void tilesOfAnySizeAndFlipAreDrawnAsInThePicture()
    {
        Random random(16);
        for (int round = 0; round < 40; ++round) {
            Project project = standardProject();
            project.tilesets << randomTileset(random);
            Level level = Level::blank("a", {5, 4}, {});
            level.tileSize = QSize(8, 8) + QSize(1, 1) * (round % 2);
            level.layers = {level.makeLayer(Layer::Kind::Tile, "art")};
            Raster<TileRef> tiles(level.size);
            for (TileRef& tile : tiles.values())
                tile = TileRef(Project::firstUserTilesetId, between(random, 0, 3),
                               quint32(random.below(8)) << 29);
            level.layers[0].as<TileLayer>()->tiles.write(tiles);
            exportScene(level, project);

            const QImage expected = renderLevel(project, level);
            QImage drawn(expected.size(), expected.format());
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            const GodotFile set = scene();
            for (const GodotFile::Cell& cell : scene().cells("art"))
                set.draw(painter, cell);
            painter.end();
            QVERIFY2(drawn == expected, qPrintable(QString::number(round)));
            VERIFY_CONTAINS(readFile(path("mapwright/a.generated.tscn")),
                            "animation_frame_1/duration = 0.25");
        }
    }

    void theLevelIsWalledInAndKnowsItsTerrain()
    {
        exportScene(levelOf("@.#/T~>"));
        QCOMPARE(marks("Collision", "kind", {-1, -1, 5, 4}), "sssss/s..ss/s.s.s/sssss");
        QCOMPARE(marks("Terrain", "terrain", {0, 0, 3, 2}), "ffw/twf");
        QCOMPARE(marks("Terrain", "ground", {0, 0, 3, 2}), "ffw/fwf");
        QCOMPARE(scene()["Level"].values["metadata/start"], "Vector2(8, 8)");
    }

    void sideViewHasOneWayPlatformsAndAnOpenPit()
    {
        exportScene(sideLevel({"-H..", "@H~x"}));
        QCOMPARE(marks("Collision", "kind", {-1, -1, 6, 4}), "ssssss/spl..s/s.lwds/sdddds");
        QList<QPoint> oneWay;
        for (const GodotFile::Cell& cell : scene().cells("Collision")) {
            if (scene().tileValue(cell, "/physics_layer_0/polygon_0/one_way") == u"true")
                oneWay << cell.at;
        }
        QCOMPARE(oneWay, QList<QPoint>({{0, 0}, {1, 0}}));
        QCOMPARE(scene()["Zones/ladder/Shape"].values["position"], "Vector2(24, 16)");
    }

    void aTerrainThatNeedsAnItemIsAWallOfItsOwn()
    {
        Project project = standardProject();
        findBy(project.legend.terrains, &Terrain::key, "water")->fields = {
            {"needs", Property::Type::String, "boat"}, {"kind", Property::Type::Int, 3}};
        VERIFY_CONTAINS(exportScene(levelOf("@~>"), project).join(u' '), "\"kind_2\"");
        QCOMPARE(marks("Collision", "kind", {-1, -1, 5, 3}), "sssss/s...s/sssss");
        QCOMPARE(scene()["Zones/needs boat"].values["metadata/needs"], "[\"boat\"]");
        QCOMPARE(scene().customData(scene().cells("Terrain")[1], "kind_2"), "3");
    }

    void fieldsHaveGodotsTypesAndTextStaysText()
    {
        using enum Property::Type;
        Level level = levelOf("....");
        const int door = place(level, "door_red", {3, 0}).id;
        place(level, "monster", {1, 0},
              {{"say \"é\"", Text, "a\\\n[node name=\"x\"]"},
               {"speed", Float, 2.0},
               {"guards", Object, door},
               {"post", Point, QPointF(1, 0.5)}})
            .name = "a/b:\"c\"";
        exportScene(level);
        QCOMPARE(scene()["entities/a_b__c_"].values["metadata/fields"],
                 "{\"say \\\"é\\\"\": \"a\\\\\\u000a[node name=\\\"x\\\"]\", \"speed\": 2.0, "
                 "\"guards\": NodePath(\"../door_red\"), \"post\": Vector2(32, 8)}");
        VERIFY_CONTAINS(scene()["entities/door_red"].heading, "StaticBody2D");
    }

    void anEntityIsAnInstanceOfItsTypesScene()
    {
        Project project = standardProject();
        findBy(project.legend.entityTypes, &EntityType::key, "monster")->scene = "res://bat.tscn";
        Level level = levelOf("..");
        place(level, "monster", {1, 0},
              {{"hp", Property::Type::Int, 3},
               {"체력", Property::Type::Int, 5},
               {"script", Property::Type::String, "boo"}});
        writeFile(path("project.godot"), {});
        VERIFY_CONTAINS(errorOf([&] { exportScene(level, project); }), "res://bat.tscn");
        QCOMPARE(contentsOf(m_folder->path()), QStringList{"project.godot"});

        writeFile(path("bat.tscn"), {});
        exportScene(level, project);
        const GodotFile::Section bat = scene()["entities/monster"];
        VERIFY_CONTAINS(scene().target(bat.heading.section("instance=", 1)).heading,
                        "res://bat.tscn");
        QCOMPARE(bat.values["hp"], "3");
        QCOMPARE(bat.values["\"체력\""], "5");
        QCOMPARE(bat.values["position"], "Vector2(24, 8)");
        QVERIFY(!bat.values.contains("script") && scene()["entities/monster/Sprite"].key.isEmpty());
    }

    void linksAndEdgesLeadToTheOtherScenes()
    {
        Project project = standardProject();
        Level east = levelOf("..>/#..");
        east.name = "east";
        const int here = project.addLevel(levelOf("@../..."));
        const int there = project.addLevel(east);
        project.world.places = {{here, {}}, {there, {{48, 0}}}};
        project.world.links = {
            {{.level = here, .cell = QPoint(1, 1)}, {.level = there, .cell = QPoint(2, 1)}}};
        VERIFY_CONTAINS(exportScene(*project.level(here), project).join(u' '), "east.tscn");
        QCOMPARE(marks("Collision", "kind", {-1, -1, 5, 4}), "sssss/s..../s...s/sssss");
        const GodotFile::Section stairs = scene()["Links/to east"];
        QCOMPARE(stairs.values["metadata/scene"], "\"east.tscn\"");
        QCOMPARE(stairs.values["metadata/landing"], "Vector2(40, 24)");
        const GodotFile::Section edge = scene()["Links/to east_2"];
        QCOMPARE(edge.values["metadata/cells"], "Rect2i(3, 0, 1, 1)");
        QCOMPARE(edge.values["metadata/shift"], "Vector2(-48, 0)");
    }

    void theUsersSceneIsNeverChanged()
    {
        const ExportGuard guard{ExportGuard::Scope::AllButOwnFiles, path("a.mapwright")};
        const auto exportRows = [&](const QByteArray& rows) {
            return exportLevel(standardProject(), levelOf(rows), {path("a.tscn")}, guard)
                .join(u' ');
        };
        exportRows("@M>");
        const QByteArray edited =
            "\xEF\xBB\xBF" +
            QByteArray(
                readFile(path("a.tscn")) +
                "[node name=\"Lamp\" type=\"PointLight2D\" parent=\".\"]\n"
                "[node name=\"Hat\" type=\"Node2D\" parent=\"Level/entities/monster\"]\n"
                "[node name=\"Feather\" type=\"Node2D\" parent=\"Level/entities/monster/Hat\"]\n")
                .replace("\n", "\r\n");
        writeFile(path("a.tscn"), edited);
        QVERIFY(!conflictOfTarget(standardProject(), levelOf("."), path("a.tscn"), guard));
        QCOMPARE(exportRows("@.M>"), "");
        QCOMPARE(scene()["entities/monster"].values["position"], "Vector2(40, 8)");
        QCOMPARE(exportRows("@..>").count("Level/entities/monster"), 1);
        QCOMPARE(readFile(path("a.tscn")), edited);

        writeFile(path("a.tscn"), edited + "[node name=\"floor\" parent=\"Level\" "
                                           "index=\"0\"]\ntile_map_data = PackedByteArray()\n");
        VERIFY_CONTAINS(exportRows("@M>"), "its own tiles for the layer Level/floor");
        writeFile(path("a.tscn"), "[gd_scene format=3]\n[node name=\"Menu\" type=\"Control\"]\n");
        VERIFY_CONTAINS(exportRows("@M>"), "does not show this level");
        VERIFY_CONTAINS(readFile(path("a.tscn")), "Menu");
    }

    void changesToAGeneratedFileAreKeptAsABackup()
    {
        ExportGuard guard{ExportGuard::Scope::AllButOwnFiles, path("a.mapwright")};
        const auto exportAgain = [&] {
            return exportLevel(standardProject(), levelOf("@>"), {path("a.tscn")}, guard);
        };
        exportAgain();
        writeFile(path("mapwright/a.generated.tscn"), "mine");
        QVERIFY_THROWS_EXCEPTION(ExportRefused, exportAgain());
        guard.allowed << path("mapwright/a.generated.tscn");
        QCOMPARE(exportAgain().size(), 1);
        QCOMPARE(readFile(path("mapwright/a.generated.backup1.tscn")), "mine");
    }

    void aSceneThatIsLeftBehindIsNamed()
    {
        const ExportGuard guard{ExportGuard::Scope::ProjectFiles, path("a.mapwright")};
        QCOMPARE(exportLevel(standardProject(), levelOf("@>"), {path("crypt.tscn")}, guard),
                 QStringList());
        VERIFY_CONTAINS(
            exportLevel(standardProject(), levelOf("@>"), {path("tomb.tscn")}, guard).join(u' '),
            "to crypt.tscn before");
    }

    void aTileHasOnePlaceUnderEverySeed()
    {
        const auto atlases = [this] {
            QStringList tiles;
            const GodotFile file = scene();
            const GodotFile::Section set = file["TileSet"];
            for (const auto& [key, source] : set.values.asKeyValueRange()) {
                if (key.startsWith("sources/"))
                    tiles << key << file.target(source).values.keys();
            }
            return tiles;
        };
        exportScene(levelOf("@.>"));
        const QStringList before = atlases();
        QVERIFY(before.size() > 100);
        Level other = levelOf("#~,/@M>");
        other.theme = levelOf("@.>").theme;
        exportScene(other);
        QCOMPARE(atlases(), before);
    }
};

MAPWRIGHT_SUITE(GodotSceneTest)

} // namespace mapwright::test

#include "godot_scene_test.moc"
