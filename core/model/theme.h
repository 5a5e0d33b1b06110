#pragma once

#include "core/model/pattern_rule.h"
#include "core/model/tileset.h"

#include <QMap>
#include <QStringList>

namespace mapwright {

/// A set of terrains, by key. A cell is in the set if its ground or its feature is listed. With
/// `allBut`, a cell is in the set if neither is listed.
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

/// The source of the tiles for a look of the kind Wang.
struct WangSource {
    int tileset = 0;
    /// An index into that tileset's Wang sets.
    int set = 0;
    /// The Wang colour, counted from 1, for each terrain key. A feature's colour takes priority
    /// over its ground's. A cell with neither is blank, or uses the background if the set has no
    /// blanks.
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
        /// North is 1, and the value doubles clockwise. A corner is set only if both its sides are.
        Blob,
        /// A tile is placed where four cells meet: north-east 1, south-east 2, south-west 4,
        /// north-west 8. It is drawn if the look is on any of the four. Its layer is offset by half
        /// a cell, and contains only Corner looks.
        Corner,
        /// The tiles come from `wang` instead of `joins` and `tiles`. No other look shares its
        /// layer.
        Wang,
    };

    /// One of the theme's layers. In that layer, a cell uses the first look whose `on` matches it.
    QString layer;
    TerrainSet on;
    Kind kind = Kind::Single;
    /// The neighbours that set their bit in the mask.
    TerrainSet joins;
    /// If true, cells outside the level count as filled. For Corner and Wang looks, each border
    /// cell is repeated outward instead.
    bool outsideJoins = false;
    /// The tile variants for each mask. No list is empty.
    QMap<int, QList<TileVariant>> tiles;
    /// If true, a missing mask uses the tiles of the nearest mask. Otherwise nothing is drawn.
    bool drawsNearest = false;
    WangSource wang;
    /// A missing mask uses the tiles of its mirror image or rotation, as far as this allows.
    Symmetry symmetry;

    bool operator==(const Look&) const = default;
};

/// How terrains and entities look.
struct Theme {
    static constexpr int maxLayers = 60;
    static constexpr int maxWeight = 10000;
    static constexpr int maxRules = 8192;

    QString id;
    QString name;
    /// The tile layers that a terrain layer turns into, bottom first. There is at least one.
    QStringList layers;
    QList<Look> looks;
    /// The sprite for each entity type.
    QMap<QString, TileRef> entities;
    /// The tile that marks blocked cells in an export's collision layer.
    TileRef collision;
    /// True if the theme ships with the program. Such a theme is not edited or saved in a project.
    bool isBuiltIn = false;
    /// At most one for each of `layers`.
    QList<RuleLayer> ruleLayers;
    QList<TerrainGroup> terrainGroups;

    bool operator==(const Theme&) const = default;
};

} // namespace mapwright
