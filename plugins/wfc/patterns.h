#pragma once

#include "core/formats/text_map.h"

#include <bit>

namespace mapwright::wfc {

/// The content of one cell of the example.
struct Symbol {
    Cell cell;
    /// The type of an entity without a role, or empty.
    QString entity;

    bool operator==(const Symbol&) const = default;
};

struct LearningOptions {
    int side = 3;
    /// How many of the eight rotations and mirror images of each pattern are used.
    int symmetry = 8;
    /// True if the example wraps around at its edges.
    bool wraps = false;
};

/// One word of a pattern set. The set has one bit for each pattern.
using Word = quint64;
using PatternSet = std::vector<Word>;
/// The same word of four sets, in the order of sideSteps.
struct alignas(32) SideWords : std::array<Word, 4> {};

/// Calls `visit(int)` for each pattern of a set.
template <typename Visit>
void forEachPattern(const Word* set, int wordCount, const Visit& visit)
{
    for (int word = 0; word < wordCount; ++word) {
        for (Word bits = set[word]; bits != 0; bits &= bits - 1)
            visit(word * std::numeric_limits<Word>::digits + std::countr_zero(bits));
    }
}

/// The square blocks that occur in an example, and which of them may overlap.
class Patterns {
public:
    static constexpr int maxCount = 4096;
    static constexpr int wordBits = 64;

    /// Throws GenerationError if the example has no pattern, or more than `maxCount`.
    Patterns(const Legend& legend, const TextMap& example, LearningOptions learning);

    int side() const { return m_side; }
    int count() const { return int(m_weights.size()); }
    int wordCount() const { return m_wordCount; }
    /// Returns how often the pattern occurs.
    int weight(int pattern) const { return m_weights[pattern]; }
    const Symbol& symbolAt(int pattern, QPoint offset) const
    {
        return m_symbols[m_blocks[pattern][offset.y() * m_side + offset.x()]];
    }

    /// Returns the patterns for which `accepts(pattern)` is true.
    template <typename Accepts>
    PatternSet where(const Accepts& accepts) const
    {
        PatternSet set(m_wordCount);
        for (int pattern = 0; pattern < count(); ++pattern)
            set[pattern / wordBits] |= Word(accepts(pattern)) << pattern % wordBits;
        return set;
    }

    /// Returns the patterns that may be one step from `pattern` towards that side of sideSteps.
    PatternSet neighboursOf(int pattern, int side) const;

    /// Returns wordCount() items with the neighboursOf() the pattern on all sides. As many follow
    /// with the patterns that have the same neighbours on each side.
    const SideWords* fitting(int pattern) const { return &m_sides[rowOf(pattern)]; }
    /// Returns wordCount() items with the neighbours of any pattern.
    const SideWords* fittingAny() const { return fitting(count()); }

private:
    /// Indices of symbols, row by row.
    using Block = std::u16string;

    Raster<char16_t> readSymbols(const Legend& legend, const TextMap& example);
    void collectBlocks(const Raster<char16_t>& symbols, LearningOptions learning);
    Block overlapOf(const Block& block, QPoint step) const;
    void buildTable();
    std::size_t rowOf(int pattern) const { return 2 * std::size_t(m_wordCount) * pattern; }

    int m_side;
    std::vector<Symbol> m_symbols;
    std::vector<Block> m_blocks;
    std::vector<int> m_weights;
    int m_wordCount = 0;
    /// For each pattern all that fitting() returns, and then fittingAny().
    std::vector<SideWords> m_sides;
};

} // namespace mapwright::wfc
