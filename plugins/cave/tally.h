#pragma once

#include <QtGlobal>

#include <array>

namespace mapwright::cave {

/// Sixty-four small numbers side by side: bit `i` of `digits[d]` is binary digit `d` of number `i`.
/// One operation on a word works on them all.
template <std::size_t Digits>
struct Tally {
    std::array<quint64, Digits> digits{};

    constexpr quint64 digit(std::size_t index) const { return index < Digits ? digits[index] : 0; }

    /// The bits of the numbers that are `least` or more. That must fit the digits.
    constexpr quint64 atLeast(unsigned least) const
    {
        quint64 result = ~quint64{0};
        for (std::size_t index = 0; index < Digits; ++index) {
            const quint64 isZeroInLeast = quint64{(least >> index) & 1} - 1;
            result = (digits[index] & result) | (isZeroInLeast & (digits[index] | result));
        }
        return result;
    }
};

/// Adds the numbers, and one more where `carry` has a bit. The sums must fit `Digits`.
template <std::size_t Digits, std::size_t First, std::size_t Second>
constexpr Tally<Digits> sum(const Tally<First>& first, const Tally<Second>& second,
                            quint64 carry = 0)
{
    Tally<Digits> result;
    for (std::size_t index = 0; index < Digits; ++index) {
        const quint64 odd = first.digit(index) ^ second.digit(index);
        result.digits[index] = odd ^ carry;
        carry = (first.digit(index) & second.digit(index)) | (odd & carry);
    }
    return result;
}

} // namespace mapwright::cave
