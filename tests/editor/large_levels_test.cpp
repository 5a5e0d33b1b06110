#include "core/edit/layer_edits.h"
#include "core/edit/object_edits.h"
#include "core/edit/terrain_edits.h"
#include "core/grid/shapes.h"
#include "core/render/shared_images.h"
#include "editor/document/picture_budget.h"
#include "editor/ui/widgets/overlay_painter.h"
#include "tests/editor/user.h"
#include "tests/support/suite.h"

#include <QScreen>
#include <QSemaphore>

#include <deque>

namespace mapwright::test {

class LargeLevelsTest : public QObject {
    Q_OBJECT

    static constexpr QRect herd{4, 4, 40, 30};

    static void openLevel(User& user, const Level& level)
    {
        Project project = standardProject();
        project.addLevel(level);
        user.context().document.reset(project);
        QCoreApplication::processEvents();
    }

    /// Opens a level with a generated monster on each cell of `herd`.
    static void openHerd(User& user)
    {
        Level level = Level::blank("herd", {60, 50}, "cave");
        QList<MapObject> monsters;
        forEachCell(herd,
                    [&](QPoint cell) { monsters.append(MapObject::entity("monster", cell)); });
        assignOrigins(monsters, 1);
        level.baseEntities().base = monsters;
        openLevel(user, level);
        user.press("V");
    }

    static QRegion cellsOfEntities(const User& user)
    {
        Raster<quint8> mask(user.level().size);
        for (const MapObject* entity : entitiesOf(user.project().legend, user.level()))
            mask[entity->cell()] = 1;
        return shapes::fromMask(mask);
    }

    static QImage grabOf(const User& user) { return user.canvas().viewport()->grab().toImage(); }

    static bool hasMarksAround(const User& user, QPoint cell)
    {
        const QImage picture = grabOf(user);
        bool isMarked = false;
        forEachCell(QRect(user.onScreen(cell) - QPoint(12, 12), QSize(24, 24)),
                    [&](QPoint at) { isMarked |= picture.pixel(at) == OverlayPainter::accent; });
        return isMarked;
    }

    static Level levelOfManyLayers()
    {
        Random random(1);
        const Tileset sheet = standardProject().tilesets.first();
        Level level = Level::blank("layers", {24, 20}, "cave");
        for (int count = 0; count < 30; ++count) {
            Layer& layer = level.layers.emplace_back(level.makeLayer(Layer::Kind::Tile, "tiles"));
            for (int tile = 0; tile < 30; ++tile)
                layer.as<TileLayer>()->tiles.set(cellWithin(random, level.bounds()),
                                                 {sheet.id, between(random, 0, 15)});
            layer.opacity = count % 7 == 3 ? 0.5 : 1;
            layer.blendMode = count == 12 ? BlendMode::Multiply : BlendMode::Normal;
            layer.visible = count != 20;
        }
        return level;
    }

