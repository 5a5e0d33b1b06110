#pragma once

#include "core/base/progress.h"
#include "core/grid/raster.h"

namespace mapwright {

/// Works like forEachCell(), and reports its progress row by row.
template <typename Visit>
void forEachCellWithProgress(const QRegion& cells, const Visit& visit)
{
    qint64 count = 0;
    for (const QRect& rect : cells)
        count += qint64{rect.width()} * rect.height();
    Progress progress(count);
    for (const QRect& rect : cells) {
        for (int y = rect.top(); y <= rect.bottom(); ++y) {
            progress.next(rect.width());
            forEachCell(QRect(rect.left(), y, rect.width(), 1), visit);
        }
    }
}

} // namespace mapwright
