#pragma once

#include "core/generate/body.h"
#include "core/generate/generator.h"

namespace mapwright::common {

inline constexpr int unreached = -1;

/// Steps to the eight neighbours, clockwise from north, so the sides have the even indices.
inline constexpr std::array<QPoint, 8> ringSteps{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// 1 where the generation's cells can be walked on.
Raster<quint8> walkableMask(Generation& generation);

inline Body bodyOf(const Generation& generation)
{
    return {generation.movement().width};
}

/// The cells of the generation that an object covers.
QRect cellsOf(const Generation& generation, const MapObject& object);

/// The cell of the first entity with that role.
std::optional<QPoint> cellWithRole(const Generation& generation, EntityType::Role role);

/// Spreads from the cells of `front`, breadth first. `enter(from, to)` is asked about each
/// neighbour inside `bounds`, and must accept a cell only once.
template <typename Enter, std::size_t StepCount = 4>
void spread(const QRect& bounds, std::vector<QPoint> front, const Enter& enter,
            const std::array<QPoint, StepCount>& steps = sideSteps)
{
    for (std::vector<QPoint> next; !front.empty(); front.swap(next), next.clear()) {
        for (const QPoint from : front) {
            for (const QPoint step : steps) {
                const QPoint to = from + step;
                if (to.x() >= bounds.left() && to.x() <= bounds.right() && to.y() >= bounds.top() &&
                    to.y() <= bounds.bottom() && enter(from, to))
                    next.push_back(to);
            }
        }
    }
}

/// The fewest steps over `open` cells from the nearest source, or `unreached`. Of the movement
/// rules, only those on diagonal steps count.
Raster<int> distancesFrom(const std::vector<QPoint>& sources, const Raster<quint8>& open,
                          const Movement& movement = {});

} // namespace mapwright::common
