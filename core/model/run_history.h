#pragma once

#include "core/model/level_rules.h"
#include "core/model/map_content.h"
#include "core/model/recipe.h"

namespace mapwright {

/// All that a designer has done to a level and that the steps of a recipe must build around.
struct HandWork {
    /// Non-zero where the base is frozen.
    Grid<quint8> locks;
    /// The part of the base that is under `locks` or in a locked layer.
    MapContent locked;
    /// What covers the base: paint, higher terrain layers, and a wall for each tile that blocks.
    /// Cell::untouched() elsewhere.
    Grid<Cell> paint;
    /// The terrain layers below the base.
    Grid<Cell> background;
    /// Objects that were placed by hand, and edited copies that keep their place in a reroll.
    QList<MapObject> objects;
    QList<IntendedProblem> intended;
    bool isTerrainLayerLocked = false;
    bool isEntityLayerLocked = false;
    /// A checksum of the edits that no step sees: deletions, and the fields of entities that follow
    /// the recipe. It tells that a seed was worked on.
    quint64 otherEdits = 0;

    static HandWork none(QSize size)
    {
        return {Grid<quint8>(size),
                {Grid<Cell>(size)},
                Grid<Cell>(size, Cell::untouched()),
                Grid<Cell>(size)};
    }

    /// Whether a generated object in that place can be neither added, moved nor removed.
    bool holds(const MapObject& object) const
    {
        return (isEntityLayerLocked && object.isEntity()) || locks.at(object.cell()) != 0;
    }

    bool operator==(const HandWork&) const = default;
};

/// How one step or one retouch ran.
struct StageRecord {
    /// The step's id, or `#` and the number of the retouch.
    QString key;
    /// The index in RunRecord::handWork of what it was built around.
    int handWork = 0;
    /// A checksum of the base that it gave.
    quint64 result = 0;
    /// What was changed after it, to fit hand work that came later.
    QList<Patch> adjustments;

    static QString keyOfRetouch(qsizetype index) { return u'#' + QString::number(index + 1); }

    bool operator==(const StageRecord&) const = default;
};

/// How the recipe ran with one seed. The next run with that seed shows each stage the hand work
/// that it saw then, so later edits cannot reshuffle the level.
struct RunRecord {
    quint64 seed = 1;
    QList<HandWork> handWork;
    /// Empty if the level has a base from this seed, but how that was made is not known.
    QList<StageRecord> stages;
    /// See Level::layout().
    quint64 layout = 0;

    bool operator==(const RunRecord&) const = default;
};

struct RunHistory {
    /// What the level held before its recipe first ran, such as an imported map. Each run starts
    /// from it. Unset until the first run.
    std::optional<MapContent> start;
    /// The latest comes last.
    QList<RunRecord> runs;

    bool operator==(const RunHistory&) const = default;
};

/// What running the recipe has left with a level, apart from its base.
struct GenerationState {
    /// The warnings of the last run.
    QList<Notice> notices;
    RunHistory history;
    /// Whether a step of the last run was meant to place an exit, even if it could not.
    bool recipePlacesExit = false;
    /// The seeds that are starred in the gallery, in ascending order.
    QList<quint64> favouriteSeeds;

    bool operator==(const GenerationState&) const = default;
};

} // namespace mapwright
