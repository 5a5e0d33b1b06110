#pragma once

#include "core/generate/toolkit/surroundings.h"
#include "core/model/project.h"

namespace mapwright {

class GeneratorRegistry;

/// A place where a level should be open to a neighbour. The lists hold positions of the character's
/// top left cell, at the level's edge.
struct Opening {
    /// The positions that meet the neighbour's opening. Empty if it has none yet.
    QList<QPoint> open;
    /// The positions to which the neighbour could dig, beginning with the one that is preferred.
    QList<QPoint> free;
};

/// Returns the cells that the level's recipe shapes. There are none in a level that is made by
/// hand, or whose terrain layer is locked.
QRegion generatedCells(const Level& level, const GeneratorRegistry& generators);

/// Returns the openings that the level's neighbours ask for. `level` takes the place of the
/// project's level with that id.
QList<Opening> openingsOf(const Project& project, const Level& level,
                          const GeneratorRegistry& generators);

/// Returns the ids of the levels that share a border with the level, in either direction.
QList<int> neighboursOf(const Project& project, int levelId);

Surroundings surroundingsOf(const Project& project, const Level& level,
                            const QList<Opening>& openings);

} // namespace mapwright
