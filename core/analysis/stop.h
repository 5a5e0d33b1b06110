#pragma once

#include "core/generate/guarded.h"

#include <functional>

namespace mapwright {

/// Lets long work be given up: the work asks often, and then ends by throwing Cancelled.
struct Stop {
    /// Never, if unset.
    std::function<bool()> isWanted;

    void check() const
    {
        if (isWanted && isWanted())
            throw Cancelled();
    }
};

} // namespace mapwright
