#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Estimates the memory that `project` does not share with `other`. For the states before and after
/// an edit, this is the memory cost of the undo step.
MAPWRIGHT_EXPORT qint64 bytesNotSharedWith(const Project& project, const Project& other);

} // namespace mapwright
