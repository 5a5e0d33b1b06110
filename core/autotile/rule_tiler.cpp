#include "core/autotile/rule_tiler.h"

#include "core/autotile/patch_finder.h"
#include "core/autotile/terrain_planes.h"
#include "core/base/random.h"
#include "core/grid/bands.h"

#include <QVarLengthArray>

#include <cmath>
#include <map>

namespace mapwright {

namespace {

static_assert(PatternRule::maxRadius <= BitPlane::margin);

/// Returns the cells among `cells` that the rule's spacing lets it be tried on.
BitPlane latticeOf(const PatternRule& rule, const QRect& cells)
{
    using enum PatternRule::Checker;
    const int across = rule.spacing.width();
    const int down = rule.spacing.height();
    BitPlane lattice(cells);
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        if (rule.checker != Columns && (y - rule.phase.y()) % down != 0)
            continue;
        const int phase = rule.checker == Rows ? -(y / down % 2) : rule.phase.x();
        const int first = cells.left() + ((phase - cells.left()) % across + across) % across;
        for (int x = first; x <= cells.right(); x += across) {
            if (rule.checker != Columns || (y + x / across % 2) % down == 0)
                lattice.set({x, y});
        }
    }
    return lattice;
}

/// Removes the cells outside the noise's patches. The plane must have none outside `cells`.
void keepPatches(BitPlane& plane, const RuleNoise& noise, int seed, const QRect& cells)
{
    PatchFinder patches(noise, seed, cells.left(), cells.right());
    plane.keepIf([&](QPoint cell) { return patches.contains(cell); });
}

quint64 withoutBits(quint64 bits, quint64 removed)
{
    return bits & ~removed;
}

bool drawsInPlace(const PatternRule& rule)
{
    return rule.offset.isNull() && rule.minJitter.isNull() && rule.maxJitter.isNull() &&
           rule.opacity >= 1;
}

bool isFirstGroupOfItsTerrains(const Theme& theme, const TerrainGroup& group)
{
    const auto first = std::ranges::find_if(theme.terrainGroups, [&](const TerrainGroup& each) {
        return each.terrains.contains(group.terrains.value(0));
    });
    return first != theme.terrainGroups.end() && first->name == group.name;
}

QStringList valuesOf(const Property& property)
{
    QStringList values{property.value.toString()};
    for (const Property& item : property.members)
        values.append(item.value.toString());
    return values;
}

} // namespace

/// Finds the cells of one band that the rules match, one rule after another.
class RuleTiler::Matcher {
public:
    Matcher(const RuleTiler& tiler, const Source& source, const QRect& cells)
        : m_tiler(tiler), m_source(source), m_cells(cells),
          m_window(cells.marginsAdded(QMargins() + BitPlane::margin) &
                   source.terrain.base.bounds()),
          m_terrains(terrainPlanesOf(source.terrain, cells)), m_subjects(tiler.m_subjects.size()),
          m_inside(cells), m_open(cells)
    {
        m_inside.fill(m_window);
        m_open.fill(cells);
        if (source.blocked)
            m_open.keepIf([&](QPoint cell) { return source.blocked->at(cell).isNull(); });
    }

    /// Appends the rule's matches in reading order, and closes their cells to later rules if it
    /// says so.
    void match(const Rule& rule, std::vector<Match>& matches)
    {
        const PatternRule& settings = rule.settings;
        findPatterns(rule);
        keepChosen(rule);
        const std::size_t first = matches.size();
        m_any.forEachWord([&](QPoint start, quint64 bits) {
            appendMatches(start, bits, rule.variants.size(), matches);
        });
        if (settings.stopsOnMatch) {
            m_open.combine(m_any, withoutBits);
        } else if (drawsInPlace(settings) &&
                   std::ranges::any_of(settings.stamps, &RuleStamp::hidesCell)) {
            for (const Match match : std::span(matches).subspan(first)) {
                const QPoint cell(match.x, match.y);
                if (m_tiler.stampAt(rule, rule.variants[match.variant].flips, cell).hidesCell)
                    m_open.reset(cell);
            }
        }
    }

private:
    /// A subject's planes are null until a rule needs them.
    struct SubjectPlanes {
        BitPlane members;
        /// The cells that pass a test, by Test::isNegated and Test::passesOutside.
        std::array<std::array<BitPlane, 2>, 2> passing;
    };

