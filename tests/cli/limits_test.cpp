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

    static Outcome runCapped(const Workspace& here, const QString& arguments)
    {
#ifdef MAPWRIGHT_SANITIZED
        // A sanitizer reserves terabytes.
        return here.cli(arguments);
#else
        return here.run("prlimit", "--data=200000000 --cpu=10 \"" MAPWRIGHT_CLI "\" " + arguments);
#endif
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

    void aFilePastTheLimitIsNotRead()
    {
        const Workspace here;
        for (const QString name : {"a.mapwright", "a.tmx", "a.tmj", "a.txt"}) {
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
