#include "core/edit/clip_edits.h"
#include "core/edit/clip_tilesets.h"
#include "core/edit/layer_edits.h"
#include "core/edit/resize.h"
#include "core/formats/files.h"
#include "core/formats/project/project_json.h"
#include "core/formats/tiled/read/tiled_import.h"
#include "core/model/projection.h"
#include "tests/core/tiled_fixtures.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace mapwright::test {

/// Tests the content of opened maps, and edits to them. Checks with Tiled itself are in tests/cli.
class TiledImportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QStringList m_warnings;

    Project open(const QString& name)
    {
        m_warnings.clear();
        Project project = standardProject();
        importTiledMap(project, m_folder.filePath(name), m_warnings);
        return project;
    }

    QByteArray exported(const Project& project, const QString& name) const
    {
        exportLevel(project, project.levels.first(), {m_folder.filePath(name)});
        return readFile(m_folder.filePath(name));
    }

    static const QList<MapObject>& objectsOf(const Level& level, int layerId)
    {
        return level.content<ObjectLayer>(layerId)->paint;
    }

private slots:
    void initTestCase() { copyOwnMaps(m_folder.path()); }

    void soundMapsGiveNoWarning()
    {
        for (const char* name : {"everything.tmx", "infinite.tmx", "old.tmx", "old.json",
                                 "recent.tmx", "recent.tmj"}) {
            open(name);
            QCOMPARE(m_warnings.join('\n'), "");
        }
    }

    void tilesAndObjectsAreInCells()
    {
        const Project project = open("everything.tmx");
        const Level& level = project.levels.first();
        const Grid<TileRef>& tiles = level.content<TileLayer>(1)->tiles;
        QCOMPARE(tiles.at({1, 0}), TileRef(level.tiled.tilesets[0], 1, TileRef::Horizontal));
        QCOMPARE(tiles.at({3, 1}), TileRef(level.tiled.tilesets[1], 7));
        const MapObject& tree = objectsOf(level, 3).last();
        QCOMPARE(tree.bounds(), QRectF(4 / 12.0, 10 / 18.0, 20 / 12.0, 30 / 18.0));
    }

    void anInfiniteMapIsItsUsedBlocks()
    {
        const Level level = open("infinite.tmx").levels.first();
        QCOMPARE(QRect(level.tiled.origin, level.size), QRect(-48, -16, 96, 48));
        QCOMPARE(level.content<TileLayer>(1)->tiles.at({15, 14}),
                 TileRef(level.tiled.tilesets[0], 1, TileRef::Rotated));
    }

    void instancesTakeAfterTheirTemplate()
    {
        const Project project = open("everything.tmx");
        const Level& level = project.levels.first();
        const MapObject& plain = objectsOf(level, 4)[0];
        QCOMPARE(plain.type, "loot");
        QCOMPARE(plain.rotation, 45);
        QCOMPARE(project.tileset(plain.tile.tilesetId())->name, "unlisted");
        const MapObject own = level.detached(objectsOf(level, 4)[1]);
        QCOMPARE(own.rotation, 0);
        QCOMPARE(own.properties, (Properties{{"gold", Property::Type::Int, 50},
                                             {"sound", Property::Type::File,
                                              m_folder.filePath("parts/open.ogg")}}));
    }

    void anEditedInstanceOverridesOnlyWhatChanged()
    {
        Project project = open("everything.tmx");
        project.levels.first().content<ObjectLayer>(4)->paint[0].name = "crate";
        VERIFY_CONTAINS(
            exported(project, "edited.tmx"),
            R"(<object id="11" template="parts/chest.tx" name="crate" x="10" y="20"/>)");
    }

    void recentFeaturesAreUnderstood()
    {
        const Project project = open("recent.tmx");
        const Level& level = project.levels.first();
        QCOMPARE(level.grid.orientation, Orientation::Oblique);
        QCOMPARE(level.grid.skew, QPoint(4, -2));
        QCOMPARE(level.layer(1)->blendMode, BlendMode::ColourDodge);
        QCOMPARE(objectsOf(level, 3).first().shape, MapObject::Shape::Capsule);
        QCOMPARE(project.tileset(level.tiled.tilesets[0])->tileRect(0), QRect(2, 3, 8, 9));
        QCOMPARE(level.properties[3].members[1].members[0].value,
                 m_folder.filePath("art/rock.png"));
        QCOMPARE(open("recent.tmj"), project);
    }

    void recentFeaturesAreWrittenBack()
    {
        const Project project =
            readProject(writeProject(open("recent.tmx"), m_folder.path()), m_folder.path());
        QCOMPARE(QJsonDocument::fromJson(exported(project, "out.tmj")).toJson(),
                 QJsonDocument::fromJson(readFile(m_folder.filePath("recent.tmj"))).toJson());
        exported(project, "again/recent.tmx");
        QCOMPARE(open("again/recent.tmx"), project);
    }

    void classIsReadAsTiled19SpelledIt()
    {
        writeFile(m_folder.filePath("1.9/recent.tmx"),
                  readFile(m_folder.filePath("recent.tmx"))
                      .replace(R"(type="pill")", R"(class="pill")")
                      .replace(R"(type="leaf")", R"(class="leaf")")
                      .replace("art/", "../art/"));
        QCOMPARE(open("1.9/recent.tmx"), open("recent.tmx"));
    }

    void imagesInsideTheMapAreKept()
    {
        const QByteArray png = readFile(m_folder.filePath("art/rock.png"));
        writeFile(m_folder.filePath("inline.tmx"),
                  readFile(m_folder.filePath("recent.tmx"))
                      .replace(R"(<image source="art/rock.png" width="10" height="6"/>)",
                               R"(<image format="png"><data encoding="base64">)" + png.toBase64() +
                                   "</data></image>"));
        exported(readProject(writeProject(open("inline.tmx"), {}), {}), "inline-out.tmx");
        const Level level = open("inline-out.tmx").levels.first();
        QCOMPARE(level.content<ImageLayer>(2)->imageData, png);
    }

    void missingFilesWarnAndLoseNothing()
    {
        const Project project = open("lost.tmx");
        QCOMPARE(m_warnings.size(), 4);
        for (const char* name : {"walls.tsx", "floors.png", "door.tx", "sky.png"})
            VERIFY_CONTAINS(m_warnings.join('\n'), name);
        const QString map = exported(readProject(writeProject(project, {}), {}), "lost-out.tmx");
        for (const char* part :
             {R"(firstgid="1" source="gone/walls.tsx")", "50,2147483700,3",
              R"(firstgid="51" name="floors")", R"(source="gone/sky.png" width="640")",
              R"(<object id="1" template="gone/door.tx" name="gate" x="4" y="5"/>)"})
            VERIFY_CONTAINS(map, part);
    }

    void mapsShareTheirTilesets()
    {
        Project project = open("everything.tmx");
        const qsizetype count = project.tilesets.size();
        importTiledMap(project, m_folder.filePath("infinite.tmx"), m_warnings);
        QCOMPARE(importTiledTileset(project, m_folder.filePath("parts/sheet.tsx"), m_warnings),
                 project.levels.last().tiled.tilesets.first());
        QCOMPARE(project.tilesets.size(), count);
    }

    void growingAnInfiniteLevelChangesNoExport()
    {
        Project project = open("infinite.tmx");
        const QByteArray before = exported(project, "grown.tmx");
        Level& level = project.levels.first();
        resizeLevel(level, level.bounds().adjusted(-7, -21, 3, 4));
        QCOMPARE(exported(project, "grown.tmx"), before);
    }

    void resizingKeepsThingsOnTheirCells()
    {
        for (const Orientation orientation :
             {Orientation::Orthogonal, Orientation::Isometric, Orientation::Staggered,
              Orientation::Hexagonal, Orientation::Oblique}) {
            Level level = open("recent.tmx").levels.first();
            level.grid.orientation = orientation;
            level.grid.hexSide = 6;
            const auto placesSeenFrom = [&](QPoint cell) {
                const Projection projection(level);
                const QPointF corner = projection.cellBox(cell).topLeft();
                return QPolygonF{projection.cellBox(cell + QPoint(0, 1)).topLeft(),
                                 projection.anchorOf(objectsOf(level, 3).first()),
                                 projection.tiledOrigin() + level.content<ImageLayer>(2)->offset}
                    .translated(-corner)
                    .toPolygon();
            };
            const QPolygon before = placesSeenFrom({0, 0});
            resizeLevel(level, QRect(-2, -4, 9, 9));
            QCOMPARE(placesSeenFrom({2, 4}), before);
            // After a move by an odd number of rows, a shifted cell is still shifted.
            const QPoint below = placesSeenFrom({2, 4}).first();
            resizeLevel(level, QRect(0, 1, 9, 8));
            QCOMPARE(placesSeenFrom({2, 3}).first(), below);
        }
    }

    void aDuplicateLayerKeepsItsSettings()
    {
        Project project = open("everything.tmx");
        Level& level = project.levels.first();
        const auto* copy = level.content<ObjectLayer>(duplicateLayer(project.legend, level, 3));
        QVERIFY(copy->drawsTopDown);
        QCOMPARE(copy->colour, QColor(0xaa, 0, 0));

        level.rules.blocking.layers = {1};
        const int twin = duplicateLayer(project.legend, level, 1);
        removeLayer(level, 1);
        QCOMPARE(level.rules.blocking.layers, QList{twin});
    }

    void aClipTakesItsTilesetsAndTemplatesAlong()
    {
        const Project from = open("everything.tmx");
        const Level& source = from.levels.first();
        const Clip clip =
            packClip(from, Clip::ofObjects(from.legend, source,
                                           {ObjectRef::to(4, objectsOf(source, 4)[0])}));
        Project to = open("recent.tmx");
        const Clip unpacked = unpackClip(to, clip);
        Level& level = to.levels.first();
        const MapObject pasted =
            *findObject(level, pasteClip(to.legend, level, 3, unpacked, {}).first());
        QCOMPARE(to.tileset(pasted.tile.tilesetId())->name, "unlisted");
        QVERIFY(level.inheritsTile(pasted));
    }
};

MAPWRIGHT_SUITE(TiledImportTest)

} // namespace mapwright::test

#include "tiled_import_test.moc"
