#pragma once

#include "core/model/project.h"

namespace mapwright {

/// About how much memory `project` holds that it does not share with `other`. Of the state before
/// an edit and the one after, that is the cost of being able to undo it.
MAPWRIGHT_EXPORT qint64 bytesNotSharedWith(const Project& project, const Project& other);

} // namespace mapwright
