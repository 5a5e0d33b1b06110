#pragma once

#include "patterns.h"

namespace mapwright::wfc {

/// Finds the patterns that the neighbours of a place may keep after the place has lost some.
///
/// `Words` is the number of words in a set, which lets the loops keep their sums in registers, or 0
/// for any number. Most of a run is spent here, and a branch that cannot be predicted costs as much
/// as a whole pattern does, so there are few.
template <int Words>
class NeighbourFinder {
public:
    static constexpr int maxWords = Words == 0 ? Patterns::maxCount / Patterns::wordBits : Words;
    using Sets = std::array<SideWords, maxWords>;

    explicit NeighbourFinder(const Patterns& patterns) : m_patterns(patterns) {}

    int words() const { return Words == 0 ? m_patterns.wordCount() : Words; }

    [[gnu::always_inline]] int countOf(const Word* set) const
    {
        int count = 0;
        for (int word = 0; word < words(); ++word)
            count += std::popcount(set[word]);
        return count;
    }

    /// Finds the neighbours of the patterns of `set`. The time grows with their number.
    [[gnu::always_inline]] void findFromKept(const Word* set, int count, Sets& allowed) const
    {
        Bits kept;
        for (int word = 0; word < words(); ++word) {
            kept.put(word, set[word]);
            allowed[word] = {};
        }
        for (; count > 0; --count) {
            const SideWords* fitting = m_patterns.fitting(kept.takeFirst());
            for (int word = 0; word < words(); ++word) {
                for (int side = 0; side < 4; ++side)
                    allowed[word][side] |= fitting[word][side];
            }
        }
    }

    /// Finds the same, but may leave in patterns that were no neighbours of `before` either. The
    /// time grows with the number of patterns that were lost since then.
    [[gnu::always_inline]] void findFromLost(const Word* set, const Word* before, int lostCount,
                                             Sets& allowed) const
    {
        Bits lost;
        for (int word = 0; word < words(); ++word) {
            lost.put(word, before[word] & ~set[word]);
            allowed[word] = m_patterns.fittingAny()[word];
        }
        for (; lostCount > 0; --lostCount) {
            const SideWords* fitting = m_patterns.fitting(lost.takeFirst());
            const SideWords* alike = fitting + words();
            SideWords others{};
            for (int word = 0; word < words(); ++word) {
                for (int side = 0; side < 4; ++side)
                    others[side] |= alike[word][side] & set[word];
            }
            // All bits are set if no pattern is left that has the same neighbours.
            SideWords wasLast;
            for (int side = 0; side < 4; ++side)
                wasLast[side] = ((others[side] | (0 - others[side])) >> 63) - 1;
            for (int word = 0; word < words(); ++word) {
                for (int side = 0; side < 4; ++side)
                    allowed[word][side] &= ~(fitting[word][side] & wasLast[side]);
            }
        }
    }

private:
    /// A set that hands out its patterns without a branch for each word.
    class Bits {
    public:
        void put(int word, Word bits)
        {
            m_words[word] = bits;
            m_usedWords |= Word(bits != 0) << word;
        }

        int takeFirst()
        {
            const int word = std::countr_zero(m_usedWords);
            const Word bits = m_words[word];
            m_words[word] = bits & (bits - 1);
            m_usedWords ^= Word(m_words[word] == 0) << word;
            return word * Patterns::wordBits + std::countr_zero(bits);
        }

    private:
        std::array<Word, maxWords> m_words;
        Word m_usedWords = 0;
    };

    const Patterns& m_patterns;
};

} // namespace mapwright::wfc
