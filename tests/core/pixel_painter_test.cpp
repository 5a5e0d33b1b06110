#include "core/formats/files.h"
#include "core/render/animation.h"
#include "core/render/level_painter.h"
#include "core/render/redraw.h"
#include "tests/core/fixtures.h"
#include "tests/core/gallery.h"
#include "tests/support/suite.h"

namespace mapwright::test {

/// Tests what the canvas relies on, and features too new for picture_test's tmxrasterizer.
class PixelPainterTest : public QObject {
    Q_OBJECT

    static QImage pictureOf(const Project& project, const Level& level, const QRect& pixels)
    {
        TileArt art(project, level);
        return LevelPainter(project, level, art)
            .renderPixels(level.placedLayers(), pixels, {level.tileSize})
            .image;
    }

    /// A level of 2×1 cells of 8 pixels. The first cell holds a tile of `image`.
    static Project oneTile(const QString& path, const QImage& image)
    {
        image.save(path);
        Project project = standardProject();
        const int id = project.addTileset(
            {.name = "one", .image = path, .imageSize = image.size(), .tileSize = image.size()});
        Level level = Level::blank("one", {2, 1}, "cave");
        level.tileSize = {8, 8};
        level.layers = {level.makeLayer(Layer::Kind::Tile, "tiles")};
        level.layers[0].as<TileLayer>()->tiles.set({}, {id, 0});
        project.addLevel(level);
        return project;
    }

    static QImage filled(QSize size, QRgb colour)
    {
        QImage image(size, QImage::Format_RGB32);
        image.fill(colour);
        return image;
    }

    static void addLayouts()
    {
        QTest::addColumn<QString>("layout");
        const QStringList layouts = galleryLayouts()
                                    << "orientation='oblique' skewx='-5' skewy='2'";
        for (const QString& layout : layouts)
            QTest::newRow(qPrintable(layout)) << layout;
    }

private slots:
    void neighbouringRectanglesFitTogether_data() { addLayouts(); }
    void neighbouringRectanglesFitTogether()
    {
        QFETCH(QString, layout);
        const QTemporaryDir folder;
        // Qt samples an image rotated by 60 degrees slightly differently in each picture.
        Project project = openProject(writeGallery(
            folder.path(), layout, layout.contains("hexagonal") ? 0xC0000000 : 0xF0000000));
        Level& level = project.levels.first();
        TileArt art(project, level);
        LevelPainter painter(project, level, art);
        for (const double zoom : {1.0, 0.5, 0.25, 0.125, 0.02}) {
            // The same applies to scaled-down sprites and images.
            QList<PlacedLayer> layers = level.placedLayers();
            layers.removeIf([&](const PlacedLayer& placed) {
                return zoom < 1 && !placed.layer->as<TileLayer>();
            });
            const auto detail = LevelPainter::Detail::forZoom(level.tileSize, zoom);
            const QRect all(-60, -60, 300, 240);
            const QImage whole = painter.renderPixels(layers, all, detail).image;
            QCOMPARE_GT(differingPixels(whole, painter.renderPixels({}, all, detail).image), 0);
            forEachCell(QRect(0, 0, 20, 12), [&](QPoint chunk) {
                const QRect part(chunk.x() * 15, chunk.y() * 20, 15, 20);
                QCOMPARE(painter.renderPixels(layers, part.translated(all.topLeft()), detail).image,
                         whole.copy(part));
            });
        }
    }