    const BitPlane& membersOf(int index)
    {
        BitPlane& members = m_subjects[index].members;
        if (!members.isNull())
            return members;
        const Subject& subject = m_tiler.m_subjects[index];
        members = BitPlane(m_cells);
        for (const TerrainId id : subject.terrains) {
            if (!m_terrains[id].isNull())
                members.combine(m_terrains[id], std::bit_or());
        }
        if (subject.noise)
            keepPatches(members, *subject.noise, m_tiler.m_patchSeed, m_window);
        return members;
    }

    const BitPlane& cellsPassing(const Test& test)
    {
        BitPlane& passing =
            m_subjects[test.subject].passing[int(test.isNegated)][int(test.passesOutside)];
        if (passing.isNull()) {
            passing = membersOf(test.subject);
            passing.combine(m_inside, [test](quint64 members, quint64 inside) {
                return (test.isNegated ? inside & ~members : members) |
                       (test.passesOutside ? ~inside : 0);
            });
        }
        return passing;
    }

    /// Sets m_found and m_any to the open cells on which the rule's pattern fits.
    void findPatterns(const Rule& rule)
    {
        for (std::size_t index = 0; index < rule.variants.size(); ++index) {
            BitPlane& found = m_found[index] = m_open;
            for (const Test& test : rule.variants[index].tests)
                found.keepWhere(cellsPassing(test), test.at);
            if (index == 0) {
                m_any = found;
                continue;
            }
            if (rule.settings.stopsOnMatch)
                found.combine(m_any, withoutBits);
            m_any.combine(found, std::bit_or());
        }
    }

    /// Removes from m_any the cells that the spacing, the chance or the noise leaves out.
    void keepChosen(const Rule& rule)
    {
        const PatternRule& settings = rule.settings;
        if (settings.spacing != QSize(1, 1))
            m_any.combine(latticeOf(settings, m_cells), std::bit_and());
        if (settings.chance < 1)
            m_any.keepIf([seed = m_tiler.seedOf(rule),
                          limit = int(std::ceil(settings.chance * 100))](QPoint cell) {
                return ruleRandom(seed, cell, 100) < limit;
            });
        if (settings.noise)
            keepPatches(m_any, *settings.noise, m_tiler.m_seed, m_cells);
        if (m_source.skipsBlocks && !rule.neededInBlocks.isEmpty())
            m_any.keepIf([&](QPoint cell) { return hasNeededBlocks(rule, cell); });
    }

    bool hasNeededBlocks(const Rule& rule, QPoint cell)
    {
        const QRect pattern = QRect(cell, cell).marginsAdded(QMargins() + rule.radius);
        return m_source.terrain.base.bounds().contains(pattern) ||
               std::ranges::all_of(rule.neededInBlocks, [&](int subject) {
                   return isInBlock(subject, pattern.topLeft()) ||
                          isInBlock(subject, pattern.topRight()) ||
                          isInBlock(subject, pattern.bottomLeft()) ||
                          isInBlock(subject, pattern.bottomRight());
               });
    }

    /// A cell just above or left of the level counts as in the first block.
    bool isInBlock(int subject, QPoint cell)
    {
        const auto [known, isNew] =
            m_blocks.try_emplace({subject, cell.x() / blockSide, cell.y() / blockSide}, false);
        if (!isNew)
            return known->second;
        const QList<TerrainId>& wanted = m_tiler.m_subjects[subject].terrains;
        const QRect block(known->first[1] * blockSide, known->first[2] * blockSide, blockSide,
                          blockSide);
        bool isFound = false;
        forEachCell(block & m_source.terrain.base.bounds(), [&](QPoint at) {
            isFound = isFound || wanted.contains(m_source.terrain.at(at).top());
        });
        return known->second = isFound;
    }

