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

/// Where a look of the kind Wang takes its tiles from.
struct WangSource {
    int tileset = 0;
    /// An index into that tileset's Wang sets.
    int set = 0;
    /// By terrain key: one of the set's colours, counted from 1. A feature's colour goes before
    /// its ground's. A cell with neither is blank, or if the set has no blanks, its background.
    QMap<QString, int> colours;

    bool operator==(const WangSource&) const = default;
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
        /// A tile sits where four cells meet: north-east 1, south-east 2, south-west 4,
        /// north-west 8. It is drawn if the look is on any of the four. Its layer is half a cell
        /// off the grid, and holds no look of another kind.
        Corner,
        /// The tiles come from `wang` instead of `joins` and `tiles`. It is alone in its layer.
        Wang,
    };

    /// One of the theme's layers. There a cell is drawn by the first look that is `on` it.
    QString layer;
    TerrainSet on;
    Kind kind = Kind::Single;
    /// The neighbours that set their bit in the mask.
    TerrainSet joins;
    /// Whether the outside of the level counts as filled. For Corner and Wang looks that means
    /// that each cell of the rim goes on outward.
    bool outsideJoins = false;
    /// By mask. No list is empty.
    QMap<int, QList<TileVariant>> tiles;
    /// Whether a mask that is missing draws the nearest one, rather than nothing.
    bool drawsNearest = false;
    WangSource wang;

    bool operator==(const Look&) const = default;
};

/// How terrains and entities look.
struct Theme {
    static constexpr int maxLayers = 60;
    static constexpr int maxWeight = 10000;

    QString id;
    QString name;
    /// The tile layers that a terrain layer turns into, bottom first. There is at least one.
    QStringList layers;
    QList<Look> looks;
    /// By entity type.
    QMap<QString, TileRef> entities;
    /// Marks blocked cells in an export's collision layer.
    TileRef collision;
    /// It comes with the program, so it is neither edited nor saved in a project.
    bool isBuiltIn = false;

    bool operator==(const Theme&) const = default;
};

} // namespace mapwright