    void boundsAndChangesCoverWhatIsDrawn_data() { addLayouts(); }
    void boundsAndChangesCoverWhatIsDrawn()
    {
        QFETCH(QString, layout);
        const QTemporaryDir folder;
        const Project project = openProject(writeGallery(folder.path(), layout));
        Level before = project.levels.first();
        before.layers.erase(before.layers.begin());
        Level after = before;
        after.content<TileLayer>(4)->tiles.set({4, 3},
                                               {before.tiled.tilesets.last(), 7, 0x20000000});
        after.content<ObjectLayer>(5)->paint[1].position += QPointF(1, 1);

        TileArt art(project, after);
        const QHash<int, QList<QRect>> changes = pixelsToRedraw(project, art, before, after);
        QCOMPARE(changes.size(), 2);
        QRegion changed;
        for (const QRect& rect : changes[4] + changes[5])
            changed += rect;
        const QRect bounds = LevelLayout(project, after, art).drawnBounds();
        const QRect all(-120, -120, 420, 360);
        const QImage old = pictureOf(project, before, all);
        const QImage now = pictureOf(project, after, all);
        QVERIFY(old != now);
        forEachCell(now.rect(), [&](QPoint at) {
            QVERIFY(now.pixel(at) == 0 || bounds.contains(at + all.topLeft()));
            QVERIFY(now.pixel(at) == old.pixel(at) || changed.contains(at + all.topLeft()));
        });
        QVERIFY(pixelsToRedraw(project, art, after, after).isEmpty());
    }

    void entitiesAreFoundWhereTheyAreDrawn_data() { addLayouts(); }
    void entitiesAreFoundWhereTheyAreDrawn()
    {
        QFETCH(QString, layout);
        const QTemporaryDir folder;
        Project project = openProject(writeGallery(folder.path(), layout));
        Level& level = project.levels.first();
        EntityType& type = project.legend.entityTypes.first();
        type.icon = {level.tiled.tilesets.last(), 7};
        ObjectLayer& objects = *level.content<ObjectLayer>(5);
        objects = {};
        forEachCell(level.bounds().adjusted(-3, -3, 3, 3), [&](QPoint cell) {
            objects.base.edit() << MapObject::entity(cell.x() % 2 == 0 ? type.key : "unknown",
                                                     cell);
        });
        objects.base.edit()[20].rotation = 130;
        objects.base.edit()[40].size = {5, 3};

        TileArt art(project, level);
        LevelLayout places(project, level, art);
        const PlacedLayer placed = level.placedLayer(5);
        const QRectF bounds = QRectF(places.drawnBounds(placed)).translated(-placed.offset);
        forEachCell(QRect(-8, -8, 24, 24), [&](QPoint step) {
            const QRectF pixels(step * 13, QSizeF(5, 5));
            QList<const MapObject*> expected;
            for (const MapObject& object : objects.base.list()) {
                if (places.spriteOf(object).bounds.intersects(pixels))
                    expected << &object;
            }
            QList<const MapObject*> found;
            for (const LevelLayout::Sprite& sprite : places.spritesIn(objects, pixels))
                found << sprite.object;
            QCOMPARE(found, expected);
            QVERIFY(found.isEmpty() || bounds.intersects(pixels));
        });
    }

    void paintRedrawsOnlyTheEntitiesThatItBuries()
    {
        const Project project = standardProject();
        Level before = Level::blank("cave", {40, 40}, "cave");
        const int layer = before.baseLayers.entities;
        forEachCell(before.bounds(), [&](QPoint cell) {
            before.content<ObjectLayer>(layer)->base.edit() << MapObject::entity("chest", cell);
        });
        Level after = before;
        after.baseTerrain().paint.set({7, 9}, {terrainId(u"wall")});

        TileArt art(project, after);
        const QList<QRect> buried{{7 * 16, 9 * 16, 16, 16}};
        QCOMPARE(pixelsToRedraw(project, art, before, after).value(layer), buried);
        QCOMPARE(pixelsToRedraw(project, art, after, before).value(layer), buried);
    }

    void picturesSayWhenTheirAnimationMovesOn()
    {
        const QTemporaryDir folder;
        const Project project = openProject(writeGallery(folder.path(), galleryLayouts()[1]));
        const Level& level = project.levels.first();
        TileArt art(project, level);
        LevelPainter painter(project, level, art);
        const auto changeOf = [&](int layer) {
            return painter.renderPixels({level.placedLayer(layer)}, {0, 0, 144, 84}, {{16, 12}})
                .changesAt.value_or(-1);
        };
        painter.setTime(260);
        QCOMPARE(changeOf(2), 301);
        QCOMPARE(changeOf(1), -1);

        const ShownFrame halted = frameAt({{1, 10}, {2, 0}, {3, 10}}, 5000);
        QCOMPARE(halted.tile, 2);
        QVERIFY(!halted.endsAt);
    }

