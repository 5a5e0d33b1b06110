#include "tests/plugins/trial.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mapwright::test {

namespace {

int edgeId(const Rows& rows, QPoint cell)
{
    const auto land = [&](int dx, int dy) {
        const QChar other = charAt(rows, cell + QPoint(dx, dy));
        return int(!other.isNull() && other != u'~');
    };
    return 8 * land(0, 1) + 4 * land(1, 0) + 2 * land(-1, 0) + land(0, -1);
}

struct IslandStage {
    bool isAtCoast = false;
    char16_t becomes = 0;
    /// Unset for exactly one cell.
    std::optional<int> percent;
};

QList<QPoint> candidatesFor(const IslandStage& stage, const Rows& rows, const QRect& locked = {})
{
    QList<QPoint> cells = cellsWith(rows, ",");
    cells.removeIf([&](QPoint cell) {
        return (edgeId(rows, cell) < 15) != stage.isAtCoast || locked.contains(cell);
    });
    return cells;
}

QList<IslandStage> defaultStages()
{
    return {{false, u'~', 2},  {true, u'~', 50},  {true, u'~', 50},
            {false, u'C'},     {false, u'T', 30}, {false, u'n', 20},
            {false, u'^', 10}, {false, u'o', 2},  {false, u'M', 3}};
}

/// Each frame must equal the previous one, with exactly its percentage of the candidates changed.
void verifyStages(const Base& base, const QList<IslandStage>& stages, const QRect& locked = {})
{
    QCOMPARE(base.frames.size(), stages.size() + 1);
    Rows expected = rowsOf(base.frames[0].cells);
    for (int frame = 0; const IslandStage& stage : stages) {
        ++frame;
        const Rows after = rowsOf(base.frames[frame].cells, base.frames[frame].objects.toList());
        const QList<QPoint> candidates = candidatesFor(stage, expected, locked);
        qsizetype picked = 0;
        for (const QPoint cell : candidates) {
            if (charAt(after, cell) == stage.becomes) {
                expected[cell.y()][cell.x()] = stage.becomes;
                ++picked;
            }
        }
        QCOMPARE(after, expected);
        QCOMPARE(picked, stage.percent ? candidates.size() * *stage.percent / 100
                                       : std::min<qsizetype>(1, candidates.size()));
    }
    QCOMPARE(rowsOf(base.cells, base.objects), expected);
}

qsizetype treesBesideTrees(const Rows& rows)
{
    return std::ranges::count_if(cellsWith(rows, "T"), [&](QPoint cell) {
        return charAt(rows, cell + QPoint(1, 0)) == u'T';
    });
}

} // namespace

class IslandTest : public QObject {
    Q_OBJECT

private slots:
    void framesFollowTheRules_data()
    {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(48, 36), QSize(1, 1), QSize(2, 9), QSize(3, 3), QSize(9, 1),
                                 QSize(6, 5), QSize(70, 11), QSize(9, 67)})
            QTest::addRow("%dx%d", size.width(), size.height()) << size;
    }

    void framesFollowTheRules()
    {
        QFETCH(QSize, size);
        Trial trial("island", size);
        for (int seed = 0; seed < 30; ++seed) {
            const Base base = trial.runWithFrames(seed);
            QCOMPARE(rowsOf(base.frames[0].cells),
                     Rows(size.height(), QString(size.width(), u',')));
            verifyStages(base, defaultStages());
            QCOMPARE(base.notices.size(), 1 - ofType(base.objects, "castle").size());
        }
    }

    void everyNumberIsAParameter()
    {
        Random random(11);
        Trial trial("island", {41, 29});
        for (int seed = 0; seed < 50; ++seed) {
            const auto draw = [&](const QString& key, int maximum) {
                const int value = int(random.below(maximum + 1));
                trial.set({{key, value}});
                return value;
            };
            QList<IslandStage> stages{{false, u'~', draw("lakes", 15)}};
            const IslandStage erosion{true, u'~', draw("erosion", 100)};
            stages += QList<IslandStage>(draw("erosion_passes", 3), erosion);
            stages += {{false, u'C'},
                       {false, u'T', draw("trees", 100)},
                       {false, u'n', draw("hills", 100)},
                       {false, u'^', draw("mountains", 100)},
                       {false, u'o', draw("towns", 100)},
                       {false, u'M', draw("monsters", 100)}};
            draw("rounded", 1);
            draw("clustering", 100);
            verifyStages(trial.runWithFrames(seed), stages);
        }
    }

    void everyCandidateIsAsLikely()
    {
        const QRect inland(1, 1, 5, 4);
        Trial trial("island", {7, 6});
        trial.set({{"lakes", 25}, {"erosion_passes", 0}});
        Raster<int> lakes(inland);
        for (int seed = 0; seed < 2000; ++seed) {
            for (const QPoint cell : cellsWith(rowsOf(trial.run(seed).cells), "~"))
                ++lakes[cell];
        }
        // The mean is 500, and the standard deviation 19.
        for (const int count : lakes.values())
            QVERIFY2(qAbs(count - 500) < 80, qPrintable(QString::number(count)));
    }

    void saysWhyThereIsNoCastle()
    {
        const Base base = Trial("island", {2, 20}).run(1);
        QVERIFY(base.objects.isEmpty());
        QCOMPARE(base.notices.size(), 1);
        QVERIFY(base.notices[0].message.contains("no inland cell"));
    }

    void rulesSeeLockedCells()
    {
        const Rows held{"~~~,,,", "~~~,T,", "~~~,,,"};
        const QRect locked(20, 15, 6, 3);
        Trial trial("island");
        trial.lock(locked.topLeft(), held);
        for (int seed = 0; seed < 20; ++seed) {
            const Base base = trial.runWithFrames(seed);
            verifyStages(base, defaultStages(), locked);
            QCOMPARE(partOf(rowsOf(base.cells, base.objects), locked), held);
        }
    }

    void roundedIslandsHaveSeaInTheCorners()
    {
        Trial trial("island");
        const Rows start = rowsOf(trial.set({{"rounded", true}}).runWithFrames(1).frames[0].cells);
        for (const QPoint corner : {QPoint(0, 0), QPoint(43, 0), QPoint(0, 31), QPoint(43, 31)})
            QCOMPARE(partOf(start, {corner, QSize(5, 5)}), Rows(5, "~~~~~"));
        QCOMPARE(cellsWith(partOf(start, {14, 10, 20, 16}), "~").size(), 0);
    }

    void clusteringGathersTheSameNumberOfTrees()
    {
        Trial trial("island");
        const Rows scattered = rowsOf(trial.run(1).cells);
        const Rows clustered = rowsOf(trial.set({{"clustering", 90}}).run(1).cells);
        QCOMPARE(cellsWith(clustered, "T").size(), cellsWith(scattered, "T").size());
        QVERIFY(treesBesideTrees(clustered) > 2 * treesBesideTrees(scattered));
    }

    void worksInOtherTerrains()
    {
        Trial trial("island");
        Rows expected = rowsOf(trial.run(3).cells);
        expected.replaceInStrings(",", ".").replaceInStrings("~", "#").replaceInStrings("T", ",");
        trial.set({{"land", "floor"}, {"water", "wall"}, {"trees_terrain", "grass"}});
        QCOMPARE(rowsOf(trial.run(3).cells), expected);
    }
};

MAPWRIGHT_SUITE(IslandTest)

} // namespace mapwright::test

#include "island_test.moc"
