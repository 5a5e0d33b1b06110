#include "core/grid/steps.h"
#include "scatter_run.h"

// The parts of a ScatterRun that only side view has.

namespace mapwright::scatter {

SideKind ScatterRun::sideKind() const
{
    const Terrain* terrain = m_side ? m_generation.legend().terrain(m_terrain) : nullptr;
    return terrain ? terrain->sideKind() : SideKind::Air;
}

bool ScatterRun::isSupported(QPoint cell) const
{
    if (!m_side || m_isOnWalls || sideKind() == SideKind::Platform ||
        sideKind() == SideKind::Ladder)
        return true;
    // Only entities stand on platforms, because the rest would block a climb or hang in the air.
    const bool needsSolid = m_isProp || !m_entity;
    const QRect cells = cellsAt(cell);
    bool isSupported = true;
    forEachCell(QRect(cells.bottomLeft(), cells.bottomRight()), [&](QPoint foot) {
        isSupported = isSupported && m_side->isGround(foot) &&
                      (!needsSolid || m_side->cells()[foot + QPoint(0, 1)] == SideKind::Solid) &&
                      !m_ground.hasObstacle(foot + QPoint(0, 1));
    });
    return isSupported;
}

QList<QPoint> ScatterRun::poolAt(QPoint seed) const
{
    const auto isSolid = [this](QPoint at) {
        return m_side->cells().valueOr(at, SideKind::Air) == SideKind::Solid;
    };
    const auto mayFlood = [this](QPoint at) {
        return m_cells.contains(at) && m_side->cells()[at] == SideKind::Air &&
               m_generation.fixed()[at] == 0 && m_isReserved[at] == 0 && m_cells[at].feature == 0 &&
               m_cells[at].top() != m_terrain;
    };
    const qsizetype size = m_generation.integer("patch");
    QList<QPoint> pool;
    for (int surface = seed.y(); surface >= 0; --surface) {
        QList<QPoint> cells{seed};
        QSet<QPoint> seen{seed};
        for (qsizetype next = 0; next < cells.size(); ++next) {
            if (cells.size() > size || !mayFlood(cells[next]))
                return pool;
            for (const QPoint step : sideSteps) {
                if (const QPoint at = cells[next] + step;
                    at.y() >= surface && !isSolid(at) && !seen.contains(at))
                    cells.append(*seen.insert(at));
            }
        }
        pool = cells;
    }
    return pool;
}

} // namespace mapwright::scatter
