#include "core/script/portable_math.h"

#include <cmath>
#include <limits>
#include <numbers>

namespace mapwright::portable {

namespace {

constexpr double halfPi = std::numbers::pi / 2;
constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

/// Returns `x` - `count` × (`unit` + `unitError`). The unit is split so that its products are
/// exact.
double remainderAfter(double x, double count, double unit, double unitError)
{
    const double high = float(unit);
    return x - count * high - count * (unit - high) - count * unitError;
}

/// Returns the sine of `x` plus a number of quarter turns.
double turnedSine(double x, int quarters)
{
    if (!std::isfinite(x))
        return notANumber;
    if (std::abs(x) > 1e7)
        x = std::fmod(x, 4 * halfPi);
    const double turns = std::floor(x / halfPi + 0.5);
    const double rest = remainderAfter(x, turns, halfPi, 6.123233995736766e-17);
    const int quarter = (int(turns) + quarters) & 3;
    const bool isSine = quarter % 2 == 0;
    double sum = 1;
    for (int power = isSine ? 19 : 18; power > 1; power -= 2)
        sum = 1 - sum * rest * rest / (power * (power - 1));
    return (isSine ? rest * sum : sum) * (quarter < 2 ? 1 : -1);
}

/// Returns x + x³·sign/3 + x⁵/5 + x⁷·sign/7 and so on, for `x` up to 0.2.
double oddSeries(double x, double sign)
{
    double sum = 0;
    for (int power = 25; power >= 1; power -= 2)
        sum = 1.0 / power + sign * x * x * sum;
    return x * sum;
}

/// `slope` is from 0 to 1.
double angleOf(double slope)
{
    if (slope == 1)
        return halfPi / 2;
    for (int halving = 0; halving < 2; ++halving)
        slope /= 1 + std::sqrt(1 + slope * slope);
    return 4 * oddSeries(slope, -1);
}

double wholePower(double base, int exponent)
{
    double result = 1;
    for (int rest = std::abs(exponent); rest > 0; rest /= 2) {
        result *= rest % 2 == 1 ? base : 1;
        base *= base;
    }
    return exponent < 0 ? 1 / result : result;
}

} // namespace

double sin(double x)
{
    return turnedSine(x, 0);
}

double cos(double x)
{
    return turnedSine(x, 1);
}

double atan2(double y, double x)
{
    if (std::isnan(x) || std::isnan(y))
        return notANumber;
    const double rise = std::abs(y);
    const double run = std::abs(x);
    double angle = 0;
    if (rise > run)
        angle = halfPi - angleOf(run / rise);
    else if (rise != 0)
        angle = angleOf(rise == run ? 1 : rise / run);
    return std::copysign(std::signbit(x) ? 2 * halfPi - angle : angle, y);
}

double exp(double x)
{
    if (std::isnan(x))
        return notANumber;
    // Smaller results would be subnormal, which libraries round differently.
    if (x < -708 || x > 710)
        return x < 0 ? 0 : infinity;
    const double doublings = std::floor(x / std::numbers::ln2 + 0.5);
    const double rest = remainderAfter(x, doublings, std::numbers::ln2, 2.3190468138462996e-17);
    double sum = 1;
    for (int power = 16; power >= 1; --power)
        sum = 1 + sum * rest / power;
    return std::ldexp(sum, int(doublings));
}

double log(double x)
{
    if (std::isnan(x) || x < 0)
        return notANumber;
    if (x == 0 || x == infinity)
        return x == 0 ? -infinity : infinity;
    int exponent = 0;
    double mantissa = std::frexp(x, &exponent);
    if (mantissa < std::numbers::sqrt2 / 2) {
        mantissa *= 2;
        --exponent;
    }
    return exponent * std::numbers::ln2 + 2 * oddSeries((mantissa - 1) / (mantissa + 1), 1);
}

double pow(double base, double exponent)
{
    const bool isWhole = exponent == std::floor(exponent);
    if (base == 1 || (isWhole && std::abs(exponent) <= 1100))
        return base == 1 ? 1 : wholePower(base, int(exponent));
    if (exponent == 0.5)
        return std::sqrt(base);
    if (base < 0 && isWhole)
        return std::abs(std::fmod(exponent, 2)) == 1 ? -pow(-base, exponent) : pow(-base, exponent);
    const double result = exp(exponent * log(base));
    const double nearest = std::floor(result + 0.5);
    return std::abs(result - nearest) < 4e-15 * result ? nearest : result;
}

} // namespace mapwright::portable
