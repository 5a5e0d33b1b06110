#pragma once

#include "core/model/tileset.h"

#include <QMap>
#include <QStringList>

namespace mapwright {

/// Terrains by key. A cell is in the set if its ground or its feature is listed, or with
/// `allBut` if neither is.
struct TerrainSet {
    QStringList keys;
    bool allBut = false;

    bool operator==(const TerrainSet&) const = default;
};

struct TileVariant {
    TileRef tile;
    int weight = 1;

    bool operator==(const TileVariant&) const = default;
};

/// One rule of a theme: which tile a cell gets, given its neighbours.
struct Look {
    enum class Kind {
        /// The mask is always 0.
        Single,
        /// Above 1, left 2, right 4, below 8.
        Edge,
        /// North 1, then doubling clockwise. A corner counts only when both its sides do.
        Blob,
    };

    /// One of the theme's layers. There a cell is drawn by the first look that is `on` it.
    QString layer;
    TerrainSet on;
    Kind kind = Kind::Single;
    /// The neighbours that set their bit in the mask.
    TerrainSet joins;
    bool outsideJoins = false;
    /// By mask. A mask that is missing draws nothing.
    QMap<int, QList<TileVariant>> tiles;

    bool operator==(const Look&) const = default;
};

/// How terrains and entities look.
struct Theme {
    QString id;
    QString name;
    /// The tile layers that a terrain layer turns into, bottom first. There is at least one.
    QStringList layers;
    QList<Look> looks;
    /// By entity type.
    QMap<QString, TileRef> entities;
    /// Marks blocked cells in an export's collision layer.
    TileRef collision;

    bool operator==(const Theme&) const = default;
};

} // namespace mapwright
