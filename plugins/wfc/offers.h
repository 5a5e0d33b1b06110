#pragma once

#include <QtGlobal>

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

namespace mapwright::wfc {

/// A priority queue of undecided places: the fewest patterns first, and then by a random number.
///
/// A place is offered again whenever its count of patterns changes, so nearly all offers are out of
/// date before their turn comes. The offers of each count are therefore sorted only when needed.
class Offers {
public:
    explicit Offers(int patternCount) : m_buckets(patternCount + 1), m_lowest(patternCount + 1) {}

    void add(int index, int count, quint64 roll)
    {
        m_buckets[count].keys.push_back((roll & fieldMask) << fieldBits | quint64(index));
        m_lowest = std::min(m_lowest, count);
    }

    /// Returns the index of the first offer that is up to date, and drops the offers before it.
    /// `counts` has each place's present count.
    std::optional<int> first(const std::vector<int>& counts)
    {
        const auto isCurrent = [&](quint64 key) { return counts[key & fieldMask] == m_lowest; };
        for (; m_lowest < std::ssize(m_buckets); ++m_lowest) {
            auto& [keys, heapSize] = m_buckets[m_lowest];
            if (std::none_of(keys.begin(), keys.end(), isCurrent)) {
                keys.clear();
                heapSize = 0;
                continue;
            }
            while (heapSize < std::ssize(keys))
                std::push_heap(keys.begin(), keys.begin() + ++heapSize, std::greater());
            for (; !isCurrent(keys.front()); --heapSize) {
                std::pop_heap(keys.begin(), keys.end(), std::greater());
                keys.pop_back();
            }
            return int(keys.front() & fieldMask);
        }
        return std::nullopt;
    }

private:
    static constexpr int fieldBits = 24;
    static constexpr quint64 fieldMask = (quint64(1) << fieldBits) - 1;

    struct Bucket {
        /// The random number and the index of each offer.
        std::vector<quint64> keys;
        /// This many keys at the start form a heap.
        std::ptrdiff_t heapSize = 0;
    };

    /// By count.
    std::vector<Bucket> m_buckets;
    /// The buckets below this one are empty.
    int m_lowest;
};

} // namespace mapwright::wfc
