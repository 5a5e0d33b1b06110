#include "core/analysis/check.h"
#include "core/formats/files.h"
#include "core/movement/nav_grid.h"
#include "core/repair/repair.h"
#include "tests/core/plain_search.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace mapwright::test {

class PlacementTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// A map of 5x3 cells of 16 pixels, all ground. Tile number 3 has the class exit, and number 5
    /// is drawn two cells to the left. What is called "walls" blocks.
    Project mapWith(const QString& layers) const
    {
        const QString text = R"(<map version="1.8" orientation="orthogonal" width="5" height="3"
 tilewidth="16" tileheight="16">
<tileset firstgid="1" name="plain" tilewidth="16" tileheight="16" tilecount="4" columns="2">
 <image source="s.png" width="32" height="32"/><tile id="2" type="exit"/></tileset>
<tileset firstgid="5" name="moved" tilewidth="16" tileheight="16" tilecount="4" columns="2">
 <tileoffset x="-32" y="0"/><image source="s.png" width="32" height="32"/></tileset>
<layer name="ground" width="5" height="3"><data encoding="csv">1,1,1,1,1,1,1,1,1,1,1,1,1,1,1</data>
</layer>%1</map>)";
        QImage sheet(32, 32, QImage::Format_RGB32);
        sheet.fill(Qt::gray);
        sheet.save(m_folder.filePath("s.png"));
        writeFile(m_folder.filePath("exit.tx"),
                  R"(<template><object type="exit" width="16" height="32"/></template>)");
        writeFile(m_folder.filePath("map.tmx"), text.arg(layers).toUtf8());
        Project project = openProject(m_folder.filePath("map.tmx"));
        Level& level = project.levels.first();
        forEachLayer(level.layers, [&](const Layer& layer) {
            if (layer.name == u"walls")
                level.rules.blocking.layers.append(layer.id);
        });
        level.rules.blocking.tiles = {TileRef(level.tiled.tilesets.first(), 3)};
        return project;
    }

    static QString lastColumn(int tile, const QString& attributes = {})
    {
        return QString(R"(<layer name="walls" width="5" height="3" %2><data encoding="csv">)"
                       "0,0,0,0,%1,0,0,0,0,%1,0,0,0,0,%1</data></layer>")
            .arg(tile)
            .arg(attributes);
    }

    /// The level as text, with # on blocking cells and > on an exit.
    static QByteArray seenIn(const Project& project, const Level& level)
    {
        const NavGrid navGrid(project, level);
        QByteArrayList rows(level.size.height());
        forEachCell(level.bounds(), [&](QPoint at) {
            const char floor = navGrid.has(at, NavGrid::Goal) ? '>' : '.';
            rows[at.y()] += navGrid.has(at, NavGrid::Floor) ? floor : '#';
        });
        return rows.join('/');
    }

