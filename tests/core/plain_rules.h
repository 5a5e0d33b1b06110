#pragma once

#include "core/autotile/rule_random.h"
#include "core/autotile/rule_tiler.h"

namespace mapwright::test {

/// Runs the rules of a layer in a plain loop over rules and cells. Names are looked up once, the
/// cells are one flat array, and a cell is given up at the first test that it fails.
class PlainRules {
public:
    /// When the pattern is tested. LDtk tests it after the spacing, the chance and the noise.
    enum class Order { PatternLast, PatternFirst };

    PlainRules(const Legend& legend, const Theme& theme, const Level& level, int seed,
               Order order = Order::PatternLast)
        : m_legend(legend), m_theme(theme), m_seed(seed), m_patchSeed(ruleSeedOf(level, {})),
          m_order(order), m_cells(level.terrain(level.bounds())), m_isLocked(level.bounds())
    {
    }

    void block(QPoint cell) { m_isLocked[cell] = 1; }

    /// Calls `visit(RuleTile)` for each tile, bottom first. It can be called only once.
    template <typename Visit>
    void run(const RuleLayer& layer, const Visit& visit)
    {
        std::vector<std::pair<const PatternRule*, std::vector<Match>>> results;
        for (const RuleGroup& group : layer.groups) {
            for (const PatternRule& rule : group.rules) {
                if (group.isEnabled && rule.isEnabled && !rule.stamps.isEmpty())
                    results.emplace_back(&rule, matchesOf(rule));
            }
        }
        std::ranges::reverse(results);
        for (const auto& [rule, matches] : results) {
            for (const Match& match : matches) {
                const QPoint shift = shiftOf(*rule, match);
                for (const RuleStamp::Tile& part : stampOf(*rule, match).tiles)
                    visit(RuleTile{match.cell, turned(shift + part.offset, match.flips),
                                   part.tile.flippedBy(match.flips), rule});
            }
        }
    }

private:
    struct Match {
        QPoint cell;
        quint32 flips = 0;
    };
    struct Condition {
        QPoint at;
        std::array<bool, 256> terrains{};
        std::optional<RuleNoise> noise;
        bool isNegated = false;
        bool holdsOutside = false;
    };
    struct Pattern {
        quint32 flips = 0;
        std::vector<Condition> conditions;
    };

    static QPoint turned(QPoint at, quint32 flips)
    {
        if ((flips & TileRef::Diagonal) != 0)
            std::swap(at.rx(), at.ry());
        return {at.x() * ((flips & TileRef::Horizontal) != 0 ? -1 : 1),
                at.y() * ((flips & TileRef::Vertical) != 0 ? -1 : 1)};
    }

    static bool isOnLattice(const PatternRule& rule, QPoint cell)
    {
        const int across = rule.spacing.width();
        const int down = rule.spacing.height();
        QPoint term = cell - rule.phase;
        if (rule.checker == PatternRule::Checker::Rows)
            term.setX(cell.x() + cell.y() / down % 2);
        if (rule.checker == PatternRule::Checker::Columns)
            term.setY(cell.y() + cell.x() / across % 2);
        return (across == 1 || term.x() % across == 0) && (down == 1 || term.y() % down == 0);
    }

    Condition resolved(const PatternRule& rule, const RuleCondition& given, quint32 flips) const
    {
        Condition condition{.at = turned(given.at, flips), .isNegated = given.isNegated};
        QStringList keys{given.terrain};
        for (const TerrainGroup& group : m_theme.terrainGroups) {
            if (group.key() == given.terrain) {
                keys = group.terrains;
                condition.noise = group.noise;
            }
        }
        condition.terrains[0] = keys.contains(Legend::emptyKey);
        for (const Terrain& terrain : m_legend.terrains)
            condition.terrains[terrain.id] = keys.contains(terrain.key);
        condition.holdsOutside =
            !rule.outside.isEmpty() && keys.contains(rule.outside) != given.isNegated;
        return condition;
    }

    bool holds(const Condition& condition, QPoint at) const
    {
        if (at.x() < 0 || at.y() < 0 || at.x() >= m_cells.width() || at.y() >= m_cells.height())
            return condition.holdsOutside;
        const Cell cell = m_cells[at];
        const bool isMember = (condition.terrains[cell.ground] ||
                               (cell.feature != 0 && condition.terrains[cell.feature])) &&
                              (!condition.noise || isInPatch(*condition.noise, m_patchSeed, at));
        return isMember != condition.isNegated;
    }

    bool isChosen(const PatternRule& rule, QPoint cell) const
    {
        return isOnLattice(rule, cell) &&
               (rule.chance >= 1 ||
                ruleRandom(qint64{m_seed} + rule.id, cell, 100) < rule.chance * 100) &&
               (!rule.noise || isInPatch(*rule.noise, m_seed, cell));
    }

    qint64 seedOf(const PatternRule& rule, quint32 flips) const
    {
        return qint64{m_seed} + rule.id + ((flips & TileRef::Horizontal) != 0 ? 1 : 0) +
               ((flips & TileRef::Vertical) != 0 ? 2 : 0) +
               ((flips & TileRef::Diagonal) != 0 ? 4 : 0);
    }

    const RuleStamp& stampOf(const PatternRule& rule, const Match& match) const
    {
        const int count = int(rule.stamps.size());
        return rule
            .stamps[count == 1 ? 0 : ruleRandom(seedOf(rule, match.flips), match.cell, count)];
    }

    QPoint shiftOf(const PatternRule& rule, const Match& match) const
    {
        const auto upTo = [&](qint64 seed, int range) {
            return range > 0 ? ruleRandom(seed, match.cell, range + 1) : 0;
        };
        const QPoint range = rule.maxJitter - rule.minJitter;
        return rule.offset + rule.minJitter +
               QPoint(upTo(seedOf(rule, match.flips), range.x()),
                      upTo(seedOf(rule, 0) + 1, range.y()));
    }

    void tryOn(QPoint cell, const PatternRule& rule, const std::vector<Pattern>& patterns,
               std::vector<Match>& matches)
    {
        if (m_order == Order::PatternLast && !isChosen(rule, cell))
            return;
        for (const Pattern& pattern : patterns) {
            if (!std::ranges::all_of(pattern.conditions, [&](const Condition& condition) {
                    return holds(condition, cell + condition.at);
                }))
                continue;
            if (m_order == Order::PatternFirst && !isChosen(rule, cell))
                return;
            matches.push_back({cell, pattern.flips});
            if (rule.stopsOnMatch) {
                m_isLocked[cell] = 1;
                return;
            }
            if (rule.offset.isNull() && rule.minJitter.isNull() && rule.maxJitter.isNull() &&
                rule.opacity >= 1 && stampOf(rule, matches.back()).hidesCell)
                m_isLocked[cell] = 1;
        }
    }

    std::vector<Match> matchesOf(const PatternRule& rule)
    {
        std::vector<Pattern> patterns;
        for (const quint32 flips : rule.symmetry.flips()) {
            patterns.push_back({flips});
            for (const RuleCondition& condition : rule.conditions)
                patterns.back().conditions.push_back(resolved(rule, condition, flips));
        }
        std::vector<Match> matches;
        forEachCell(m_cells.bounds(), [&](QPoint cell) {
            if (m_isLocked[cell] == 0)
                tryOn(cell, rule, patterns, matches);
        });
        return matches;
    }

    const Legend& m_legend;
    const Theme& m_theme;
    int m_seed;
    int m_patchSeed;
    Order m_order;
    Raster<Cell> m_cells;
    Raster<quint8> m_isLocked;
};

} // namespace mapwright::test
