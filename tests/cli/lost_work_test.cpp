#include "core/edit/legend_edits.h"
#include "core/formats/files.h"
#include "tests/cli/workspace.h"
#include "tests/support/suite.h"

#include <list>

namespace mapwright::test {

/// No command loses work that is stored in its output file.
class LostWorkTest : public QObject {
    Q_OBJECT

    using Edit = std::function<void(Project&)>;

    static QMap<QString, Edit> kindsOfHandWork()
    {
        const auto onLevel = [](const std::function<void(Level&)>& edit) {
            return [edit](Project& project) { edit(project.levels.first()); };
        };
        return {
            {"an own entity type", [](Project& project) { addEntityType(project.legend, "Bat"); }},
            {"a changed prefab", [](Project& project) { project.prefabs.first().weight = 77; }},
            {"a second level", [](Project& project) { project.addLevel(project.levels.first()); }},
            {"an intended problem",
             onLevel([](Level& level) { level.rules.intended.append({ProblemKind::NoExit}); })},
            {"a starred seed",
             onLevel([](Level& level) { level.generation.favouriteSeeds = {4}; })},
            {"a renamed layer", onLevel([](Level& level) { level.layers.front().name = "rock"; })},
            {"a property", onLevel([](Level& level) {
                 level.properties = {{"music", Property::Type::String, "drums"}};
             })},
            {"an imported map under the steps", onLevel([](Level& level) {
                 level.generation.history.start->cells.set({0, 0}, {1});
             })}};
    }

private slots:
    void anImportedMapIsBackedUp()
    {
        const Workspace here;
        here.write("drawn.txt", "####\n#@>#\n####\n");
        VERIFY_DONE(here.cli("export drawn.txt -o h.mapwright"));
        const QByteArray drawing = here.read("h.mapwright");
        VERIFY_CONTAINS(here.cli("generate cave -o h.mapwright").messages, "h.backup1.mapwright");
        for (const QString seed : {"2", "3", "4", "5"})
            VERIFY_DONE(here.cli("generate crypt -o h.mapwright --seed " + seed));
        QCOMPARE(here.read("h.backup1.mapwright"), drawing);
        QCOMPARE(here.contents(), QStringList({"drawn.txt", "h.backup1.mapwright", "h.mapwright"}));
    }

    void aMapThatNoExportWroteIsBackedUp_data()
    {
        QTest::addColumn<QString>("ending");
        for (const char* ending : {".txt", ".tmx", ".png"})
            QTest::newRow(ending) << ending;
    }

    void aMapThatNoExportWroteIsBackedUp()
    {
        QFETCH(const QString, ending);
        const Workspace here;
        here.write("a" + ending, "#@>#");
        for (const QString seed : {"1", "2"})
            VERIFY_DONE(here.cli("generate cave --size 12x9 --seed " + seed + " -o a" + ending));
        QCOMPARE(here.contents().filter("backup"), QStringList{"a.backup1" + ending});
        QCOMPARE(here.read("a.backup1" + ending), "#@>#");
    }

    void artBesideAMapIsBackedUp()
    {
        const Workspace here;
        for (const QString seed : {"1", "2"})
            QCOMPARE(here.cli("generate crypt -o a.tmx --seed " + seed).messages, "");
        here.write("mapwright-dungeon-tiles.png", "my art");
        VERIFY_CONTAINS(here.cli("generate crypt -o a.tmx").messages, "tiles.backup1.png");
        QCOMPARE(here.read("mapwright-dungeon-tiles.backup1.png"), "my art");
        QCOMPARE(here.contents().filter("backup").size(), 1);
    }

    void aForcedExportKeepsABackup()
    {
        const Workspace here;
        VERIFY_DONE(here.cli("generate cave -o a.mapwright"));
        VERIFY_DONE(here.cli("export a.mapwright -o a.tmx"));
        here.write("a.tmx", "edited");
        VERIFY_DONE(here.cli("export a.mapwright -o a.tmx --force"));
        QCOMPARE(here.read("a.backup1.tmx"), "edited");
    }

    void anotherLevelsExportIsNotReplacedUnasked()
    {
        const Workspace here;
        VERIFY_DONE(here.cli("generate cave -o a.mapwright"));
        Project project = openProject(here.path("a.mapwright"));
        project.addLevel(Level::blank("Second", {8, 8}, "cave"));
        saveProject(project, here.path("a.mapwright"));
        VERIFY_DONE(here.cli("export a.mapwright -o a.tmx"));
        const auto first = here.read("a.tmx");
        VERIFY_CONTAINS(here.cli("export a.mapwright --level Second -o a.tmx").messages,
                        "another level");
        here.write("dot.txt", ".\n");
        for (const QString command : {"paint a.mapwright dot.txt", "repair a.mapwright"})
            VERIFY_CONTAINS(here.cli(command + " --level Second -o a.tmx").messages,
                            "another level");
        QCOMPARE(here.read("a.tmx"), first);
        VERIFY_DONE(here.cli("export a.mapwright --level Second -o a.tmx --force"));
        QVERIFY(here.read("a.tmx") != first);
    }

