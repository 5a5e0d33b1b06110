#pragma once

#include "core/model/definitions.h"

namespace mapwright {

/// Something that is meant to be solid, but blocks no cell for the checks.
struct StrayShape {
    /// The first cell that it is on.
    QPoint cell;
    /// Names it, and says how to make it block.
    QString message;
};

/// Finds shapes on blocking layers that cover no cell's centre, tiles with a collision shape on
/// open cells, and objects and layers that ask an engine for a body. Safe on any thread.
MAPWRIGHT_EXPORT QList<StrayShape> findStrayShapes(const Definitions& definitions,
                                                   const Level& level);

/// The bits of the tiles, without flips, that have a collision shape.
QSet<quint32> tilesWithShapes(const QList<Tileset>& tilesets);

} // namespace mapwright
