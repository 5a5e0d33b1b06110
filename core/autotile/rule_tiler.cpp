#include "core/autotile/rule_tiler.h"

#include "core/autotile/bit_plane.h"
#include "core/autotile/rule_random.h"
#include "core/base/random.h"
#include "core/grid/bands.h"

#include <bit>

namespace mapwright {

namespace {

constexpr quint64 allBits = ~quint64{0};

/// Returns the bits from `first` up to but not including `end`. Either may be outside the word.
quint64 bitRange(int first, int end)
{
    const auto from = [](int bit) {
        return bit >= BitPlane::wordBits ? 0 : allBits << std::max(bit, 0);
    };
    return from(first) & ~from(end);
}

bool isOnRuleRow(const PatternRule& rule, int y)
{
    return rule.checker == PatternRule::Checker::Columns ||
           (y - rule.phase.y()) % rule.spacing.height() == 0;
}

/// The cell's row must pass isOnRuleRow().
bool isOnRuleLattice(const PatternRule& rule, QPoint cell)
{
    const int across = rule.spacing.width();
    const int down = rule.spacing.height();
    if (rule.checker == PatternRule::Checker::Rows)
        return (cell.x() + cell.y() / down % 2) % across == 0;
    if (rule.checker == PatternRule::Checker::Columns &&
        (cell.y() + cell.x() / across % 2) % down != 0)
        return false;
    return across == 1 || (cell.x() - rule.phase.x()) % across == 0;
}

bool drawsInPlace(const PatternRule& rule)
{
    return rule.offset.isNull() && rule.minJitter.isNull() && rule.maxJitter.isNull() &&
           rule.opacity >= 1;
}

QStringList valuesOf(const Property& property)
{
    QStringList values{property.value.toString()};
    for (const Property& item : property.members)
        values.append(item.value.toString());
    return values;
}

} // namespace

/// Finds the cells of one rectangle that the rules match, one rule after another.
class RuleTiler::Matcher {
public:
    Matcher(const RuleTiler& tiler, const Source& source, const QRect& cells)
        : m_tiler(tiler), m_level(source.terrain.base.bounds()), m_cells(cells),
          m_window(cells.marginsAdded(QMargins() + PatternRule::maxRadius)),
          m_wordsPerRow((cells.width() + BitPlane::wordBits - 1) / BitPlane::wordBits),
          m_subjects(tiler.m_subjects.size())
    {
        readTerrains(source.terrain);
        for (int y = cells.top(); y <= cells.bottom(); ++y) {
            for (int x = cells.left(); x <= cells.right(); x += BitPlane::wordBits)
                m_open.push_back(bitRange(0, cells.right() + 1 - x));
        }
        forEachCell(source.blocked ? cells : QRect(), [&](QPoint cell) {
            const QPoint at = cell - cells.topLeft();
            if (!source.blocked->at(cell).isNull())
                m_open[std::size_t(at.y()) * m_wordsPerRow + at.x() / BitPlane::wordBits] &=
                    ~(quint64{1} << at.x() % BitPlane::wordBits);
        });
    }

    /// Appends the rule's matches in reading order, and closes their cells to later rules if it
    /// says so.
    void match(const Rule& rule, std::vector<Match>& matches)
    {
        for (const Test& test : rule.variants.front().tests)
            prepareSubject(test.subject);
        for (int y = m_cells.top(); y <= m_cells.bottom(); ++y) {
            if (!isOnRuleRow(rule.settings, y))
                continue;
            quint64* open = &m_open[std::size_t(y - m_cells.top()) * m_wordsPerRow];
            for (int x = m_cells.left(); x <= m_cells.right(); x += BitPlane::wordBits, ++open) {
                if (*open != 0)
                    matchWord(rule, {x, y}, *open, matches);
            }
        }
    }

private:
    void readTerrains(const TerrainLayer& terrain)
    {
        const auto mark = [this](TerrainId id, QPoint at) {
            if (m_terrains[id].isNull())
                m_terrains[id] = BitPlane(m_window);
            m_terrains[id].set(at);
        };
        forEachBand(m_window & m_level, [&](const QRect& band) {
            const Raster<Cell> cells = terrain.read(band);
            const Cell* cell = cells.values().data();
            forEachCell(band, [&](QPoint at) {
                mark(cell->ground, at);
                if (cell->feature != 0)
                    mark(cell->feature, at);
                ++cell;
            });
        });
    }