    void aMapThatWasPaintedInPlaceIsBackedUp()
    {
        const Workspace here;
        here.write("pond.txt", "~~\n");
        VERIFY_DONE(here.cli("generate cave -o a.txt"));
        VERIFY_DONE(here.cli("paint a.txt pond.txt -o a.txt"));
        const QByteArray painted = here.read("a.txt");
        VERIFY_DONE(here.cli("generate cave -o a.txt"));
        QCOMPARE(here.read("a.backup1.txt"), painted);
    }

    void everyKindOfHandWorkIsBackedUp()
    {
        const Workspace here;
        const QMap<QString, Edit> edits = kindsOfHandWork();
        VERIFY_DONE(here.cli("generate cave --size 12x9 -o a.mapwright"));
        for (const auto& [name, edit] : edits.asKeyValueRange()) {
            Project project = openProject(here.path("a.mapwright"));
            edit(project);
            saveProject(project, here.path("a.mapwright"));
            const QByteArray edited = here.read("a.mapwright");
            const Outcome outcome = here.cli("generate cave --size 12x9 -o a.mapwright");
            QVERIFY2(outcome.messages.contains("a.backup1.mapwright"), qPrintable(name));
            QCOMPARE(here.read("a.backup1.mapwright"), edited);
        }
    }

    void aKeyThatSavingDropsStaysInABackup()
    {
        const Workspace here;
        here.write("dot.txt", ".\n");
        VERIFY_DONE(here.cli("generate cave --size 12x9 -o a.mapwright"));
        const QByteArray misplaced = "{\"opacity\": 0.5," + here.read("a.mapwright").sliced(1);
        here.write("a.mapwright", misplaced);
        VERIFY_CONTAINS(here.cli("paint a.mapwright dot.txt -o a.mapwright").messages,
                        "opacity: this key is not known here");
        QCOMPARE(here.read("a.backup1.mapwright"), misplaced);
    }

    void commandsThatWriteOneProjectTakeTurns()
    {
        constexpr int commands = 8;
        const Workspace here;
        here.write("town.txt", "o\n");
        VERIFY_DONE(here.cli("generate cave -o a.mapwright"));
        QVERIFY(QFile::link(here.path("a.mapwright"), here.path("link.mapwright")));
        std::list<QProcess> processes;
        for (int x = 0; x < commands; ++x) {
            const QString path = here.path(x % 2 == 0 ? "a.mapwright" : "link.mapwright");
            processes.emplace_back().start(
                MAPWRIGHT_CLI,
                {"paint", path, here.path("town.txt"), "--at", QString("%1,3").arg(x), "-o", path});
        }
        for (QProcess& process : processes)
            QVERIFY(process.waitForFinished(-1) && process.exitCode() == 0);
        VERIFY_DONE(here.cli("export a.mapwright -o a.txt"));
        QCOMPARE(here.read("a.txt").count('o'), commands);
        QCOMPARE(here.folder().entryList(QDir::Files | QDir::Hidden).filter("lock"), QStringList());
    }

    void pathsCountFromTheRealFileBehindALink()
    {
        const Workspace here;
        here.write("game/levels/notes.txt", "#");
        QVERIFY(QFile::link(here.path("game/levels"), here.path("shortcut")));
        Project project = standardProject();
        Level level = levelOf("#");
        level.properties = {{"music", Property::Type::File, here.path("game/music/a.ogg")},
                            {"notes", Property::Type::File, here.path("shortcut/notes.txt")}};
        project.addLevel(level);
        saveProject(project, here.path("shortcut/a.mapwright"));
        VERIFY_CONTAINS(here.read("game/levels/a.mapwright"), "\"../music/a.ogg\"");
        VERIFY_CONTAINS(here.read("game/levels/a.mapwright"), "\"notes.txt\"");

        QVERIFY(QFile::link(here.path("game/levels/a.mapwright"), here.path("b.mapwright")));
        QCOMPARE(openProject(here.path("b.mapwright")).levels.first().properties.first(),
                 level.properties.first());
    }
};

MAPWRIGHT_SUITE(LostWorkTest)

} // namespace mapwright::test

#include "lost_work_test.moc"
