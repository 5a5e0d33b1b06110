#pragma once

#include "core/model/legend.h"
#include "core/model/prefab.h"

namespace mapwright {

/// Returns true if each cell of the socket is part of the prefab and faces a cell that is not.
MAPWRIGHT_EXPORT bool isOnOutline(const Raster<Cell>& cells, const Socket& socket);

/// Returns the index of the socket that covers the cell, or nullopt.
MAPWRIGHT_EXPORT std::optional<int> socketAt(const Prefab& prefab, QPoint cell);

/// Returns a socket for the cell under `at`, or nullopt if the cell is not on the outline. At a
/// corner the socket faces away from walkable ground if possible, else to the side nearest to `at`.
MAPWRIGHT_EXPORT std::optional<Socket> socketFor(const Legend& legend, const Raster<Cell>& cells,
                                                 QPointF at);

/// Returns a one-cell socket widened towards `cell`, as far as the outline is straight.
MAPWRIGHT_EXPORT Socket widenedToward(const Raster<Cell>& cells, Socket socket, QPoint cell);

/// Replaces the socket at `index`, or adds one if `index` is nullopt. Throws Error if it overlaps
/// another socket.
MAPWRIGHT_EXPORT void putSocket(Prefab& prefab, std::optional<int> index, const Socket& socket);

/// Returns a socket for each row of doors on the outline, and for each narrow gap in the outer
/// wall.
MAPWRIGHT_EXPORT QList<Socket> guessSockets(const Legend& legend, const Raster<Cell>& cells);

} // namespace mapwright
