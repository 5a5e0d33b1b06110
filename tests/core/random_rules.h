#pragma once

#include "tests/core/fixtures.h"

namespace mapwright::test {

inline RuleNoise randomNoise(Random& random)
{
    return {between(random, -5, 500), between(random, 1, 12) / 10.0, between(random, 1, 3),
            between(random, -2, 1) / 10.0};
}

/// Returns a rule in which each setting is sometimes used. Its tiles are from `tiles`.
inline PatternRule randomRule(Random& random, const QList<TileRef>& tiles)
{
    const auto sometimes = [&](int inverse = 4) { return random.below(inverse) == 0; };
    const auto shift = [&](int reach) {
        return cellWithin(random, QRect(0, 0, 1, 1).marginsAdded(QMargins() + reach));
    };
    const QStringList keys{"wall",   "floor",    "door",     Legend::emptyKey.toString(),
                           "@solid", "@patches", "@missing", "missing"};
    PatternRule rule{.isEnabled = !sometimes(12),
                     .outside = sometimes() ? QString() : keys[random.below(4)],
                     .symmetry = {sometimes(), sometimes(), sometimes()},
                     .chance = sometimes(2) ? between(random, 0, 1000) / 1000.0 : 1,
                     .opacity = sometimes(6) ? 0.5 : 1,
                     .stopsOnMatch = sometimes(3)};
    const int radius = between(random, 0, PatternRule::maxRadius);
    for (int count = between(random, 0, 3); count > 0; --count)
        rule.conditions.append({shift(radius), random.pick(keys), sometimes(2)});
    for (int count = sometimes(12) ? 0 : between(random, 1, 3); count > 0; --count) {
        RuleStamp stamp{{{random.pick(tiles)}}, sometimes()};
        if (sometimes())
            stamp.tiles.append({random.pick(tiles), 16 * shift(2)});
        rule.stamps.append(stamp);
    }
    if (sometimes()) {
        rule.spacing = sometimes(8) ? QSize(between(random, 60, 70), 1) : sizeUpTo(random, 4);
        rule.phase = shift(5);
        rule.checker = PatternRule::Checker(random.below(3));
    }
    if (sometimes())
        rule.noise = randomNoise(random);
    if (sometimes(6))
        rule.offset = shift(20);
    if (sometimes(6)) {
        rule.minJitter = shift(6);
        rule.maxJitter = shift(12);
    }
    return rule;
}

/// Returns the theme "random", whose layers "low" and "high" have only rules.
inline Theme randomRuleTheme(Random& random, const QList<TileRef>& tiles, int rulesPerGroup)
{
    Theme theme{.id = "random",
                .name = "Random",
                .layers = {"low", "high"},
                .terrainGroups = {
                    {"solid", {"wall", "water", Legend::emptyKey.toString()}},
                    {"patches", {"floor", "wall"}, randomNoise(random)},
                }};
    int id = 0;
    for (const QString& name : std::as_const(theme.layers)) {
        RuleLayer& layer = theme.ruleLayers.emplace_back(RuleLayer{.layer = name});
        for (int count = 0; count < 2; ++count) {
            RuleGroup& group =
                layer.groups.emplace_back(RuleGroup{.id = ++id, .isEnabled = random.below(8) != 0});
            while (group.rules.size() < rulesPerGroup)
                group.rules.emplace_back(randomRule(random, tiles)).id = ++id;
        }
    }
    return theme;
}

/// Returns a level in the theme "random", with some of its terrain in the paint.
inline Level randomRuleLevel(Random& random, QSize size)
{
    const Cell wall{terrainId(u"wall")};
    const Cell floor{terrainId(u"floor")};
    const QList<Cell> cells{
        wall, wall, floor, floor, {floor.ground, terrainId(u"door")}, {terrainId(u"water")}, {}};
    Level level = Level::blank("random", size, "random");
    level.id = 1;
    level.recipe.seed = random.next();
    TerrainLayer& terrain = level.baseTerrain();
    forEachCell(level.bounds(), [&](QPoint cell) {
        (random.below(8) == 0 ? terrain.paint : terrain.base).set(cell, random.pick(cells));
    });
    return level;
}

} // namespace mapwright::test
