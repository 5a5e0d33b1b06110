#include "core/edit/object_geometry.h"
#include "core/formats/project/preset_files.h"
#include "core/generate/recipe_runner.h"
#include "core/model/paint_index.h"
#include "core/storage/saving.h"
#include "editor/features/world/world_view.h"
#include "tests/bench/editor_scenes.h"
#include "tests/bench/editor_timing.h"

#include "tests/editor/user.h"
#include "tests/support/suite.h"

#include <malloc.h>

namespace mapwright::test {

namespace {

constexpr int smallSide = 256;
constexpr int largeSide = 4096;

void print(const QString& line)
{
    QTextStream(stdout) << "| " << line << " |\n";
}

double millisecondsFor(const std::function<void()>& work)
{
    const double start = threadMilliseconds();
    work();
    return threadMilliseconds() - start;
}

double meanOf(const QList<double>& values)
{
    return std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
}

Recipe bareCave()
{
    Recipe recipe;
    appendStep(recipe, installedGenerators().require("cave").info);
    return recipe;
}

/// It scatters an entity on about one cell in a hundred.
Recipe furnishedCave()
{
    const QList<Preset> presets = installedPresets();
    return recipeOf(*std::ranges::find(presets, QString("caverns"), &Preset::id),
                    installedGenerators());
}

Project generated(int side, const Recipe& recipe)
{
    Project project = standardProject();
    Level level = Level::blank("cave", {side, side}, "cave");
    level.recipe = recipe;
    adoptBase(level, runRecipe(project, level, installedGenerators()));
    project.addLevel(level);
    indexAllObjects(project);
    return project;
}

/// The editor's real window. Times are those of the GUI thread's processor.
class Sitting {
public:
    Sitting(int side, const Recipe& recipe) : Sitting(generated(side, recipe)) {}

    explicit Sitting(const Project& project) : m_side(project.levels.first().size.width())
    {
        m_user.context().document.reset(project);
        m_user.workspace().inks().chooseTerrain(terrainId(u"water"));
        settle();
    }

    User& user() { return m_user; }

    /// Waits until the background work has finished and reported its results.
    static void settle()
    {
        for (int quiet = 0; quiet < 3;
             quiet = QThreadPool::globalInstance()->activeThreadCount() == 0 ? quiet + 1 : 0)
            QTest::qWait(60);
    }

    static double frame(const std::function<void()>& input)
    {
        return millisecondsFor([&] {
            input();
            QCoreApplication::processEvents();
        });
    }

    /// The time of one brush movement, from the input to the painted window.
    double strokeCost(int strokes)
    {
        Random random(1);
        QList<double> frames;
        m_user.canvas().setZoom(1);
        for (int stroke = 0; stroke < strokes; ++stroke) {
            const QPoint start = cellWithin(random, {32, 32, m_side - 64, m_side - 64});
            frame([&] { m_user.canvas().lookAt(start); });
            frames << frame([&] { m_user.hold(start); });
            for (int step = 1; step <= 8; ++step)
                frames << frame([&] { m_user.moveTo(start + QPoint(step, step / 2)); });
            frames << frame([&] { m_user.letGo(); });
        }
        return meanOf(frames);
    }

