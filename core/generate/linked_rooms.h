#pragma once

#include "core/model/project.h"

namespace mapwright {

class GeneratorRegistry;

/// Returns a mark for each area of painted or locked floor that the player enters and leaves by
/// links. Seen from its own level such a room is cut off on purpose, so it needs no passage. There
/// is no mark if the link is the only way to the level, or to the level at its other end.
QList<IntendedProblem> linkedRoomMarks(const Project& project, const Level& level,
                                       const GeneratorRegistry& generators);

} // namespace mapwright