    void appendMatches(QPoint start, quint64 bits, std::size_t variants,
                       std::vector<Match>& matches)
    {
        if (variants == 1) {
            for (; bits != 0; bits &= bits - 1)
                matches.push_back(
                    {quint16(start.x() + std::countr_zero(bits)), quint16(start.y())});
            return;
        }
        // With the variants of each cell as bits, no branch depends on which of them fits.
        std::array<quint64, maxVariants> words{};
        for (std::size_t index = 0; index < variants; ++index)
            words[index] = m_found[index].wordAt(start);
        for (; bits != 0; bits &= bits - 1) {
            const int bit = std::countr_zero(bits);
            unsigned fitting = 0;
            for (std::size_t index = 0; index < variants; ++index)
                fitting |= unsigned(words[index] >> bit & 1) << index;
            for (; fitting != 0; fitting &= fitting - 1)
                matches.push_back({quint16(start.x() + bit), quint16(start.y()),
                                   quint16(std::countr_zero(fitting))});
        }
    }

    static constexpr std::size_t maxVariants = 8;

    const RuleTiler& m_tiler;
    const Source& m_source;
    /// The results of isInBlock(), by the subject and the block's column and row.
    std::map<std::array<int, 3>, bool> m_blocks;
    QRect m_cells;
    /// The cells of the level that conditions can refer to.
    QRect m_window;
    TerrainPlanes m_terrains;
    std::vector<SubjectPlanes> m_subjects;
    BitPlane m_inside;
    /// The cells that no rule has closed yet.
    BitPlane m_open;
    /// The cells of the current rule, by its variant, and for all variants together.
    std::array<BitPlane, maxVariants> m_found;
    BitPlane m_any;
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
    // An IntGrid's first group has all its values.
    subject.isAnyValue = group && isFirstGroupOfItsTerrains(theme, *group);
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
    Rule& rule = m_rules.emplace_back(Rule{settings});
    for (const Test& test : tests) {
        rule.radius = std::max({rule.radius, std::abs(test.at.x()), std::abs(test.at.y())});
        if (test.passesOutside && !test.isNegated && !m_subjects[test.subject].isAnyValue &&
            !rule.neededInBlocks.contains(test.subject))
            rule.neededInBlocks.append(test.subject);
    }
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

void RuleTiler::visitTiles(const Rule& rule, const std::vector<Match>& matches,
                           const Visitor& visit) const
{
    struct Turned {
        qint64 seed = 0;
        quint32 flips = 0;
    };
    const PatternRule& settings = rule.settings;
    QVarLengthArray<Turned, 8> variants;
    for (const Variant& variant : rule.variants)
        variants.append({seedOf(rule, variant.flips), variant.flips});
    const std::span<const RuleStamp> stamps(settings.stamps.constData(), settings.stamps.size());
    const int count = int(stamps.size());
    const QPoint least = settings.offset + settings.minJitter;
    const QPoint range = settings.maxJitter - settings.minJitter;
    for (const Match match : matches) {
        const QPoint cell(match.x, match.y);
        const auto [seed, flips] = variants[match.variant];
        QPoint shift = least;
        if (range.x() > 0)
            shift.rx() += ruleRandom(seed, cell, range.x() + 1);
        if (range.y() > 0)
            shift.ry() += ruleRandom(seedOf(rule) + 1, cell, range.y() + 1);
        for (const RuleStamp::Tile& part :
             stamps[count == 1 ? 0 : ruleRandom(seed, cell, count)].tiles)
            visit(
                {cell, flipped(shift + part.offset, flips), part.tile.flippedBy(flips), &settings});
    }
}

void RuleTiler::forEachTile(const Source& source, const QRect& cells, const Visitor& visit) const
{
    const QRect inside =
        cells & (source.size.isValid() ? QRect({}, source.size) : source.terrain.base.bounds());
    if (inside.isEmpty() || m_rules.empty())
        return;
    // The matches of each band, by rule.
    std::vector<std::vector<std::vector<Match>>> bands;
    std::vector<Match> found;
    forEachBand(inside, [&](const QRect& band) {
        Matcher matcher(*this, source, band);
        bands.emplace_back();
        for (const Rule& rule : m_rules) {
            found.clear();
            matcher.match(rule, found);
            bands.back().push_back(found);
        }
    });
    for (std::size_t index = m_rules.size(); index-- > 0;) {
        for (const std::vector<std::vector<Match>>& band : bands)
            visitTiles(m_rules[index], band[index], visit);
    }
}

} // namespace mapwright
