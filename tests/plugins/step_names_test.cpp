#include "core/analysis/world_check.h"
#include "core/base/lookup.h"
#include "core/formats/project/built_in.h"
#include "core/formats/project/preset_files.h"
#include "core/generate/preset.h"
#include "core/generate/step_names.h"
#include "core/generate/world_run.h"
#include "tests/core/fixtures.h"
#include "tests/plugins/survey.h"
#include "tests/support/suite.h"

#include <QScopeGuard>
#include <QTest>
#include <QTranslator>

namespace mapwright::test {

class StepNamesTest : public QObject {
    Q_OBJECT

    /// Translates each built-in name by putting it in quotation marks.
    struct Quoter : QTranslator {
        QString translate(const char* context, const char* text, const char*, int) const override
        {
            return context == QByteArrayView("BuiltIn") && *text != 0 ? "«" + QString(text) + "»"
                                                                      : QString();
        }
        bool isEmpty() const override { return false; }
    };

private slots:
    void aStepIsNamedByWhatItPlaces()
    {
        Trial trial("cave");
        survey::addStep(trial, "scatter");
        survey::addStep(trial, "scatter", {{"terrain", "water"}});
        survey::addStep(trial, "scatter");
        survey::addStep(trial, "landmark");
        survey::addStep(trial, "landmark", {{"name", "Inn"}});
        trial.level.recipe.steps.append(Step{"lost", "not_installed"});
        QCOMPARE(stepNames(trial.level.recipe, trial.generators, trial.project.legend),
                 (QStringList{"Cave", "Scatter: Monster", "Scatter: Water", "Scatter: Monster 2",
                              "Landmark: Stairs", "Landmark: Inn", "not_installed"}));
    }

    void aWarningNamesItsStep()
    {
        Trial trial("bsp", {30, 20});
        survey::addStep(trial, "scatter", {{"entity", "barrel"}, {"rooms", "attic"}});
        VERIFY_CONTAINS(
            trial.run(1).notices.value(0).message,
            stepNames(trial.level.recipe, trial.generators, trial.project.legend).constLast());
    }

    void anOverruledParameterChangesNothing_data()
    {
        QTest::addColumn<QString>("generator");
        QTest::addColumn<QVariantMap>("values");
        QTest::addColumn<QVariantMap>("overruled");
        const auto row = [](const char* generator, const QVariantMap& values,
                            const QVariantMap& overruled) {
            QTest::addRow("%s %s", generator, qPrintable(overruled.firstKey()))
                << generator << values << overruled;
        };
        row("scatter", {{"count", 4}}, {{"density", 30}, {"patch", 9}});
        row("scatter", {{"terrain", "trees"}},
            {{"entity", "treasure"}, {"solid", false}, {"fields", "gold=1..9"}});
        row("landmark", {}, {{"needs", "bombs"}});
        row("keys", {}, {{"item", "bombs"}, {"terrain", "water"}, {"place_item", false}});
        row("island", {{"erosion_passes", 0}},
            {{"bays", 80}, {"cluster_size", 20}, {"erosion", 90}});
        row("maze", {}, {{"chamber_size", 7}});
        row("cave", {{"open_passes", 0}}, {{"grow_far", 9}});
        row("roads", {{"bridge", ""}}, {{"longest_bridge", 1}, {"bridge_cost", 90}});
    }

    void anOverruledParameterChangesNothing()
    {
        QFETCH(QString, generator);
        QFETCH(QVariantMap, values);
        QFETCH(QVariantMap, overruled);
        Trial trial(generator == u"roads" ? "island" : "bsp", {40, 30});
        survey::addStep(trial, generator, values);
        const Base before = trial.run(1);
        const GeneratorInfo& info = trial.generators.require(generator).info;
        for (const Parameter& parameter : info.parameters) {
            const QString reason = whyOverruled(parameter, info, values);
            QVERIFY2(!overruled.contains(parameter.key) || !reason.isEmpty(),
                     qPrintable(parameter.key));
            QVERIFY2(!values.contains(parameter.key) || reason.isEmpty(), qPrintable(reason));
        }
        const Base after = trial.set(overruled).run(1);
        QCOMPARE(rowsOf(after.cells, after.objects), rowsOf(before.cells, before.objects));
    }

    void theQuestsNamesAreTranslatedAndItsLinksHold()
    {
        Quoter quoter;
        QCoreApplication::installTranslator(&quoter);
        const auto removal = qScopeGuard([&] { QCoreApplication::removeTranslator(&quoter); });
        const QList<Preset> presets = installedPresets();
        Project project = standardProject();
        const QList<int> ids =
            addPresetWorld(project, *findBy(presets, &Preset::id, "quest"), shippedGenerators());
        adoptRuns(project, runLevels(project, ids, 1, shippedGenerators()), shippedGenerators());
        QStringList names;
        for (const Level& level : std::as_const(project.levels)) {
            for (const MapObject& entity :
                 level.content<ObjectLayer>(level.baseLayers.entities)->base.list()) {
                if (!entity.name.isEmpty())
                    names.append(entity.name);
            }
        }
        names.removeDuplicates();
        names.sort();
        QCOMPARE(names, (QStringList{"«Boss»", "«Cave»", "«Citadel»", "«Entrance»", "«Shop»",
                                     "«Temple key»", "«Temple»"}));
        QCOMPARE(WorldChecker().check(project).errorCount(), 0);
    }
};

MAPWRIGHT_SUITE(StepNamesTest)

} // namespace mapwright::test

#include "step_names_test.moc"
