#pragma once

#include "core/edit/clip.h"

#include <functional>

/// Hand edits of whole areas. They throw Error if a target layer is locked or hidden, and may then
/// leave the level partly changed, so work on a copy. Cells and entities that end up outside the
/// level are dropped.
namespace mapwright {

/// Maps a cell of the level to the cell of the clip that supplies its ink, or to nullopt.
using InkSource = std::function<std::optional<QPoint>(QPoint)>;

/// Copies a clip's terrain and tiles onto `cells`, and applies `flips` to the tiles. A clip with
/// one layer goes to `layerId` if possible; on a terrain layer its tiles override the autotiles.
/// Otherwise each clip layer goes to the layer with the same name, or else the same kind.
MAPWRIGHT_EXPORT void drawClip(const Legend& legend, Level& level, int layerId, const Clip& clip,
                               const QRegion& cells, const InkSource& source, quint32 flips = 0);

/// Pastes a whole clip with its top left corner at `at`. Returns the pasted objects, and adds the
/// clip's object for each of them to `originals`, if that is given.
MAPWRIGHT_EXPORT QList<ObjectRef> pasteClip(const Legend& legend, Level& level, int layerId,
                                            const Clip& clip, QPoint at,
                                            QList<const MapObject*>* originals = nullptr);

MAPWRIGHT_EXPORT void deleteCells(const Legend& legend, Level& level, const QList<int>& layerIds,
                                  const QRegion& cells);

/// Works like deleteCells(), for content that goes elsewhere. See refillVacated() for what stays
/// behind.
MAPWRIGHT_EXPORT void cutCells(const Legend& legend, Level& level, const QList<int>& layerIds,
                               const QRegion& cells);

/// Flips or rotates the layers' content on `cells` in place, then moves it by `offset`. Objects
/// keep their ids, and locks move along. Returns the destination cells.
MAPWRIGHT_EXPORT QRegion moveCells(const Legend& legend, Level& level, const QList<int>& layerIds,
                                   const QRegion& cells, const QList<Turn>& turns, QPoint offset);

} // namespace mapwright
