#pragma once

#include "core/model/definitions.h"
#include "core/model/world_geometry.h"
#include <QBitArray>
#include <array>

namespace mapwright {

/// Where the character can stand along the edges of a level.
struct OpenEdges {
    /// For each of sideSteps, a bit for each cell of that edge, from the left or from the top.
    std::array<QBitArray, 4> sides;
    QSize characterSize{1, 1};
};

MAPWRIGHT_EXPORT OpenEdges openEdgesOf(const Definitions& definitions, const Level& level);

/// Returns the runs of the border's cells at which the character fits on both sides.
MAPWRIGHT_EXPORT QList<QRect> crossingsOf(const Project& project, const Border& border,
                                          const OpenEdges& here, const OpenEdges& there);

} // namespace mapwright
