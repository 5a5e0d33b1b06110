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

    /// Writes four sets to `neighbours`, in the order of sideSteps. Each contains the patterns that
    /// may be one step in that direction from any pattern of `set`.
    ///
    /// `Words` is wordCount(), which lets the loops keep their sums in registers, or else 0.
    template <int Words = 0>
    void findNeighbours(const Word* set, Word* neighbours) const
    {
        const int words = Words == 0 ? m_wordCount : Words;
        const std::size_t width = 4 * std::size_t(words);
        const int chunkBits = Words == 0 ? m_chunkBits : 8;
        const Word chunkMask = (Word(1) << chunkBits) - 1;
        std::array<Word, 4 * std::size_t{Words}> local;
        Word* const sums = Words == 0 ? neighbours : local.data();
        std::fill_n(sums, width, 0);
        for (int word = 0; word < words; ++word) {
            for (Word bits = set[word]; bits != 0;) {
                const int shift = std::countr_zero(bits) & -chunkBits;
                const Word chunk = (word * wordBits + shift) / chunkBits;
                const Word* row =
                    &m_table[(chunk << chunkBits | (bits >> shift & chunkMask)) * width];
                for (std::size_t index = 0; index < width; ++index)
                    sums[index] |= row[index];
                bits &= ~(chunkMask << shift);
            }
        }
        std::ranges::copy(local, neighbours);
    }

    /// Works like findNeighbours() for a set that has just lost the patterns of `lost`. The results
    /// also contain the patterns that were no neighbours before that loss. It is faster if few
    /// were lost.
    template <int Words>
    void findNeighboursLeft(const Word* set, const Word* lost, Word* neighbours) const
    {
        const int words = Words == 0 ? m_wordCount : Words;
        const std::size_t width = 4 * std::size_t(words);
        std::array<Word, 4 * std::size_t{Words}> local;
        Word* const left = Words == 0 ? neighbours : local.data();
        std::fill_n(left, width, ~Word(0));
        forEachPattern(lost, words, [&](int pattern) {
            const Word* alike = &m_overlaps[2 * width * pattern];
            const Word* fitting = alike + width;
            for (int first = 0; first < 4 * words; first += words) {
                Word others = 0;
                for (int word = 0; word < words; ++word)
                    others |= alike[first + word] & set[word];
                const Word isLast = Word(0) - Word(others == 0);
                for (int word = 0; word < words; ++word)
                    left[first + word] &= ~(fitting[first + word] & isLast);
            }
        });
        std::ranges::copy(local, neighbours);
    }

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
    /// For each chunk and chunk value, the result of findNeighbours() for only those patterns.
    std::vector<Word> m_table;
    /// Eight sets for each pattern: for each side the patterns with the same overlap there, and
    /// then for each side the patterns that fit that overlap.
    std::vector<Word> m_overlaps;
};

} // namespace mapwright::wfc
