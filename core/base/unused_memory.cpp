#include "core/base/unused_memory.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace mapwright {

void releaseUnusedMemory([[maybe_unused]] QSize levelSize)
{
#ifdef __GLIBC__
    constexpr qint64 maxSmallCells = qint64{1024} * 1024;
    if (qint64{levelSize.width()} * levelSize.height() > maxSmallCells)
        malloc_trim(0);
#endif
}

} // namespace mapwright