    void aTileCanBeFittedToItsCell()
    {
        const QTemporaryDir folder;
        Project project = oneTile(folder.filePath("a.png"), filled({32, 16}, 0xFF102030));
        const auto covered = [&] {
            const QImage image = renderLevel(project, project.levels.first());
            QRect rect;
            forEachCell(image.rect(),
                        [&](QPoint at) { rect |= image.pixel(at) != 0 ? QRect(at, at) : QRect(); });
            return rect;
        };
        QCOMPARE(covered(), QRect(0, 0, 16, 8));
        project.tilesets.last().rendersAtGridSize = true;
        QCOMPARE(covered(), QRect(0, 0, 8, 8));
        project.tilesets.last().preservesAspect = true;
        QCOMPARE(covered(), QRect(0, 2, 8, 4));
    }

    void layersBlendWithThoseBeneath()
    {
        const QTemporaryDir folder;
        Project project = oneTile(folder.filePath("a.png"), filled({8, 8}, qRgb(51, 102, 204)));
        Level& level = project.levels.first();
        level.layers.push_back(level.layers[0]);
        for (const auto& [mode, colour] : {std::pair(BlendMode::Add, qRgb(102, 204, 255)),
                                           std::pair(BlendMode::Multiply, qRgb(10, 41, 163)),
                                           std::pair(BlendMode::Difference, qRgb(0, 0, 0))}) {
            level.layers[1].blendMode = mode;
            QCOMPARE(renderLevel(project, level).pixel(3, 3), colour);
        }
    }

    void aComposedSheetIsPutTogether()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.png");
        Project project = oneTile(path, filled({8, 8}, 0));
        writeGalleryImage(path, {20, 20});
        Tileset& tileset = project.tilesets.last();
        tileset.image.clear();
        tileset.composition = {path, {{{{12, 4, 4, 8}, {0, 0}}, {{0, 9, 4, 8}, {4, 0}}}}};
        const QImage picture = renderLevel(project, project.levels.first());
        QCOMPARE(differingPixels(picture.copy(0, 0, 4, 8), QImage(path).copy(12, 4, 4, 8)), 0);
        QCOMPARE(differingPixels(picture.copy(4, 0, 4, 8), QImage(path).copy(0, 9, 4, 8)), 0);

        exportLevel(project, project.levels.first(), {folder.filePath("out/map.tmx")});
        QCOMPARE(
            differingPixels(QImage(folder.filePath("out/map-one.png")), picture.copy(0, 0, 8, 8)),
            0);
    }

    void aMissingImageIsListedAndReadAgainOnceForgotten()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.png");
        const Project project = oneTile(path, filled({8, 8}, 0));
        QFile::remove(path);
        const TileRef tile(project.tilesets.last().id, 0);
        TileArt art(project, project.levels.first());
        QCOMPARE(art.tile(tile).size(), QSize(8, 8));
        QCOMPARE(art.missingFiles(), QStringList{path});

        filled({8, 8}, 0xFF445566).save(path);
        art.forget(path);
        QCOMPARE(art.tile(tile).pixel(1, 1), 0xFF445566);
        QVERIFY(art.missingFiles().isEmpty());
    }

    void builtInTerrainFillsIsometricCellsAtAnyZoom()
    {
        Level level = levelOf("..../.##./....");
        level.grid.orientation = Orientation::Isometric;
        level.tileSize = {64, 32};
        const Projection projection(level);
        for (const double scale : {1.0, 1.0 / 32}) {
            const QImage image = renderLevel(standardProject(), level, scale);
            forEachCell(image.rect(), [&](QPoint at) {
                const QPointF pixel = (QPointF(at) + QPointF(0.5, 0.5)) / scale;
                if (scale == 1 || (at.x() == 3 && at.y() == 1))
                    QCOMPARE(image.pixelColor(at).alpha() > 200,
                             level.bounds().contains(projection.cellAt(pixel)));
            });
        }
    }
};

MAPWRIGHT_SUITE(PixelPainterTest)

} // namespace mapwright::test

#include "pixel_painter_test.moc"
