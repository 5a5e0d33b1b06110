#pragma once

#include "core/export.h"
#include "core/model/raster.h"

namespace mapwright {

/// The areas of a mask whose cells share sides, with a number in every cell.
struct MAPWRIGHT_EXPORT Patches {
    struct Patch {
        /// Its first cell in reading order.
        QPoint first;
        qint64 cellCount = 0;
    };

    explicit Patches(const Raster<quint8>& mask);

    int count() const { return int(all.size()); }
    /// -1 if there is none.
    int largest() const;

    /// An index into `all`, or -1 where the mask is 0.
    Raster<int> numbers;
    std::vector<Patch> all;
};

} // namespace mapwright
