#pragma once

#include "core/model/definitions.h"

namespace mapwright {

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

} // namespace mapwright
