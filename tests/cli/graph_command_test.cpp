#include "core/formats/files.h"
#include "tests/cli/workspace.h"
#include "tests/plugins/sample_graphs.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class GraphCommandTest : public QObject {
    Q_OBJECT

private slots:
    void theStepKeepsACopyAndExportsCarryTheConnections()
    {
        const Workspace here;
        here.write("keep.dot", "\xEF\xBB\xBFgraph {\r\n hall [role=start, gives=key_red];\r\n hall "
                               "-- Küche [needs=key_red];\r\n hall -- shop\r\n}\r\n");
        QCOMPARE(here.cli("generate graph --set graph=keep.dot -o keep.mapwright").messages, "");
        QVERIFY(QFile::remove(here.path("keep.dot")));
        QCOMPARE(here.cli("generate keep.mapwright --seed 2 -o keep.tmx").messages, "");
        const QString map = QString::fromUtf8(here.read("keep.tmx"));
        VERIFY_CONTAINS(map, R"(name="node" value="Küche")");
        VERIFY_CONTAINS(map, R"(name="connections" value="Küche,shop")");
        VERIFY_CONTAINS(map, R"(name="needs" value="key_red")");
        VERIFY_DONE(here.cli("check keep.tmx"));
    }

    void theSizeGrowsToFitUnlessOneIsGiven()
    {
        const Workspace here;
        here.write("big.dot", graphs::dotOf(graphs::fortress()).toUtf8());
        const auto sizeWith = [&](const QString& options) {
            return here.cli("generate graph --set graph=big.dot -o big.mapwright" + options)
                               .status == 0
                       ? openProject(here.path("big.mapwright")).levels.first().size
                       : QSize();
        };
        QVERIFY(sizeWith("").width() > 100);
        QCOMPARE(sizeWith(" --size 96x96"), QSize(96, 96));
        const Outcome tight =
            here.cli("generate graph --set graph=big.dot --size 24x24 -o tight.txt");
        QCOMPARE(tight.status, 1);
        VERIFY_CONTAINS(tight.messages, "The graph needs about");
    }

    void badGraphsAreRefusedWithTheCause()
    {
        const Workspace here;
        const auto refusal = [&](const QByteArray& text) {
            here.write("bad.dot", text);
            const Outcome outcome = here.cli("generate graph --set graph=bad.dot -o bad.txt");
            return QString::number(outcome.status) + u' ' + outcome.messages;
        };
        VERIFY_CONTAINS(refusal("graph {\n a -- }"), "bad.dot: line 2: expected a name");
        VERIFY_CONTAINS(refusal("graph {}"), "bad.dot: the graph has no rooms");
        VERIFY_CONTAINS(refusal("graph { K\xFC -- b }"), "bad.dot: the text is not in UTF-8");
        const QString crossing = refusal("graph { {a b c} -- {x y z} }");
        QVERIFY(crossing.startsWith("1 "));
        VERIFY_CONTAINS(crossing, R"("a", "b", "c", "x", "y", "z")");
        QVERIFY(!QFile::exists(here.path("bad.txt")));
    }
};

MAPWRIGHT_SUITE(GraphCommandTest)

} // namespace mapwright::test

#include "graph_command_test.moc"
