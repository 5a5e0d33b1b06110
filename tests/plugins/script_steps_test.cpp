#include "core/analysis/world_check.h"
#include "core/edit/hand_work.h"
#include "core/formats/project/built_in.h"
#include "core/formats/project/preset_files.h"
#include "core/formats/project/project_json.h"
#include "core/generate/preset.h"
#include "core/generate/recipe_edits.h"
#include "core/generate/run_cache.h"
#include "core/generate/world_run.h"
#include "tests/plugins/script_trial.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTest>
#include <QTranslator>

namespace mapwright::test {

namespace {

QByteArray fillingWith(const QByteArray& terrain)
{
    return generating("level:fill('" + terrain + "')",
                      "parameter { key = 'rooms', default = 3, help = 'How many.' }");
}

/// Counts the scripts that are stopped, by their messages.
struct StopCounter : QTranslator {
    QString translate(const char*, const char* text, const char*, int) const override
    {
        stops += int(QByteArray(text).contains("was stopped"));
        return {};
    }

    mutable int stops = 0;
};

Project projectOfTrial(const Trial& trial)
{
    Project project = trial.project;
    project.addLevel(trial.level);
    return project;
}

} // namespace

class ScriptStepsTest : public QObject {
    Q_OBJECT

private slots:
    void aChangedScriptIsNotServedFromTheCacheOrTheHistory()
    {
        ScriptTrial trial(fillingWith("floor"), {2, 1});
        RunCache cache;
        int runs = 0;
        const auto generate = [&] {
            adoptBase(trial.level,
                      runRecipe(trial.project, trial.level, trial.generators,
                                {.cache = &cache,
                                 .printed = [&](const QString&, const QStringList&) { ++runs; }}));
            return rowsOf(baseOf(trial.level).cells);
        };
        QCOMPARE(generate(), Rows{".."});
        QCOMPARE(generate(), Rows{".."});
        QCOMPARE(runs, 1);
        trial.save(fillingWith("water"));
        QCOMPARE(generate(), Rows{"~~"});
    }

    void readingAProjectRunsNothingAndKeepsTheForm()
    {
        ScriptTrial trial(fillingWith("floor"));
        loadScripts(trial.level.recipe);
        const Project project = projectOfTrial(trial);
        const QByteArray saved = writeProject(project, trial.folder.path());
        trial.save("error('it ran')");

        QStringList warnings;
        const Project opened = readProject(saved, trial.folder.path(), &warnings);
        QCOMPARE(warnings, QStringList());
        QVERIFY(opened.levels[0].recipe == project.levels[0].recipe);
        const Step& step = opened.levels[0].recipe.steps[0];
        QVERIFY(!scriptOf(step)->loaded);
        QCOMPARE(trial.generators.require(step).info.parameters.at(0).help, "How many.");
        QCOMPARE(stateOfScript(step), ScriptFile::Changed);
        QCOMPARE(trial.failure<Error>(), "test.lua, line 1: it ran");
        QFile::remove(trial.path);
        QCOMPARE(stateOfScript(step), ScriptFile::Missing);
        QVERIFY(trial.failure<Error>().endsWith("test.lua: the script is missing"));
        QCOMPARE(writeProject(opened, trial.folder.path()), saved);
    }

    void pathsAreRelativeToTheFile()
    {
        const ScriptTrial trial(fillingWith("floor"));
        const Project project = projectOfTrial(trial);
        const QByteArray beside = writeProject(project, trial.folder.path());
        QVERIFY(beside.contains("\"generator\": \"./test.lua\""));
        QVERIFY(writeProject(project, trial.folder.filePath("levels")).contains("\"../test.lua\""));
        QCOMPARE(readProject(beside, QDir("/moved")).levels[0].recipe.steps[0].generator,
                 "/moved/test.lua");

        const QString preset = trial.folder.filePath("presets/mine.mwpreset");
        savePreset(
            presetOf(trial.project, trial.level, trial.generators, standardProject().prefabs),
            preset);
        QVERIFY(readFile(preset).contains("\"../test.lua\""));
        QVERIFY(openPreset(preset).recipe == trial.level.recipe);
    }

    void aScriptInTheUsersFolderGoesByName()
    {
        const QString path = userScriptFolder() + "/mine.lua";
        writeFile(path, fillingWith("grass"));
        writeFile(userScriptFolder() + "/broken.lua", "\nend");
        QStringList problems;
        const QList<GeneratorInfo> scripts = userScripts(&problems);
        QCOMPARE(problems, QStringList("broken.lua, line 2: <eof> expected near 'end'"));
        QCOMPARE(scripts.at(1).id, "mine.lua");
        QCOMPARE(scriptIdOf(path), "mine.lua");

        Trial trial("cave", {2, 1});
        trial.level.recipe.steps.clear();
        appendStep(trial.level.recipe, scripts[1]);
        trial.level =
            readProject(writeProject(projectOfTrial(trial), QDir("/a")), QDir("/b")).levels[0];
        QCOMPARE(rowsOf(trial.run(1).cells), Rows{",,"});
        QDir(userScriptFolder()).removeRecursively();
    }

