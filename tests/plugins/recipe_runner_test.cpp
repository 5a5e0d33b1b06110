#include "core/generate/recipe_edits.h"
#include "core/generate/run_cache.h"
#include "core/model/shown_objects.h"
#include "tests/plugins/trial.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mapwright::test {

namespace {

using Kind = GeneratorInfo::Kind;

class Scripted : public Generator {
public:
    Scripted(Kind kind, std::function<void(Generation&)> script)
        : m_kind(kind), m_script(std::move(script))
    {
    }

    GeneratorInfo info() const override { return {.id = "scripted", .kind = m_kind}; }
    void generate(Generation& generation) const override { m_script(generation); }

    /// A level of 8×4 cells whose recipe is this generator, which must outlive it.
    Trial trial() const
    {
        GeneratorRegistry registry = shippedGenerators();
        registry.add(*this);
        return Trial("scripted", {8, 4}, registry);
    }

private:
    Kind m_kind;
    std::function<void(Generation&)> m_script;
};

/// Covers every cell with grass, including fixed cells.
void trample(Generation& generation)
{
    std::ranges::fill(generation.cells().values(), Cell{generation.legend().terrain(u"grass")->id});
}

/// Puts a monster on every cell and all around them.
void infest(Generation& generation)
{
    forEachCell(generation.cells().bounds().adjusted(-1, -1, 1, 1),
                [&](QPoint cell) { generation.addObject(MapObject::entity("monster", cell)); });
}

Rows shownRows(const Base& base)
{
    return rowsOf(base.cells, base.objects);
}

} // namespace

class RecipeRunnerTest : public QObject {
    Q_OBJECT

private slots:
    void aStepsSeedComesFromItsId()
    {
        Trial trial("cave");
        const Base alone = trial.run(1);
        QList<Step>& steps = trial.level.recipe.steps;
        steps.prepend({.id = "earlier", .generator = "island"});
        QCOMPARE(shownRows(trial.run(1)), shownRows(alone));
        steps.last().id = "renamed";
        QVERIFY(trial.run(1).cells != alone.cells);
    }

    void aStepThatIsOffNeedsNoGenerator()
    {
        Trial trial("cave");
        const Base alone = trial.run(1);
        trial.level.recipe.steps.append(Step{.id = "late", .generator = "absent"});
        QVERIFY(trial.failure<Error>().contains("no generator \"absent\""));
        trial.level.recipe.steps.last().enabled = false;
        QVERIFY(trial.run(1).cells == alone.cells);
    }

    void wrongParametersAndVersionsAreNamed()
    {
        QCOMPARE(Trial("cave").set({{"fill", 101}}).failure<Error>(),
                 "Step cave: fill must be a percentage from 0 to 100, not \"101\"");
        QVERIFY(
            Trial("cave").set({{"open_passes", 1.5}}).failure<Error>().contains("whole number"));
        QVERIFY(
            Trial("cave").set({{"wall", "lava"}}).failure<Error>().contains("one of wall, floor"));
        Trial trial("cave");
        trial.level.recipe.steps[0].version = 99;
        QVERIFY(trial.run(1).notices.value(0).message.contains("version 99"));
    }

    void areasAndLocksHoldAgainstAnyGenerator()
    {
        for (const Kind kind : {Kind::Shaping, Kind::Finishing}) {
            const Scripted generator(kind, [](Generation& generation) {
                trample(generation);
                generation.addFrame("trampled");
                infest(generation);
            });
            Trial trial = generator.trial();
            trial.lock({3, 1}, {"#.$"});
            trial.level.recipe.steps[0].area = QRegion(2, 1, 50, 2) - QRect(7, 2, 1, 1);
            const Base base = trial.runWithFrames(1);
            QCOMPARE(shownRows(base), (Rows{"        ", "  M#.$MM", "  MMMMM ", "        "}));
            QCOMPARE(base.objects.size(), 9);
            QCOMPARE(rowsOf(base.frames[0].cells),
                     (Rows{"        ", "  ,#..,,", "  ,,,,, ", "        "}));
        }
    }

