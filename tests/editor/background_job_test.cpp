#include "editor/document/background_job.h"
#include "tests/support/suite.h"

#include <QSemaphore>
#include <QTest>

namespace mapwright::test {

class BackgroundJobTest : public QObject {
    Q_OBJECT

    using Job = BackgroundJob<int>;

private slots:
    void workThatDoesNotReturnHasFailed()
    {
        const QList<std::function<int()>> works{
            []() -> int { throw Cancelled(); },
            []() -> int { throw Error(QString()); },
            []() -> int { throw std::runtime_error(""); },
        };
        for (const std::function<int()>& work : works) {
            QString failure;
            Job job([&](const Job::Outcome& outcome) { failure = outcome.failure; });
            job.start(work);
            job.finish();
            QVERIFY(!failure.isEmpty());
        }
    }

    void onlyTheLatestWorkIsReported()
    {
        QList<int> results;
        QSemaphore mayReturn;
        Job job([&](const Job::Outcome& outcome) { results.append(outcome.result); });
        job.start([&] {
            mayReturn.acquire();
            return 1;
        });
        job.start([] { return 2; });
        job.start([] { return 3; });
        mayReturn.release();
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(results, QList{3});
    }

    void aPostedCallbackIsFreedAfterItsCall()
    {
        std::weak_ptr<int> posted;
        int received = 0;
        Job job([](const Job::Outcome&) {});
        job.start([&](const JobControl& control) {
            const auto value = std::make_shared<int>(7);
            posted = value;
            control.post([&received, value] { received = *value; });
            return 0;
        });
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(received, 7);
        QVERIFY(posted.expired());
    }
};

MAPWRIGHT_SUITE(BackgroundJobTest)

} // namespace mapwright::test

#include "background_job_test.moc"
