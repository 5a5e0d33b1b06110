#include "core/base/random.h"
#include "core/formats/project/built_in.h"
#include "core/generate/toolkit/planar_graph.h"
#include "core/generate/toolkit/room_graph_problems.h"
#include "tests/support/suite.h"
#include <QTest>
#include <algorithm>
#include <set>

namespace mapwright::test {

namespace {

QString connectionsIn(const QString& dot)
{
    const RoomGraph graph = parseRoomGraph(dot);
    QStringList parts;
    for (const RoomGraph::Connection& way : graph.connections)
        parts.append(graph.rooms[way.from].name + (way.isOneWay ? ">" : "-") +
                     graph.rooms[way.to].name +
                     (way.needs.isEmpty() ? "" : ":" + way.needs.join(u'+')));
    return parts.join(u' ');
}

/// Counts the faces of an embedding by walking round each.
int facesOf(const std::vector<std::vector<int>>& around)
{
    std::set<std::pair<int, int>> seen;
    int faces = 0;
    for (int first = 0; first < std::ssize(around); ++first) {
        for (int to : around[first]) {
            faces += int(!seen.contains({first, to}));
            for (int from = first; seen.insert({from, to}).second;) {
                const auto back = std::ranges::find(around[to], from) - around[to].begin();
                from = std::exchange(to, around[to][(back + 1) % std::ssize(around[to])]);
            }
        }
    }
    return faces;
}

} // namespace

class RoomGraphTest : public QObject {
    Q_OBJECT

private slots:
    void readsGraphvizsLanguage_data()
    {
        QTest::addColumn<QString>("dot");
        QTest::addColumn<QString>("connections");
        QTest::newRow("chain") << "graph G { a -- b -- c [needs=\"x, y\"] c--a }"
                               << "a-b:x+y b-c:x+y c-a";
        QTest::newRow("numbers") << "graph{1--2--3.5-- -4}"
                                 << "1-2 2-3.5 3.5--4";
        QTest::newRow("sets") << "graph { a -- {b c} -- d; e, f -- g }"
                              << "a-b a-c b-d c-d e-g f-g";
        QTest::newRow("subgraphs")
            << "graph { subgraph s { edge [needs=k]; a -- b } c -- subgraph s {} }"
            << "a-b:k c-a c-b";
        QTest::newRow("double") << "graph { a -- b; b -- a }"
                                << "a-b b-a";
        QTest::newRow("strict") << "STRICT Graph { a -- b; b -- a [NEEDS=k] }"
                                << "a-b:k";
        QTest::newRow("digraph") << "digraph { a -> b -> c; b -> a; c -> d [dir=both] }"
                                 << "a-b b>c c-d";
        QTest::newRow("locked one way") << "digraph { a -> b [needs=k]; b -> a }"
                                        << "a>b:k b>a";
        QTest::newRow("dir") << "graph { a -- b [dir=forward]; b -- c [dir=back] }"
                             << "a>b c>b";
        QTest::newRow("comments") << "\uFEFF# one\r\ngraph { // two\r\n a /* \r\n */ -- b }\r\n"
                                  << "a-b";
        QTest::newRow("names")
            << "graph { \"the \\\"hall\\\"\" -- 宝物庫 -- \"no\" + \"de\" -- \"graph\" }"
            << "the \"hall\"-宝物庫 宝物庫-node node-graph";
        QTest::newRow("ignored") << "graph { rankdir=LR; graph [size=\"1,1\"]; a "
                                    "[label=<<b>A</b>>, shape=box]; a:n -- b:p:s [color=red] }"
                                 << "a-b";
    }
    void readsGraphvizsLanguage()
    {
        QFETCH(QString, dot);
        QFETCH(QString, connections);
        QCOMPARE(connectionsIn(dot), connections);
        QVERIFY(parseRoomGraph(writeRoomGraph(parseRoomGraph(dot))) == parseRoomGraph(dot));
    }

    void roomsKeepTheirAttributes()
    {
        const RoomGraph graph = parseRoomGraph(R"(graph { z; node [tag=old];
            "a\\" [role=Start, prefab="Great hall", gives="k,k", toggles=lever, size="9x7",
                   entities="monster, stairs:way: up", pos="1.5,-2!"] })");
        const RoomGraph::Room expected{"a\\",
                                       RoomGraph::Role::Start,
                                       {"old"},
                                       "Great hall",
                                       {"k", "k"},
                                       {"lever"},
                                       {{"monster", ""}, {"stairs", "way: up"}},
                                       {9, 7},
                                       QPointF(1.5, -2)};
        QVERIFY(graph.rooms == QList<RoomGraph::Room>({{"z"}, expected}));
        QVERIFY(parseRoomGraph(writeRoomGraph(graph)) == graph);
    }

