#include "core/edit/shapes.h"
#include "core/generate/guarded.h"
#include "core/model/shown_objects.h"
#include "tests/plugins/trial.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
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

/// Covers every cell with grass, heedless of what is fixed.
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

void addShippedGenerators()
{
    QTest::addColumn<QString>("generator");
    for (const GeneratorRegistry::Entry& entry : shippedGenerators().entries())
        QTest::newRow(qPrintable(entry.info.id)) << entry.info.id;
}

} // namespace

class RecipeRunnerTest : public QObject {
    Q_OBJECT

private slots:
    void theSeedAloneDecides_data() { addShippedGenerators(); }
    void theSeedAloneDecides()
    {
        QFETCH(QString, generator);
        Trial trial(generator);
        const Base plain = trial.run(5);
        QVERIFY(plain.frames.isEmpty());
        QVERIFY(trial.run(6).cells != plain.cells);

        trial.level.baseTerrain().paint.write(
            Raster<Cell>(QRect(3, 3, 20, 20), trial.cell("road")));
        const Base again = trial.runWithFrames(5);
        QVERIFY(again.cells == plain.cells);
        QCOMPARE(again.objects, plain.objects);
        for (const Frame& frame : again.frames)
            QVERIFY(!frame.caption.isEmpty() &&
                    !frame.caption.contains(QRegularExpression("%\\d")));
    }

    void nothingFixedChanges_data() { addShippedGenerators(); }
    void nothingFixedChanges()
    {
        QFETCH(QString, generator);
        Random random(3);
        const auto somewhere = [&] { return QPoint(int(random.below(40)), int(random.below(30))); };
        for (int seed = 0; seed < 10; ++seed) {
            Trial trial("island", {100, 80});
            const QPoint lockedAt = somewhere();
            trial.lock(lockedAt, {"#####", "#.$.+", "#####"});
            const Rows before = shownRows(trial.run(seed));

            const QRegion area = shapes::ellipse({somewhere(), QSize(70, 60)});
            appendStep(trial.level.recipe, trial.generators.require(generator).info);
            trial.level.recipe.steps.last().area = area;
            const Rows after = shownRows(trial.run(seed));
            QVERIFY(after != before);
            forEachCell(QRegion(trial.level.bounds()) - area + QRect(lockedAt, QSize(5, 3)),
                        [&](QPoint cell) { QCOMPARE(charAt(after, cell), charAt(before, cell)); });
        }
    }

    void cancellingStopsAtOnce_data() { addShippedGenerators(); }
    void cancellingStopsAtOnce()
    {
        QFETCH(QString, generator);
        const Trial trial(generator);
        QList<double> reports;
        const RunOptions options{.progress = [&](double done) {
            reports.append(done);
            return done < 0.6;
        }};
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 runRecipe(trial.project, trial.level, trial.generators, options));
        QVERIFY(reports.size() > 5);
        QVERIFY(std::ranges::is_sorted(reports));
        QVERIFY(reports[reports.size() - 2] < 0.6 && reports.last() < 0.8);
    }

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
