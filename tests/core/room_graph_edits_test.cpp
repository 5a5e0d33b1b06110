#include "core/base/file_io.h"
#include "core/generate/room_graph_arrangement.h"
#include "core/generate/room_graph_edits.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"
#include <QLineF>
#include <QTemporaryDir>
#include <QTest>

namespace mapwright::test {

namespace {

RoomGraph randomTreeOfRooms(Random& random, int count)
{
    RoomGraph graph;
    for (int room = 0; room < count; ++room) {
        addRoom(graph, {});
        if (room > 0)
            connectRooms(graph, between(random, std::max(0, room - 4), room - 1), room);
    }
    return withoutPositions(graph);
}

QStringList namedConnections(const RoomGraph& graph)
{
    QStringList names;
    for (const RoomGraph::Connection& way : graph.connections)
        names.append(graph.rooms[way.from].name + u'>' + graph.rooms[way.to].name);
    return names;
}

QPointF placeOfRoom(const RoomGraph& graph, int room)
{
    return graph.rooms[room].pos.value_or(QPointF());
}

bool areRoomsApart(const RoomGraph& graph)
{
    for (int room = 0; room < graph.rooms.size(); ++room) {
        for (int other = 0; other < room; ++other) {
            if (QRectF(placeOfRoom(graph, room), roomBoxSize)
                    .intersects({placeOfRoom(graph, other), roomBoxSize}))
                return false;
        }
    }
    return true;
}

} // namespace

class RoomGraphEditsTest : public QObject {
    Q_OBJECT

private slots:
    void randomEditsKeepTheOtherConnectionsAndCanBeSaved()
    {
        for (int seed = 0; seed < 50; ++seed) {
            Random random(seed);
            RoomGraph graph = randomTreeOfRooms(random, 12);
            placeRooms(graph);
            const QStringList before = namedConnections(graph);
            const int room = between(random, 0, 11);
            const int connection = between(random, 0, 10);
            QStringList expected = before;
            expected.removeAt(connection);
            expected.removeIf([&](const QString& each) {
                return each.split(u'>').contains(graph.rooms[room].name);
            });
            removeParts(graph, {{room}, {connection}});
            QCOMPARE(namedConnections(graph), expected);
            addRoom(graph, {-10, 20});
            QCOMPARE(
                std::ranges::count(graph.rooms, graph.rooms.last().name, &RoomGraph::Room::name),
                1);
            renameRoom(graph, 0, " 門 \"a\" -- b ");
            QCOMPARE(parseRoomGraph(writeRoomGraph(graph)), graph);
        }
    }

    void aSplitConnectionKeepsItsLockAndItsDirection()
    {
        RoomGraph graph = parseRoomGraph("digraph { a -> b [needs=key_red] }");
        splitConnection(graph, 0, {});
        QCOMPARE(
            withoutPositions(graph),
            parseRoomGraph("digraph { a; b; \"Room 3\" -> b [needs=key_red]; a -> \"Room 3\" }"));
    }

    void thereIsOneStartAndNoNameTwice()
    {
        RoomGraph graph = parseRoomGraph("graph { a [role=start]; b [role=exit]; c }");
        setRoomRole(graph, 2, RoomGraph::Role::Start);
        const RoomGraph expected = parseRoomGraph("graph { a; b [role=exit]; c [role=start] }");
        VERIFY_CONTAINS(errorOf([&] { renameRoom(graph, 0, " b"); }), "name of its own");
        VERIFY_CONTAINS(errorOf([&] { renameRoom(graph, 0, " "); }), "name of its own");
        VERIFY_CONTAINS(errorOf([&] { connectRooms(graph, 1, 1); }), "itself");
        QCOMPARE(graph, expected);
    }

    void placedRoomsAreApartAndNearTheirNeighbours()
    {
        for (int seed = 0; seed < 20; ++seed) {
            Random random(seed);
            RoomGraph graph = randomTreeOfRooms(random, between(random, 2, 40));
            placeRooms(graph);
            QVERIFY(areRoomsApart(graph));
            for (const RoomGraph::Connection& way : std::as_const(graph.connections))
                QVERIFY(QLineF(placeOfRoom(graph, way.from), placeOfRoom(graph, way.to)).length() <
                        2.5 * roomSpacing.width());

            const RoomGraph placed = graph;
            graph.rooms.append({.name = "new"});
            graph.rooms.append({.name = "alone"});
            connectRooms(graph, 0, int(placed.rooms.size()));
            placeRooms(graph);
            QVERIFY(areRoomsApart(graph));
            QCOMPARE(graph.rooms.mid(0, placed.rooms.size()), placed.rooms);
        }
    }

    void positionsOfAnotherScaleKeepTheirShape()
    {
        RoomGraph graph = parseRoomGraph("graph { a [pos=\"0,0!\"]; b [pos=\"1,0!\"]; c "
                                         "[pos=\"1,1!\"]; d [pos=\"1e300,0\"]; a -- b -- c -- d }");
        placeRooms(graph);
        QVERIFY(areRoomsApart(graph));
        QCOMPARE(placeOfRoom(graph, 0).y(), placeOfRoom(graph, 1).y());
        QCOMPARE(placeOfRoom(graph, 1).x(), placeOfRoom(graph, 2).x());
        QVERIFY(placeOfRoom(graph, 3).manhattanLength() < 2000);
    }

    void filesAreReadWhateverWroteThem()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("dungeon.dot");
        writeFile(path, "\xef\xbb\xbfgraph {\r\n зал -- b\r\n}\r\n");
        const RoomGraph graph = openRoomGraph(path);
        QCOMPARE(namedConnections(graph), QStringList{"зал>b"});
        saveRoomGraph(graph, path);
        QCOMPARE(openRoomGraph(path), graph);
        writeFile(path, "graph {\n a -- \n}");
        VERIFY_CONTAINS(errorOf([&] { openRoomGraph(path); }), "dungeon.dot: line 3");
        writeFile(path, "graph { caf\xe9 }");
        VERIFY_CONTAINS(errorOf([&] { openRoomGraph(path); }), "UTF-8");
    }
};

MAPWRIGHT_SUITE(RoomGraphEditsTest)

} // namespace mapwright::test

#include "room_graph_edits_test.moc"
