#include "core/autotile/patch_finder.h"

#include <cmath>

namespace mapwright {

namespace {

double blendWeightOf(double part)
{
    return part * part * part * (part * (part * 6 - 15) + 10);
}

} // namespace

PatchFinder::PatchFinder(const RuleNoise& noise, int seed, int left, int right)
    : m_noise(noise), m_seed(seed), m_left(left), m_octaves(noise.octaves)
{
    for (int number = 0; number < noise.octaves; ++number) {
        Octave& octave = m_octaves[number];
        const auto placeOf = [&](int x) { return x * noise.scale * (1 << number); };
        octave.columns.reserve(right - left + 1);
        for (int x = left; x <= right; ++x) {
            const auto square = qint64(placeOf(x));
            const double across = placeOf(x) - double(square);
            octave.columns.push_back({across, blendWeightOf(across), int(square % noisePeriod)});
        }
        octave.squareCount =
            int(std::min<qint64>(qint64(placeOf(right)) - qint64(placeOf(left)) + 1, noisePeriod));
    }
}

void PatchFinder::moveToRow(int y)
{
    m_row = y;
    for (int number = 0; number < m_noise.octaves; ++number) {
        Octave& octave = m_octaves[number];
        const double frequency = 1 << number;
        const double place = y * m_noise.scale * frequency;
        const auto top = qint64(place);
        const double down = place - double(top);
        const double lowerShare = blendWeightOf(down) / frequency;
        const double upperShare = 1 / frequency - lowerShare;
        // Returns the slope along the row and the value, where the row crosses a lattice column.
        const auto crossing = [&](int column) {
            const qint64 seed = qint64{m_seed} + m_noise.seed + number;
            const QPointF upper = noiseGradient(seed, column, top);
            const QPointF lower = noiseGradient(seed, column, top + 1);
            return std::pair(upper.x() * upperShare + lower.x() * lowerShare,
                             upper.y() * down * upperShare + lower.y() * (down - 1) * lowerShare);
        };
        const int first = octave.columns.front().square;
        auto [slope, value] = crossing(first);
        for (int column = first; column < first + octave.squareCount; ++column) {
            const auto [nextSlope, nextValue] = crossing(column + 1);
            octave.squares[column % noisePeriod] = {value, slope, nextValue - nextSlope - value,
                                                    nextSlope - slope};
            slope = nextSlope;
            value = nextValue;
        }
    }
}

} // namespace mapwright