    void marksAndWarningsMoveWithTheArea()
    {
        const Scripted generator(Kind::Shaping, [](Generation& generation) {
            const QRect corner(0, 0, 1, 1);
            generation.addFrame("marked", {{{corner, {0, 1}}}, corner, corner});
            generation.warn("here", corner.topLeft());
        });
        Trial trial = generator.trial();
        trial.level.recipe.steps[0].area = QRegion(5, 2, 2, 2);
        const Base base = trial.runWithFrames(1);
        const QRect moved(5, 2, 1, 1);
        QCOMPARE(base.frames[0].marks.arrows[0].cells, moved);
        QCOMPARE(base.frames[0].marks.kept, moved);
        QCOMPARE(base.frames[0].marks.discarded, moved);
        QCOMPARE(base.notices[0].cell, moved.topLeft());
    }

    void onlyFinishingStepsSeePaint()
    {
        for (const Kind kind : {Kind::Shaping, Kind::Finishing}) {
            const QPoint painted(1, 1);
            bool sawPaint = false;
            bool sawItFixed = false;
            const Scripted generator(kind, [&](Generation& generation) {
                sawPaint = !generation.cells()[painted].isEmpty();
                sawItFixed = generation.fixed()[painted] != 0;
                trample(generation);
                infest(generation);
            });
            Trial trial = generator.trial();
            trial.level.baseTerrain().paint.set(painted, trial.cell("wall"));
            const Level level = trial.levelWith(trial.run(1));
            QCOMPARE(sawPaint, kind == Kind::Finishing);
            QCOMPARE(sawItFixed, kind == Kind::Finishing);
            QCOMPARE(level.terrainAt(painted), trial.cell("wall"));
            QCOMPARE(level.terrainAt({2, 1}), trial.cell("grass"));
            QCOMPARE(entitiesOf(trial.project.legend, level).size(), 8 * 4 - 1);
        }
    }

    void thereIsOneStartAndALockedOneWins()
    {
        const Scripted generator(Kind::Shaping, [](Generation& generation) {
            generation.addObject(MapObject::entity("start", {0, 0}));
            generation.addObject(MapObject::entity("start", {1, 0}));
            generation.addObject(MapObject::entity("unheard_of", {2, 0}));
        });
        Trial trial = generator.trial();
        QCOMPARE(trial.run(1).objects.size(), 1);
        QCOMPARE(cellsWith(shownRows(trial.run(1)), "@"), {QPoint(1, 0)});
        QCOMPARE(cellsWith(shownRows(trial.lock({4, 2}, {".@"}).run(1)), "@"), {QPoint(5, 2)});
    }

    void aFailurePointsAtACellOfTheLevel()
    {
        const Scripted generator(Kind::Shaping,
                                 [](Generation&) { throw GenerationError("stuck", QPoint(1, 0)); });
        Trial trial = generator.trial();
        trial.level.recipe.steps[0].area = QRegion(5, 2, 2, 2);
        QCOMPARE(trial.failure<GenerationError>(),
                 "The generator \"scripted\" failed at 6,2: stuck");
    }

    void reseedingAStepLeavesTheOthers()
    {
        Trial trial("cave", {60, 30});
        const QRect left(0, 0, 30, 30);
        const QRect right = left.translated(30, 0);
        QList<Step>& steps = trial.level.recipe.steps;
        appendStep(trial.level.recipe, trial.generators.require("cave").info);
        steps[0].area = left;
        steps[1].area = right;
        const Rows before = shownRows(trial.run(1));
        steps[1].variation = 7;
        const Rows after = shownRows(trial.run(1));
        QCOMPARE(partOf(after, left), partOf(before, left));
        QVERIFY(partOf(after, right) != partOf(before, right));
    }

    void aRunBeginsAtTheFirstStepThatChanged()
    {
        for (const Kind kind : {Kind::Shaping, Kind::Finishing}) {
            int runs = 0;
            const Scripted generator(kind, [&](Generation& generation) {
                ++runs;
                trample(generation);
            });
            Trial trial = generator.trial();
            appendStep(trial.level.recipe, trial.generators.require("endpoints").info);
            RunCache cache;
            const auto runsAgain = [&] {
                const Base fresh = trial.runWithFrames(trial.level.recipe.seed);
                const int before = runs;
                const Base base = runRecipe(trial.project, trial.level, trial.generators,
                                            {.wantsFrames = true, .cache = &cache});
                [&] {
                    QCOMPARE(shownRows(base), shownRows(fresh));
                    QCOMPARE(base.frames.size(), fresh.frames.size());
                }();
                adoptBase(trial.level, base);
                return runs > before;
            };
            QVERIFY(runsAgain());
            trial.set({{"distance", 10}});
            QVERIFY(!runsAgain());
            trial.level.baseTerrain().paint.write(
                Raster<Cell>(QRect(0, 0, 5, 4), trial.cell("wall")));
            QVERIFY(!runsAgain());
            forgetRun(trial.level);
            QCOMPARE(runsAgain(), kind == Kind::Finishing);
            trial.lock({6, 1}, {"#"});
            forgetRun(trial.level);
            QVERIFY(runsAgain());
            ++trial.level.recipe.seed;
            QVERIFY(runsAgain());
            trial.level.recipe.steps[0].variation = 1;
            QVERIFY(runsAgain());
        }
    }

