#include "core/analysis/check.h"
#include "core/analysis/world_check.h"
#include "core/base/file_io.h"
#include "core/formats/project/built_in.h"
#include "core/formats/project/preset_files.h"
#include "core/generate/world_run.h"
#include "tests/plugins/survey.h"
#include "tests/support/suite.h"
#include <QTemporaryDir>

#include <QRegularExpression>
#include <QTest>

namespace mapwright::test {

namespace {

Trial presetTrial(const QString& id)
{
    Trial trial("cave");
    trial.level =
        levelFor(trial.project, openPreset(":/presets/" + id + ".mwpreset"), trial.generators);
    return trial;
}

Project questWith(quint64 seed)
{
    const GeneratorRegistry& generators = shippedGenerators();
    Project project = standardProject();
    const QList<int> ids =
        addPresetWorld(project, openPreset(":/presets/quest.mwpreset"), generators);
    adoptRuns(project, runLevels(project, ids, seed, generators), generators);
    return project;
}

} // namespace

class PresetsTest : public QObject {
    Q_OBJECT

    /// Set MAPWRIGHT_PRESET_SEEDS to test more seeds than the default sample.
    static void verifySeeds(const Movement& movement)
    {
        QFETCH(QString, id);
        Trial trial = presetTrial(id);
        trial.level.rules.movement = movement;
        const int seeds = std::max(4, qEnvironmentVariableIntValue("MAPWRIGHT_PRESET_SEEDS"));
        int warned = 0;
        for (int seed = 1; seed <= seeds; ++seed) {
            const Report report =
                checkLevel(trial.project.legend, trial.levelWith(trial.run(seed)));
            const QString first =
                QString("seed %1: %2").arg(seed).arg(report.problems.value(0).message);
            QVERIFY2(report.isOk() && report.pathLength > 10, qPrintable(first));
            if (!report.problems.isEmpty() && ++warned <= 3)
                qInfo().noquote() << first;
        }
        qInfo() << warned << "of" << seeds << "seeds have a warning";
    }

private slots:
    void passesTheChecks_data()
    {
        QTest::addColumn<QString>("id");
        for (const char* id :
             {"caverns", "kingdom", "crypt", "fortress", "labyrinth", "continent", "ruins"})
            QTest::newRow(id) << QString(id);
    }

    void passesTheChecks() { verifySeeds({}); }

    void passesForAWideCharacter_data() { passesTheChecks_data(); }
    void passesForAWideCharacter() { verifySeeds({.width = 2}); }

    void passesWithEightNeighbours_data() { passesTheChecks_data(); }
    void passesWithEightNeighbours() { verifySeeds({.diagonal = true}); }

    void theQuestIsPlayableAndLeadsThroughEveryLevelInOrder()
    {
        const int seeds = std::max(3, qEnvironmentVariableIntValue("MAPWRIGHT_PRESET_SEEDS"));
        for (int seed = 1; seed <= seeds; ++seed) {
            const Project quest = questWith(seed);
            const WorldReport report = checkWorld(quest);
            QVERIFY2(report.isOk() && report.reachesExit, qPrintable(QString::number(seed)));
            // Without the way into one place, none of the later ones can be reached.
            for (int link = 0; link < 3; ++link) {
                Project shut = quest;
                shut.world.links.remove(link);
                QVERIFY(!WorldChecker().check(shut).reachesExit);
            }
        }
    }

    void aWorldIsSavedAndAddedBesideAnother()
    {
        const Preset quest = openPreset(":/presets/quest.mwpreset");
        const QTemporaryDir folder;
        savePreset(quest, folder.filePath("quest.mwpreset"));
        QCOMPARE(openPreset(folder.filePath("quest.mwpreset")), quest);

        Project project = standardProject();
        addPresetWorld(project, quest, shippedGenerators());
        QCOMPARE(addPresetWorld(project, quest, shippedGenerators()), (QList{6, 7, 8, 9, 10}));
        QCOMPARE(project.world.links.last().to.level, 10);
        QCOMPARE(project.world.exitLevel, 5);
        QVERIFY(project.world.places[6].position.x() >
                project.world.places[5].position.x() + project.level(5)->size.width() * 16);
    }

    void itsOwnSeedHasNoWarning_data() { passesTheChecks_data(); }

    void itsOwnSeedHasNoWarning()
    {
        QFETCH(QString, id);
        Trial trial = presetTrial(id);
        const Level level = trial.levelWith(trial.run(trial.level.recipe.seed));
        QCOMPARE(checkLevel(trial.project.legend, level).problems.value(0).message, "");
    }

    void reachesALockedRoom_data() { passesTheChecks_data(); }

    void reachesALockedRoom()
    {
        QFETCH(QString, id);
        const Rows room{"#######", "#.....#", "#..M..+", "#.....#", "#######"};
        Trial trial = presetTrial(id);
        trial.lock({12, 10}, room);
        for (quint64 seed = 1; seed <= 2; ++seed) {
            const Base base = trial.run(seed);
            QCOMPARE(partOf(rowsOf(base.cells, base.objects), {12, 10, 7, 5}), room);
            const Report report = checkLevel(trial.project.legend, trial.levelWith(base));
            QVERIFY2(report.isOk(), qPrintable(report.problems.value(0).message));
        }
    }

    void framesHaveCaptionsAndChangeNothing_data() { passesTheChecks_data(); }

    void framesHaveCaptionsAndChangeNothing()
    {
        QFETCH(QString, id);
        Trial trial = presetTrial(id);
        const Base plain = trial.run(1);
        const Base shown = trial.runWithFrames(1);
        QCOMPARE(rowsOf(shown.cells, shown.objects), rowsOf(plain.cells, plain.objects));
        QCOMPARE(rowsOf(shown.frames.last().cells, shown.frames.last().objects.toList()),
                 rowsOf(plain.cells, plain.objects));
        for (const Frame& frame : shown.frames)
            QVERIFY2(!frame.caption.isEmpty() &&
                         !frame.caption.contains(QRegularExpression("%\\d")),
                     qPrintable(frame.caption));
    }

    void aMisspeltKeyIsRefused()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("typo.mwpreset");
        savePreset(openPreset(":/presets/caverns.mwpreset"), path);
        writeFile(path, readFile(path).replace("\"parameters\"", "\"paramters\""));
        QString message;
        try {
            openPreset(path);
        } catch (const Error& error) {
            message = error.message();
        }
        QVERIFY2(message.contains("steps[0].paramters: a preset has no such key"),
                 qPrintable(message));
    }
};

MAPWRIGHT_SUITE(PresetsTest)

} // namespace mapwright::test

#include "presets_test.moc"
