#pragma once

#include "core/generate/openings.h"

namespace mapwright {

/// Digs the passages that join one level to its world.

/// The parts of a level, or of a run's result, that joining changes.
struct JoinedBase {
    MapContent& content;
    /// The adjustments of the last stage. Passages are recorded here, so a seed keeps them.
    QList<Patch>& adjustments;
    QList<Notice>& notices;
};

/// Digs a passage to each opening and each linked entity that the main floor does not reach, and
/// fills in the recorded passages that no longer lead to one. `generated` is the result of
/// generatedCells(). Nothing else changes, and hand work never does.
void joinToWorld(const Project& project, const Level& level, const QRegion& generated,
                 const HandWork& handWork, const QList<Opening>& openings, const JoinedBase& base);

} // namespace mapwright
