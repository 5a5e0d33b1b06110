#pragma once

#include "core/base/export.h"

#include <functional>

namespace mapwright {

/// Thrown through long work, such as a generator, to stop it.
struct MAPWRIGHT_EXPORT Cancelled {};

/// Lets long work be cancelled. The work calls check() often, which then throws Cancelled.
struct StopToken {
    /// If unset, the work is never cancelled.
    std::function<bool()> isRequested;

    void check() const
    {
        if (isRequested && isRequested())
            throw Cancelled();
    }
};

} // namespace mapwright