    void prepareSubject(int index)
    {
        BitPlane& plane = m_subjects[index];
        if (!plane.isNull())
            return;
        const Subject& subject = m_tiler.m_subjects[index];
        plane = BitPlane(m_window);
        for (const TerrainId id : subject.terrains)
            plane |= m_terrains[id];
        if (!subject.noise)
            return;
        const BitPlane members = std::exchange(plane, BitPlane(m_window));
        forEachCell(m_window & m_level, [&](QPoint at) {
            if ((members.bitsAt(at) & 1) != 0 && isInPatch(*subject.noise, m_tiler.m_patchSeed, at))
                plane.set(at);
        });
    }

    /// Returns those of `candidates`, the 64 cells from `first`, that pass all the tests.
    quint64 passing(const std::vector<Test>& tests, QPoint first, quint64 candidates,
                    bool isNearEdge) const
    {
        for (auto test = tests.begin(); candidates != 0 && test != tests.end(); ++test) {
            const QPoint at = first + test->at;
            quint64 passes = m_subjects[test->subject].bitsAt(at) ^ (test->isNegated ? allBits : 0);
            if (isNearEdge) {
                const quint64 inside = at.y() < 0 || at.y() > m_level.bottom()
                                           ? 0
                                           : bitRange(-at.x(), m_level.width() - at.x());
                passes = test->passesOutside ? passes | ~inside : passes & inside;
            }
            candidates &= passes;
        }
        return candidates;
    }

    bool isChosen(const Rule& rule, QPoint cell) const
    {
        const PatternRule& settings = rule.settings;
        return isOnRuleLattice(settings, cell) &&
               (settings.chance >= 1 ||
                ruleRandom(m_tiler.seedOf(rule), cell, 100) < settings.chance * 100) &&
               (!settings.noise || isInPatch(*settings.noise, m_tiler.m_seed, cell));
    }

    void matchWord(const Rule& rule, QPoint first, quint64& open, std::vector<Match>& matches) const
    {
        constexpr int radius = PatternRule::maxRadius;
        const bool isNearEdge = first.x() < radius || first.y() < radius ||
                                first.x() + BitPlane::wordBits + radius > m_level.width() ||
                                first.y() + radius > m_level.bottom();
        const PatternRule& settings = rule.settings;
        std::array<quint64, 8> found{};
        quint64 any = 0;
        for (std::size_t index = 0; index < rule.variants.size(); ++index) {
            found[index] = passing(rule.variants[index].tests, first,
                                   settings.stopsOnMatch ? open & ~any : open, isNearEdge);
            any |= found[index];
        }

        for (; any != 0; any &= any - 1) {
            const int bit = std::countr_zero(any);
            const QPoint cell(first.x() + bit, first.y());
            if (!isChosen(rule, cell))
                continue;
            for (std::size_t index = 0; index < rule.variants.size(); ++index) {
                if ((found[index] >> bit & 1) == 0)
                    continue;
                matches.push_back({quint16(cell.x()), quint16(cell.y()), quint16(index)});
                if (settings.stopsOnMatch ||
                    (drawsInPlace(settings) &&
                     m_tiler.stampAt(rule, rule.variants[index].flips, cell).hidesCell))
                    open &= ~(quint64{1} << bit);
            }
        }
    }