private slots:
    void everythingCountsWhereItIsDrawn_data()
    {
        QTest::addColumn<QString>("layers");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char* name, const QString& layers, const char* expected) {
            QTest::newRow(name) << layers << QByteArray(expected);
        };
        const auto objects = [](const char* attributes, const char* content) {
            return QString("<objectgroup %1><object %2</object></objectgroup>")
                .arg(attributes, content);
        };
        const char* walls = R"(name="walls")";
        row("layer offset", lastColumn(2, R"(offsetx="-32")"), "..#../..#../..#..");
        row("a small offset", lastColumn(2, R"(offsetx="-7")"), "....#/....#/....#");
        row("most of a cell", lastColumn(2, R"(offsetx="-9")"), "...#./...#./...#.");
        row("group offset",
            R"(<group offsetx="-16" offsety="16">)" + lastColumn(2, R"(offsetx="-16")") +
                "</group>",
            "...../..#../..#..");
        row("tileset offset", lastColumn(5), "..#../..#../..#..");
        row("rectangle", objects(walls, R"(x="20" y="0" width="30" height="30">)"),
            ".##../.##../.....");
        row("no centre covered", objects(walls, R"(x="10" y="0" width="12" height="48">)"),
            "...../...../.....");
        row("turned", objects(walls, R"(x="32" y="0" width="48" height="16" rotation="90">)"),
            ".#.../.#.../.#...");
        row("ellipse", objects(walls, R"(x="0" y="0" width="80" height="48"><ellipse/>)"),
            ".###./#####/.###.");
        row("polygon", objects(walls, R"(x="0" y="0"><polygon points="0,0 56,0 0,56"/>)"),
            "###../##.../#....");
        row("a blocking tile as an object", objects("", R"(gid="4" x="16" y="32">)"),
            "...../.#.../.....");
        row("a tile object's tileset offset", objects(walls, R"(gid="5" x="48" y="32">)"),
            "...../.#.../.....");
        row("class from the tile", objects("", R"(gid="3" x="64" y="32">)"), "...../....>/.....");
        row("its own class first", objects("", R"(gid="3" type="monster" x="64" y="32">)"),
            "...../...../.....");
        row("class from the template", objects("", R"(template="exit.tx" x="16" y="16">)"),
            "...../.>.../.>...");
        row("a thin exit", objects("", R"(type="exit" x="76" y="0" width="4" height="48">)"),
            "....>/....>/....>");
        row("a point on a moved layer",
            objects(R"(offsetx="32")", R"(type="exit" x="4" y="20"><point/>)"),
            "...../..>../.....");
        row("an entity among walls",
            objects(walls, R"(type="exit" x="0" y="0" width="16" height="16">)"),
            ">..../...../.....");
    }

    void everythingCountsWhereItIsDrawn()
    {
        QFETCH(QString, layers);
        const Project project = mapWith(layers);
        QTEST(seenIn(project, project.levels.first()), "expected");
    }

    void aMovedTerrainLayerIsCheckedAndRepairedWhereItIsDrawn()
    {
        const Project project = standardProject();
        Level level = levelOf("..#../..#..");
        level.rules.goal = Goal::Connected;
        level.layer(level.baseLayers.terrain)->offset = {16, 0};
        // The exit is drawn on the terrain's first column, and the last column is not lost.
        level.baseEntities().base.edit().append(MapObject::entity("exit", {1, 0}));
        QCOMPARE(seenIn(project, level), ">.#../..#..");
        const Repair repair = repairLevel(project, level);
        QVERIFY(repair.leftovers.isEmpty());
        QCOMPARE(seenIn(project, repair.level).count('#'), 1);
        QCOMPARE(seenIn(project, repair.level), rowsOf(repair.level).replace(".>", ">."));
    }

    void aMapThatIsMovedAsAWholeLosesNothing()
    {
        Project project = mapWith(lastColumn(2));
        Level& level = project.levels.first();
        for (Layer& layer : level.layers)
            layer.offset = {40, -16};
        QCOMPARE(seenIn(project, level), "....#/....#/....#");
    }

    void repairOpensMovedTilesAndLeavesShapes()
    {
        for (const QString& layer : {lastColumn(5), lastColumn(2, R"(offsetx="-32")")}) {
            Project project = mapWith(layer + R"(<objectgroup name="walls">
                <object x="32" y="0" width="16" height="32"/></objectgroup>)");
            Level& level = project.levels.first();
            level.rules.goal = Goal::Connected;
            QCOMPARE(seenIn(project, repairLevel(project, level).level), "..#../..#../.....");
        }
    }

    void stampedWallsDoNotTurnTheVoidIntoFloor()
    {
        Level level = levelOf("@>  ");
        const int walls = level.layers.emplace_back(level.makeLayer(Layer::Kind::Tile, "walls")).id;
        level.rules.blocking.layers = {walls};
        QCOMPARE(seenIn(standardProject(), level), ".>##");
    }
};

MAPWRIGHT_SUITE(PlacementTest)

} // namespace mapwright::test

#include "placement_test.moc"