    /// The mean frame time of a pan at the slowest zoom level, and the mean frame time of a zoom.
    std::pair<double, double> viewCosts()
    {
        Canvas& canvas = m_user.canvas();
        canvas.fit();
        const double whole = canvas.zoom();
        frame([&] { canvas.setZoom(4); });
        double worstPan = 0;
        QList<double> zooms;
        while (canvas.zoom() > whole) {
            zooms << frame([&] { canvas.zoomBy(-1); });
            const QPointF centre = canvas.visiblePixels().center();
            QList<double> pans;
            for (int step = 20; step >= 0; --step)
                pans << frame([&] {
                    canvas.lookAtPixel(centre + QPointF(step % 20 * 12 / canvas.zoom(), 0));
                });
            worstPan = std::max(worstPan, meanOf(pans));
        }
        return {worstPan, meanOf(zooms)};
    }

private:
    int m_side;
    User m_user;
};

/// Returns the mean frame times of a pan and of a drag in the world view. The world has `count`
/// touching levels, all in view, each linked to the next.
std::pair<double, double> worldViewCosts(int count)
{
    Sitting sitting(48, furnishedCave());
    User& user = sitting.user();
    Project project = user.project();
    const int columns = int(std::sqrt(count));
    const int side = pixelSizeOf(user.level()).width();
    for (int index = 0; index < count; ++index) {
        const int id = index == 0 ? user.level().id : project.addLevel(user.level());
        project.world.places[id] = {QPoint(index % columns, index / columns) * side};
        if (index > 0)
            project.world.links.append(
                {{.level = id - 1, .cell = QPoint(40, 40)}, {.level = id, .cell = QPoint(8, 8)}});
    }
    user.context().document.reset(project);
    user.choose("world.show");
    Sitting::settle();
    auto& view = user.control<WorldView>("World");
    const auto dragFrom = [&](QPoint start) {
        QList<double> frames;
        user.holdOn(view, start);
        for (int step = 1; step <= 100; ++step)
            frames << Sitting::frame(
                [&] { user.moveOn(view, start + QPoint(step % 20, step % 10) * 4); });
        user.press("Esc");
        user.letGo();
        return meanOf(frames);
    };
    const double drag = dragFrom(view.camera().toScreen().map(QPoint(side / 4, side * 3 / 4)));
    return {dragFrom({2, 2}), drag};
}

/// Returns the mean frame times among so many hand-placed objects, each with its name.
QList<std::pair<QString, double>> objectFrameCosts(int count)
{
    Sitting sitting(levelOfPlacedObjects(count));
    User& user = sitting.user();
    user.canvas().setZoom(1);
    const auto meanFrame = [&](const std::function<void(QPoint)>& move) {
        Sitting::settle();
        QList<double> frames;
        for (int step = 0; step < 100; ++step)
            frames << Sitting::frame([&] { move(QPoint(26 + step % 20, 24 + step % 13)); });
        user.canvas().lookAt(objectsInView.center());
        return meanOf(frames);
    };
    const auto hover = [&](QPoint cell) { user.moveTo(cell); };
    QList<std::pair<QString, double>> costs;
    costs.emplace_back("a pan frame", meanFrame([&](QPoint cell) { user.canvas().lookAt(cell); }));
    user.hold(objectsInView.center());
    costs.emplace_back("a movement of the brush", meanFrame(hover));
    user.letGo();
    user.workspace().inks().chooseEntityType("monster");
    costs.emplace_back("hovering with an entity", meanFrame(hover));
    user.context().tools.choose("objects");
    costs.emplace_back("hovering with Select objects", meanFrame(hover));
    user.hold(user.level().content<ObjectLayer>(user.level().baseLayers.entities)->paint[0].cell());
    costs.emplace_back("dragging an object", meanFrame(hover));
    user.letGo();
    return costs;
}

void reportStall(
    const QString& work, const std::function<void()>& start,
    const std::function<bool()>& isDone = [] { return true; })
{
    Sitting::settle();
    const Stall stall = longestStall(start, isDone);
    print(QString("Longest stall: %1 | %2 ms of processor time | %3 ms by the clock | 17 ms")
              .arg(work)
              .arg(stall.processor, 0, 'f', 0)
              .arg(stall.clock));
}

/// Returns a function that runs a command, and does not wait for its files.
std::function<void()> triggering(User& user, const char* command)
{
    return [action = user.window().findChild<QAction*>(command)] { action->trigger(); };
}

/// Reports on undoing the last step with the autosave that follows, on saving and on opening.
void reportFileStalls(User& user, const QString& level)
{
    const QDeadlineTimer autosaved(4000);
    reportStall(level + ", undoing that, and autosaving", triggering(user, "edit.undo"),
                [&] { return autosaved.hasExpired(); });
    reportStall(level + ", saving", triggering(user, "file.save"),
                [&] { return !user.window().files().jobs().isBusy(); });
    reportStall(level + ", opening", [&] { user.open(QString(user.context().document.path())); });
}

} // namespace

class EditorBench : public QObject {
    Q_OBJECT

