#include "core/base/cancel.h"
#include "core/base/progress.h"
#include "core/edit/clip_edits.h"
#include "core/edit/layer_edits.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class ProgressTest : public QObject {
    Q_OBJECT

    static void moveAllOf(Level level)
    {
        moveCells(Legend::standard(), level, editableLayers(level), level.bounds(), {Turn::FlipX},
                  {1, 0});
    }

private slots:
    void innerWorkDividesItsPart()
    {
        QList<double> reports;
        const auto work = [] {
            Progress outer(4);
            outer.next(2);
            outer.next(2);
            Progress inner(4);
            for (int part = 0; part < 4; ++part)
                inner.next();
        };
        Progress::listenTo(work, [&](double done) { reports.append(done); });
        QCOMPARE(reports, (QList{0.0, 0.5, 0.5, 0.625, 0.75, 0.875}));
        work();
        QCOMPARE(reports.size(), 6);
    }

    void aMoveAdvancesAndStopsWhenCancelled()
    {
        Random random(1);
        const Level level = levelOf(randomRows(random, {60, 60}, "#..."));
        QList<double> reports;
        Progress::listenTo([&] { moveAllOf(level); }, [&](double done) { reports.append(done); });
        QVERIFY(reports.size() > 50);
        QVERIFY(reports.last() > 0.75);

        double last = 0;
        const auto cancelling = [&](double done) {
            last = done;
            if (done > 0.1)
                throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 Progress::listenTo([&] { moveAllOf(level); }, cancelling));
        QVERIFY(last < 0.25);
    }
};

MAPWRIGHT_SUITE(ProgressTest)

} // namespace mapwright::test

#include "progress_test.moc"
