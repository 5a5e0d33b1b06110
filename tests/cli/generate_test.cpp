#include "core/formats/files.h"
#include "tests/cli/workspace.h"
#include "tests/support/suite.h"

#include <numeric>

namespace mapwright::test {

class GenerateTest : public QObject {
    Q_OBJECT

    /// The level as text; empty if the call fails.
    static QByteArray generated(const Workspace& here, const QString& arguments)
    {
        return here.cli("generate " + arguments + " -o level.txt").status == 0
                   ? here.read("level.txt")
                   : QByteArray();
    }

private slots:
    void movementOptionsReachTheStepsAndTheProject()
    {
        const Workspace here;
        VERIFY_DONE(here.cli("generate fortress -o narrow.txt"));
        QCOMPARE(here.cli("check narrow.txt --character-width 2").status, 1);
        QCOMPARE(here.cli("generate fortress --character-width 2 -o wide.mapwright").messages, "");
        QCOMPARE(openProject(here.path("wide.mapwright")).levels.first().rules.movement.width, 2);
        VERIFY_DONE(here.cli("check wide.mapwright"));
    }

    void aLevelThatFailsIsWrittenWithAWarning()
    {
        const Workspace here;
        const Outcome outcome = here.cli("generate noise --seed 2 -o level.txt");
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.messages, "The level fails its checks");
        QCOMPARE(here.cli("check level.txt --goal connected").status, 1);
    }

    void aStrokeKeepsTheLevelUnlessItIsRebuilt()
    {
        const Workspace here;
        here.write("room.txt", "#####\n#...+\n#####\n");
        VERIFY_DONE(here.cli("generate kingdom --seed 4 -o a.mapwright"));
        VERIFY_DONE(here.cli("paint a.mapwright room.txt --at 18,22 --lock -o a.mapwright"));
        VERIFY_DONE(here.cli("export a.mapwright -o painted.txt"));
        const auto changesWith = [&](const QString& options) {
            const QByteArray before = here.read("painted.txt");
            const QByteArray after = generated(here, "a.mapwright" + options);
            return std::inner_product(after.begin(), after.end(), before.begin(), 0, std::plus(),
                                      std::not_equal_to());
        };
        QVERIFY(changesWith("") < 10);
        QVERIFY(changesWith(" --rebuild") > 50);
    }

    void everyListedDefaultIsWhatAPlainCallUses()
    {
        const Workspace here;
        const QString text = here.cli("generators").output;
        QStringList ids;
        for (const QJsonValue generator : here.cli("generators --json").json().array()) {
            const QString id = ids.emplace_back(generator["id"].toString());
            // A finishing step needs an existing level to work on.
            const bool isShaping = generator["kind"].toString() == "shaping";
            const QString source = isShaping ? id : "island," + id;
            QString call = source + " --seed 1";
            if (isShaping)
                call += QString(" --size %1x%2")
                            .arg(generator["size"][0].toInt())
                            .arg(generator["size"][1].toInt());
            for (const QJsonValue parameter : generator["parameters"].toArray()) {
                if (parameter["type"].toString() == "example")
                    continue;
                const QString setting = parameter["key"].toString() + u'=' +
                                        parameter["default"].toVariant().toString();
                VERIFY_CONTAINS(text, setting);
                call += " --set " + id + u'.' + setting;
            }
            const QByteArray plain = generated(here, source);
            QVERIFY(!plain.isEmpty());
            QCOMPARE(generated(here, call), plain);
            QVERIFY(generated(here, source + " --seed 2") != plain);
        }
        QVERIFY(ids.contains("cave") && ids.contains("island") && ids.contains("rooms"));
    }

    void aNewProjectOverAPaintedOneKeepsABackup()
    {
        const Workspace here;
        here.write("pond.txt", "~~\n");
        VERIFY_DONE(here.cli("generate cave -o a.mapwright"));
        VERIFY_DONE(here.cli("generate cave --seed 2 -o a.mapwright"));
        VERIFY_DONE(here.cli("paint a.mapwright pond.txt -o a.mapwright"));
        VERIFY_DONE(here.cli("generate a.mapwright --seed 3 -o a.mapwright"));
        QCOMPARE(here.contents(), QStringList({"a.mapwright", "pond.txt"}));

        const QByteArray painted = here.read("a.mapwright");
        VERIFY_CONTAINS(here.cli("generate cave -o a.mapwright").messages, "a.backup1.mapwright");
        QCOMPARE(here.read("a.backup1.mapwright"), painted);
        QVERIFY(here.read("a.mapwright") != painted);
    }

