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

void releaseLargeBlocksWhenFreed()
{
#ifdef __GLIBC__
    constexpr int largeBytes = 1 << 20;
    mallopt(M_MMAP_THRESHOLD, largeBytes); // NOLINT(concurrency-mt-unsafe): it takes a lock
#endif
}

} // namespace mapwright
