#include "tests/plugins/survey.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mapwright::test {

namespace {

constexpr QSize continentSize(56, 40);

/// Heights in twenty bands, derived from the area that the hills cover at each percentage.
Raster<int> heightBands(quint64 seed)
{
    Trial trial("noise", continentSize);
    Raster<int> bands(continentSize);
    for (int percent = 5; percent <= 100; percent += 5) {
        trial.set({{"rivers", 0}, {"mountains", 0}, {"hills", percent}});
        for (const QPoint cell : cellsWith(rowsOf(trial.run(seed).cells), "n"))
            ++bands[cell];
    }
    return bands;
}

/// The water that can be reached from `sea` without ever going down.
QSet<QPoint> waterUpstreamOf(QList<QPoint> sea, const Rows& rows, const Raster<int>& bands)
{
    QSet<QPoint> reached(sea.begin(), sea.end());
    while (!sea.isEmpty()) {
        const QPoint cell = sea.takeLast();
        for (const QPoint step : sideSteps) {
            const QPoint next = cell + step;
            if (charAt(rows, next) == u'~' && bands[next] >= bands[cell] &&
                !reached.contains(next)) {
                reached.insert(next);
                sea.append(next);
            }
        }
    }
    return reached;
}

} // namespace

class NoiseTest : public QObject {
    Q_OBJECT

private slots:
    void bandsTakeTheirShares()
    {
        Trial trial("noise", continentSize);
        trial.set({{"rivers", 0},
                   {"sea", 30},
                   {"mountains", 10},
                   {"hills", 20},
                   {"forests", 40},
                   {"deserts", 25}});
        for (quint64 seed = 1; seed <= 5; ++seed) {
            const Rows rows = rowsOf(trial.run(seed).cells);
            // Cells of equal height fall on the same side.
            const auto isShare = [&](const QString& part, const QString& whole, int percent) {
                return std::abs(cellsWith(rows, part).size() -
                                cellsWith(rows, whole).size() * percent / 100) <= 5;
            };
            QVERIFY(isShare("~", "~^nT.,", 30));
            QVERIFY(isShare("^", "^nT.,", 10));
            QVERIFY(isShare("n", "^nT.,", 20));
            QVERIFY(isShare("T", "T.,", 40));
            QVERIFY(isShare(".", "T.,", 25));
            QVERIFY(survey::isRimmedBy(rows, u'~'));
        }
    }

    void riversRunDownhillToTheSea()
    {
        for (quint64 seed = 1; seed <= 3; ++seed) {
            Trial trial("noise", continentSize);
            const QList<QPoint> sea =
                cellsWith(rowsOf(trial.set({{"rivers", 0}}).run(seed).cells), "~");
            const Rows rows = rowsOf(trial.set({{"rivers", 4}}).run(seed).cells);
            const QList<QPoint> water = cellsWith(rows, "~");
            QVERIFY(water.size() >= sea.size() + 4 * 5);
            QCOMPARE(waterUpstreamOf(sea, rows, heightBands(seed)).size(), water.size());
        }
    }

    void theGroundMeetsWhatIsLocked()
    {
        Trial trial("noise", continentSize);
        trial.set({{"rivers", 0}}).lock({2, 2}, Rows(3, ",,,")).lock({27, 19}, Rows(3, "~~~"));
        for (quint64 seed = 1; seed <= 10; ++seed) {
            const Rows rows = rowsOf(trial.run(seed).cells);
            QVERIFY(charAt(rows, {5, 3}) != u'~' || charAt(rows, {3, 5}) != u'~');
            QVERIFY(partOf(rows, {26, 18, 5, 5}).join(u' ').count(u'~') > 9);
        }
    }

    void withoutLandItWarnsOfTheRivers()
    {
        const Base base = Trial("noise", {12, 9}).set({{"sea", 100}}).run(1);
        QCOMPARE(rowsOf(base.cells), Rows(9, QString(12, u'~')));
        QCOMPARE(base.notices.size(), 1);
    }
};

MAPWRIGHT_SUITE(NoiseTest)

} // namespace mapwright::test

#include "noise_test.moc"
