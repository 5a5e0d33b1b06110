#pragma once

#include "core/model/movement.h"
#include "core/model/problem_kind.h"
#include "core/model/tile_ref.h"

#include <QPoint>

#include <QMap>
#include <QStringList>
#include <optional>

namespace mapwright {

/// The layers and tiles that the checks treat as walls. Tile layers have no terrain to define this.
struct Blocking {
    /// Ids of layers on which every tile blocks.
    QList<int> layers;
    /// Tiles, without flips, that block on any layer.
    QList<TileRef> tiles;

    bool isEmpty() const { return layers.isEmpty() && tiles.isEmpty(); }
    bool operator==(const Blocking&) const = default;
};

/// What a level must achieve to pass its checks.
enum class Goal {
    /// Connected if the level has no exit and has a recipe that places none. Otherwise Exit.
    Automatic,
    /// A start, a proven route to an exit, and no error.
    Exit,
    /// Some floor, and no error.
    Connected,
};

/// The names of the properties by which a game's warps say where they lead. An object that has the
/// property `level` is a one-way link. It leads to the entity named by `entity`, or else to the
/// cell given by `x` and `y`, or else to the start of that level.
struct WarpProperties {
    QString level;
    QString entity;
    QString x;
    QString y;

    bool operator==(const WarpProperties&) const = default;
};

/// The tiles and shapes of a game's maps that are one SideKind.
struct NamedCells {
    /// Every tile and shape on these layers.
    QStringList layers;
    /// The indexes of tiles, by the name of their tileset.
    QMap<QString, QList<int>> tiles;
    /// Tiles, objects and layers with one of these, written as in Conventions::blockingProperties.
    QStringList properties;
    /// Tiles and objects of these classes.
    QStringList classes;

    bool operator==(const NamedCells&) const = default;
};

/// How a game's maps say what blocks and what their objects are. Everything is given by name, so
/// the same conventions apply to every map of the game. Names are compared ignoring case.
struct Conventions {
    /// What a cell with no tile is. Automatic is described at surfaceOf().
    enum class EmptyCell { Automatic, Open, Blocked };

    /// The layers on which every tile and shape blocks.
    QStringList blockingLayers;
    /// The indexes of the tiles that block, by the name of their tileset.
    QMap<QString, QList<int>> blockingTiles;
    /// Tiles, objects and layers block if they have one of these properties. Each is `NAME=VALUE`,
    /// or `NAME` for any value but false and 0.
    QStringList blockingProperties;
    /// If true, tiles with a collision shape block.
    bool shapesBlock = false;
    EmptyCell emptyCell = EmptyCell::Automatic;
    /// Entity types, by the class or the name of objects, or by the name of a tile layer.
    QMap<QString, QString> entities;
    /// The goal of a level whose own goal is Automatic.
    Goal goal = Goal::Automatic;
    /// The keys of terrains and entity types, by the characters or numbers of a text map. If there
    /// are any, they replace the legend's characters.
    QMap<QString, QString> symbols;
    WarpProperties warps;
    /// What tiles and shapes are in side view. This has priority over what blocks.
    QMap<SideKind, NamedCells> kinds;
    /// The movement rules that a map gets when it is opened, unless it has its own.
    std::optional<Movement> movement;

    bool saysWhatBlocks() const
    {
        return !blockingLayers.isEmpty() || !blockingTiles.isEmpty() ||
               !blockingProperties.isEmpty() || shapesBlock || emptyCell != EmptyCell::Automatic;
    }

    bool operator==(const Conventions&) const = default;
};

/// A mark with which the designer declares a problem as intended.
struct IntendedProblem {
    ProblemKind kind = ProblemKind::CutOffRegion;
    /// Any cell in the problem's area. Unset if the problem concerns the whole level.
    std::optional<QPoint> cell;
    /// The level's seed when it was marked. Under any other seed the mark is set aside.
    quint64 levelSeed = 1;
    /// The Level::layout() when it was marked. Under any other layout the mark is set aside too.
    quint64 layout = 0;

    /// Returns true if the seed and layout match. A layout of 0 is unknown and matches any layout.
    bool belongsTo(quint64 seed, quint64 levelLayout) const
    {
        return levelSeed == seed && (layout == 0 || levelLayout == 0 || layout == levelLayout);
    }

    bool operator==(const IntendedProblem&) const = default;
};

/// The rules that the checks use.
struct LevelRules {
    Movement movement;
    Goal goal = Goal::Automatic;
    Blocking blocking;
    QList<IntendedProblem> intended;
    Conventions conventions;

    bool saysWhatBlocks() const { return !blocking.isEmpty() || conventions.saysWhatBlocks(); }

    bool operator==(const LevelRules&) const = default;
};

} // namespace mapwright