    void theCacheGivesBackWhatItHasShrunk()
    {
        // Large enough for cells to be packed. Stages append objects, remove some, and repaint.
        const QSize size(1024, 600);
        QList<Base> bases{{{Grid<Cell>(size)}}};
        RunCache cache;
        const auto inputOf = [&](int stage) {
            return RunCache::Input{Step{QString::number(stage)}, {}, bases[stage].content()};
        };
        for (int stage = 0; stage < 7; ++stage) {
            Base next = bases.last();
            if (stage % 3 == 0)
                next.cells.write(Raster<Cell>(size, Cell{TerrainId(stage + 1)}));
            next.cells.set({stage / 2, 70}, {9});
            if (stage == 4)
                next.objects.removeFirst();
            if (stage != 2)
                next.objects.append(MapObject::entity("monster", {stage, 0}));
            bases.append(next);
            cache.put(stage, inputOf(stage), next);
        }
        for (int stage = 0; stage < 7; ++stage) {
            RunCache::Input input = inputOf(stage);
            QVERIFY(cache.find(stage, input).value_or(Base()).content() ==
                    bases[stage + 1].content());
            input.base.objects = bases[stage + 1].objects + bases.last().objects.last(1);
            QVERIFY(!cache.find(stage, input));
        }
    }

    void eachFrameOfALargeLevelKeepsItsMoment()
    {
        QList<Raster<Cell>> cells;
        QList<qsizetype> counts;
        const Scripted generator(Kind::Shaping, [&](Generation& generation) {
            for (int frame = 1; frame <= 3; ++frame) {
                const Cell floor{generation.legend().terrain(u"floor")->id};
                for (int x = 0; x < 200; ++x) {
                    generation.cells()[{x * frame, 40 * frame}] = floor;
                    generation.addObject(MapObject::entity("monster", {x, frame}));
                }
                generation.addFrame({});
                cells.append(generation.cells());
                counts.append(200 * frame);
            }
        });
        Trial trial("scripted", {640, 420}, generator.trial().generators);
        const Base base = trial.runWithFrames(1);
        QCOMPARE(base.frames.size(), 3);
        for (int index = 0; index < 3; ++index) {
            const Frame& frame = base.frames[index];
            QVERIFY(frame.cells.read(frame.cells.bounds()) == cells[index]);
            const QList<MapObject> objects = frame.objects.toList();
            QCOMPARE(objects.size(), counts[index]);
            QVERIFY(std::ranges::equal(objects, base.objects.first(counts[index]), {},
                                       &MapObject::position, &MapObject::position));
        }
    }

    void illMannersAreReported()
    {
        const QList<std::pair<std::function<void(Generation&)>, QString>> cases{
            {[](Generation& each) { each.cells() = Raster<Cell>(QSize(1, 1)); },
             "changed the size"},
            {[](Generation& each) {
                 each.cells()[{7, 3}] = {200};
             },
             "do not allow"},
            {[](Generation& each) {
                 each.cells()[{0, 0}] = {0, 1};
             },
             "do not allow"},
            {[](Generation& each) { each.integer("secret"); }, "does not declare"},
            {[](Generation&) { throw std::bad_alloc(); }, "not enough memory"},
            {[](Generation&) { throw 42; }, "unknown exception"},
        };
        for (const auto& [script, cause] : cases) {
            const Scripted generator(Kind::Shaping, script);
            const QString message = generator.trial().failure<GenerationError>();
            QVERIFY2(message.contains("\"scripted\"") && message.contains(cause),
                     qPrintable(message));
        }
    }
};

MAPWRIGHT_SUITE(RecipeRunnerTest)

} // namespace mapwright::test

#include "recipe_runner_test.moc"
