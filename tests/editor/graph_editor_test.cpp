#include "core/base/file_io.h"
#include "core/edit/hand_work.h"
#include "core/generate/room_graph_reading.h"
#include "editor/features/recipes/graph_dialog.h"
#include "editor/features/recipes/graph_geometry.h"
#include "editor/features/recipes/graph_view.h"
#include "tests/editor/user.h"
#include "tests/support/suite.h"
#include <QWindow>

namespace mapwright::test {

/// A user with a level of the generator `graph`. Points are in the graph editor's scene.
class GraphUser : public User {
public:
    GraphUser() { startWith("Dungeon from a graph"); }

    void editGraph(const Action& edit)
    {
        inDialogs(
            [this] {
                clickButton("generator/Graph");
                QCoreApplication::processEvents();
            },
            {edit});
        waitForGenerator();
    }

    GraphView& view() const { return control<GraphView>("Room graph"); }
    RoomGraph drawn() const { return qobject_cast<GraphDialog*>(view().window())->graph(); }
    RoomGraph storedGraph() const { return roomGraphOf(level().recipe.steps[0]); }
    RoomGraph generatedGraph() const
    {
        return roomGraphIn(project().legend, baseOf(level()).objects);
    }
    QPointF middle(int room) const { return boxOfRoom(drawn().rooms.value(room)).center(); }
    QPointF handle(int room, QPoint side) const
    {
        return handleOfRoom(drawn().rooms.value(room), side);
    }

    void clickAt(QPointF point) { dragBetween(point, point); }

    void doubleClickAt(QPointF point)
    {
        QWidget* dialog = view().window();
        QTest::mouseDClick(dialog->windowHandle(), Qt::LeftButton, {},
                           view().mapTo(dialog, view().mapFromScene(point)));
    }

    void dragBetween(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {})
    {
        holdOn(view(), view().mapFromScene(from), modifiers);
        moveOn(view(), view().mapFromScene(to));
        letGo();
    }

    void importText(const QByteArray& text)
    {
        writeFile(file("in.dot"), text);
        inDialogs([this] { clickButton("Import"); }, {givingFile(file("in.dot"))});
    }
};

QStringList sortedLinesOf(const RoomGraph& graph)
{
    QStringList lines = writeRoomGraph(graph).split(u'\n');
    lines.sort();
    return lines;
}

class GraphEditorTest : public QObject {
    Q_OBJECT

private slots:
    void aDrawnDungeonIsGenerated()
    {
        GraphUser user;
        const Project before = user.project();
        const int steps = user.undoSteps();
        user.editGraph([&] {
            user.doubleClickAt({-200, 0});
            user.clickAt(user.handle(0, {1, 0}));
            user.dragBetween(user.handle(1, {0, 1}), {0, 150});
            user.doubleClickAt(user.middle(2));
            user.type("Vault\n");
            user.enter("Items", "key_red");
            user.dragBetween(user.handle(2, {-1, 0}), user.middle(0), Qt::ShiftModifier);
            user.clickAt(user.middle(1));
            user.press("N");
            user.pick("Role", "Exit");
            user.clickAt((user.middle(1) + user.middle(3)) / 2);
            user.pick("Lock", "Red door");
            QTRY_VERIFY_WITH_TIMEOUT(user.sees("Playable"), 60000);
            user.clickButton("OK");
        });
        const RoomGraph expected =
            parseRoomGraph("graph { \"Room 1\" [role=start]; \"Room 2\"; Vault [gives=key_red]; "
                           "\"Room 4\" [role=exit];"
                           "\"Room 1\" -- \"Room 2\" -- Vault; Vault -- \"Room 1\" [dir=forward]; "
                           "\"Room 2\" -- \"Room 4\" [needs=key_red] }");
        QCOMPARE(writeRoomGraph(withoutPositions(user.storedGraph())), writeRoomGraph(expected));
        QCOMPARE(user.generatedGraph().rooms.size(), 4);
        QCOMPARE(user.cellsOf('R').rectCount(), 1);
        QCOMPARE(user.undoSteps(), steps + 1);
        user.press("Ctrl+Z");
        QCOMPARE(user.project(), before);
    }

