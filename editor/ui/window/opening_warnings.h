#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Returns the warnings that are not about a missing image or tileset file. Those files have a
/// banner of their own, which can locate them.
QStringList withoutMissingArt(QStringList warnings, const Project& project);

} // namespace mapwright
