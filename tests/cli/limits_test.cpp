#include "core/base/limits.h"
#include "core/formats/files.h"
#include "tests/cli/past_limits.h"
#include "tests/cli/workspace.h"
#include "tests/support/suite.h"

#include <QImage>

namespace mapwright::test {

/// The program runs with little memory and processor time. If it started to load the input before
/// refusing it, it would fail with a different message or with no message.
class LimitsTest : public QObject {
    Q_OBJECT

    static Outcome runCapped(const Workspace& here, const QString& arguments,
                             [[maybe_unused]] const QString& caps = "--data=200000000 --cpu=10")
    {
#ifdef MAPWRIGHT_SANITIZED
        // A sanitizer reserves terabytes.
        return here.cli(arguments);
#else
        return here.run("prlimit", caps + " \"" MAPWRIGHT_CLI "\" " + arguments);
#endif
    }

    /// A search fills its tables before it gives up.
    static Outcome runSearch(const Workspace& here, const QString& arguments)
    {
        return runCapped(here, arguments, "--data=500000000 --cpu=60");
    }

private slots:
    void whatIsPastALimitIsRefused_data() { addFilesPastLimits(); }

    void whatIsPastALimitIsRefused()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString name = QTest::currentDataTag();
        const Workspace here;
        here.write(name, bytes);
        writeFilesReferredTo(here.folder());
        const Outcome outcome = runCapped(here, "export " + name + " -o out.png");
        VERIFY_CONTAINS(outcome.messages, name + ": ");
        VERIFY_CONTAINS(outcome.messages, cause);
        QCOMPARE(outcome.status, 2);
    }

    void otherFilesPastALimitAreRefused_data() { addOtherFilesPastLimits(); }