    const RuleTiler& m_tiler;
    QRect m_level;
    QRect m_cells;
    /// The cells that conditions can refer to.
    QRect m_window;
    int m_wordsPerRow;
    /// The cells of each terrain id; null if it has none.
    std::array<BitPlane, 256> m_terrains;
    /// The cells of each subject; null until a rule needs it.
    std::vector<BitPlane> m_subjects;
    /// A bit for each cell that no rule has closed yet, row by row.
    std::vector<quint64> m_open;
};

bool appliesTo(const RuleLayer& layer, const RuleGroup& group, const Legend& legend,
               const Level& level)
{
    const Property* biome = findBy(level.properties, &Property::name, layer.biomeField);
    biome = biome ? biome : findBy(legend.levelFields, &Property::name, layer.biomeField);
    if (biome && group.isEnabled && !group.biomes.isEmpty()) {
        const auto isPresent = [present = valuesOf(*biome)](const QString& value) {
            return present.contains(value);
        };
        return group.needsAllBiomes ? std::ranges::all_of(group.biomes, isPresent)
                                    : std::ranges::any_of(group.biomes, isPresent);
    }
    return group.isOptional ? level.optionalRules.contains(group.id) : group.isEnabled;
}

int ruleSeedOf(const Level& level, const QString& layerName)
{
    constexpr quint64 ldtkSeedCount = 9'999'999;
    return int(Random::hash(level.recipe.seed, layerName + u'/') % ldtkSeedCount);
}

RuleTiler::RuleTiler(const Legend& legend, const Theme& theme, const RuleLayer& layer,
                     const Level& level, int seed)
    : m_seed(seed), m_patchSeed(ruleSeedOf(level, {}))
{
    for (const RuleGroup& group : layer.groups) {
        if (!appliesTo(layer, group, legend, level))
            continue;
        for (const PatternRule& rule : group.rules) {
            if (rule.isEnabled && !rule.stamps.isEmpty())
                addRule(legend, theme, rule);
        }
    }
}

int RuleTiler::subjectFor(const Legend& legend, const Theme& theme, const QString& key)
{
    if (const Subject* known = findBy(m_subjects, &Subject::key, key))
        return int(known - m_subjects.data());
    const TerrainGroup* group =
        key.startsWith(TerrainGroup::prefix)
            ? findBy(theme.terrainGroups, &TerrainGroup::name, key.sliced(1))
            : nullptr;
    Subject& subject =
        m_subjects.emplace_back(Subject{key, {}, group ? group->noise : std::nullopt});
    for (const QString& member : group ? group->terrains : QStringList{key}) {
        if (member == Legend::emptyKey)
            subject.terrains.append(0);
        else if (const Terrain* terrain = legend.terrain(member))
            subject.terrains.append(terrain->id);
    }
    return int(m_subjects.size()) - 1;
}

void RuleTiler::addRule(const Legend& legend, const Theme& theme, const PatternRule& settings)
{
    const Terrain* outside = legend.terrain(settings.outside);
    std::vector<Test> tests;
    for (const RuleCondition& condition : settings.conditions) {
        const int subject = subjectFor(legend, theme, condition.terrain);
        const bool includesOutside =
            (outside || settings.outside == Legend::emptyKey) &&
            m_subjects[subject].terrains.contains(outside ? outside->id : 0);
        tests.push_back({condition.at, subject, condition.isNegated,
                         !settings.outside.isEmpty() && includesOutside != condition.isNegated});
    }
    // The centre usually rules out the most cells.
    std::ranges::sort(tests, {}, [](const Test& test) { return test.at.manhattanLength(); });
    Rule& rule = m_rules.emplace_back(Rule{settings});
    for (const quint32 flips : settings.symmetry.flips()) {
        for (Test& test : rule.variants.emplace_back(Variant{flips, tests}).tests)
            test.at = flipped(test.at, flips);
    }
}

qint64 RuleTiler::seedOf(const Rule& rule, quint32 flips) const
{
    const auto has = [flips](TileRef::Flip flip) { return int((flips & flip) != 0); };
    return qint64{m_seed} + rule.settings.id +
           (has(TileRef::Horizontal) | has(TileRef::Vertical) << 1 | has(TileRef::Diagonal) << 2);
}

const RuleStamp& RuleTiler::stampAt(const Rule& rule, quint32 flips, QPoint cell) const
{
    const QList<RuleStamp>& stamps = rule.settings.stamps;
    return stamps[stamps.size() == 1 ? 0
                                     : ruleRandom(seedOf(rule, flips), cell, int(stamps.size()))];
}

void RuleTiler::visitTiles(const Rule& rule, Match match, const Visitor& visit) const
{
    const PatternRule& settings = rule.settings;
    const QPoint cell(match.x, match.y);
    const quint32 flips = rule.variants[match.variant].flips;
    QPoint shift = settings.offset + settings.minJitter;
    const QPoint range = settings.maxJitter - settings.minJitter;
    if (range.x() > 0)
        shift.rx() += ruleRandom(seedOf(rule, flips), cell, range.x() + 1);
    if (range.y() > 0)
        shift.ry() += ruleRandom(seedOf(rule) + 1, cell, range.y() + 1);
    for (const RuleStamp::Tile& part : stampAt(rule, flips, cell).tiles)
        visit({cell, flipped(shift + part.offset, flips), part.tile.flippedBy(flips), &settings});
}

void RuleTiler::forEachTile(const Source& source, const QRect& cells, const Visitor& visit) const
{
    const QRect inside = cells & source.terrain.base.bounds();
    if (inside.isEmpty() || m_rules.empty())
        return;
    Matcher matcher(*this, source, inside);
    std::vector<std::vector<Match>> matches(m_rules.size());
    for (std::size_t index = 0; index < m_rules.size(); ++index)
        matcher.match(m_rules[index], matches[index]);
    for (std::size_t index = m_rules.size(); index-- > 0;) {
        for (const Match match : matches[index])
            visitTiles(m_rules[index], match, visit);
    }
}

} // namespace mapwright