    static void compare(const QString& work, double small, double large, const QString& target)
    {
        print(QString("%1 | %2 ms at 256², %3 ms at 4096² | %4× the cost | %5")
                  .arg(work)
                  .arg(small, 0, 'f', 1)
                  .arg(large, 0, 'f', 1)
                  .arg(large / small, 0, 'f', 2)
                  .arg(target));
    }

    static void compareSizes(const QString& level, const Recipe& recipe)
    {
        const auto measure = [&](int side) {
            Sitting sitting(side, recipe);
            const double stroke = sitting.strokeCost(200);
            Sitting::settle();
            return std::pair(stroke, sitting.viewCosts());
        };
        const auto small = measure(smallSide);
        const auto large = measure(largeSide);
        compare(level + ": a movement of the brush", small.first, large.first, "at most 1.5×");
        compare(level + ": a pan frame, at the worst zoom", small.second.first, large.second.first,
                "at most 2×");
        compare(level + ": a zoom frame", small.second.second, large.second.second, "at most 2×");
        print(QString("%1: peak memory at 4096², after 200 strokes and every zoom | %2 MB | | "
                      "under 500 MB")
                  .arg(level)
                  .arg(peakMegabytes()));
    }

private slots:

    void init()
    {
        malloc_trim(0);
        resetPeakMemory();
    }

    void manyLayers()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("layers.mapwright");
        saveDocument(levelOfManyLayers(folder.path()), path, {});
        init();
        Sitting sitting(16, bareCave());
        User& user = sitting.user();
        reportStall("100 layers, opening", [&] { user.open(path); });
        const auto [pan, zoom] = sitting.viewCosts();
        print(
            QString("100 layers: a pan frame at the worst zoom, and a zoom frame | %1 ms | %2 ms |")
                .arg(pan, 0, 'f', 1)
                .arg(zoom, 0, 'f', 1));
        print(QString("100 layers, 50 tilesets and a 4096² sheet: peak memory after every zoom | "
                      "%1 MB | | under 500 MB")
                  .arg(peakMegabytes()));
    }

