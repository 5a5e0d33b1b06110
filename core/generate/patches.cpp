#include "core/generate/patches.h"

#include "core/model/cell.h"

#include <algorithm>
#include <queue>

namespace mapwright {

Patches::Patches(const Raster<quint8>& mask) : numbers(mask.bounds(), -1)
{
    std::queue<QPoint> waiting;
    const auto reach = [&](QPoint cell) {
        if (mask.valueOr(cell, 0) == 0 || numbers[cell] >= 0)
            return;
        numbers[cell] = count() - 1;
        ++all.back().cellCount;
        waiting.push(cell);
    };
    forEachCell(mask.bounds(), [&](QPoint first) {
        if (mask[first] == 0 || numbers[first] >= 0)
            return;
        all.push_back({first});
        for (reach(first); !waiting.empty(); waiting.pop()) {
            for (const QPoint step : sideSteps)
                reach(waiting.front() + step);
        }
    });
}

int Patches::largest() const
{
    return all.empty() ? -1
                       : int(std::ranges::max_element(all, {}, &Patch::cellCount) - all.begin());
}

} // namespace mapwright