    void anyCommandKeepsAProjectThatItCannotOpen()
    {
        const Workspace here;
        here.write("pond.txt", "~~\n");
        here.write("a.mapwright", "<<<<<<< HEAD\n");
        QVERIFY(!here.cli("generate cave --frames pond.txt/x -o a.mapwright").messages.isEmpty());
        QCOMPARE(here.contents(), QStringList({"a.mapwright", "pond.txt"}));
        VERIFY_CONTAINS(here.cli("export pond.txt -o a.mapwright").messages, "a.backup1.mapwright");
        QCOMPARE(here.read("a.backup1.mapwright"), "<<<<<<< HEAD\n");
    }

    void sizeAndSettingsReachTheirStep()
    {
        const Workspace here;
        QCOMPARE(generated(here, "cave --size 4x2"), "####\n####\n");
        VERIFY_DONE(here.cli("generate cave,cave,island --seed 18446744073709551615 "
                             "--set cave2.fill=12.5 --set lakes=9 -o a.mapwright"));
        const Recipe recipe = openProject(here.path("a.mapwright")).levels.first().recipe;
        QCOMPARE(recipe.seed, std::numeric_limits<quint64>::max());
        QCOMPARE(recipe.steps[0].parameters["fill"].toDouble(), 40);
        QCOMPARE(recipe.steps[1].parameters["fill"].toDouble(), 12.5);
        QCOMPARE(recipe.steps[2].parameters["lakes"].toDouble(), 9);
    }

    void framesReplaceThoseOfAnEarlierRun()
    {
        const Workspace here;
        const QByteArray level = generated(here, "cave --frames out/frames");
        QCOMPARE(contentsOf(here.path("out/frames")).size(), 8);
        QCOMPARE(here.read("out/frames/007.txt").replace('@', '.'),
                 QByteArray(level).replace('@', '.'));
        QCOMPARE(generated(here, "cave"), level);

        here.write("out/frames/notes.txt", "mine");
        generated(here, "cave --set open_passes=1 --set smooth_passes=0 --frames out/frames");
        QCOMPARE(contentsOf(here.path("out/frames")),
                 (QStringList{"000.txt", "001.txt", "notes.txt"}));
    }

    void aProjectKeepsItsSeedSizeAndSettings()
    {
        const Workspace here;
        VERIFY_DONE(here.cli("generate cave --size 40x20 --seed 9 --set fill=35 -o a.mapwright"));
        QCOMPARE(generated(here, "a.mapwright"),
                 generated(here, "cave --size 40x20 --seed 9 --set fill=35"));
        QCOMPARE(generated(here, "a.mapwright --seed 3 --size 25x33"),
                 generated(here, "cave --size 25x33 --seed 3 --set fill=35"));
    }

    void paintOutlastsARerollAndIsNeverCutOff()
    {
        const Workspace here;
        here.write("sketch.txt", "~~$~~\n");
        VERIFY_DONE(here.cli("generate cave -o a.mapwright"));
        VERIFY_DONE(here.cli("paint a.mapwright sketch.txt --at 20,0 -o a.mapwright"));
        QCOMPARE(generated(here, "a.mapwright --seed 5"),
                 generated(here, "cave --seed 5").replace(20, 5, "~~$~~"));

        const Outcome cut = here.cli("generate a.mapwright --size 22x30 -o a.mapwright");
        VERIFY_CONTAINS(cut.messages, "would cut off hand edits");
        QCOMPARE(cut.status, 2);
    }

    void aLockedSketchOutlastsAReroll()
    {
        const Workspace here;
        here.write("sketch.txt", "#.M.#\n");
        VERIFY_DONE(here.cli("generate cave -o a.mapwright"));
        VERIFY_DONE(here.cli("paint a.mapwright sketch.txt --at 9,12 --lock -o a.mapwright"));
        QCOMPARE(openProject(here.path("a.mapwright")).levels.first().locks.usedBounds(),
                 QRect(9, 12, 5, 1));
        QCOMPARE(generated(here, "a.mapwright --seed 5").split('\n').value(12).mid(9, 5), "#.M.#");
    }

    void noticesGoToStandardError()
    {
        const Outcome outcome = Workspace().cli("generate island --size 2x2 -o a.txt");
        VERIFY_DONE(outcome);
        VERIFY_CONTAINS(outcome.messages, "castle");
        QCOMPARE(outcome.output, "");
    }

    void aLevelThatCannotBeMadeExitsWithOne()
    {
        const Workspace here;
        const Outcome outcome = here.cli("generate rooms --size 3x3 --frames frames -o a.txt");
        VERIFY_CONTAINS(outcome.messages, "\"rooms\" failed");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(here.contents(), QStringList());
    }

    void aBrokenPluginIsReportedAndTheOthersWork()
    {
        const Workspace here;
        here.write("plugins/broken.so", "not a library");
        const Outcome outcome = here.cli("generate cave -o a.txt");
        VERIFY_DONE(outcome);
        VERIFY_CONTAINS(outcome.messages, "broken.so was not loaded");
    }
};

MAPWRIGHT_SUITE(GenerateTest)

} // namespace mapwright::test

#include "generate_test.moc"
