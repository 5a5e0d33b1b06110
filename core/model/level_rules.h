#pragma once

#include "core/model/movement.h"
#include "core/model/problem_kind.h"
#include "core/model/tile_ref.h"

#include <QPoint>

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

    bool operator==(const LevelRules&) const = default;
};

} // namespace mapwright
