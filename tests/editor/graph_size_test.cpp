#include "tests/editor/user.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mapwright::test {

class GraphSizeTest : public QObject {
    Q_OBJECT

private slots:
    void theLevelGrowsWithItsRoomsInOneUndoStep()
    {
        User user;
        user.startWith("Dungeon from a graph");
        const Level before = user.level();
        user.enter("Rooms", "40");
        user.waitForGenerator();
        QVERIFY(user.level().size.width() > before.size.width());
        QVERIFY(user.level().generation.notices.isEmpty());
        user.press("Ctrl+Z");
        QVERIFY(user.level() == before);
    }
};

MAPWRIGHT_SUITE(GraphSizeTest)

} // namespace mapwright::test

#include "graph_size_test.moc"
