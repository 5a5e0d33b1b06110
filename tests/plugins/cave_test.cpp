#include "tests/plugins/trial.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mapwright::test {

namespace {

struct CaveRule {
    int keepNear = 4;
    int growNear = 5;
    int growFar = 2;
};

int wallsAround(const Rows& rows, QPoint cell, int radius)
{
    int walls = 0;
    for (int dy = -radius; dy <= radius; ++dy) {
        for (int dx = -radius; dx <= radius; ++dx) {
            if ((dx != 0 || dy != 0) && charAt(rows, cell + QPoint(dx, dy)) == u'#')
                ++walls;
        }
    }
    return walls;
}

bool isOnBorder(const Rows& rows, QPoint cell)
{
    return cell.x() == 0 || cell.y() == 0 || cell.x() == rows[0].size() - 1 ||
           cell.y() == rows.size() - 1;
}

/// The rules as the manual describes them, one cell at a time.
Rows referencePass(const Rows& before, CaveRule rule, bool isOpening, const QRect& locked = {})
{
    Rows after = before;
    for (const QPoint cell : cellsWith(before, "#.")) {
        const int nearWalls = wallsAround(before, cell, 1);
        bool isWall = nearWalls >= rule.keepNear;
        if (charAt(before, cell) == u'.')
            isWall = nearWalls >= rule.growNear ||
                     (isOpening && wallsAround(before, cell, 2) <= rule.growFar);
        if (!locked.contains(cell))
            after[cell.y()][cell.x()] = isWall || isOnBorder(before, cell) ? u'#' : u'.';
    }
    return after;
}

QList<QPoint> referenceStart(const Rows& rows)
{
    for (int x = 0; x < rows[0].size(); ++x) {
        for (int y = 0; y < rows.size(); ++y) {
            if (rows[y][x] == u'.')
                return {{x, y}};
        }
    }
    return {};
}

} // namespace

class CaveTest : public QObject {
    Q_OBJECT

private slots:
    void framesFollowTheRules_data()
    {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(30, 30), QSize(1, 1), QSize(2, 9), QSize(3, 3), QSize(9, 1),
                                 QSize(5, 4), QSize(67, 13), QSize(7, 70), QSize(130, 17)})
            QTest::addRow("%dx%d", size.width(), size.height()) << size;
    }

    void framesFollowTheRules()
    {
        QFETCH(QSize, size);
        Trial trial("cave", size);
        for (int seed = 0; seed < 30; ++seed) {
            const Base base = trial.runWithFrames(seed);
            QCOMPARE(base.frames.size(), 8);
            Rows expected = rowsOf(base.frames[0].cells);
            for (const QPoint cell : cellsWith(expected, "."))
                QVERIFY(!isOnBorder(expected, cell));
            for (int frame = 1; frame < 8; ++frame) {
                expected = referencePass(expected, {}, frame <= 4);
                QCOMPARE(rowsOf(base.frames[frame].cells), expected);
            }
            const Rows result = rowsOf(base.cells, base.objects);
            QCOMPARE(rowsOf(base.frames.last().cells, base.frames.last().objects.toList()), result);
            QCOMPARE(cellsWith(result, "@"), referenceStart(expected));
            QCOMPARE(base.notices.size(), base.objects.isEmpty() ? 1 : 0);
        }
    }

    void everyNumberIsAParameter()
    {
        Random random(7);
        Trial trial("cave", {37, 22});
        for (int seed = 0; seed < 100; ++seed) {
            const CaveRule rule{int(random.below(10)), int(random.below(10)),
                                int(random.below(25))};
            const qint64 openPasses = random.below(3);
            const qint64 smoothPasses = random.below(3);
            trial.set({{"fill", random.below(101)},
                       {"open_passes", openPasses},
                       {"smooth_passes", smoothPasses},
                       {"keep_near", rule.keepNear},
                       {"grow_near", rule.growNear},
                       {"grow_far", rule.growFar}});
            const QList<Frame> frames = trial.runWithFrames(seed).frames;
            QCOMPARE(frames.size(), 1 + openPasses + smoothPasses);
            for (int frame = 1; frame < frames.size(); ++frame) {
                QCOMPARE(rowsOf(frames[frame].cells),
                         referencePass(rowsOf(frames[frame - 1].cells), rule, frame <= openPasses));
            }
        }
    }

    void noiseHasItsShareAndNoPattern()
    {
        const QRect inside(1, 1, 400, 400);
        Trial trial("cave", inside.size() + QSize(2, 2));
        for (const int fill : {0, 40, 73, 100}) {
            trial.set({{"fill", fill}, {"open_passes", 0}, {"smooth_passes", 0}});
            const Rows noise = partOf(rowsOf(trial.run(1).cells), inside);
            const QList<QPoint> walls = cellsWith(noise, "#");
            const auto isAbout = [](qsizetype count, double share) {
                return qAbs(double(count) / (400 * 400) - share) < 0.006;
            };
            QVERIFY(isAbout(walls.size(), fill / 100.0));
            for (const QPoint step : {QPoint(1, 0), QPoint(2, 0), QPoint(0, 1)}) {
                const auto pairs = std::ranges::count_if(
                    walls, [&](QPoint cell) { return charAt(noise, cell + step) == u'#'; });
                QVERIFY(isAbout(pairs, fill * fill / 10000.0));
            }
        }
    }

    void rulesSeeLockedCells()
    {
        const Rows held{"....##", "....##", "....##", "......"};
        const QRect locked(0, 5, 6, 4);
        Trial trial("cave");
        trial.lock(locked.topLeft(), held);
        for (int seed = 0; seed < 20; ++seed) {
            const Base base = trial.runWithFrames(seed);
            Rows expected = rowsOf(base.frames[0].cells);
            QCOMPARE(partOf(expected, locked), held);
            for (int frame = 1; frame < 8; ++frame)
                expected = referencePass(expected, {}, frame <= 4, locked);
            QCOMPARE(rowsOf(base.cells), expected);
            QCOMPARE(base.objects.size(), 1);
            QVERIFY(!locked.contains(base.objects[0].cell()));
        }
    }

    void worksInOtherTerrains()
    {
        Trial trial("cave");
        Rows expected = rowsOf(trial.run(3).cells);
        expected.replaceInStrings("#", "T").replaceInStrings(".", ",");
        QCOMPARE(rowsOf(trial.set({{"wall", "trees"}, {"floor", "grass"}}).run(3).cells), expected);
    }
};

MAPWRIGHT_SUITE(CaveTest)

} // namespace mapwright::test

#include "cave_test.moc"
