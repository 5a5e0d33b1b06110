#include "core/formats/project/preset_files.h"
#include "core/generate/recipe_runner.h"
#include "editor/features/world/world_view.h"

#include "tests/editor/user.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>

#include <sys/resource.h>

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
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

double meanOf(const QList<double>& values)
{
    return std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
}

qint64 peakMegabytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024;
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

/// The editor's real window, on a cave.
class Sitting {
public:
    Sitting(int side, const Recipe& recipe) : m_side(side)
    {
        Project project = standardProject();
        Level level = Level::blank("cave", {side, side}, "cave");
        level.recipe = recipe;
        adoptBase(level, runRecipe(project, level, installedGenerators()));
        project.addLevel(level);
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

/// The longest time that the GUI thread handled no event, from `start` until all work is done.
double longestStall(const std::function<void()>& start, const std::function<bool()>& isDone)
{
    qint64 longest = 0;
    QElapsedTimer sinceTick;
    QTimer ticks;
    ticks.setTimerType(Qt::PreciseTimer);
    QEventLoop loop;
    int quietTicks = 0;
    QObject::connect(&ticks, &QTimer::timeout, &loop, [&] {
        longest = std::max(longest, sinceTick.restart());
        const bool isQuiet = isDone() && QThreadPool::globalInstance()->activeThreadCount() == 0;
        quietTicks = isQuiet ? quietTicks + 1 : 0;
        if (quietTicks == 200)
            loop.quit();
    });
    sinceTick.start();
    ticks.start(1);
    start();
    loop.exec();
    return double(longest);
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

    void strokesAndFrames() { compareSizes("Bare cave", bareCave()); }

    void strokesAndFramesAmongEntities() { compareSizes("Caverns", furnishedCave()); }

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
        const auto report = [&](const QString& work, const std::function<void()>& start,
                                const std::function<bool()>& isDone) {
            Sitting::settle();
            print(QString("Longest stall at 4096²: %1 | %2 ms | | 17 ms")
                      .arg(work)
                      .arg(longestStall(start, isDone)));
        };
        const auto triggering = [&](const char* command) {
            return [action = user.window().findChild<QAction*>(command)] { action->trigger(); };
        };
        const auto areFilesDone = [&] { return !files.jobs().isBusy(); };
        const QPoint middle(largeSide / 2, largeSide / 2);

        report(
            "generating", [&] { context.regenerator.newSeed(); },
            [&] { return !context.regenerator.isBusy(); });
        report(
            "checking", [&] { user.click(middle); }, [] { return true; });
        context.tools.choose("fill");
        const int steps = user.undoSteps();
        report(
            "filling", [&] { user.click(middle + QPoint(1, 0), Qt::ShiftModifier); },
            [&] { return user.undoSteps() > steps; });
        report("saving", triggering("file.save"), areFilesDone);
        const QDeadlineTimer autosaved(4000);
        report(
            "autosaving", [&] { context.document.history().undo(); },
            [&] { return autosaved.hasExpired(); });
        report("exporting", triggering("file.export"), areFilesDone);
        print(QString("Peak memory at 4096², after all of these | %1 MB | |").arg(peakMegabytes()));
    }
};

MAPWRIGHT_SUITE(EditorBench)

} // namespace mapwright::test

#include "editor_bench.moc"
