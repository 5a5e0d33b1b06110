#include "core/analysis/check.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class CheckTest : public QObject {
    Q_OBJECT

    /// The keys held after stepping on `character`, or unset if it cannot be stepped on.
    static std::optional<int> enter(char character, int keys)
    {
        const qsizetype door = QByteArray("RGBY").indexOf(character);
        const qsizetype key = QByteArray("rgby").indexOf(character);
        if (character == '#' || (door >= 0 && (keys >> door & 1) == 0))
            return std::nullopt;
        return key >= 0 ? keys | 1 << key : keys;
    }

    /// The fewest steps to each cell, or -1, found on the text itself.
    static Raster<int> plainSearch(const QByteArrayList& rows, QPoint start)
    {
        Raster<int> fewest(QSize(int(rows.first().size()), int(rows.size())), -1);
        std::vector<Raster<quint8>> seen(16, Raster<quint8>(fewest.bounds()));
        for (QList<std::tuple<QPoint, int, int>> queue{{start, 0, 0}}; !queue.isEmpty();) {
            const auto [cell, held, steps] = queue.takeFirst();
            const std::optional<int> keys =
                fewest.contains(cell) ? enter(rows[cell.y()][cell.x()], held) : std::nullopt;
            if (!keys || std::exchange(seen[*keys][cell], 1) != 0)
                continue;
            if (fewest[cell] < 0)
                fewest[cell] = steps;
            for (const QPoint step : sideSteps)
                queue.append({cell + step, *keys, steps + 1});
        }
        return fewest;
    }

    static bool canBeWalked(const QByteArrayList& rows, const QList<QPoint>& route)
    {
        std::optional<int> keys = 0;
        for (qsizetype index = 1; keys && index < route.size(); ++index) {
            if ((route[index] - route[index - 1]).manhattanLength() != 1)
                return false;
            keys = enter(rows[route[index].y()][route[index].x()], *keys);
        }
        return keys.has_value();
    }

    static QStringList findings(const Report& report)
    {
        QStringList list;
        for (const Problem& problem : report.problems) {
            list.append(problem.kind);
            if (problem.cell)
                list.last() += QString(" %1,%2").arg(problem.cell->x()).arg(problem.cell->y());
        }
        return list;
    }

private slots:
    void routeAndReachMatchAPlainSearch()
    {
        Random random(1);
        int routes = 0;
        for (int round = 0; round < 600; ++round) {
            const QSize size = sizeUpTo(random, 12) + QSize(1, 0);
            const QByteArray alphabet = round % 3 == 0 ? "...#" : "..............####rgbyRGBYRG";
            QByteArrayList rows = randomRows(random, size, alphabet).split('/');
            const QPoint start = cellWithin(random, {0, 0, 1, size.height()});
            const QPoint exit = cellWithin(random, {1, 0, size.width() - 1, size.height()});
            rows[start.y()][start.x()] = '@';
            rows[exit.y()][exit.x()] = '>';

            const Raster<int> fewest = plainSearch(rows, start);
            const Report report = checkLevel(Legend::standard(), levelOf(rows.join('/')));
            QCOMPARE(report.route.size() - 1, fewest[exit]);
            if (!report.route.isEmpty()) {
                ++routes;
                QCOMPARE(report.route.first(), start);
                QCOMPARE(report.route.last(), exit);
                QVERIFY(canBeWalked(rows, report.route));
            }
            bool reachesAll = true;
            forEachCell(fewest.bounds(), [&](QPoint cell) {
                reachesAll &= fewest[cell] >= 0 || rows[cell.y()][cell.x()] == '#';
            });
            QCOMPARE(report.isOk(), reachesAll);
        }
        QVERIFY(routes > 200 && routes < 550);
    }

    void problems_data()
    {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<bool>("isOk");
        QTest::addColumn<QStringList>("expected");
        const auto row = [](const char* rows, bool isOk, const QStringList& expected) {
            QTest::newRow(rows) << QByteArray(rows) << isOk << expected;
        };
        row("@+,:=Tn>", true, {});
        row("..", true, {"no_start", "no_exit"});
        row("##", true, {"no_start", "no_exit"});
        row("@@>", true, {"extra_start 1,0"});
        row("@>#...", false, {"cut_off_region 4,0"});
        row(".~..", false, {"cut_off_region 0,0", "no_start", "no_exit"});
        row("@^/ >", false, {"unreachable_exit 1,1", "cut_off_region 1,1"});
        row(">@Rr", false, {"unreachable_entity 2,0", "unreachable_entity 3,0"});
        row("r@RR>", true, {});
    }

    void problems()
    {
        QFETCH(QByteArray, rows);
        const Report report = checkLevel(Legend::standard(), levelOf(rows));
        QTEST(findings(report), "expected");
        QTEST(report.isOk(), "isOk");
    }

    void entityInAWallIsAnError()
    {
        Level level = levelOf("@#>/...");
        level.baseEntities().paint = {MapObject::entity("monster", {1, 0}),
                                      MapObject::entity("monster", {9, 9})};
        QCOMPARE(findings(checkLevel(Legend::standard(), level)),
                 (QStringList{"entity_in_wall 1,0", "entity_in_wall 9,9"}));
    }

    void messagesCountCellsInPlainEnglish()
    {
        const Report report = checkLevel(Legend::standard(), levelOf("@>#.#.."));
        QCOMPARE(report.walkableCells, 5);
        QCOMPARE(report.problems[0].message, "An area of 2 cells is cut off from the start.");
        QCOMPARE(report.problems[1].message, "A single cell is cut off from the start.");
    }
};

MAPWRIGHT_SUITE(CheckTest)

} // namespace mapwright::test

#include "check_test.moc"