    void editsCanBeCancelledAndUndone()
    {
        GraphUser user;
        user.editGraph([&] {
            user.importText("graph { a -- b -- c }");
            const RoomGraph imported = user.drawn();
            user.holdOn(user.view(), user.view().mapFromScene(user.middle(0)));
            user.moveOn(user.view(), {30, 30});
            user.press("Escape");
            user.letGo();
            QCOMPARE(user.drawn(), imported);

            const QPointF from = user.middle(1);
            user.dragBetween(from, from + QPointF(0, 100));
            QCOMPARE(user.middle(1), from + QPointF(0, 100));
            user.press("F2");
            user.type("a\n");
            QCOMPARE(user.drawn().rooms[1].name, "b");
            user.doubleClickAt((user.middle(0) + user.middle(1)) / 2);
            QCOMPARE(user.drawn().connections.size(), 3);
            user.dragBetween(user.middle(2) + QPointF(90, -60), user.middle(2));
            user.press("Delete");
            QCOMPARE(user.drawn().indexOf("c"), -1);
            user.press("Ctrl+Z Ctrl+Z Ctrl+Z");
            QCOMPARE(user.drawn(), imported);

            user.inDialogs([&] { user.clickButton("Export"); },
                           {user.givingFile(user.file("out.dot"))});
            QCOMPARE(openRoomGraph(user.file("out.dot")), imported);
            user.clickButton("Cancel");
        });
        QVERIFY(user.storedGraph().rooms.isEmpty());
    }

    void aGraphThatCannotBeLaidOutIsExplainedAndKept()
    {
        GraphUser user;
        const QByteArray rows = user.rows();
        user.editGraph([&] {
            user.importText("graph { a -- b -- c -- d -- e -- a -- c -- e -- b -- d -- a -- f }");
            QVERIFY(user.sees("\"a\", \"b\", \"c\", \"d\", \"e\" cannot be laid out"));
            user.clickButton("OK");
        });
        QCOMPARE(user.storedGraph().connections.size(), 11);
        QCOMPARE(user.rows(), rows);
    }

    void anInventedGraphCanBeTakenOverAndMovingItsRoomsKeepsTheLevel()
    {
        GraphUser user;
        user.context().regenerator.run("Prize", [&] {
            Regenerator::Plan plan = user.context().regenerator.plan();
            plan.recipe.steps[0].parameters.insert(
                {{"prize", "bow"}, {"needs", "lamp"}, {"last_stairs", "down"}});
            return plan;
        }());
        user.waitForGenerator();
        const RoomGraph invented = user.generatedGraph();
        QCOMPARE(invented.rooms.size(), 16);
        user.editGraph([&] {
            QTRY_VERIFY_WITH_TIMEOUT(user.sees("each seed invents"), 60000);
            user.clickButton("Or start from the dungeon in the preview");
            user.clickButton("OK");
        });
        QCOMPARE(user.storedGraph().rooms.size(), 16);
        QCOMPARE(sortedLinesOf(user.generatedGraph()), sortedLinesOf(invented));

        const QByteArray rows = user.rows();
        const RoomGraph stored = user.storedGraph();
        user.editGraph([&] {
            user.press("PgDown Left");
            user.clickButton("OK");
        });
        QVERIFY(user.storedGraph() != stored);
        QCOMPARE(user.rows(), rows);
    }

    void theLevelGrowsToFitTheGraph()
    {
        GraphUser user;
        const QSize size = user.level().size;
        user.editGraph([&] {
            user.importText("graph { node [size=\"50x50\"]; a -- b -- c }");
            user.clickButton("OK");
        });
        QCOMPARE(user.generatedGraph().rooms.size(), 3);
        QVERIFY(user.level().size != size);
    }
};

MAPWRIGHT_SUITE(GraphEditorTest)

} // namespace mapwright::test

#include "graph_editor_test.moc"
