#include "core/formats/files.h"
#include "core/render/level_painter.h"
#include "tests/cli/workspace.h"
#include "tests/core/gallery.h"
#include "tests/core/tiled_fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

/// Compares our pictures of Tiled maps with the output of Tiled's tmxrasterizer.
class PictureTest : public QObject {
    Q_OBJECT

    static QImage rasterized(const Workspace& here, const QString& arguments)
    {
        QFile::remove(here.path("theirs.png"));
        here.run("tmxrasterizer", "--no-smoothing " + arguments + " theirs.png");
        return QImage(here.path("theirs.png"));
    }

    /// Tiled draws outlines for shapes, where a game draws nothing.
    static QJsonObject withoutShapes(QJsonObject parent)
    {
        QJsonArray kept;
        for (const QJsonValue object : parent["objects"].toArray()) {
            if (object["gid"].isDouble())
                kept.append(object);
        }
        QJsonArray layers;
        for (const QJsonValue layer : parent["layers"].toArray())
            layers.append(withoutShapes(layer.toObject()));
        parent["objects"] = kept;
        parent["layers"] = layers;
        return parent;
    }

private slots:
    void sampleMapsLookTheSame_data()
    {
        if (!samplesFolder().exists())
            QSKIP("Tiled's samples are not in ../shared/tiled-samples");
        QTest::addColumn<QString>("map");
        for (const QString& name : contentsOf(samplesFolder().path())) {
            if (name.endsWith(".tmx"))
                QTest::newRow(qPrintable(name)) << u'"' + samplesFolder().filePath(name) + u'"';
        }
    }

    void sampleMapsLookTheSame()
    {
        QFETCH(QString, map);
        const Workspace here;
        VERIFY_DONE(here.cli("export " + map + " -o ours.png"));
        VERIFY_DONE(here.run("tiled", "--export-map json --detach-templates " + map + " a.tmj"));
        here.write("a.tmj", QJsonDocument(
                                withoutShapes(QJsonDocument::fromJson(here.read("a.tmj")).object()))
                                .toJson());
        QCOMPARE(differingPixels(QImage(here.path("ours.png")), rasterized(here, "a.tmj")), 0);
    }

    void everyLayoutLooksTheSame_data()
    {
        QTest::addColumn<QString>("layout");
        for (const QString& layout : galleryLayouts())
            QTest::newRow(qPrintable(layout)) << layout;
    }

    void everyLayoutLooksTheSame()
    {
        QFETCH(QString, layout);
        const Workspace here;
        writeGallery(here.folder(), layout);
        VERIFY_DONE(here.cli("export gallery.tmx -o ours.png"));
        QCOMPARE(differingPixels(QImage(here.path("ours.png")), rasterized(here, "gallery.tmx")),
                 0);
    }

    void animationsShowTheSameFrames()
    {
        const Workspace here;
        const Project project = openProject(writeGallery(here.folder(), galleryLayouts()[1]));
        const Level& level = project.levels.first();
        TileArt art(project, level);
        LevelPainter painter(project, level, art);
        for (const int time : {100, 101, 150, 151, 1010}) {
            painter.setTime(time);
            const QImage ours =
                painter
                    .renderPixels(level.placedLayers(), painter.layout().pictureBounds(),
                                  {level.tileSize})
                    .image;
            const QString arguments = QString("--advance-animations %1 gallery.tmx").arg(time);
            QCOMPARE(differingPixels(ours, rasterized(here, arguments)), 0);
        }
    }

    void isometricTerrainLooksLikeItsExport()
    {
        const Workspace here;
        Project project = standardProject();
        Level level = levelOf("#####/#@.~#/#T,>#");
        level.grid.orientation = Orientation::Isometric;
        level.tileSize = {32, 16};
        project.addLevel(level);
        saveProject(project, here.path("a.mapwright"));
        VERIFY_DONE(here.cli("export a.mapwright -o a.tmx"));
        QCOMPARE(differingPixels(renderLevel(project, level), rasterized(here, "a.tmx")), 0);
    }

    void halfCellLayersLookLikeTheirExport()
    {
        if (!samplesFolder().exists())
            QSKIP("Tiled's samples are not in ../shared/tiled-samples");
        const Workspace here;
        VERIFY_DONE(here.cli("generate cave --size 24x18 --theme \"" +
                             samplesFolder().filePath("desert.tsx") +
                             "\" --terrain wall=Brick --terrain floor=Desert -o a.mapwright"));
        VERIFY_DONE(here.cli("export a.mapwright -o ours.png"));
        VERIFY_DONE(here.cli("export a.mapwright -o a.tmx"));
        const QImage ours(here.path("ours.png"));
        QCOMPARE(differingPixels(ours, rasterized(here, "a.tmx")), 0);
        // The level is offset by half a cell, and its edge is covered.
        QCOMPARE(ours.pixelColor(16, 16).alpha(), 255);
        QCOMPARE(ours.pixelColor(16 + 24 * 32 - 1, 16 + 18 * 32 - 1).alpha(), 255);
    }
};

MAPWRIGHT_SUITE(PictureTest)

} // namespace mapwright::test

#include "picture_test.moc"
