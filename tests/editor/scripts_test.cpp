#include "core/base/file_io.h"
#include "core/formats/project/built_in.h"
#include "core/formats/project/preset_files.h"
#include "core/generate/preset.h"
#include "core/generate/script_steps.h"
#include "tests/editor/user.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QDesktopServices>
#include <QPlainTextEdit>
#include <QTest>

namespace mapwright::test {

namespace {

QByteArray scriptThatFills(const QByteArray& terrain, const QByteArray& key = "depth")
{
    return "parameter { key = '" + key +
           "', default = 3 }\nfunction generate(level, params)\n  level:fill('" + terrain +
           "')\n  print('value', params." + key + ")\nend\n";
}

/// Adds the script to the user's level, and returns its path.
QString addFillingScript(User& user, const QByteArray& source = scriptThatFills("grass"))
{
    const QString path = user.file("fill.lua");
    writeFile(path, source);
    user.inDialog("script.choose", user.givingFile(path));
    return path;
}

} // namespace

class ScriptsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QDesktopServices::setUrlHandler("file", this, "noteOpened"); }

    void cleanup()
    {
        QDesktopServices::unsetUrlHandler("file");
        QDir(userScriptFolder()).removeRecursively();
        QDir(userPresetFolder()).removeRecursively();
    }

    void aNewScriptRunsAndOpensInTheEditor()
    {
        User user;
        const QString path = user.file("new.lua");
        user.inDialog("script.new", user.givingFile(path));
        user.waitForGenerator();
        QCOMPARE(m_opened, path);
        QVERIFY(readFile(path).contains("function generate"));
        QCOMPARE(user.level().size, QSize(48, 32));
        QVERIFY(user.rows().contains('@'));
        QVERIFY(user.sees("Rooms"));
    }

    void savingRerunsAsOneStepAndKeepsHandWork()
    {
        User user(QSize(3, 1));
        const QString path = addFillingScript(user);
        user.waitForGenerator();
        user.enter("Depth", "8");
        user.waitForGenerator();
        QCOMPARE(user.control<QPlainTextEdit>("Printed by the script").toPlainText(), "value\t8");
        user.workspace().edit("Paint", [](Level& level) {
            level.baseTerrain().paint.set({0, 0}, {1});
        });
        const QByteArray before = user.rows();
        const int steps = user.undoSteps();

        // This replaces the file by renaming another.
        writeFile(path, scriptThatFills("water"));
        QTRY_COMPARE(user.rows().trimmed(), "#~~");
        QCOMPARE(user.undoSteps(), steps + 1);
        QCOMPARE(user.level().recipe.steps[0].parameters["depth"], 8);

        QFile inPlace(path);
        QVERIFY(inPlace.open(QIODevice::WriteOnly));
        inPlace.write(scriptThatFills("floor", "height"));
        inPlace.close();
        QTRY_COMPARE(user.rows().trimmed(), "#..");
        QVERIFY(user.sees("Height") && !user.sees("Depth"));

        user.choose("edit.undo");
        user.choose("edit.undo");
        QVERIFY(!user.context().regenerator.isBusy());
        QCOMPARE(user.rows(), before);
        QVERIFY(user.sees("Depth") && user.sees("The script has changed since"));
    }

    void anErrorShowsItsLineUntilItIsFixed()
    {
        User user(QSize(3, 1));
        const QByteArray before = user.rows();
        const QString path = addFillingScript(user, "\nfunction generate(");
        QVERIFY(user.sees("fill.lua, line 2: "));
        writeFile(path, scriptThatFills("gras"));
        QTRY_VERIFY(user.sees("fill.lua, line 3: there is no terrain \"gras\""));
        QCOMPARE(user.rows(), before);
        writeFile(path, scriptThatFills("grass"));
        QTRY_COMPARE(user.rows().trimmed(), ",,,");
        QVERIFY(user.context().regenerator.failure().isEmpty());
    }

    void openingRunsNothing()
    {
        User author(QSize(3, 1));
        const QString path = addFillingScript(author);
        author.waitForGenerator();
        author.saveAs(author.file("level.mapwright"));
        const QString project = author.file("copy/level.mapwright");
        writeFile(project, readFile(author.file("level.mapwright")));
        writeFile(author.file("copy/fill.lua"), scriptThatFills("water", "height"));

        User user;
        user.open(project);
        user.workspace().edit("Rename", [](Level& level) { level.name = "Other"; });
        user.choose("edit.undo");
        QVERIFY(!user.context().regenerator.isBusy());
        QVERIFY(!scriptOf(user.level().recipe.steps[0])->loaded);
        QCOMPARE(user.rows().trimmed(), ",,,");
        QVERIFY(user.sees("Depth") && !user.sees("Height"));

        user.choose("generate.again");
        user.waitForGenerator();
        QCOMPARE(user.rows().trimmed(), "~~~");
        QVERIFY(user.sees("Height") && !user.sees("The script has changed since"));

        QFile::remove(author.file("copy/fill.lua"));
        QTRY_VERIFY(user.sees("This script is missing"));
        user.choose("generate.newSeed");
        QCOMPARE(user.rows().trimmed(), "~~~");
        user.inDialogs([&] { user.clickButton("Choose another file"); }, {user.givingFile(path)});
        user.waitForGenerator();
        QCOMPARE(user.rows().trimmed(), ",,,");
    }

    void twoBrokenScriptsAreMendedOneAfterTheOther_data()
    {
        QTest::addColumn<QString>("way");
        for (const char* way : {"remove", "switch off", "choose"})
            QTest::newRow(way) << way;
    }

    void twoBrokenScriptsAreMendedOneAfterTheOther()
    {
        QFETCH(QString, way);
        User user(QSize(3, 1));
        writeFile(user.file("good.lua"), scriptThatFills("water"));
        for (const QString name : {"one", "two"}) {
            writeFile(user.file(name + ".lua"), "function generate(");
            user.inDialog("script.choose", user.givingFile(user.file(name + ".lua")));
        }
        const int steps = user.undoSteps();
        for (const QString name : {"one", "two"}) {
            QVERIFY(user.sees(name + ".lua, line 1: "));
            user.clickRow("Steps", name);
            if (way == "choose")
                user.inDialogs([&] { user.clickButton("Choose another file"); },
                               {user.givingFile(user.file("good.lua"))});
            else
                user.press(way == "remove" ? "Del" : "Space");
            user.waitForGenerator();
        }
        QCOMPARE(user.context().regenerator.failure(), "");
        QCOMPARE(user.undoSteps(), steps + 2);
        QCOMPARE(std::ranges::count(user.level().recipe.steps, true, &Step::enabled),
                 way == "choose" ? 2 : 0);
        QCOMPARE(user.rows().contains('~'), way == "choose");
    }

    void aChangedScriptIsNotTakenForTheOneThatMadeTheLevel()
    {
        User author(QSize(3, 1));
        addFillingScript(author);
        author.waitForGenerator();
        author.saveAs(author.file("level.mapwright"));
        const QString project = author.file("copy/level.mapwright");
        writeFile(project, readFile(author.file("level.mapwright")));
        writeFile(author.file("copy/fill.lua"), scriptThatFills("water"));

        User user;
        user.open(project);
        const Timeline& timeline = user.context().timeline;
        user.choose("timeline.play");
        QVERIFY(!timeline.isLoading() && timeline.count() == 0);
        QVERIFY(timeline.caption().contains("The script has changed since"));

        user.workspace().selection().selectCells(QRect(0, 0, 1, 1));
        user.choose("generate.selection");
        user.waitForGenerator();
        QCOMPARE(user.rows().trimmed(), "~~~");
        QCOMPARE(stateOfScript(user.level().recipe.steps[0]), ScriptFile::Unchanged);
        QVERIFY(timeline.caption().contains("The finished level"));
    }

    void theWelcomeScreenRunsAPresetsScriptOnlyWhenChosen()
    {
        User author(QSize(3, 1));
        const QString path = addFillingScript(author);
        author.waitForGenerator();
        Preset preset = presetOf(author.project(), author.level(), installedGenerators(),
                                 standardProject().prefabs);
        preset.name = "Mine";
        savePreset(preset, userPresetFolder() + "/mine.mwpreset");

        User user;
        // Only a card with a picture generates by itself.
        QVERIFY(user.control<QAbstractButton>("Mine").height() < 50);
        writeFile(path, scriptThatFills("water"));
        user.startWith("Mine");
        QCOMPARE(user.rows().trimmed(), "~~~");
        QCOMPARE(stateOfScript(user.level().recipe.steps[0]), ScriptFile::Unchanged);
    }

    void theUsersScriptsAreOfferedWithoutARestart()
    {
        User user(QSize(3, 1));
        writeFile(userScriptFolder() + "/lawn.lua",
                  "generator { name = 'Lawn' }\n" + scriptThatFills("grass"));
        const int steps = user.undoSteps();
        user.addStep("Lawn");
        QCOMPARE(user.rows().trimmed(), ",,,");
        QCOMPARE(user.undoSteps(), steps + 1);
        QCOMPARE(user.level().recipe.steps[0].generator, "lawn.lua");

        writeFile(userScriptFolder() + "/lawn.lua", scriptThatFills("water"));
        user.context().regenerator.runAll("All", {user.level().id}, 5);
        user.waitForGenerator();
        QCOMPARE(user.rows().trimmed(), "~~~");
        QCOMPARE(stateOfScript(user.level().recipe.steps[0]), ScriptFile::Unchanged);
    }

public slots:
    void noteOpened(const QUrl& url) { m_opened = url.toLocalFile(); }

private:
    QString m_opened;
};

MAPWRIGHT_SUITE(ScriptsTest)

} // namespace mapwright::test

#include "scripts_test.moc"
