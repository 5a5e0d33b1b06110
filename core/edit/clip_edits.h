#pragma once

#include "core/edit/clip.h"

#include <functional>

/// Hand edits of whole areas. Those that need a locked or hidden layer throw Error, and may leave
/// the level half changed: work on a copy. Cells and entities that land outside the level are
/// dropped.
namespace mapwright {

/// The cell of a clip that a cell of the level takes its ink from, if any.
using InkSource = std::function<std::optional<QPoint>(QPoint)>;

/// Copies a clip's terrain and tiles onto `cells`, with `flips` added to the tiles.
/// A clip of one layer goes to `layerId` if it can, and there tiles override a terrain layer's
/// autotiles. Otherwise each part goes to the layer of its name, or else of its kind.
MAPWRIGHT_EXPORT void printClip(const Legend& legend, Level& level, int layerId, const Clip& clip,
                                const QRegion& cells, const InkSource& source, quint32 flips = 0);

/// Puts a whole clip down with its top left corner at `at`, and returns its objects.
MAPWRIGHT_EXPORT QList<ObjectRef> pasteClip(const Legend& legend, Level& level, int layerId,
                                            const Clip& clip, QPoint at);

MAPWRIGHT_EXPORT void deleteCells(const Legend& legend, Level& level, const QList<int>& layerIds,
                                  const QRegion& cells);

/// Turns what the layers hold on `cells` in place, then moves it. Objects keep their ids.
/// Returns the cells where it ends up.
MAPWRIGHT_EXPORT QRegion moveCells(const Legend& legend, Level& level, const QList<int>& layerIds,
                                   const QRegion& cells, const QList<Turn>& turns, QPoint offset);

} // namespace mapwright
