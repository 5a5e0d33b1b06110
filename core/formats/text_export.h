#pragma once

#include "core/model/project.h"

namespace mapwright {

/// The level as a text map of what the checks see. Throws Error if nothing says what blocks.
QByteArray textOfLevel(const Project& project, const Level& level, QStringList& warnings);

} // namespace mapwright
