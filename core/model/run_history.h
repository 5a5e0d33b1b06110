#pragma once

#include "core/model/level_rules.h"
#include "core/model/map_content.h"
#include "core/model/recipe.h"

namespace mapwright {

/// All the designer's changes to a level, which the steps of a recipe must build around.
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
    /// Objects placed by hand, and edited copies that keep their position in a reroll.
    QList<MapObject> objects;
    QList<IntendedProblem> intended;
    bool isTerrainLayerLocked = false;
    bool isEntityLayerLocked = false;
    /// A checksum of the edits that steps do not see: deletions, and the fields of entities that
    /// follow the recipe. It shows that the level was edited under this seed.
    quint64 otherEdits = 0;

    static HandWork none(QSize size)
    {
        return {Grid<quint8>(size),
                {Grid<Cell>(size)},
                Grid<Cell>(size, Cell::untouched()),
                Grid<Cell>(size)};
    }

    /// Returns true if a generated object at this position cannot be added, moved or removed.
    bool holds(const MapObject& object) const
    {
        return (isEntityLayerLocked && object.isSprite()) || locks.at(object.cell()) != 0;
    }

    bool operator==(const HandWork&) const = default;
};

/// A record of the run of one step or one retouch.
struct StageRecord {
    /// The step's id, or `#` and the number of the retouch.
    QString key;
    /// The index in RunRecord::handWork of the hand work that the stage was built around.
    int handWork = 0;
    /// A checksum of the base that the stage produced.
    quint64 result = 0;
    /// Changes applied after the stage, to fit hand work that was added later.
    QList<Patch> adjustments;

    static QString keyOfRetouch(qsizetype index) { return u'#' + QString::number(index + 1); }

    bool operator==(const StageRecord&) const = default;
};

/// A record of the recipe's run with one seed. The next run with that seed gives each stage the
/// same hand work as before, so later edits cannot rearrange the level.
struct RunRecord {
    quint64 seed = 1;
    QList<HandWork> handWork;
    /// Empty if the level has a base from this seed, but it is unknown how the base was generated.
    QList<StageRecord> stages;
    /// See Level::layout().
    quint64 layout = 0;

    bool operator==(const RunRecord&) const = default;
};

struct RunHistory {
    /// What the level held before its recipe first ran, such as an imported map. Each run starts
    /// from it. Unset until the first run.
    std::optional<MapContent> start;
    /// The runs, with the most recent last.
    QList<RunRecord> runs;

    bool operator==(const RunHistory&) const = default;
};

/// The data that running the recipe stores in a level, apart from the base.
struct GenerationState {
    /// The warnings of the last run.
    QList<Notice> notices;
    RunHistory history;
    /// True if a step of the last run was supposed to place an exit, even if it failed to.
    bool recipePlacesExit = false;
    /// The seeds that are starred in the gallery, in ascending order.
    QList<quint64> favouriteSeeds;

    bool operator==(const GenerationState&) const = default;
};

} // namespace mapwright
