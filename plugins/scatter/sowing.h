#pragma once

#include "plugins/scatter/ground.h"

namespace mapwright::scatter {

/// One run of the generator: finds the cells that suit, and places things on some of them.
class Sowing {
public:
    explicit Sowing(Generation& generation);

    void run();

private:
    void reserveAroundEntities();
    std::vector<QPoint> findCandidates();
    bool suitsPlace(QPoint cell, const QString& place) const;
    bool isAtDistance(QPoint cell) const;
    /// By terrain, holds, neighbours and distance; not by place or spacing.
    bool mayTake(QPoint cell) const;
    bool blocksAWay(QPoint cell) const { return m_isSolid && !m_ground.canBeSkirted(cell); }

    void put(QPoint cell);
    void growPatch(QPoint seed);
    void keepOthersAway(QPoint cell);

    Generation& m_generation;
    Raster<Cell>& m_cells;
    Ground m_ground;
    /// A terrain is placed if there is one, and the entity if not.
    TerrainId m_terrain;
    const EntityType* m_entity;
    TerrainId m_on;
    bool m_isSolid;
    int m_spacing;
    int m_nearest;
    int m_farthest;
    /// From the start; empty if there is none.
    Raster<int> m_distances;
    /// On and beside entities.
    Raster<quint8> m_isReserved;
    /// Within the spacing of something of the same kind.
    Raster<quint8> m_isCrowded;
};

} // namespace mapwright::scatter
