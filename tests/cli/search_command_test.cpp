#include "tests/cli/workspace.h"
#include "tests/support/suite.h"

namespace mapwright::test {

namespace {

QStringList seedsListed(const Outcome& outcome)
{
    QStringList seeds;
    for (const auto& result : outcome.json().array())
        seeds.append(result.toObject().value("seed").toString());
    return seeds;
}

} // namespace

class SearchCommandTest : public QObject {
    Q_OBJECT

private slots:
    void generateAndCheckAgreeWithSearch_data()
    {
        QTest::addColumn<QString>("source");
        QTest::newRow("generators") << "cave,endpoints --size 24x18 --set fill=45";
        QTest::newRow("keys") << "bsp,endpoints,keys --size 36x28";
        QTest::newRow("paint and locks") << "painted.mapwright";
    }

    void generateAndCheckAgreeWithSearch()
    {
        QFETCH(const QString, source);
        const Workspace here;
        here.write("room.txt", "##+##\n#.$.#\n#####\n");
        here.write("pond.txt", "~~\n~~\n");
        VERIFY_DONE(here.cli("generate cave,connect,endpoints --size 24x18 -o painted.mapwright"));
        VERIFY_DONE(
            here.cli("paint painted.mapwright room.txt --at 9,9 --lock -o painted.mapwright"));
        VERIFY_DONE(here.cli("paint painted.mapwright pond.txt --at 3,3 -o painted.mapwright"));

        const QString seeds = " --seeds 18446744073709551612..18446744073709551615";
        const Outcome found = here.cli("search " + source + seeds + " --json --threads 3");
        VERIFY_DONE(found);
        QCOMPARE(found.messages, "");
        QCOMPARE(here.cli("search " + source + seeds + " --json --threads 1").output, found.output);
        VERIFY_DONE(here.cli("generate " + source + seeds + " -o {seed}.mapwright"));
        QCOMPARE(found.json().array().size(), 4);
        for (const auto& item : found.json().array()) {
            const QJsonObject result = item.toObject();
            const QString seed = result["seed"].toString();
            VERIFY_DONE(here.cli("generate " + source + " --seed " + seed + " -o one.mapwright"));
            QCOMPARE(here.read("one.mapwright"), here.read(seed + ".mapwright"));
            const QJsonDocument checked = here.cli("check one.mapwright --json").json();
            QCOMPARE(result["ok"], checked["ok"]);
            QCOMPARE(result["metrics"], checked["metrics"]);
        }
    }

    void filtersSortsAndCuts()
    {
        const Workspace here;
        const QString call = "search cave --size 20x16 --set fill=45 --json --seeds 1..30 ";
        QList<std::pair<int, int>> joined;
        for (const auto& item : here.cli(call).json().array()) {
            const QJsonObject result = item.toObject();
            if (result["metrics"]["regions"] == 1)
                joined.emplace_back(result["metrics"]["walkable"].toInt(),
                                    result["seed"].toString().toInt());
        }
        QVERIFY(joined.size() > 3 && joined.size() < 30);
        const auto firstThree = [&] {
            QStringList seeds;
            for (const auto& [walkable, seed] : joined.first(3))
                seeds.append(QString::number(seed));
            return seeds;
        };
        const QString kept = call + "--where regions>=1 --where regions<2 --top 3 ";
        QCOMPARE(seedsListed(here.cli(kept)), firstThree());
        // Without sorting, the search stops at the last requested match.
        QCOMPARE(seedsListed(here.cli(kept + "--seeds 1..18446744073709551615")), firstThree());
        std::ranges::sort(joined);
        QCOMPARE(seedsListed(here.cli(kept + "--sort walkable --ascending")), firstThree());
        std::ranges::stable_sort(joined, std::greater(), &std::pair<int, int>::first);
        QCOMPARE(seedsListed(here.cli(kept + "--sort walkable")), firstThree());
        QCOMPARE(here.cli(call + "--where rooms>999").output, "[]\n");
    }