    void framesAmongPlacedObjects()
    {
        const auto few = objectFrameCosts(200);
        const auto many = objectFrameCosts(20'000);
        for (qsizetype index = 0; index < few.size(); ++index) {
            print(QString("Hand-placed objects: %1 | %2 ms among 200, %3 ms among 20,000 | %4× the "
                          "cost | at most 2×")
                      .arg(few[index].first)
                      .arg(few[index].second, 0, 'f', 1)
                      .arg(many[index].second, 0, 'f', 1)
                      .arg(many[index].second / few[index].second, 0, 'f', 2));
        }
    }

    void strokesAndFrames() { compareSizes("Bare cave", bareCave()); }

    void strokesAndFramesAmongEntities() { compareSizes("Caverns", furnishedCave()); }

    void memoryOfCaverns()
    {
        Sitting sitting(largeSide, furnishedCave());
        User& user = sitting.user();
        sitting.strokeCost(200);
        sitting.viewCosts();
        Sitting::settle();
        print(
            QString(
                "Caverns at 4096²: peak memory after 200 strokes and every zoom | %1 MB | | 400 MB")
                .arg(peakMegabytes()));
        const QString target = user.file("caverns.tmx");
        user.workspace().edit("Target", [&](Level& level) { level.exportSettings.path = target; });
        user.window().findChild<QAction*>("file.export")->trigger();
        QVERIFY(user.window().files().jobs().finish());
        QVERIFY(QFileInfo::exists(target));
        print(QString("Caverns at 4096²: peak memory after an export too | %1 MB | | 700 MB")
                  .arg(peakMegabytes()));
    }

    void worldView()
    {
        const auto few = worldViewCosts(4);
        const auto many = worldViewCosts(100);
        const auto report = [](const QString& work, double withFew, double withMany) {
            print(QString(
                      "World view: %1 | %2 ms with 4 levels, %3 ms with 100 | %4× the cost | 17 ms")
                      .arg(work)
                      .arg(withFew, 0, 'f', 1)
                      .arg(withMany, 0, 'f', 1)
                      .arg(withMany / withFew, 0, 'f', 2));
        };
        report("a pan frame", few.first, many.first);
        report("a frame of dragging a level", few.second, many.second);
    }

    void stalls()
    {
        Sitting sitting(largeSide, bareCave());
        User& user = sitting.user();
        Context& context = user.context();
        ProjectFiles& files = user.window().files();
        user.saveAs(user.file("large.mapwright"));
        user.workspace().edit(
            "Target", [&](Level& level) { level.exportSettings.path = user.file("large.tmx"); });
        user.canvas().setZoom(1);
        const QPoint middle(largeSide / 2, largeSide / 2);

        reportStall(
            "4096², generating", [&] { context.regenerator.newSeed(); },
            [&] { return !context.regenerator.isBusy(); });
        reportStall("4096², checking", [&] { user.click(middle); });
        reportStall("4096², exporting", triggering(user, "file.export"),
                    [&] { return !files.jobs().isBusy(); });
        context.tools.choose("fill");
        reportStall("4096², filling",
                    [&] { user.click(middle + QPoint(1, 0), Qt::ShiftModifier); });
        reportFileStalls(user, "4096²");
        print(QString("Peak memory at 4096², after all of these | %1 MB | |").arg(peakMegabytes()));
    }

    void stallsOfTiles()
    {
        const QTemporaryDir folder;
        Sitting sitting(levelOfWangTiles(largeSide / 2, folder.path()));
        reportStall("2048², turning tiles into terrain",
                    triggering(sitting.user(), "art.toTerrain"));
        QCOMPARE(sitting.user().undoSteps(), 1);
    }

    void stallsAmongEntities()
    {
        Sitting sitting(levelOfGeneratedEntities(136'000));
        User& user = sitting.user();
        const int side = user.level().size.width();
        user.saveAs(user.file("crowd.mapwright"));
        user.context().tools.choose("objects");
        const LevelSelection& selection = user.workspace().selection();
        const auto isSummarised = [&] { return selection.summary() != nullptr; };
        reportStall(
            "selecting entities with a band",
            [&] {
                user.drag({20, 20}, {side - 20, side - 20});
            },
            isSummarised);
        const QString crowd = QString("%L1 entities").arg(selection.objects().size());
        const auto dragOneOfThem = [&] {
            const QPoint from = findObject(user.level(), selection.objects().constLast())->cell();
            user.hold(from);
            for (int step = 1; step <= 5; ++step) {
                user.moveTo(from - QPoint(8 * step, 0));
                QTest::qWait(5);
            }
            user.letGo();
        };
        reportStall(crowd + ", dragging", dragOneOfThem, isSummarised);
        reportStall(
            crowd + ", nudging", [&] { user.press("Right"); }, isSummarised);
        QCOMPARE(user.undoSteps(), 2);
        reportStall(crowd + ", copying", triggering(user, "edit.copy"));
        reportStall(crowd + ", deleting", triggering(user, "edit.delete"));
        const auto paste = [&] {
            user.choose("edit.paste");
            user.click({side / 2, side / 2});
        };
        reportStall(crowd + ", pasting", paste, isSummarised);
        reportStall(crowd + ", selecting all", triggering(user, "edit.selectAll"), isSummarised);
        reportStall(crowd + ", deleting all", triggering(user, "edit.delete"));
        reportFileStalls(user, crowd);
    }
};

MAPWRIGHT_SUITE(EditorBench)

} // namespace mapwright::test

#include "editor_bench.moc"
