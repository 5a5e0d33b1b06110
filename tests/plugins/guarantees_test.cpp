#include "core/base/guarded.h"
#include "core/edit/terrain_edits.h"
#include "core/grid/shapes.h"
#include "core/model/shown_objects.h"
#include "tests/plugins/reach.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

namespace mapwright::test {

namespace {

void addEveryGenerator()
{
    QTest::addColumn<QString>("generator");
    for (const GeneratorRegistry::Entry& entry : shippedGenerators().entries())
        QTest::newRow(qPrintable(entry.info.id)) << entry.info.id;
}

/// An island with a start and an exit, for any generator to work on.
Trial playground()
{
    Trial trial = trialOfSteps({"island", "endpoints"}, {48, 40});
    adoptBase(trial.level, trial.run(1));
    return trial;
}

QRegion blotWithin(Random& random, QSize room, int minimum, int maximum)
{
    const auto side = [&] { return minimum + int(random.below(maximum - minimum + 1)); };
    const QSize size{side(), side()};
    const QPoint corner{int(random.below(room.width() - size.width() + 1)),
                        int(random.below(room.height() - size.height() + 1))};
    return random.below(2) == 0 ? shapes::ellipse({corner, size}) : QRegion(QRect(corner, size));
}

/// A cell's terrain and the types of the entities on it, as a designer sees them.
QHash<QPoint, QString> lookOf(const Trial& trial, const Base& base)
{
    const Level level = trial.levelWith(base);
    const Raster<Cell> cells = level.terrain(level.bounds());
    QHash<QPoint, QString> look;
    forEachCell(cells.bounds(), [&](QPoint at) {
        look[at] = QString::number(cells[at].ground * 256 + cells[at].feature);
    });
    for (const MapObject* entity : entitiesOf(trial.project.legend, level))
        look[entity->cell()] += entity->type;
    return look;
}

} // namespace

class GuaranteesTest : public QObject {
    Q_OBJECT

private slots:
    void nothingFixedChanges_data() { addEveryGenerator(); }
    void nothingFixedChanges()
    {
        QFETCH(QString, generator);
        constexpr int rounds = 12;
        const Trial blank = playground();
        Random random(3);
        int finished = 0;
        for (int round = 0; round < rounds; ++round) {
            Trial trial = blank;
            Level& level = trial.level;
            const Legend& legend = trial.project.legend;
            QRegion painted;
            for (int stroke = 0; stroke < 3; ++stroke) {
                const QRegion blot = blotWithin(random, level.size, 1, 5);
                paintTerrain(legend, level.baseTerrain(), blot, random.pick(legend.terrains).id);
                painted += blot;
            }
            const QRegion locked = blotWithin(random, level.size, 2, 8);
            lockCells(legend, level, locked);
            const QHash<QPoint, QString> atFirst =
                lookOf(trial, {{level.baseTerrain().base, level.baseEntities().base.list()}});
            const quint64 seed = random.next();
            // The earlier steps place entities by the view, so both runs need the same one.
            if (trial.generators.require(generator).info.needsSideView)
                level.rules.movement.view = View::Side;
            const Base earlier = trial.run(seed);

            const QRegion area = blotWithin(random, level.size, 32, 40);
            appendStep(level.recipe, trial.generators.require(generator).info);
            level.recipe.steps.last().area = area;
            trial.prepareForRecipe();
            Base base;
            try {
                base = trial.run(seed);
            } catch (const GenerationError&) {
                continue; // Giving up is allowed, now and then.
            }
            ++finished;
            const QHash<QPoint, QString> before = lookOf(trial, earlier);
            const QHash<QPoint, QString> after = lookOf(trial, base);
            const Level result = trial.levelWith(base);
            forEachCell(locked, [&](QPoint cell) { QCOMPARE(after[cell], atFirst[cell]); });
            forEachCell(QRegion(level.bounds()) - area,
                        [&](QPoint cell) { QCOMPARE(after[cell], before[cell]); });
            forEachCell(painted, [&](QPoint cell) {
                QCOMPARE(result.terrainAt(cell), level.terrainAt(cell));
            });

            // The result must not depend on the existing base, or on whether frames are requested.
            adoptBase(level, base);
            const Base again = trial.runWithFrames(seed);
            QVERIFY(trial.levelWith(again) == result);
            for (const Frame& frame : again.frames)
                QVERIFY(!frame.caption.isEmpty() &&
                        !frame.caption.contains(QRegularExpression("%\\d")));
        }
        QVERIFY2(finished >= rounds / 2, qPrintable(QString::number(finished)));
    }

    void aShapingStepGoesByItsSeedAndNotByPaint()
    {
        for (const GeneratorRegistry::Entry& entry : shippedGenerators().entries()) {
            if (entry.info.kind != GeneratorInfo::Kind::Shaping)
                continue;
            Trial trial(entry.info.id, {40, 32});
            const Base plain = trial.run(5);
            QVERIFY(plain.frames.isEmpty());
            QVERIFY(trial.run(6).cells != plain.cells);
            trial.level.baseTerrain().paint.write(
                Raster<Cell>(QRect(3, 3, 20, 20), trial.cell("road")));
            const Base again = trial.run(5);
            QVERIFY(again.cells == plain.cells);
            QCOMPARE(again.objects, plain.objects);
        }
    }

    void cancellingStopsAtOnce_data() { addEveryGenerator(); }
    void cancellingStopsAtOnce()
    {
        QFETCH(QString, generator);
        const Trial trial = trialOfSteps({"island", "endpoints", generator}, {48, 40});
        QList<double> reports;
        const auto runUpTo = [&](qsizetype lastReport) {
            reports.clear();
            runRecipe(trial.project, trial.level, trial.generators, {.progress = [&](double done) {
                          reports.append(done);
                          return reports.size() != lastReport;
                      }});
        };
        runUpTo(0);
        QVERIFY(std::ranges::is_sorted(reports) && reports.last() <= 1);
        const auto own =
            std::ranges::count_if(reports, [](double done) { return done >= 2.0 / 3; });
        QVERIFY(own > 0);
        const qsizetype halfway = reports.size() - own / 2;
        QVERIFY_THROWS_EXCEPTION(Cancelled, runUpTo(halfway));
        QCOMPARE(reports.size(), halfway);
    }
};

MAPWRIGHT_SUITE(GuaranteesTest)

} // namespace mapwright::test

#include "guarantees_test.moc"
