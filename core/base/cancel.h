#pragma once

#include "core/base/export.h"

#include <functional>

namespace mapwright {

/// The exception that cancels a long operation, such as a generator.
struct MAPWRIGHT_EXPORT Cancelled {};

/// A token for cancelling a long operation. The operation calls check() often, and check() throws
/// Cancelled once a stop is requested.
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
