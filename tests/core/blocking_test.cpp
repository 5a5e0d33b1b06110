#include "core/analysis/check.h"
#include "core/generate/recipe_runner.h"
#include "core/model/terrain_support.h"
#include "core/movement/surface.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class BlockingTest : public QObject {
    Q_OBJECT

    /// A level of one row, in which a digit is the tile with that number, mirrored.
    static int addTileRow(Level& level, const QByteArray& row)
    {
        Layer& layer = level.layers.emplace_back(level.makeLayer(Layer::Kind::Tile, "tiles"));
        for (int x = 0; x < row.size(); ++x) {
            if (row[x] != ' ')
                layer.as<TileLayer>()->tiles.set({x, 0}, {1, row[x] - '0', TileRef::Horizontal});
        }
        return layer.id;
    }

    static QByteArray openCells(const Level& level)
    {
        QByteArray row;
        for (const Raster<quint8> cells = walkableCells(Legend::standard(), level);
             const quint8 isOpen : cells.values())
            row += isOpen != 0 ? '.' : '#';
        return row;
    }

private slots:
    void tilesAreCheckedOnceItIsKnownWhatBlocks()
    {
        Level level{.size = {6, 1}};
        const int ground = addTileRow(level, "11211 ");
        const int walls = addTileRow(level, "   3  ");
        const Report refused = checkLevel(Legend::standard(), level);
        QCOMPARE(refused.problems.size(), 1);
        QCOMPARE(refused.problems.first().kind, ProblemKind::NeedsBlocking);
        QVERIFY(!refused.isOk());

        level.layer(walls)->visible = false;
        level.rules.blocking = {.layers = {walls}};
        QCOMPARE(openCells(level), "...#.#");
        QCOMPARE(checkLevel(Legend::standard(), level).regions.count(), 2);
        level.rules.blocking = {.tiles = {TileRef(1, 2)}};
        QCOMPARE(openCells(level), "..#..#");
        level.rules.blocking = {.layers = {ground, walls}};
        QCOMPARE(openCells(level), "#####.");

        Layer group = level.makeLayer(Layer::Kind::Group, "group");
        group.children = {level.layers.back()};
        level.layers.back() = group;
        level.rules.blocking = {.layers = {group.id}};
        QCOMPARE(openCells(level), "...#.#");
    }

    void tilesBlockOnTerrainToo()
    {
        Level level = levelOf("..#  .");
        addTileRow(level, "2111  ");
        QCOMPARE(openCells(level), "..###.");
        level.rules.blocking.tiles = {TileRef(1, 2)};
        QCOMPARE(openCells(level), "#.#.#.");
    }

    void otherOrientationsAreRefused()
    {
        Level level = levelOf("@.>");
        level.grid.orientation = Orientation::Isometric;
        QVERIFY(supportsTerrain(level));
        QVERIFY(checkLevel(Legend::standard(), level).isOk());
        for (const auto& [orientation, word] : {std::pair(Orientation::Staggered, "staggered"),
                                                {Orientation::Hexagonal, "hexagonal"},
                                                {Orientation::Oblique, "oblique"}}) {
            level.grid.orientation = orientation;
            VERIFY_CONTAINS(errorOf([&] { runRecipe(standardProject(), level, {}); }), word);
            const Report report = checkLevel(Legend::standard(), level);
            QVERIFY(!report.isOk());
            VERIFY_CONTAINS(report.problems.first().message, word);
        }
    }
};

MAPWRIGHT_SUITE(BlockingTest)

} // namespace mapwright::test

#include "blocking_test.moc"
