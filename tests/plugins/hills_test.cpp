#include "tests/plugins/platformers.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

namespace mapwright::test {

namespace {

/// Returns the widths of the gaps in the bottom row that have nothing above them, from the left.
QList<std::pair<int, int>> bareGapsOf(const Rows& rows)
{
    QString line;
    for (int x = 0; x < rows.first().size(); ++x)
        line += std::ranges::all_of(rows, [x](const QString& row) { return row[x] == u'.'; })
                    ? u'.'
                    : u'#';
    QList<std::pair<int, int>> gaps;
    for (const QRegularExpressionMatch& gap : QRegularExpression("\\.+").globalMatch(line))
        gaps.append({int(gap.capturedStart()), int(gap.capturedLength())});
    return gaps;
}

} // namespace

class HillsTest : public QObject {
    Q_OBJECT

private slots:
    void itRunsFromLeftToRightInGroupsWithRests()
    {
        Trial trial("hills", {400, 30});
        trial.set({{"rest_after", 2}});
        for (int seed = 1; seed <= 3; ++seed) {
            const Base base = trial.run(seed);
            QVERIFY(ofType(base.objects, "start").value(0).cell().x() < 6);
            QVERIFY(ofType(base.objects, "exit").value(0).cell().x() >= 394);
            QSet<QString> names;
            QString previous;
            int inRow = 0;
            for (const MapObject& stretch : ofType(base.objects, "room")) {
                inRow = stretch.name == u"rest" ? 0 : inRow + 1;
                QVERIFY(inRow <= 2);
                QVERIFY(stretch.name != std::exchange(previous, stretch.name) || inRow == 0);
                names.insert(stretch.name);
                for (const MapObject& monster : ofType(base.objects, "monster"))
                    QVERIFY(inRow > 0 || !stretch.cells().contains(monster.cell()));
            }
            QVERIFY(names.size() >= 6);
        }
    }

    void gapsGrowUpToTheJumpLessTheMargin()
    {
        for (const int margin : {0, 1, 3}) {
            Trial trial("hills", {300, 30});
            trial.level.rules.movement.side = {5, 8};
            trial.set({{"margin", margin}, {"first_difficulty", 30}, {"secrets", 0}});
            int widestEarly = 0;
            int widest = 0;
            for (int seed = 1; seed <= 12; ++seed) {
                for (const auto& [x, width] : bareGapsOf(rowsOf(trial.run(seed).cells))) {
                    widest = std::max(widest, width);
                    widestEarly = x < 75 ? std::max(widestEarly, width) : widestEarly;
                }
            }
            QCOMPARE(widest, 8 - margin);
            QVERIFY(widestEarly > 0 && widestEarly <= widest * 2 / 3);
        }
    }

    void secretsAndMonstersFollowTheirChances()
    {
        const auto count = [](const QString& type, const QVariantMap& parameters) {
            Trial trial("hills", {400, 30});
            return ofType(trial.set(parameters).run(1).objects, type).size();
        };
        QCOMPARE(count("monster", {{"monsters", 0}}), 0);
        QVERIFY(count("monster", {{"monsters", 100}}) > 12);
        QVERIFY(count("treasure", {{"secrets", 100}}) > count("treasure", {{"secrets", 0}}) + 6);
    }

    void noWayIsBuiltOverALockedGateForAnItemsMove()
    {
        Trial trial("hills", {80, 24});
        trial.lock({5, 12}, Rows(6, "##")).lock({0, 18}, {"#######"}).lock({0, 17}, {"."});
        for (int seed = 1; seed <= 4; ++seed) {
            trial.level.rules.movement.side.doubleJump = ExtraMove{"item", 3};
            QCOMPARE(failureOf(trial, seed, SideRules{.doubleJump = ExtraMove{"", 3}}), QString());
            QVERIFY(!failureOf(trial, seed, SideRules()).isEmpty());
            trial.level.rules.movement.side.doubleJump.reset();
            QCOMPARE(failureOf(trial, seed), QString());
        }
    }

    void theGroundMeetsLockedGround()
    {
        Trial trial("hills", {120, 30});
        trial.lock({60, 14}, {"......", "......", "######"});
        for (int seed = 1; seed <= 4; ++seed) {
            const Rows rows = rowsOf(trial.run(seed).cells);
            QCOMPARE(partOf(rows, {59, 15, 8, 3}), (Rows{"........", "########", "########"}));
        }
    }
};

MAPWRIGHT_SUITE(HillsTest)

} // namespace mapwright::test

#include "hills_test.moc"