    void oneLevelIsGeneratedAsAPartOfItsWorld()
    {
        const Workspace here;
        VERIFY_DONE(here.cli("generate quest --seed 1 -o q.mapwright"));
        VERIFY_DONE(here.cli("generate q.mapwright --level Cave --size 34x28 -o wide.mapwright"));
        VERIFY_DONE(here.cli("check wide.mapwright"));

        const Outcome keyless = here.cli("generate q.mapwright --level \"Deep cave\" --set "
                                         "key.entity=treasure -o keyless.mapwright");
        VERIFY_DONE(keyless);
        VERIFY_CONTAINS(keyless.messages, "Overworld: The level fails its checks");
        QCOMPARE(
            here.cli(
                    "search keyless.mapwright --level \"Deep cave\" --seeds 1..2 --playable --json")
                .output,
            "[]\n");
    }

    void aTableHasARowForEachSeed()
    {
        const Outcome outcome =
            Workspace().cli("search cave --size 20x16 --seeds 8..10 --sort exit");
        VERIFY_DONE(outcome);
        const QByteArrayList lines = outcome.output.trimmed().split('\n');
        QCOMPARE(lines.size(), 4);
        QVERIFY(lines[0].startsWith("seed  ok") && lines[0].endsWith("rooms  exit"));
        QVERIFY(lines[3].startsWith("  10  "));
        VERIFY_CONTAINS(outcome.messages, "3 of 3 seeds match");
    }

    void aSeedThatFailsIsNotTheEnd()
    {
        const Workspace here;
        const Outcome found = here.cli("search rooms --size 2x2 --seeds 1..3 --json");
        VERIFY_DONE(found);
        QCOMPARE(seedsListed(found), QStringList({"1", "2", "3"}));
        QCOMPARE(found.json()[2]["ok"], false);
        QVERIFY(found.json()[2]["metrics"]["regions"].isNull());
        QVERIFY(!found.json()[2]["error"].toString().isEmpty());

        const Outcome batch = here.cli("generate rooms --size 2x2 --seeds 1..3 -o {seed}.txt");
        QCOMPARE(batch.status, 1);
        VERIFY_CONTAINS(batch.messages, "seed 3: ");
        QCOMPARE(here.contents(), QStringList());
    }

    void aBatchNamesFilesAndFoldersBySeed()
    {
        const Workspace here;
        VERIFY_DONE(here.cli("generate cave --size 12x10 --seeds 9..10 --frames frames-{seed} "
                             "-o out/level-{seed}.tmx"));
        QVERIFY(here.read("out/level-9.tmx") != here.read("out/level-10.tmx"));
        QVERIFY(here.read("frames-9/000.txt") != here.read("frames-10/000.txt"));
    }

    void wrongCallsAreRefused_data()
    {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* call, const char* message) {
            QTest::newRow(call) << call << message;
        };
        row("search cave", "--seeds A..B");
        row("search cave --seeds 9..1", "the lower one first");
        row("search cave --seeds 1..2 --where rooms", "not a condition");
        row("search cave --seeds 1..2 --sort size", "no metric \"size\"");
        row("search cave --seeds 1..2 --ascending", "needs --sort");
        row("search cave --seeds 1..2 --top 0", "--top must be");
        row("search cave --seeds 1..2 --threads 1.5", "--threads must be");
        row("search cave --seeds 0..1000000 --sort rooms", "needs --top");
        row("generate cave --seeds 1..2 -o a.txt", "needs {seed}");
        row("generate cave --seeds 1..2 --frames f -o {seed}.txt", "needs {seed}");
        row("generate cave --seeds 1..2 --seed 1 -o {seed}.txt", "not both");
        row("generate cave --seeds 0..100000 -o {seed}.txt", "at most 100000");
    }

    void wrongCallsAreRefused()
    {
        QFETCH(const QString, call);
        QFETCH(const QString, message);
        const Workspace here;
        const Outcome outcome = here.cli(call);
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.messages, message);
        QCOMPARE(outcome.output, "");
        QCOMPARE(here.contents(), QStringList());
    }
};

MAPWRIGHT_SUITE(SearchCommandTest)

} // namespace mapwright::test

#include "search_command_test.moc"
