#pragma once

#include "core/model/movement.h"
#include "core/model/problem_kind.h"
#include "core/model/tile_ref.h"

#include <QPoint>

#include <optional>

namespace mapwright {

/// What the checks take as a wall on tile layers, which have no terrain to tell them.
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
    /// Connected if the level has a recipe that places no exit, and has none. Else Exit.
    Automatic,
    /// A start, a proven route to an exit, and no error.
    Exit,
    /// Some floor, and no error.
    Connected,
};

/// The designer's word that a problem is meant to be there.
struct IntendedProblem {
    ProblemKind kind = ProblemKind::CutOffRegion;
    /// Any cell of the problem's place; unset if it concerns the whole level.
    std::optional<QPoint> cell;
    /// The level's seed when it was marked. Under any other seed the mark is set aside.
    quint64 levelSeed = 1;
    /// The Level::layout() when it was marked. Under any other the mark is set aside too.
    quint64 layout = 0;

    /// A layout of 0 is unknown, and matches any.
    bool belongsTo(quint64 seed, quint64 levelLayout) const
    {
        return levelSeed == seed && (layout == 0 || levelLayout == 0 || layout == levelLayout);
    }

    bool operator==(const IntendedProblem&) const = default;
};

/// What the checks go by.
struct LevelRules {
    Movement movement;
    Goal goal = Goal::Automatic;
    Blocking blocking;
    QList<IntendedProblem> intended;

    bool operator==(const LevelRules&) const = default;
};

} // namespace mapwright
