#include "patterns.h"

#include "wfc_generator.h"

#include <map>

namespace mapwright::wfc {

namespace {

constexpr char16_t noSymbol = 0xffff;

std::u16string mirrored(std::u16string block, int side)
{
    for (int row = 0; row < side; ++row)
        std::reverse(block.begin() + row * side, block.begin() + (row + 1) * side);
    return block;
}

std::u16string turned(const std::u16string& block, int side)
{
    std::u16string result;
    forEachCell(QRect(0, 0, side, side),
                [&](QPoint at) { result += block[(side - 1 - at.x()) * side + at.y()]; });
    return result;
}

} // namespace

Patterns::Patterns(const Legend& legend, const TextMap& example, LearningOptions learning)
    : m_side(learning.side)
{
    collectBlocks(readSymbols(legend, example), learning);
    if (m_blocks.empty()) {
        throw GenerationError(WfcGenerator::tr("The example holds no block of %1×%1 cells. Use a "
                                               "larger example or smaller patterns.")
                                  .arg(m_side));
    }
    m_wordCount = (count() + wordBits - 1) / wordBits;
    buildTable();
}

Raster<char16_t> Patterns::readSymbols(const Legend& legend, const TextMap& example)
{
    // Ignore entities with a role, such as starts and keys, because they must not be repeated.
    Raster<const MapObject*> entities(example.cells.bounds());
    for (const MapObject& entity : example.entities) {
        if (legend.roleOf(entity.type) == EntityType::Role::None)
            entities[entity.cell()] = &entity;
    }
    Raster<char16_t> symbols(example.cells.bounds(), noSymbol);
    forEachCell(symbols.bounds(), [&](QPoint at) {
        if (example.cells[at] == Cell::untouched())
            return;
        const Symbol symbol{example.cells[at], entities[at] ? entities[at]->type : QString()};
        const auto known = std::ranges::find(m_symbols, symbol);
        symbols[at] = char16_t(known - m_symbols.begin());
        if (known == m_symbols.end())
            m_symbols.push_back(symbol);
    });
    return symbols;
}

void Patterns::collectBlocks(const Raster<char16_t>& symbols, LearningOptions learning)
{
    const int overhang = learning.wraps ? 0 : m_side - 1;
    std::map<Block, int> weights;
    forEachCell(symbols.bounds().adjusted(0, 0, -overhang, -overhang), [&](QPoint corner) {
        Block block;
        forEachCell({corner, QSize(m_side, m_side)}, [&](QPoint at) {
            block += symbols[{at.x() % symbols.width(), at.y() % symbols.height()}];
        });
        if (block.find(noSymbol) != Block::npos)
            return;
        // Each rotation is followed by its mirror image.
        for (int variant = 0; variant < learning.symmetry; ++variant) {
            ++weights[variant % 2 == 0 ? block : mirrored(block, m_side)];
            if (variant % 2 == 1)
                block = turned(block, m_side);
        }
        if (std::ssize(weights) > maxCount) {
            throw GenerationError(
                WfcGenerator::tr("The example has more than %1 different patterns. Use a simpler "
                                 "example, smaller patterns or less symmetry.")
                    .arg(maxCount));
        }
    });
    for (const auto& [block, weight] : weights) {
        m_blocks.push_back(block);
        m_weights.push_back(weight);
    }
}

/// Returns the cells that the block shares with a block at the offset `step`.
Patterns::Block Patterns::overlapOf(const Block& block, QPoint step) const
{
    const QRect whole(0, 0, m_side, m_side);
    Block overlap;
    forEachCell(whole & whole.translated(step),
                [&](QPoint at) { overlap += block[at.y() * m_side + at.x()]; });
    return overlap;
}

void Patterns::buildTable()
{
    const auto patternsByOverlap = [this](QPoint step) {
        std::map<Block, PatternSet> sets;
        for (int pattern = 0; pattern < count(); ++pattern) {
            PatternSet& set =
                sets.try_emplace(overlapOf(m_blocks[pattern], step), m_wordCount).first->second;
            set[pattern / wordBits] |= Word(1) << pattern % wordBits;
        }
        return sets;
    };
    m_sides.resize(rowOf(count()) + m_wordCount);
    for (int side = 0; side < 4; ++side) {
        const auto add = [&](const PatternSet& set, std::size_t row) {
            for (int word = 0; word < m_wordCount; ++word)
                m_sides[row + word][side] |= set[word];
        };
        const std::map<Block, PatternSet> neighbours = patternsByOverlap(-sideSteps[side]);
        for (const auto& entry : patternsByOverlap(sideSteps[side])) {
            const auto found = neighbours.find(entry.first);
            if (found == neighbours.end())
                continue;
            add(found->second, rowOf(count()));
            forEachPattern(entry.second.data(), m_wordCount, [&](int pattern) {
                add(found->second, rowOf(pattern));
                add(entry.second, rowOf(pattern) + m_wordCount);
            });
        }
    }
}

PatternSet Patterns::neighboursOf(int pattern, int side) const
{
    PatternSet set(m_wordCount);
    for (int word = 0; word < m_wordCount; ++word)
        set[word] = fitting(pattern)[word][side];
    return set;
}

} // namespace mapwright::wfc