    void valuesFollowNewDeclarations()
    {
        ScriptTrial trial(generating(
            "",
            "for _, key in ipairs {'a', 'b', 'c', 'd'} do parameter { key = key, default = 3 } end "
            "parameter { key = 'e', choices = {'x', 'y'} }"));
        trial.set({{"b", 7}, {"c", 50}, {"d", 9}, {"e", "y"}});
        trial.save(generating(
            "print(params.a, params.b, params.c, params.d, params.e, params.f)",
            "for _, key in ipairs {'a', 'b', 'c', 'f'} do parameter { key = key, default = 4, max "
            "= 10 } end "
            "parameter { key = 'd', default = true } parameter { key = 'e', choices = {'z'} }"));
        QCOMPARE(trial.printed(), QStringList("4 7 10 true z 4"));
    }

    void aValueSurvivesAVersionWithoutItsParameter()
    {
        ScriptTrial trial(generating("", "parameter { key = 'a' } parameter { key = 'b' }"));
        trial.set({{"a", 7}, {"b", 50}});
        trial.save(generating(""));
        loadScripts(trial.level.recipe);
        trial.save(
            generating("print(params.a, params.b)",
                       "parameter { key = 'a' } parameter { key = 'b', default = 2, max = 9 }"));
        QCOMPARE(trial.printed(), QStringList("7 2"));
    }

    void runsInEachLevelOfAWorld()
    {
        const ScriptTrial trial(readFile(":/examples/scripts/loot.lua"));
        Project project = standardProject();
        const QList<int> ids = addPresetWorld(project, *builtInPreset("quest"), trial.generators);
        for (const int id : ids)
            insertStep(project.level(id)->recipe, declarationsOf(trial.path), trial.generators);
        adoptRuns(project, runLevels(project, ids, 1, trial.generators), trial.generators);
        QVERIFY(checkWorld(project).isOk());
        const auto hasGold = [](const MapObject& object) {
            return findBy(object.properties, &Property::name, "gold") != nullptr;
        };
        QCOMPARE(std::ranges::count_if(baseOf(*project.level(project.world.startLevel)).objects,
                                       hasGold),
                 5);
    }

    void readsFilesAsEditorsSaveThem()
    {
        const QString text =
            QString::fromUtf8(generating("-- 동굴\nprint(#[[a\nb]], '동굴')\nerror('here')"));
        const QString windows = QString(text).replace("\n", "\r\n");
        const QByteArray wide =
            QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(windows);
        for (const QByteArray& bytes :
             {text.toUtf8(), QByteArray("\xef\xbb\xbf" + windows.toUtf8()), wide}) {
            ScriptTrial trial(text.toUtf8(), {2, 2}, {}, "작은 동굴.LUA");
            loadScripts(trial.level.recipe);
            trial.save(bytes);
            QCOMPARE(stateOfScript(trial.level.recipe.steps[0]), ScriptFile::Unchanged);
            QCOMPARE(trial.level.recipe.steps[0].id, "작은_동굴");
            QVERIFY(trial.failure<Error>().endsWith("작은 동굴.LUA, line 4: here"));
        }
        ScriptTrial trial(fillingWith("floor"));
        trial.save("-- caf\xe9\n");
        QVERIFY(trial.failure<Error>().endsWith("the text is not in UTF-8"));
    }

    void theTopLevelRunsOnceForEachVersion()
    {
        const ScriptTrial trial(fillingWith("water"));
        const auto load = [&] {
            Recipe recipe = trial.level.recipe;
            loadScripts(recipe);
            return scriptOf(recipe.steps[0])->loaded;
        };
        const auto first = load();
        QVERIFY(load() == first);
        trial.save(fillingWith("floor"));
        QVERIFY(load() != first);

        trial.save("while true do end");
        const auto failure = [&] {
            try {
                declarationsOf(trial.path);
            } catch (const Error& error) {
                return error.message();
            }
            return QString();
        };
        StopCounter counter;
        QCoreApplication::installTranslator(&counter);
        for (int attempt = 0; attempt < 3; ++attempt)
            QVERIFY(failure().contains("a loop that never ends"));
        QCOMPARE(counter.stops, 1);
    }

    void aDisabledStepNeedsNoScript()
    {
        ScriptTrial trial(fillingWith("water"), {30, 30}, "cave");
        trial.level.recipe.steps[1].enabled = false;
        QFile::remove(trial.path);
        QCOMPARE(rowsOf(trial.run(1).cells), rowsOf(Trial("cave").run(1).cells));
    }
};

MAPWRIGHT_SUITE(ScriptStepsTest)

} // namespace mapwright::test

#include "script_steps_test.moc"