    void errorsNameTheLineAndTheCause_data()
    {
        QTest::addColumn<QString>("dot");
        QTest::addColumn<QString>("message");
        QTest::newRow("no graph") << "a -- b"
                                  << "line 1: expected \"graph\", not \"a\"";
        QTest::newRow("unclosed") << "graph {\r\na -- b"
                                  << "line 2: expected \"}\", but the text ends";
        QTest::newRow("arrow") << "graph {\n\na -> b }"
                               << "line 3: a graph joins rooms with --";
        QTest::newRow("quote") << "graph {\n\"a -- b\n}"
                               << "line 2: the quotation mark";
        QTest::newRow("role") << "graph {\na [\nrole=boss] }"
                              << "line 3: role must be start or exit";
        QTest::newRow("size") << "graph { a [size=2] }"
                              << "line 1: size must be";
        QTest::newRow("more") << "graph {}\ngraph {}"
                              << "line 2: there is more text";
        QTest::newRow("nesting") << "graph " + QString(100, u'{') << "line 1: subgraphs are nested";
        QString many = "graph {";
        for (int room = 0; room <= RoomGraph::maxRooms; ++room)
            many += QString(" r%1").arg(room);
        QTest::newRow("rooms") << many + u'}' << "line 1: a graph can have at most 500 rooms";
    }
    void errorsNameTheLineAndTheCause()
    {
        QFETCH(QString, dot);
        QFETCH(QString, message);
        QString thrown;
        try {
            parseRoomGraph(dot);
        } catch (const Error& error) {
            thrown = error.message();
        }
        QCOMPARE(thrown.left(message.size()), message);
    }

    void problemsBlameTheirRooms_data()
    {
        QTest::addColumn<QString>("dot");
        QTest::addColumn<QString>("blamed");
        QTest::addColumn<bool>("preventsLayout");
        QTest::newRow("K5") << "a -- {b c d m}; m -- e; b -- {c d e}; c -- {d e}; d -- e; e -- x"
                            << "a b c d e" << true;
        QTest::newRow("apart") << "a -- b; c -- d -- e"
                               << "a b" << true;
        QTest::newRow("loop") << "a -- b -- b"
                              << "b" << true;
        QTest::newRow("starts") << "node [role=start]; a -- b"
                                << "a b" << true;
        QTest::newRow("missing") << "a -- b; b [prefab=Nowhere]"
                                 << "b" << true;
        QTest::newRow("sockets") << "a -- b -- c; b [prefab=treasury]"
                                 << "b" << true;
        QTest::newRow("entity") << "a [entities=dragon]"
                                << "a" << true;
        QTest::newRow("key")
            << "a [role=start]; a -- b [needs=k]; b [gives=k]; a -- c [needs=other]"
            << "b" << false;
    }
    void problemsBlameTheirRooms()
    {
        QFETCH(QString, dot);
        QFETCH(QString, blamed);
        QFETCH(bool, preventsLayout);
        const Project project = standardProject();
        const RoomGraph graph = parseRoomGraph("graph {" + dot + u'}');
        const QList<RoomGraphProblem> problems =
            findRoomGraphProblems(graph, project.legend, project.prefabs);
        QCOMPARE(problems.size(), 1);
        QStringList names;
        for (const int room : problems.first().rooms) {
            names.append(graph.rooms[room].name);
            QVERIFY(problems.first().message.contains(u'"' + names.last() + u'"'));
        }
        QCOMPARE(names.join(u' '), blamed);
        QCOMPARE(problems.first().preventsLayout, preventsLayout);
    }

    /// An embedding must meet Euler's formula, and an obstacle must have the degrees of K5 or K3,3.
    void eachAnswerOfThePlanarityTestProvesItself()
    {
        Random random(1);
        int planar = 0;
        constexpr int rounds = 300;
        for (int round = 0; round < rounds; ++round) {
            const int size = 5 + int(random.below(12));
            std::set<std::pair<int, int>> edges;
            for (int added = 1; added < 3 * size; ++added) {
                const int to = added < size ? added : 1 + int(random.below(size - 1));
                edges.emplace(int(random.below(to)), to);
            }
            const PlainGraph graph{size, {edges.begin(), edges.end()}};
            std::vector<int> degrees(size);
            for (const int edge : nonPlanarEdges(graph)) {
                ++degrees[graph.edges[edge].first];
                ++degrees[graph.edges[edge].second];
            }
            std::erase_if(degrees, [](int degree) { return degree == 0 || degree == 2; });
            planar += int(degrees.empty());
            if (degrees.empty())
                QCOMPARE(size - std::ssize(edges) + facesOf(planarEmbedding(graph)), 2);
            else
                QVERIFY(degrees == std::vector(5, 4) || degrees == std::vector(6, 3));
        }
        QVERIFY(planar > rounds / 10 && planar < rounds * 9 / 10);
    }
};

MAPWRIGHT_SUITE(RoomGraphTest)

} // namespace mapwright::test

#include "room_graph_test.moc"
