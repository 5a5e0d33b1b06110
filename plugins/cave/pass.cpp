#include "pass.h"

#include "bit_counters.h"
#include "wide_vectors.h"

#include <algorithm>

namespace mapwright::cave {

namespace {

/// The wall counts of the columns around a stretch, with one more word on each side. Each row holds
/// one binary digit.
template <std::size_t Digits>
using ColumnCounts = std::array<std::array<quint64, Stretch::maxWords + 2>, Digits>;

/// Returns the counts for the cells of a word, each taken from the column `Step` to its right.
template <int Step, std::size_t Digits>
BitCounters<Digits> columnsAt(const ColumnCounts<Digits>& rows, int word)
{
    BitCounters<Digits> counters;
    for (std::size_t digit = 0; digit < Digits; ++digit) {
        const quint64* at = rows[digit].data() + word + 1;
        if constexpr (Step > 0)
            counters.digits[digit] = at[0] >> Step | at[1] << (64 - Step);
        else if constexpr (Step < 0)
            counters.digits[digit] = at[0] << -Step | at[-1] >> (64 + Step);
        else
            counters.digits[digit] = at[0];
    }
    return counters;
}

/// The loops write only to local arrays, so that compilers can vectorise them.
[[gnu::always_inline]] inline void applyAnyRule(const Rule rule, const Stretch stretch)
{
    const auto [here, target, words, stride] = stretch;
    ColumnCounts<2> threes;
    for (int word = -1; word <= words; ++word) {
        const auto column = sum<2>(BitCounters<1>{here[word - stride]},
                                   BitCounters<1>{here[word + stride]}, here[word]);
        threes[0][word + 1] = column.digits[0];
        threes[1][word + 1] = column.digits[1];
    }
    // A block counts its middle cell too, which adds one for a wall and nothing for floor.
    const unsigned keepNear = rule.keepNear + 1;
    const unsigned growNear = rule.growNear;
    std::array<quint64, Stretch::maxWords> next;
    for (int word = 0; word < words; ++word) {
        const auto block = sum<4>(sum<3>(columnsAt<-1>(threes, word), columnsAt<1>(threes, word)),
                                  columnsAt<0>(threes, word));
        next[word] =
            (here[word] & block.atLeast(keepNear)) | (~here[word] & block.atLeast(growNear));
    }
    if (rule.growFar) {
        ColumnCounts<3> fives;
        for (int word = -1; word <= words; ++word) {
            const auto column =
                sum<3>(columnsAt<0>(threes, word), BitCounters<1>{here[word - 2 * stride]},
                       here[word + 2 * stride]);
            fives[0][word + 1] = column.digits[0];
            fives[1][word + 1] = column.digits[1];
            fives[2][word + 1] = column.digits[2];
        }
        const unsigned crowded = *rule.growFar + 1;
        for (int word = 0; word < words; ++word) {
            const auto left = sum<4>(columnsAt<-2>(fives, word), columnsAt<-1>(fives, word));
            const auto right = sum<4>(columnsAt<1>(fives, word), columnsAt<2>(fives, word));
            const auto block = sum<5>(sum<4>(left, columnsAt<0>(fives, word)), right);
            next[word] |= ~here[word] & ~block.atLeast(crowded);
        }
    }
    std::copy_n(next.data(), words, target);
}

/// A comparison with a constant takes a quarter of the operations, so the usual rules get code of
/// their own.
[[gnu::always_inline]] inline void applyKnownRule(const Rule& rule, const Stretch& stretch)
{
    if (rule == standardOpening)
        applyAnyRule(standardOpening, stretch);
    else if (rule == standardSmoothing)
        applyAnyRule(standardSmoothing, stretch);
    else
        applyAnyRule(rule, stretch);
}

} // namespace

void applyRule(const Rule& rule, const Stretch& stretch)
{
    runWithWideVectors<applyKnownRule>(rule, stretch);
}

} // namespace mapwright::cave
