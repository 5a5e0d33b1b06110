#include "tests/core/plain_rules.h"
#include "tests/core/random_rules.h"
#include "tests/support/suite.h"

namespace mapwright::test {

namespace {

/// The cell, the offset, the tile and the rule's id.
using Placed = std::tuple<int, int, int, int, quint32, int>;

Placed flattened(const RuleTile& placed)
{
    return {placed.cell.x(),   placed.cell.y(),    placed.offset.x(),
            placed.offset.y(), placed.tile.bits(), placed.rule->id};
}

/// Random rules on a random level.
struct RuleCase {
    RuleCase(Random& random, QSize size)
        : theme(randomRuleTheme(random, {{1, 1}, {1, 2}, {1, 3, TileRef::Horizontal}}, 4)),
          level(randomRuleLevel(random, size)), blocked(size), seed(int(qint32(random.next())))
    {
        for (int count = 0; count < 3; ++count)
            blocked.set(cellWithin(random, level.bounds()), {1, 1});
    }

    std::vector<Placed> tilesIn(const QRect& cells) const
    {
        std::vector<Placed> tiles;
        RuleTiler(legend, theme, theme.ruleLayers.first(), level, seed)
            .forEachTile({*level.content<TerrainLayer>(level.baseLayers.terrain), &blocked}, cells,
                         [&](const RuleTile& placed) { tiles.push_back(flattened(placed)); });
        return tiles;
    }

    std::vector<Placed> plainTiles() const
    {
        PlainRules plain(legend, theme, level, seed);
        forEachCell(level.bounds(), [&](QPoint cell) {
            if (!blocked.at(cell).isNull())
                plain.block(cell);
        });
        std::vector<Placed> tiles;
        plain.run(theme.ruleLayers.first(),
                  [&](const RuleTile& placed) { tiles.push_back(flattened(placed)); });
        return tiles;
    }

    Legend legend = Legend::standard();
    Theme theme;
    Level level;
    Grid<TileRef> blocked;
    int seed;
};

} // namespace

class RuleTilerTest : public QObject {
    Q_OBJECT

private slots:
    void theRandomNumbersAreThoseOfLdtk()
    {
        QCOMPARE(ruleRandom(1234567, {10, 20}, 100), 53);
        QCOMPARE(ruleRandom(42, {3, 4}, 1000), 217);
        QCOMPARE(qRound(perlinNoise(1234567, 0.6, 1.4, 2) * 1e6), 292309);
    }

    void randomRulesMatchAPlainLoop()
    {
        const QList<int> widths{1, 2, 5, 9, 55, 59, 60, 63, 64, 65, 68, 69, 127, 128, 129, 200};
        Random random(1);
        std::size_t count = 0;
        for (int round = 0; round < 240; ++round) {
            const RuleCase tried(random, round % 20 == 19 ? QSize(7, between(random, 62, 135))
                                                          : QSize(widths[round % widths.size()],
                                                                  between(random, 1, 11)));
            const std::vector<Placed> tiles = tried.tilesIn(tried.level.bounds());
            QVERIFY2(tiles == tried.plainTiles(), QByteArray::number(round));
            count += tiles.size();
        }
        QVERIFY(count > 50'000);
    }

    void anyRectangleEqualsThatPartOfAFullPass()
    {
        Random random(2);
        for (int round = 0; round < 25; ++round) {
            const RuleCase tried(random, {150, 14});
            const std::vector<Placed> all = tried.tilesIn(tried.level.bounds());
            for (int count = 0; count < 8; ++count) {
                const QRect cells =
                    rectWithin(random, tried.level.bounds().marginsAdded(QMargins() + 2));
                std::vector<Placed> expected = all;
                std::erase_if(expected, [&](const Placed& placed) {
                    return !cells.contains(std::get<0>(placed), std::get<1>(placed));
                });
                QVERIFY2(tried.tilesIn(cells) == expected, QByteArray::number(round));
            }
        }
    }

    void optionalGroupsAndBiomesFollowTheLevel()
    {
        Legend legend = Legend::standard();
        Level level = levelOf("..");
        const RuleLayer layer{.biomeField = "biome"};
        const RuleGroup optional{.id = 7, .isOptional = true};
        QVERIFY(!appliesTo(layer, optional, legend, level));
        level.optionalRules = {7};
        QVERIFY(appliesTo(layer, optional, legend, level));

        RuleGroup cold{.biomes = {"snow", "ice"}};
        QVERIFY(appliesTo(layer, cold, legend, level));
        legend.levelFields = {{"biome", Property::Type::String, "sand"}};
        QVERIFY(!appliesTo(layer, cold, legend, level));
        level.properties = {{"biome", Property::Type::String, "ice"}};
        QVERIFY(appliesTo(layer, cold, legend, level));
        cold.needsAllBiomes = true;
        QVERIFY(!appliesTo(layer, cold, legend, level));
    }
};

MAPWRIGHT_SUITE(RuleTilerTest)

} // namespace mapwright::test

#include "rule_tiler_test.moc"
