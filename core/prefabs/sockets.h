#pragma once

#include "core/model/legend.h"
#include "core/model/prefab.h"

namespace mapwright {

/// Whether each of its cells is part of the prefab, and the one ahead of each is not.
MAPWRIGHT_EXPORT bool isOnOutline(const Raster<Cell>& cells, const Socket& socket);

/// The index of the socket that covers the cell.
MAPWRIGHT_EXPORT std::optional<int> socketAt(const Prefab& prefab, QPoint cell);

/// A socket on the cell under `at`, if that is on the outline. At a corner it faces away from
/// walkable ground if it can, and else out of the side nearest to `at`.
MAPWRIGHT_EXPORT std::optional<Socket> socketFor(const Legend& legend, const Raster<Cell>& cells,
                                                 QPointF at);

/// A socket of one cell, widened toward `cell` for as long as the outline runs straight.
MAPWRIGHT_EXPORT Socket widenedToward(const Raster<Cell>& cells, Socket socket, QPoint cell);

/// Replaces the socket at `index`, or with none adds one. Throws Error if it covers another.
MAPWRIGHT_EXPORT void putSocket(Prefab& prefab, std::optional<int> index, const Socket& socket);

/// A socket for each row of doors on the outline, and for each narrow gap in its wall.
MAPWRIGHT_EXPORT QList<Socket> guessSockets(const Legend& legend, const Raster<Cell>& cells);

} // namespace mapwright
