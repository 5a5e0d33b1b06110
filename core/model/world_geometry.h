#pragma once

#include "core/model/object_ref.h"
#include "core/model/project.h"

namespace mapwright {

/// A cell of a particular level.
struct LevelCell {
    int level = 0;
    QPoint cell;

    bool operator==(const LevelCell&) const = default;
};

/// Where the player who leaves a level over an edge comes into another: because the levels touch,
/// or because a link joins two edges. Linked edges count as touching, with their first cells
/// aligned.
struct MAPWRIGHT_EXPORT Border {
    int level = 0;
    /// The edge of `level`, as an index into sideSteps.
    int side = 0;
    int neighbour = 0;
    int neighbourSide = 0;
    /// The cells along the edge that face the neighbour. One cell thick, and never empty.
    QRect cells;
    /// How far along the edge the neighbour's edge begins, in pixels.
    int offset = 0;

    /// Returns the neighbour's cell that faces the middle of one of `cells`.
    QPoint cellAcross(const Project& project, QPoint cell) const;
    bool operator==(const Border&) const = default;
};

/// Returns the level's size in the pixels of the world.
MAPWRIGHT_EXPORT QSize pixelSizeOf(const Level& level);
/// Returns the pixels that the level covers, or a null rectangle if it has no place in the world.
MAPWRIGHT_EXPORT QRect worldBoundsOf(const Project& project, int levelId);
/// Returns the cells along one edge of a level.
MAPWRIGHT_EXPORT QRect edgeCells(QSize levelSize, int side);
/// Returns the borders of all levels. Two levels that touch have one border each.
MAPWRIGHT_EXPORT QList<Border> bordersOf(const Project& project);

/// Returns the entity at this end of a link, or nothing if the end is a cell or an edge, or the
/// entity is missing. Of several with the end's name, one that was placed or edited by hand is
/// first.
MAPWRIGHT_EXPORT std::optional<ObjectRef> findLinked(const Legend& legend, const Level& level,
                                                     const LinkEnd& end);

} // namespace mapwright
