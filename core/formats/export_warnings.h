#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Returns warnings about cells that block in the export but look open, and the reverse.
QStringList misleadingArtWarnings(const Project& project, const Level& level);

/// Returns warnings about things that the collision layer omits, or has at a different position
/// than where they are drawn.
QStringList collisionWarnings(const Project& project, const Level& level);

} // namespace mapwright
