#include "core/edit/object_edits.h"
#include "core/movement/nav_grid.h"
#include "core/repair/repair.h"
#include "tests/core/plain_search.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class WideRepairTest : public QObject {
    Q_OBJECT

    const Legend m_legend = Legend::standard();

    /// Like rowsOf(), with each entity on all its cells.
    QByteArray drawnRows(const Level& level) const
    {
        QStringList rows = QString::fromUtf8(rowsOf(level)).split(u'/');
        const NavGrid navGrid(m_legend, level);
        for (const NavGrid::Entity& entity : navGrid.entities()) {
            forEachCell(entity.cells, [&](QPoint at) {
                rows[at.y()][at.x()] = QChar(m_legend.entityType(entity.type)->character);
            });
        }
        return rows.join(u'/').toUtf8();
    }

    static Level levelFor(const QByteArray& rows, int width)
    {
        Level level = levelOf(rows);
        level.rules.movement.width = width;
        return level;
    }

private slots:
    void aGateGrowsWithItsGap_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<int>("width");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* name, const char* before, int width, const char* after) {
            QTest::newRow(name) << QByteArray(before) << width << QByteArray(after);
        };
        row("a door", "@.#../r.R../..#.>", 2, "@.#../r.R../..R.>");
        row("a one-way passage", "@.#../..→../..#.>", 2, "@.#../..→../..→.>");
        row("three wide", "@..#.../r..R.../...#..>", 3, "@..R.../r..R.../...R..>");
        row("in a corridor", "@.#####../r...R...>", 2, "@...R..../r...R...>");
    }

    void aGateGrowsWithItsGap()
    {
        QFETCH(QByteArray, before);
        QFETCH(int, width);
        const Repair repair = repairLevel(m_legend, levelFor(before, width));
        QVERIFY(repair.leftovers.isEmpty());
        QTEST(drawnRows(repair.level), "after");
    }

    /// Rooms in a row, with winding corridors one cell wide between them.
    void corridorsAreWidenedWithNoWayAroundTheirGates()
    {
        Random random(5);
        for (int round = 0; round < 40; ++round) {
            QStringList rows(15, QString(37, u'#'));
            const auto carve = [&](QPoint a, QPoint b) {
                forEachCell(QRect(a, a) | QRect(b, b),
                            [&](QPoint at) { rows[at.y()][at.x()] = u'.'; });
            };
            QList<QPoint> rooms;
            for (int x = 3; x < 37; x += 10) {
                const QPoint room(x, between(random, 3, 11));
                carve(room - QPoint(1, 1), room + QPoint(1, 1));
                if (!rooms.isEmpty()) {
                    carve(rooms.last(), {x - 3, rooms.last().y()});
                    carve({x - 3, rooms.last().y()}, {x - 3, room.y()});
                    carve({x - 3, room.y()}, room);
                }
                rooms.append(room);
            }
            const auto put = [&](QPoint at, QChar sign) { rows[at.y()][at.x()] = sign; };
            put(rooms[0], u'@');
            put(rooms[0] + QPoint(between(random, 2, 7), 0), u'→');
            put(rooms[1] + QPoint(0, 1), u'r');
            put(rooms[1] + QPoint(between(random, 2, 7), 0), u'R');
            put(rooms[3], u'>');
            const Level level = levelFor(rows.join(u'/').toUtf8(), 2);
            const Repair repair = repairLevel(m_legend, level);
            const QByteArray after = drawnRows(repair.level);
            const QByteArray story = rowsOf(level) + " -> " + after;
            QVERIFY2(repair.leftovers.isEmpty(), story);
            QVERIFY2(PlainSearch(after, level.rules.movement).pathLength(), story);
            // Even a character one cell wide cannot pass without the key, or against the arrow.
            QVERIFY2(!PlainSearch(after, {}, 0).pathLength(), story);
            QVERIFY2(!PlainSearch(QByteArray(after).replace("→", "←"), {}, 1).pathLength(), story);
        }
    }

    void aRegionIsNotJoinedAcrossAOneWayPassage()
    {
        const Repair repair = repairLevel(m_legend, levelOf("@.→.>/.###./.#$#./#####"));
        QVERIFY(repair.leftovers.isEmpty());
        const QByteArray after = rowsOf(repair.level).replace("→", "←");
        QVERIFY2(!PlainSearch(after).pathLength(), after);
    }

    void aDoorPlacedByHandGrowsOnlyIfAllowed()
    {
        Level level = levelFor("@.#../r..../..#.>", 2);
        addObject(m_legend, level, level.baseLayers.entities,
                  MapObject::entity("door_red", {2, 1}));
        const Repair careful = repairLevel(m_legend, level);
        QVERIFY(careful.isBlockedByEdits);
        QCOMPARE(careful.level, level);
        QVERIFY(repairLevel(m_legend, level, {.mayTouchEdits = true}).leftovers.isEmpty());
    }

    void aDeletedExitComesBackOnlyIfAllowed()
    {
        Level level = levelOf("@..>");
        deleteObjects(m_legend, level, {NavGrid(m_legend, level).entities().last().ref});
        QVERIFY(repairLevel(m_legend, level).isBlockedByEdits);
        QCOMPARE(rowsOf(repairLevel(m_legend, level, {.mayTouchEdits = true}).level), "@..>");
    }

    void aLevelWithoutAStartIsWidenedToo()
    {
        Level level = levelFor("...#../....../...#..", 2);
        level.rules.goal = Goal::Connected;
        const Repair repair = repairLevel(m_legend, level);
        QVERIFY(repair.leftovers.isEmpty());
        QCOMPARE(repair.opened.size(), 1);
        QVERIFY(repair.entities.isEmpty());
    }
};

MAPWRIGHT_SUITE(WideRepairTest)

} // namespace mapwright::test

#include "wide_repair_test.moc"