    void otherFilesPastALimitAreRefused()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, command);
        QFETCH(QString, cause);
        QFETCH(int, status);
        const QString name = QTest::currentDataTag();
        const Workspace here;
        here.write(name, bytes);
        here.write("small.tmx", tmxWith("width='1' height='1'"));
        here.write(QString(60, u'a') + ".tmx", "");
        for (const char* blank : {"blank1.tmx", "blank2.tmx", "blank3.tmx"})
            here.write(blank,
                       tmxWith("width='8192' height='8192'", QByteArray("<layer/>").repeated(50)));
        here.write("large.ldtkl", "");
        QVERIFY(QFile::resize(here.path("large.ldtkl"), limits::fileBytes / 3));
        const Outcome outcome = runCapped(here, command);
        VERIFY_CONTAINS(outcome.messages, name);
        VERIFY_CONTAINS(outcome.messages, cause);
        QCOMPARE(outcome.status, status);
    }

    void aSearchOfSeedsPastALimitDoesNotStart_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("search cave --seeds 0..1000000 --sort regions") << "needs --top";
        QTest::newRow("search cave --seeds 1..9 --top 1000001") << "from 1 to 1000000";
        QTest::newRow("search cave --seeds 1..9 --threads 257") << "from 1 to 256";
        QTest::newRow("search cave --seeds 1..9 --size 8192x8192 --threads 9")
            << "--threads can be at most 8";
        QTest::newRow("generate cave --seeds 0..100000 -o {seed}.txt") << "at most 100000 seeds";
    }

    void aSearchOfSeedsPastALimitDoesNotStart()
    {
        QFETCH(QString, cause);
        const Outcome outcome = runCapped(Workspace(), QTest::currentDataTag());
        VERIFY_CONTAINS(outcome.messages, cause);
        QCOMPARE(outcome.status, 2);
    }

    void aSearchOfAllSeedsKeepsNoListOfThem()
    {
        const Outcome outcome = runCapped(
            Workspace(), "search cave --seeds 0..18446744073709551615 --top 3 --threads 2 --json");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.output.count("\"seed\""), 3);
    }

    void aGraphFarTooLargeForItsLevelIsNotTried()
    {
        const Workspace here;
        QByteArray chain = "graph { start";
        for (int room = 1; room < 500; ++room)
            chain += " -- r" + QByteArray::number(room);
        here.write("a.dot", chain + '}');
        const Outcome outcome =
            runCapped(here, "generate graph --set graph=a.dot --size 48x48 -o a.txt");
        VERIFY_CONTAINS(outcome.messages, "too few free cells");
        QCOMPARE(outcome.status, 1);
    }

    /// Each of 20 small doors has a key behind it, and may be left shut.
    void theProofGivesUp()
    {
        const Workspace here;
        here.write("a.txt", QByteArray("k#").repeated(20) + "#\n" + QByteArray("K#").repeated(20) +
                                "#\n" + QByteArray(40, '.') + ">\n@.k" + QByteArray(38, '.'));
        const Outcome outcome = runSearch(here, "check a.txt --json");
        VERIFY_CONTAINS(outcome.output, "\"not_proven\"");
        QCOMPARE(outcome.status, 1);
    }

    /// All of 19 keys are needed, and can be fetched in any order.
    void theSearchForTheShortestRouteGivesUp()
    {
        const Workspace here;
        here.write("a.txt", QByteArray("k#").repeated(19).leftJustified(77, '#') + '\n' +
                                QByteArray(19, '.') + '@' + QByteArray(18, '.') +
                                QByteArray("K.").repeated(19) + '>');
        const Outcome outcome = runSearch(here, "check a.txt --json");
        VERIFY_CONTAINS(outcome.output.simplified().replace(' ', ""), "\"path_length\":null");
        QCOMPARE(outcome.status, 0);
    }

    /// The longest jumps lead from each of many platforms to hundreds of others.
    void theSearchForLeapsGivesUp()
    {
        const Workspace here;
        const QByteArray rows = QByteArray("-.").repeated(60) + '\n' + QByteArray(120, '.') + '\n';
        here.write("a.txt",
                   rows.repeated(40) + '@' + QByteArray(118, '.') + ">\n" + QByteArray(120, '#'));
        const Outcome outcome =
            runSearch(here, "check a.txt --json --view side --jump-height 24 --jump-length 48");
        VERIFY_CONTAINS(outcome.output, "\"not_proven\"");
        QCOMPARE(outcome.status, 1);
    }

    void aLargeJsonMapIsReadInLittleMemory()
    {
        const Workspace here;
        const QByteArray size = R"("width": 3000, "height": 3000, )";
        const QByteArray map =
            '{' + size +
            R"("orientation": "orthogonal", "tilewidth": 8, "tileheight": 8, "layers": [{)" + size +
            R"("type": "tilelayer", "data": [)" + QByteArray("0, ").repeated(3000 * 3000 - 1) +
            "0]}]}";
        here.write("a.tmj", map);
        VERIFY_DONE(runCapped(here, "export a.tmj -o a.mapwright"));
        here.write("a.tmj", map.chopped(10));
        VERIFY_CONTAINS(runCapped(here, "export a.tmj -o a.mapwright").messages,
                        "this is not valid JSON");
    }

    void aFilePastTheLimitIsNotRead()
    {
        const Workspace here;
        for (const QString name : {"a.mapwright", "a.tmx", "a.tmj", "a.txt", "a.ldtk"}) {
            here.write(name, "");
            QVERIFY(QFile::resize(here.path(name), limits::fileBytes + 1));
            VERIFY_CONTAINS(runCapped(here, "check " + name).messages,
                            name + ": is larger than the limit of 1024 MiB");
        }
    }

    void aProjectThatCouldNotBeOpenedIsNotSaved()
    {
        const Workspace here;
        Project project = standardProject();
        const Level maximum = Level::blank("a", {8192, 8192}, "cave");
        for (int count = 0; count < 64; ++count)
            project.addLevel(maximum);
        saveProject(project, here.path("a.mapwright"));
        project.addLevel(levelOf("."));
        VERIFY_CONTAINS(errorOf([&] { saveProject(project, here.path("a.mapwright")); }),
                        "more cells than the limit");
        QCOMPARE(openProject(here.path("a.mapwright")).levels.size(), 64);
    }

    void anImageLargerThanQtsOwnLimitIsRead()
    {
        const Workspace here;
        QImage large(6000, 6000, QImage::Format_Mono);
        large.setColorTable({qRgb(10, 200, 30), qRgb(0, 0, 0)});
        large.fill(0);
        QVERIFY(large.save(here.path("large.png")));
        here.write("a.tmx", tmxWith("width='1' height='1'",
                                    "<imagelayer><image source='large.png'/></imagelayer>"));
        VERIFY_DONE(here.cli("export a.tmx -o a.png"));
        QCOMPARE(QImage(here.path("a.png")).pixel(1, 1), qRgb(10, 200, 30));
    }

    void theLargestLevelIsTakenButNotItsPicture()
    {
        const Workspace here;
        here.write("a.tmx", tmxWith("width='8192' height='8192'", "<layer/>"));
        VERIFY_DONE(runCapped(here, "export a.tmx -o a.mapwright"));
        VERIFY_CONTAINS(runCapped(here, "export a.mapwright -o a.png").messages,
                        "the picture would be 65536×65536 pixels");
    }
};

MAPWRIGHT_SUITE(LimitsTest)

} // namespace mapwright::test

#include "limits_test.moc"
