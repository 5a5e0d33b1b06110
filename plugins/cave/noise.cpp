#include "noise.h"

#include "wide_vectors.h"

#include <algorithm>
#include <array>
#include <bit>

namespace mapwright::cave {

namespace {

/// `threshold` is from 1 to 65536.
[[gnu::always_inline]] inline void rollWords(const Random start, const quint64 threshold,
                                             const std::span<quint64> words)
{
    constexpr int rollsPerWord = 16;
    constexpr std::size_t batch = 8;
    constexpr quint64 topBits = 0x8000'8000'8000'8000;
    const quint64 rest = (0x10000 - threshold) * 0x0001'0001'0001'0001;
    // Each word of a batch has a generator of its own, so that compilers can vectorise the loops.
    for (std::size_t first = 0; first < words.size(); first += batch) {
        std::array<quint64, batch> states;
        for (std::size_t word = 0; word < batch; ++word)
            states[word] = std::bit_cast<quint64>(skipped(start, int(first + word) * rollsPerWord));
        std::array<quint64, batch> floors{};
        for (int quarter = 0; quarter < 4; ++quarter) {
            std::array<quint64, batch> carries{};
            for (int roll = 0; roll < 4; ++roll) {
                for (std::size_t word = 0; word < batch; ++word) {
                    Random random(states[word]);
                    const quint64 four = random.next();
                    states[word] = std::bit_cast<quint64>(random);
                    // A number reaches the threshold if adding the rest of 65536 carries out of its
                    // top bit.
                    const quint64 lowSum = (four & ~topBits) + (rest & ~topBits);
                    carries[word] = carries[word] >> 4 |
                                    (((four & rest) | ((four | rest) & lowSum)) & topBits) >> 3;
                }
            }
            for (std::size_t word = 0; word < batch; ++word) {
                const quint64 halved = carries[word] | carries[word] >> 30;
                floors[word] = floors[word] >> 16 | (halved | halved >> 15) << 48;
            }
        }
        for (std::size_t word = 0; word < std::min(batch, words.size() - first); ++word)
            words[first + word] = ~floors[word];
    }
}

} // namespace

Random skipped(Random random, int count)
{
    // The state only counts, by the same amount for each number.
    const auto before = std::bit_cast<quint64>(random);
    random.next();
    return Random(before + (std::bit_cast<quint64>(random) - before) * quint64(count));
}

void rollWalls(Random random, quint64 threshold, std::span<quint64> words)
{
    if (threshold == 0)
        std::ranges::fill(words, 0);
    else
        runWithWideVectors<rollWords>(random, threshold, words);
}

} // namespace mapwright::cave
