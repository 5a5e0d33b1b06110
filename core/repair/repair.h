#pragma once

#include "core/analysis/check.h"

namespace mapwright {

/// A mended level, and what was done to it.
struct Repair {
    struct EntityChange {
        /// Unset for one that was added.
        std::optional<QPoint> from;
        /// Unset for one that was removed.
        std::optional<QPoint> to;
    };

    /// One fix.
    struct Step {
        QString sentence;
        QPoint cell;
    };

    struct Leftover {
        Problem problem;
        /// A sentence on what prevents a fix.
        QString reason;
    };

    Level level;
    QList<Step> steps;
    QList<QPoint> opened;
    QList<QPoint> closed;
    QList<EntityChange> entities;
    /// The opened and closed cells that look as before, since only hidden layers changed there.
    qsizetype unseenCells = 0;
    /// Whether it changes paint, a locked cell or a locked layer.
    bool touchesEdits = false;
    /// The errors that remain, or the one problem that was asked for if it got no fix.
    QList<Leftover> leftovers;
    /// Whether RepairOptions::mayTouchEdits would fix more.
    bool isHeldBackByEdits = false;
};

struct RepairOptions {
    /// Even so, a fix that does without comes first.
    bool mayTouchEdits = false;
    /// One problem of the level's report. With none, all that are not intended.
    std::optional<Problem> only;
    StopToken stop;
};

/// Makes the smallest change that it finds for each problem. None opens a way around a locked door,
/// and one gets around a one-way passage only if nothing else helps. Changes go into the base, and
/// the recipe records them for this seed. On a
/// level without terrain, tiles and objects count as base. Safe on any thread.
MAPWRIGHT_EXPORT Repair repairLevel(const Definitions& definitions, const Level& level,
                                    const RepairOptions& options = {});

/// Why repairLevel() leaves a level that can be checked as it is. Empty if it does not.
MAPWRIGHT_EXPORT QString obstacleToRepair(const Level& level);

/// Whether repairLevel() has any fix for this kind of problem.
MAPWRIGHT_EXPORT bool isRepairable(const Problem& problem);

} // namespace mapwright
