#pragma once

#include "ground.h"

namespace mapwright::scatter {

/// One run of the generator: finds the cells that suit, and places things on some of them.
class ScatterRun {
public:
    explicit ScatterRun(Generation& generation);

    void run();

private:
    void reserveAroundEntities();
    void measureDistances(QPoint start);
    /// How many of the entity are kept in the step's area, and so count as placed.
    qint64 keptCount() const;
    std::vector<QPoint> findCandidates(const QString& place);
    /// Places things on `candidates`, in random order, until there are `wanted`.
    void placeAmong(std::vector<QPoint> candidates, qint64 wanted);
    /// Drops the conditions on place and terrain one by one until there are `minimum`.
    void placeElsewhere(qint64 minimum);
    QString name() const;
    void addFrame();
    void reserve(const QRect& cells);
    bool suitsPlace(QPoint cell, const QString& place) const;
    bool isAtDistance(QPoint cell) const;
    /// By terrain, holds, neighbours and distance; not by place or spacing.
    bool mayTake(QPoint cell) const;
    bool blocksAWay(QPoint cell) const { return m_isSolid && !m_ground.canWalkAround(cell); }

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
    qint64 m_placed = 0;
    qint64 m_candidateCount = 0;
    /// From the start; empty if there is none.
    Raster<int> m_distances;
    /// On and beside entities.
    Raster<quint8> m_isReserved;
    /// Within the spacing of something of the same kind.
    Raster<quint8> m_isCrowded;
};

} // namespace mapwright::scatter
