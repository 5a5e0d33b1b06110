#pragma once

#include <QPoint>

#include <array>
#include <span>

namespace mapwright {

/// Steps to the four neighbours: north, east, south, west.
inline constexpr std::array<QPoint, 4> sideSteps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
/// The four straight steps as in sideSteps, then the diagonal ones.
inline constexpr std::array<QPoint, 8> compassSteps{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
/// The eight steps clockwise from north, so the straight ones have the even indexes.
inline constexpr std::array<QPoint, 8> ringSteps{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// Which cells count as neighbours.
enum class Connectivity {
    /// Left and right only.
    Row,
    Four,
    Eight,
};

/// Returns the steps to a cell's neighbours. With Four and Eight, they are the first compassSteps.
inline std::span<const QPoint> neighbourSteps(Connectivity connectivity)
{
    static constexpr std::array<QPoint, 2> rowSteps{{{1, 0}, {-1, 0}}};
    if (connectivity == Connectivity::Row)
        return rowSteps;
    return std::span(compassSteps).first(connectivity == Connectivity::Eight ? 8 : 4);
}

} // namespace mapwright
