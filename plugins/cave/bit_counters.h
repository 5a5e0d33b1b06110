#pragma once

#include <QtGlobal>

#include <array>

namespace mapwright::cave {

/// 64 bit-sliced counters: bit `i` of `digits[d]` is binary digit `d` of counter `i`. One operation
/// on a word processes all counters.
template <std::size_t Digits>
struct BitCounters {
    std::array<quint64, Digits> digits{};

    constexpr quint64 digit(std::size_t index) const { return index < Digits ? digits[index] : 0; }

    /// Returns a mask of the counters that are at least `minimum`, which must fit in `Digits` bits.
    constexpr quint64 atLeast(unsigned minimum) const
    {
        quint64 result = ~quint64{0};
        for (std::size_t index = 0; index < Digits; ++index) {
            const quint64 isZeroInMinimum = quint64{(minimum >> index) & 1} - 1;
            result = (digits[index] & result) | (isZeroInMinimum & (digits[index] | result));
        }
        return result;
    }
};

/// Adds the counters, plus 1 where `carry` has a bit set. The sums must fit in `Digits` bits.
template <std::size_t Digits, std::size_t First, std::size_t Second>
constexpr BitCounters<Digits> sum(const BitCounters<First>& first,
                                  const BitCounters<Second>& second, quint64 carry = 0)
{
    BitCounters<Digits> result;
    for (std::size_t index = 0; index < Digits; ++index) {
        const quint64 odd = first.digit(index) ^ second.digit(index);
        result.digits[index] = odd ^ carry;
        carry = (first.digit(index) & second.digit(index)) | (odd & carry);
    }
    return result;
}

} // namespace mapwright::cave