    /// Returns the largest difference of a channel between the canvas and the level drawn whole.
    static int differenceFromPainter(const User& user)
    {
        const Level& level = user.level();
        Level opaque = level;
        Layer ground = opaque.makeLayer(Layer::Kind::Image, {});
        QImage colour(Projection(level).pixelSize(), QImage::Format_RGB32);
        colour.fill(voidColour);
        colour.save(user.file("ground.png"));
        ground.as<ImageLayer>()->image = user.file("ground.png");
        opaque.layers.insert(opaque.layers.begin(), ground);
        const QImage expected = renderLevel(user.project(), opaque);
        const QImage shown = grabOf(user);
        const QPoint corner = user.canvas().mapFromScene(QPointF());
        int largest = 0;
        forEachCell(expected.rect(), [&](QPoint at) {
            const QRgb a = expected.pixel(at);
            const QRgb b = shown.pixel(corner + at);
            largest = std::max({largest, std::abs(qRed(a) - qRed(b)),
                                std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
        });
        return largest;
    }

private slots:
    void manyObjectsAreSelectedByABandAndDraggedAsMarks()
    {
        User user;
        openHerd(user);
        user.drag({1, 1}, {50, 40});
        QCOMPARE(user.workspace().selection().objects().size(), 1200);
        QTRY_VERIFY(user.workspace().selection().summary());
        QVERIFY(hasMarksAround(user, {10, 10}) && !hasMarksAround(user, {55, 40}));

        // The drag stops where the first of them would leave the level.
        user.hold({10, 10});
        user.moveTo({40, 20});
        QVERIFY(!hasMarksAround(user, {10, 10}) && hasMarksAround(user, {55, 40}));
        QCOMPARE(user.undoSteps(), 0);
        user.letGo();
        QCOMPARE(cellsOfEntities(user), QRegion(herd.translated(16, 10)));
        QCOMPARE(user.undoSteps(), 1);

        user.press("Left Ctrl+Z Ctrl+Z");
        QCOMPARE(cellsOfEntities(user), QRegion(herd));
        QTRY_VERIFY(hasMarksAround(user, {10, 10}));
    }

    void escapeEndsADragOfManyObjects()
    {
        User user;
        openHerd(user);
        user.press("Ctrl+A");
        user.hold({10, 10});
        user.moveTo({12, 12});
        user.press("Esc");
        user.letGo();
        QCOMPARE(user.undoSteps(), 0);
    }

    void manyObjectsAreCutAndPasted()
    {
        User user;
        openHerd(user);
        user.press("Ctrl+A Ctrl+X");
        QCOMPARE(cellsOfEntities(user), QRegion());
        user.press("Ctrl+V");
        user.click({29, 24});
        QCOMPARE(cellsOfEntities(user), QRegion(10, 10, 40, 30));
        QCOMPARE(user.workspace().selection().objects().size(), 1200);
        user.press("Ctrl+Z");
        QTRY_VERIFY(user.workspace().selection().objects().isEmpty());
    }

    void aCrowdedSelectionOfCellsMovesOnRelease()
    {
        User user;
        openHerd(user);
        ToolOptions options = user.workspace().options();
        options.selectsAllLayers = true;
        user.workspace().setOptions(options);
        user.context().tools.choose("select");
        user.drag(herd.topLeft(), herd.bottomRight());
        user.hold({10, 10});
        user.moveTo({15, 12});
        QCOMPARE(user.workspace().selection().cells(), QRegion(herd.translated(5, 2)));
        user.letGo();
        QCOMPARE(cellsOfEntities(user), QRegion(herd.translated(5, 2)));
        QCOMPARE(user.undoSteps(), 1);
    }

    void oneOfManyPlacedObjectsIsDraggedLive()
    {
        User user;
        openHerd(user);
        user.press("Ctrl+A Right Esc");
        user.hold({10, 10});
        for (int step = 0; step < 6; ++step)
            user.moveTo({50 + step, 40});
        const ObjectRef dragged = user.workspace().selection().objects().value(0);
        QCOMPARE(findObject(user.workspace().previews().shownLevel(), dragged)->cell(),
                 QPoint(55, 40));
        user.letGo();
        QCOMPARE(cellsOfEntities(user),
                 QRegion(herd.translated(1, 0)) - QRect(10, 10, 1, 1) + QRect(55, 40, 1, 1));
    }

    void manyLayersSharePicturesAndLookTheSame()
    {
        User user;
        const Level level = levelOfManyLayers();
        openLevel(user, level);
        QVERIFY(layerStacksOf(level.placedLayers(), level.layers[6].id).size() < 15);
        ViewOptions view = user.workspace().view();
        view.showsChecks = view.showsGrid = false;
        user.workspace().setView(view);
        user.canvas().setZoom(1);
        QVERIFY(differenceFromPainter(user) <= 3);
        user.workspace().setLayer(level.layers[6].id);
        QVERIFY(differenceFromPainter(user) <= 3);
        const QList<Workspace::LevelChange> changes{
            [](Level& edited) { edited.layers[29].opacity = 0.2; },
            [](Level& edited) { edited.layers[30].visible = false; },
            [](Level& edited) { edited.layers[27].content = edited.layers[3].content; },
            [](Level& edited) { std::swap(edited.layers[25], edited.layers[26]); }};
        for (const Workspace::LevelChange& change : changes) {
            user.workspace().edit("Change", change);
            QVERIFY(differenceFromPainter(user) <= 3);
        }
    }

    void theScreenCatchesUpWithALargeEdit()
    {
        User user;
        openLevel(user, Level::blank("large", {600, 600}, "cave"));
        ViewOptions view = user.workspace().view();
        view.showsChecks = false;
        user.workspace().setView(view);
        user.canvas().setZoom(0.25);
        user.workspace().edit("Flood", [&](Level& level) {
            paintTerrain(user.project().legend, level.baseTerrain(), level.bounds(),
                         terrainId(u"water"));
        });
        QTRY_VERIFY_WITH_TIMEOUT(user.context().check.isUpToDate(), 60'000);
        const auto onScreen = [&] {
            const QWidget& shown = *user.canvas().viewport();
            const QRect area(shown.mapTo(&user.window(), QPoint()), shown.size());
            return shown.screen()
                ->grabWindow(user.window().winId())
                .copy(area)
                .toImage()
                .convertToFormat(QImage::Format_RGB32);
        };

        // A grab is complete at once, even while the screen is not.
        QUndoStack& history = user.context().document.history();
        history.undo();
        const QImage empty = grabOf(user).convertToFormat(QImage::Format_RGB32);
        history.redo();
        const QImage flooded = grabOf(user).convertToFormat(QImage::Format_RGB32);
        QVERIFY(flooded != empty);
        history.undo();
        QTRY_VERIFY_WITH_TIMEOUT(onScreen() == empty, 60'000);
        history.redo();
        QTRY_VERIFY_WITH_TIMEOUT(onScreen() == flooded, 60'000);
    }

    void theWindowDrawsWhileAJobRunsOnEachCore()
    {
        User user(QSize(60, 40));
        const auto drawn = std::make_shared<QSemaphore>();
        const int cores = QThread::idealThreadCount();
        int waitedFor = 0;
        std::deque<BackgroundJob<bool>> jobs;
        for (int count = 0; count < cores; ++count) {
            jobs.emplace_back([&](const auto& outcome) { waitedFor += int(outcome.result); })
                .start([drawn] { return drawn->tryAcquire(1, 20'000); });
        }
        QVERIFY(!user.window()
                     .grab()
                     .toImage()
                     .scaled(900, 700, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                     .isNull());
        drawn->release(cores);
        QTRY_COMPARE(waitedFor, cores);
    }

    void cachesShareOneBudget()
    {
        PictureBudget first;
        const qint64 room = first.room();
        {
            PictureBudget second;
            second.setUsed(1000);
            first.setUsed(500);
            QCOMPARE(first.room(), room - 1000);
            QCOMPARE(second.room(), room - 500);
        }
        QCOMPARE(first.room(), room);
    }

    void aLargeImageIsLoadedOnceUntilItsFileChanges()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("sheet.png");
        QImage sheet(512, 512, QImage::Format_RGB32);
        sheet.fill(Qt::red);
        QVERIFY(sheet.save(path));
        const std::shared_ptr<const QImage> held = sharedImage(path);
        QCOMPARE(TileArt(standardProject(), QSize(16, 16)).image(path).constBits(),
                 held->constBits());
        QVERIFY(sheet.scaled(600, 600).save(path));
        QCOMPARE(sharedImage(path)->width(), 600);
    }
};

MAPWRIGHT_SUITE(LargeLevelsTest)

} // namespace mapwright::test

#include "large_levels_test.moc"
