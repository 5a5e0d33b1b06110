#pragma once

#include "core/generate/toolkit/side_ground.h"
#include "field_values.h"
#include "ground.h"
#include "site_filter.h"

namespace mapwright::scatter {

/// The choices of the parameter `place`.
enum class Place { Anywhere, DeadEnds, Corners, Walls, Open, WallFaces };

/// One run of the generator: finds the matching cells, and places the entity or terrain on some.
class ScatterRun {
public:
    explicit ScatterRun(Generation& generation);

    void run();

private:
    /// The numbers of cells in reading order, which take half the memory of points.
    using Candidates = std::vector<int>;

    void reserveAroundEntities();
    void measureDistances(QPoint start);
    /// Returns the number of kept entities of this type in the step's area. They count as placed.
    qint64 keptCount() const;
    Candidates findCandidates(Place place);
    /// Places on `candidates`, in random order, until `wanted` have been placed.
    void placeAmong(Candidates candidates, qint64 wanted);
    /// Drops the conditions on place and terrain one by one until `minimum` have been placed.
    void placeElsewhere(qint64 minimum);
    QString name() const;
    void addFrame();
    void warn(const QString& message);
    void reserve(const QRect& cells);
    bool matchesPlace(QPoint cell, Place place) const;
    bool isAtDistance(QPoint cell) const;
    /// Returns true if the cell meets the conditions on terrain, Hold bits, nearby entities and
    /// distance. Does not check place or spacing.
    bool mayTake(QPoint cell) const;
    bool mayTakeForProp(const QRect& cells) const;
    /// Returns the cells that an entity would cover from this top left cell.
    QRect cellsAt(QPoint cell) const { return {cell, m_size}; }
    bool blocksPath(QPoint cell) const;
    /// Returns the distance from the start of a cell, or of the floor next to a wall.
    int distanceOf(QPoint cell) const;

    void put(QPoint cell);
    void growPatch(QPoint seed);
    /// In side view, returns true if what is scattered would rest on the ground there.
    bool isSupported(QPoint cell) const;
    /// In side view, returns the cells of the deepest pool of at most the patch's size that has
    /// `seed` on its bottom.
    QList<QPoint> poolAt(QPoint seed) const;
    SideKind sideKind() const;
    void keepOthersAway(QPoint cell);

    Generation& m_generation;
    Raster<Cell>& m_cells;
    Ground m_ground;
    std::optional<SideGround> m_side;
    /// The terrain to place. If it is 0, the entity is placed instead.
    TerrainId m_terrain;
    const EntityType* m_entity;
    bool m_isProp;
    QSize m_size;
    SiteFilter m_filter;
    FieldValues m_fields;
    Place m_place;
    bool m_isOnWalls;
    TerrainId m_on;
    bool m_isSolid;
    int m_spacing;
    int m_nearest;
    int m_farthest;
    qint64 m_placed = 0;
    qint64 m_candidateCount = 0;
    /// The distances from the start. Empty if there is no start, or if they do not matter.
    Raster<int> m_distances;
    int m_maxDistance = 1;
    /// A mask of the cells on and next to entities.
    Raster<quint8> m_isReserved;
    /// A mask of the cells that are closer than the spacing to something of the same kind.
    Raster<quint8> m_isCrowded;
};

} // namespace mapwright::scatter
