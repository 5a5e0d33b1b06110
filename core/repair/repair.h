#pragma once

#include "core/analysis/check.h"

namespace mapwright {

/// A repaired level, and the changes that were made to it.
struct Repair {
    struct EntityChange {
        /// The old cell. Unset if the entity was added.
        std::optional<QPoint> from;
        /// The new cell. Unset if the entity was removed.
        std::optional<QPoint> to;
    };

    /// One fix.
    struct Step {
        QString sentence;
        QPoint cell;
    };

    struct UnfixedProblem {
        Problem problem;
        /// A sentence that explains what prevents a fix.
        QString reason;
    };

    Level level;
    QList<Step> steps;
    QList<QPoint> opened;
    QList<QPoint> closed;
    /// The cells that became platforms or ladders.
    QList<QPoint> built;
    QList<EntityChange> entities;
    /// The number of opened or closed cells that look unchanged, because only hidden layers
    /// changed.
    qsizetype unseenCells = 0;
    /// True if the repair changes paint, a locked cell or a locked layer.
    bool touchesEdits = false;
    /// The remaining errors, or the one requested problem if it was not fixed.
    QList<UnfixedProblem> leftovers;
    /// True if RepairOptions::mayTouchEdits would fix more.
    bool isBlockedByEdits = false;
};

struct RepairOptions {
    /// If true, fixes may change hand work. A fix that does not is still preferred.
    bool mayTouchEdits = false;
    /// The one problem to fix, from the level's report. If unset, all unintended problems are
    /// fixed.
    std::optional<Problem> only;
    StopToken stop;
};

/// Makes the smallest change that it finds for each problem. No change opens a path around a locked
/// door. A change bypasses a one-way passage only if nothing else works. Changes go into the base,
/// and the recipe records them for this seed. On a level without terrain, tiles and objects count
/// as base. Safe on any thread.
MAPWRIGHT_EXPORT Repair repairLevel(const Definitions& definitions, const Level& level,
                                    const RepairOptions& options = {});

/// Works like the above, but judges a level that has a place in the world as part of that world.
MAPWRIGHT_EXPORT Repair repairLevel(const Project& project, const Level& level,
                                    const RepairOptions& options = {});

/// Returns true if the level has errors, and repairLevel() would change it without touching edits.
bool hasFixableError(const Definitions& definitions, const Level& level, const StopToken& stop);

/// Returns why repairLevel() refuses a level that can be checked, or empty if it does not refuse.
MAPWRIGHT_EXPORT QString reasonNotRepairable(const Level& level);

/// Returns true if repairLevel() has a fix for this kind of problem.
MAPWRIGHT_EXPORT bool isRepairable(const Problem& problem);

} // namespace mapwright
