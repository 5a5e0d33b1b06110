#pragma once

#include "core/model/definitions.h"

#include <QRegion>

namespace mapwright {

class NavGrid;

/// Something that is meant to be solid, but blocks no cell for the checks.
struct StrayShape {
    /// The first cell that the shape is on.
    QPoint cell;
    /// A message that names the shape and explains how to make it block.
    QString message;
};

/// Finds shapes on blocking layers that cover no cell's centre, tiles with a collision shape on
/// open cells, and objects and layers that request a physics body from an engine. Safe on any
/// thread.
MAPWRIGHT_EXPORT QList<StrayShape> findStrayShapes(const Definitions& definitions,
                                                   const Level& level);

/// What a search for stray shapes keeps for the next one, by layer id.
struct StrayShapeNotes {
    struct Tiles {
        qint64 count = 0;
        /// The first in reading order, in its layer.
        QPoint first;
    };

    /// For each square of the layer that has stray tiles.
    QHash<int, QHash<QPoint, Tiles>> tiles;
    /// The positions in the layer's base of the objects that are stray if they are over floor.
    QHash<int, QList<int>> suspects;
};

/// Works like findStrayShapes() for a level whose cells differ from those that `notes` are of only
/// within `changed`, and whose generated objects are the same. `grid` is the level's, or null.
QList<StrayShape> findStrayShapes(const Definitions& definitions, const Level& level,
                                  const NavGrid* grid, const QRegion& changed,
                                  StrayShapeNotes& notes);

} // namespace mapwright
