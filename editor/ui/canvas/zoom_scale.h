#pragma once

#include <algorithm>
#include <array>

/// The zoom levels at which pixel art is scaled evenly.
namespace mapwright::zoom_scale {

inline constexpr std::array stops{
    1 / 512.0, 1 / 256.0, 1 / 128.0, 1 / 64.0, 1 / 32.0, 1 / 16.0, 0.125, 0.25, 0.375, 0.5,
    0.75,      1.0,       1.5,       2.0,      3.0,      4.0,      6.0,   8.0,  12.0,  16.0};

/// Returns the zoom that is `steps` stops above `zoom`, or below it if `steps` is negative.
inline double stepped(double zoom, int steps)
{
    const auto first = steps > 0 ? std::ranges::upper_bound(stops, zoom) - stops.begin() - 1
                                 : std::ranges::lower_bound(stops, zoom) - stops.begin();
    return stops[std::clamp<std::ptrdiff_t>(first + steps, 0, std::ssize(stops) - 1)];
}

/// Returns the maximum zoom up to `limit` at which enlarged pixels are scaled evenly.
inline double atMost(double limit)
{
    const double stop = *(std::ranges::upper_bound(stops, std::max(limit, stops.front())) - 1);
    // Reduced pixels are blended anyway, so below 1 use a stop only if it is close to the limit.
    return limit < 1 && limit > 1.1 * stop ? limit : stop;
}

} // namespace mapwright::zoom_scale
