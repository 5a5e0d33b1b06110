#pragma once

#include "core/model/prefab.h"
#include "core/model/tileset.h"
#include <QRegion>
#include <QTransform>
#include <vector>

namespace mapwright {

/// A prefab in one orientation.
struct MAPWRIGHT_EXPORT PrefabPose {
    /// Mirrors `drawn` left to right if `isMirrored` is set, then rotates it clockwise.
    static PrefabPose of(const Prefab& drawn, int quarters = 0, bool isMirrored = false);
    /// Returns the poses that the prefab allows.
    static std::vector<PrefabPose> allOf(const Prefab& drawn);

    /// Returns a tile object for each tile, in drawing order. Each covers what its tile covers in
    /// the prefab editor, turned with the prefab. `cellSize` is the level's tile size.
    QList<MapObject> tileObjects(const QList<Tileset>& tilesets, QSize cellSize) const;

    /// The turned prefab.
    Prefab prefab;
    /// Its non-empty cells.
    QRegion outline;
    /// Maps from the prefab as it was drawn to `prefab`.
    QTransform turn;
    /// The tiles before the turn.
    Raster<TileRef> drawnTiles;
};

} // namespace mapwright
