#include "core/edit/layer_edits.h"
#include "core/themes/rule_edits.h"
#include "core/themes/rule_example.h"
#include "core/themes/rule_queries.h"
#include "core/themes/terrain_groups.h"
#include "core/themes/tileset_edits.h"
#include "tests/core/rule_fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class RuleEditsTest : public QObject {
    Q_OBJECT

    static QRegion cellsAt(const QList<QPoint>& cells)
    {
        QRegion region;
        for (const QPoint cell : cells)
            region += QRect(cell, cell);
        return region;
    }

private slots:
    void anExampleIsRepeatedAndReplacedByItsRule()
    {
        RuleProject project("########/#..##..#/#......#/########");
        project.levels[0].theme = "dungeon";
        const Theme builtIn = *project.theme("dungeon");
        Level& level = project.levels[0];
        const int hand = addLayer(level, Layer::Kind::Tile, level.baseLayers.terrain);
        level.content<TileLayer>(hand)->tiles.set({1, 1}, project.tile({2, 3}));

        const RuleFromExample made = addRuleFromExample(project, 1, decorationAt(level, {1, 1}));
        QVERIFY(!made.isThinnedOut);
        QCOMPARE(*project.theme("dungeon"), builtIn);
        QVERIFY(project.levels[0].content<TileLayer>(hand)->tiles.usedBounds().isEmpty());
        const QRegion corners = cellsAt({{1, 1}, {2, 1}, {5, 1}, {6, 1}});
        QCOMPARE(ruleMatches(project.plain(), project.levels[0], made.ruleId, {0, 0, 8, 4}),
                 corners);
        forEachCell(corners, [&](QPoint cell) {
            QCOMPARE(placeShownAt(project, cell), QPoint(2, 3));
            QCOMPARE(rulesAt(project, project.levels[0], cell).first(),
                     (RuleHit{made.ruleId, cell}));
        });
    }

    void anExampleLooksTheSameAfterwards()
    {
        Random random(1);
        for (int round = 0; round < 40; ++round) {
            RuleProject project(randomRows(random, {12, 12}, "#.."));
            const QRect spot(cellWithin(random, {0, 0, 9, 9}), sizeUpTo(random, 4));
            const auto placeFor = [&](QPoint cell) { return cell - spot.topLeft(); };
            forEachCell(spot, [&](QPoint cell) {
                project.levels[0].baseTerrain().overrides.set(cell, project.tile(placeFor(cell)));
            });
            addRuleFromExample(project, 1, spot);
            forEachCell(spot, [&](QPoint cell) {
                QVERIFY2(placeShownAt(project, cell) == placeFor(cell), QByteArray::number(round));
            });
        }
    }

    void anExampleOnPlainGroundIsThinnedOutAndStays()
    {
        RuleProject project(QByteArrayList(20, QByteArray(20, '.')).join('/'));
        project.levels[0].baseTerrain().overrides.set({5, 5}, project.tile({1, 1}));
        const RuleFromExample made = addRuleFromExample(project, 1, QRect(5, 5, 1, 1));
        QVERIFY(made.isThinnedOut);
        QCOMPARE(project.levels[0].baseTerrain().overrides.at({5, 5}), project.tile({1, 1}));
        int count = 0;
        forEachCell(ruleMatches(project.plain(), project.levels[0], made.ruleId, {0, 0, 20, 20}),
                    [&](QPoint) { ++count; });
        QVERIFY(count > 10 && count < 60);
    }

    void anUnfitExampleChangesNothing()
    {
        RuleProject project("............");
        const Project before = project.plain();
        VERIFY_CONTAINS(errorOf([&] { addRuleFromExample(project, 1, QRect(0, 0, 2, 1)); }),
                        "no hand-placed tile");
        VERIFY_CONTAINS(errorOf([&] { addRuleFromExample(project, 1, QRect(0, 0, 10, 1)); }),
                        "at most 9×9");
        QCOMPARE(project.plain(), before);
    }

    void aNewRuleIsOnTopUntilItIsMovedOrRemoved()
    {
        RuleProject project(".");
        const int old = project.add({}, {1, 1});
        const int added = addRule(project, 1, {}, {.stamps = {{{{project.tile({2, 2})}}}}});
        QVERIFY(added > old);
        QCOMPARE(placeShownAt(project, {}), QPoint(2, 2));

        Theme& theme = project.themes.last();
        moveRules(theme, placeOfRule(theme, added), false);
        QCOMPARE(placeOfRule(theme, added), (RulePlace{0, 1, 0}));
        moveRules(theme, placeOfRule(theme, added), false);
        QCOMPARE(placeShownAt(project, {}), QPoint(1, 1));
        moveRules(theme, placeOfRule(theme, added), false);
        QCOMPARE(placeOfRule(theme, added), (RulePlace{0, 1, 1}));

        removeRules(project, "random", placeOfRule(theme, old));
        QCOMPARE(placeOfRule(project.themes.last(), old), RulePlace());
        QCOMPARE(placeShownAt(project, {}), QPoint(2, 2));
    }

    void removingRulesRemovesWhatLevelsSayOfThem()
    {
        RuleProject project(".");
        const qsizetype layer = addRuleLayer(project, 1, "moss");
        const int group = addRuleGroup(project, 1, layer, "Moss");
        Level& level = project.levels[0];
        level.optionalRules = {1, group};
        const int outer = addLayer(level, Layer::Kind::Auto);
        *level.content<AutoLayer>(outer) = {level.baseLayers.terrain, "moss"};
        const int folder = addLayer(level, Layer::Kind::Group);
        Layer inner = level.makeLayer(Layer::Kind::Auto, "inner");
        inner.content = *level.content<AutoLayer>(outer);
        level.layer(folder)->children.push_back(inner);

        removeRules(project, "random", {layer});
        QCOMPARE(project.themes.last().layers, QStringList{"rules"});
        QCOMPARE(level.optionalRules, QList{1});
        QVERIFY(!level.layer(outer) && !level.layer(inner.id));
    }

    void anAutoLayerGoesWithItsTerrain()
    {
        Level level = levelOf(".");
        const int terrain = addLayer(level, Layer::Kind::Terrain);
        const int automatic = addLayer(level, Layer::Kind::Auto);
        level.content<AutoLayer>(automatic)->source = terrain;
        removeLayer(level, terrain);
        QVERIFY(!level.layer(automatic));
    }

    void aCellHasOneCondition()
    {
        PatternRule rule;
        setCondition(rule, {{0, 1}, "wall"});
        setCondition(rule, {{1, 0}, "wall"});
        setCondition(rule, {{0, 1}, "floor", true});
        QCOMPARE(rule.conditions,
                 (QList<RuleCondition>{{{1, 0}, "wall"}, {{0, 1}, "floor", true}}));
        setCondition(rule, {{1, 0}});
        QCOMPARE(rule.conditions.size(), 1);
    }

    void whatARuleUsesIsKept()
    {
        RuleProject project("#");
        Theme& theme = project.themes.last();
        theme.terrainGroups = {{"solid", {"wall"}}, {"wet", {"water"}}};
        project.add({.conditions = {{{}, "@solid"}}}, {1, 1});
        renameTerrainGroup(theme, "solid", "hard");
        QCOMPARE(placeShownAt(project, {}), QPoint(1, 1));
        VERIFY_CONTAINS(errorOf([&] { renameTerrainGroup(theme, "hard", "wet"); }), "of its own");
        VERIFY_CONTAINS(errorOf([&] { removeTerrainGroup(theme, "hard"); }), "still uses");
        VERIFY_CONTAINS(errorOf([&] { removeTileset(project, project.sheet); }), "still used");
        removeTerrainGroup(theme, "wet");
        QCOMPARE(theme.terrainGroups.size(), 1);
    }
};

MAPWRIGHT_SUITE(RuleEditsTest)

} // namespace mapwright::test

#include "rule_edits_test.moc"
