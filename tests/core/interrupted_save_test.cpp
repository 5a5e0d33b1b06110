#include "core/formats/files.h"
#include "core/formats/project/project_json.h"
#include "tests/core/file_size_limit.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

#include <ctime>
#include <sys/wait.h>
#include <unistd.h>

namespace mapwright::test {

class InterruptedSaveTest : public QObject {
    Q_OBJECT

    static constexpr int tries = 200;

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("a.mapwright");
    /// Two versions of a project, and their files.
    QList<Project> m_versions;
    QByteArrayList m_files;

    /// Runs `work` in a child process, and returns whether the process was killed.
    template <typename Work>
    static bool isKilledDuring(const Work& work)
    {
        const pid_t child = fork();
        if (child == 0) {
            errorOf(work);
            _exit(0);
        }
        int status = 0;
        return child > 0 && waitpid(child, &status, 0) == child && WIFSIGNALED(status) &&
               WTERMSIG(status) == SIGKILL;
    }

    static void killThisProcessAfter(qint64 nanoseconds)
    {
        constexpr qint64 second = 1'000'000'000;
        sigevent event{};
        event.sigev_notify = SIGEV_SIGNAL;
        event.sigev_signo = SIGKILL;
        const itimerspec delay{.it_value = {nanoseconds / second, nanoseconds % second}};
        timer_t timer{};
        if (timer_create(CLOCK_MONOTONIC, &event, &timer) != 0 ||
            timer_settime(timer, 0, &delay, nullptr) != 0)
            _exit(1);
    }

private slots:
    void initTestCase()
    {
        for (const char* rows : {"#.#", "#~~#"}) {
            Project project{.legend = Legend::standard(), .themes = standardProject().themes};
            Level level = levelOf(rows);
            // Quick to build, and longer than any buffer.
            level.tiled.className = QString(rows).repeated(20'000);
            project.addLevel(level);
            m_versions.append(project);
            m_files.append(writeProject(project, m_folder.path()));
        }
    }

    void aSaveKilledAtAnyMomentLeavesAWholeFile()
    {
        Random random(1);
        QSet<qsizetype> found;
        for (int round = 0; round < tries; ++round) {
            const quint64 permille = random.below(1500);
            QVERIFY(isKilledDuring([&] {
                QElapsedTimer oneSave;
                oneSave.start();
                saveProject(m_versions[round % 2], m_path);
                killThisProcessAfter(1 + oneSave.nsecsElapsed() * qint64(permille) / 1000);
                for (int next = round + 1;; ++next)
                    saveProject(m_versions[next % 2], m_path);
            }));
            found.insert(m_files.indexOf(readFile(m_path)));
        }
        QCOMPARE(found, (QSet<qsizetype>{0, 1}));
    }

    void aSaveKilledAtAnyByteLeavesTheOldFile()
    {
        Random random(2);
        writeFile(m_path, m_files[0]);
        for (int round = 0; round < tries; ++round) {
            const rlim_t written = random.below(m_files[1].size());
            QVERIFY(isKilledDuring([&] {
                const FileSizeLimit limit(written);
                std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
                saveProject(m_versions[1], m_path);
            }));
            QVERIFY(readFile(m_path) == m_files[0]);
        }
    }

    void aWriteThatFailsAtAnyByteIsReportedAndLeavesTheOldFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.mapwright");
        const auto errorSaving = [&](rlim_t room) {
            const FileSizeLimit limit(room);
            return errorOf([&] { saveProject(m_versions[1], path); });
        };
        writeFile(path, m_files[0]);
        Random random(3);
        const rlim_t whole = m_files[1].size();
        QList<rlim_t> rooms{0, whole - 1};
        while (rooms.size() < tries)
            rooms.append(random.below(whole));
        for (const rlim_t room : rooms) {
            VERIFY_CONTAINS(errorSaving(room), "a.mapwright: cannot be written");
            QVERIFY(readFile(path) == m_files[0]);
        }
        QCOMPARE(contentsOf(folder.path()), QStringList{"a.mapwright"});
        QCOMPARE(errorSaving(whole), "");
        QVERIFY(readFile(path) == m_files[1]);
    }
};

MAPWRIGHT_SUITE(InterruptedSaveTest)

} // namespace mapwright::test

#include "interrupted_save_test.moc"
