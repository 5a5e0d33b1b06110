#include "tests/plugins/survey.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mapwright::test {

namespace {

Rows courtyards()
{
    return {"############", "#....####..#", "#....#.....#", "#.~~.#.##..#",
            "#.~~...##..#", "#....####.##", "##.######.##", "##.##...#.##",
            "##........##", "#####...####", "############"};
}

Rows quarterTurned(const Rows& rows)
{
    Rows turned(rows[0].size());
    for (const QString& row : rows) {
        for (qsizetype x = 0; x < row.size(); ++x)
            turned[x].prepend(row[x]);
    }
    return turned;
}

QSet<Rows> blocksOf(const Rows& rows, int side)
{
    QSet<Rows> blocks;
    forEachCell(QRect(0, 0, int(rows[0].size()) - side + 1, int(rows.size()) - side + 1),
                [&](QPoint corner) {
                    blocks.insert(partOf(rows, {corner, QSize(side, side)}));
                });
    return blocks;
}

QSet<Rows> blocksOfEveryPose(Rows rows, int side)
{
    QSet<Rows> blocks;
    for (int turn = 0; turn < 4; ++turn, rows = quarterTurned(rows))
        blocks += blocksOf(rows, side) + blocksOf({rows.rbegin(), rows.rend()}, side);
    return blocks;
}

Trial learning(const Rows& example, QSize size, const QVariantMap& parameters = {})
{
    return Trial("wfc", size).set({{"example", example.join(u'\n')}}).set(parameters);
}

} // namespace

class WfcTest : public QObject {
    Q_OBJECT

private slots:
    void everyBlockOccursInTheExample()
    {
        for (const int side : {2, 3}) {
            // Larger than one of the solver's squares, so that their seams are covered.
            Trial trial = learning(courtyards(), {42, 37}, {{"n", side}});
            for (quint64 seed = 1; seed <= 2; ++seed) {
                const Base base = trial.run(seed);
                const Rows rows = rowsOf(base.cells);
                QVERIFY(base.notices.isEmpty());
                QVERIFY(blocksOfEveryPose(courtyards(), side).contains(blocksOf(rows, side)));
                QVERIFY(survey::isRimmedBy(rows, u'#'));
            }
        }
    }

    void symmetryAndWrappingChooseThePatterns()
    {
        const Rows stripes{"#.~#.~", "#.~#.~", "#.~#.~"};
        const Rows upright = rowsOf(learning(stripes, {14, 9}, {{"symmetry", 1}}).run(1).cells);
        QCOMPARE(blocksOf(upright, 3), blocksOf(stripes, 3));

        Trial once = learning({"#.~", "#.~", "#.~"}, {14, 9}, {{"symmetry", 1}});
        QVERIFY(once.failure<GenerationError>().contains("No pattern"));
        QCOMPARE(blocksOf(rowsOf(once.set({{"wrap", true}}).run(1).cells), 3),
                 blocksOf(stripes, 3));

        Trial turning = learning(stripes, {6, 6});
        QSet<Rows> seen;
        for (quint64 seed = 1; seed <= 30; ++seed)
            seen += blocksOf(rowsOf(turning.run(seed).cells), 3);
        QCOMPARE(seen, blocksOfEveryPose(stripes, 3));
    }

    void manyPatternsGiveTheSameGuarantee()
    {
        Random random(1);
        Rows noise(17);
        for (QString& row : noise) {
            while (row.size() < 17)
                row += QString("#.~,T").at(random.below(5));
        }
        const QSet<Rows> blocks = blocksOfEveryPose(noise, 2);
        QVERIFY(blocks.size() > 512);
        QVERIFY(
            blocks.contains(blocksOf(rowsOf(learning(noise, {8, 8}, {{"n", 2}}).run(1).cells), 2)));
    }

    void patternsContinueThroughLockedCells()
    {
        const Rows pool = partOf(courtyards(), {1, 2, 4, 4});
        Trial trial = learning(courtyards(), {24, 20}, {{"strict", true}});
        trial.lock({9, 7}, pool);
        for (quint64 seed = 1; seed <= 8; ++seed) {
            const Rows rows = rowsOf(trial.run(seed).cells);
            QCOMPARE(partOf(rows, {9, 7, 4, 4}), pool);
            QVERIFY(blocksOfEveryPose(courtyards(), 3).contains(blocksOf(rows, 3)));
        }
    }

    void pointsAtALockThatNoPatternFits()
    {
        const QRect locked(9, 7, 4, 4);
        Trial trial = learning(courtyards(), {24, 20});
        trial.lock(locked.topLeft(), {"~#~#", "#~#~", "~#~#", "#~#~"});
        const Base base = trial.run(1);
        QCOMPARE(base.notices.size(), 1);
        QVERIFY(locked.contains(base.notices[0].cell.value_or(QPoint())));
        QVERIFY(
            blocksOfEveryPose(courtyards(), 3).contains(blocksOf(rowsOf(base.cells).first(7), 3)));

        std::optional<QPoint> blamed;
        try {
            trial.set({{"strict", true}}).run(1);
        } catch (const GenerationError& error) {
            blamed = error.cell();
        }
        QVERIFY(locked.contains(blamed.value_or(QPoint())));
    }

    void learnsEntitiesButNotTheStart()
    {
        const Rows example{"........", "........", "..$..@..", "........", "........"};
        Trial trial = learning(example, {20, 20});
        const Rows level = survey::shownRows(trial, 1);
        QVERIFY(cellsWith(level, "@").isEmpty());
        QVERIFY(!cellsWith(level, "$").isEmpty());
        QVERIFY(blocksOfEveryPose(Rows(example).replaceInStrings("@", "."), 3)
                    .contains(blocksOf(level, 3)));
    }

    void refusesAnExampleSmallerThanAPattern()
    {
        QVERIFY(learning({"#.", ".#"}, {9, 9}).failure<GenerationError>().contains("3×3"));
    }

    void fillsALevelSmallerThanAPattern()
    {
        QCOMPARE(rowsOf(learning(courtyards(), {2, 1}).run(1).cells), Rows{"##"});
    }
};

MAPWRIGHT_SUITE(WfcTest)

} // namespace mapwright::test

#include "wfc_test.moc"
