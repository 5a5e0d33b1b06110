#pragma once

#include "core/base/cancel.h"
#include "core/movement/nav_grid.h"

namespace mapwright {

/// A stretch of a side-view level that the character's moves do not cross.
struct Obstacle {
    /// The foothold before it.
    QPoint from;
    /// The foothold after it, or a place in the air.
    QPoint to;
    bool passesDeadlyCells = false;
};

/// Finds what keeps the player from a place. It takes the way there that needs the least flying, as
/// a designer who looks at the level would, and returns the first stretch in the air.
class ObstacleSearch {
public:
    /// Searches within the cells of `area`. The grid and the token must outlive this object.
    ObstacleSearch(const NavGrid& grid, const QRect& area, const StopToken& stop);

    /// Visits the positions outward from the footholds `sources`, until `visit` returns false.
    void run(const std::vector<QPoint>& sources, const std::function<bool(QPoint)>& visit);
    /// Returns the first obstacle on the way to a position that the last run has visited.
    Obstacle obstacleBefore(QPoint position) const;

private:
    void forget();

    const NavGrid& m_grid;
    QRect m_area;
    const StopToken& m_stop;
    /// How each position was reached: 0 for not yet, an index into sideSteps plus 1, or one of the
    /// constants of the source file.
    Raster<quint8> m_arrivals;
    QHash<QPoint, QPoint> m_takeOffs;
    std::vector<QPoint> m_visited;
};

/// Returns a sentence that compares the obstacle with the character's jump.
QString describeObstacle(const NavGrid& grid, const Obstacle& obstacle);

} // namespace mapwright
