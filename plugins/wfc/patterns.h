#pragma once

#include "core/formats/text_map.h"

namespace mapwright::wfc {

/// What one cell of the example holds.
struct Symbol {
    Cell cell;
    /// The type of an entity without a role, or empty.
    QString entity;

    bool operator==(const Symbol&) const = default;
};

struct LearningOptions {
    int side = 3;
    /// How many of the eight turns and mirror images of each pattern count.
    int symmetry = 8;
    /// Whether the example's opposite edges meet.
    bool wraps = false;
};

/// A set of patterns is an array of these, with a bit for each.
using Word = quint64;
using PatternSet = std::vector<Word>;

/// The square blocks that occur in an example, and which of them may overlap.
class Patterns {
public:
    static constexpr int most = 4096;
    static constexpr int wordBits = 64;

    /// Throws GenerationError if the example has no pattern, or more than `most`.
    Patterns(const Legend& legend, const TextMap& example, LearningOptions learning);

    int side() const { return m_side; }
    int count() const { return int(m_weights.size()); }
    int wordCount() const { return m_wordCount; }
    /// How often the pattern occurs.
    int weight(int pattern) const { return m_weights[pattern]; }
    const Symbol& symbolAt(int pattern, QPoint offset) const
    {
        return m_symbols[m_blocks[pattern][offset.y() * m_side + offset.x()]];
    }

    /// The patterns for which `accepts(pattern)` holds.
    template <typename Accepts>
    PatternSet where(const Accepts& accepts) const
    {
        PatternSet set(m_wordCount);
        for (int pattern = 0; pattern < count(); ++pattern)
            set[pattern / wordBits] |= Word(accepts(pattern)) << pattern % wordBits;
        return set;
    }

    /// Writes four sets, in the order of sideSteps: the patterns that may lie one step that way
    /// from any pattern of `set`.
    void findNeighbours(const Word* set, Word* neighbours) const;

private:
    /// Indices of symbols, row by row.
    using Block = std::u16string;

    Raster<char16_t> readSymbols(const Legend& legend, const TextMap& example);
    void collectBlocks(const Raster<char16_t>& symbols, LearningOptions learning);
    Block overlapOf(const Block& block, QPoint step) const;
    void buildTable();

    int m_side;
    std::vector<Symbol> m_symbols;
    std::vector<Block> m_blocks;
    std::vector<int> m_weights;
    int m_wordCount = 0;
    /// A set is looked up in chunks of this many bits, so one row serves several patterns.
    int m_chunkBits = 8;
    /// For each chunk and each value of it, what findNeighbours() gives for these patterns alone.
    std::vector<Word> m_table;
};

} // namespace mapwright::wfc
