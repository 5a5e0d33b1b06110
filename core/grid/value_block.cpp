#include "core/grid/value_block.h"

#include <QtGlobal>

#include <cstdlib>
#include <new>

#ifdef Q_OS_LINUX
#include <sys/mman.h>
#endif

namespace mapwright {

#ifdef Q_OS_LINUX

namespace {

constexpr std::size_t hugePageBytes = std::size_t{2} << 20;

std::size_t roundedUpToHugePages(std::size_t bytes)
{
    return (bytes + hugePageBytes - 1) / hugePageBytes * hugePageBytes;
}

} // namespace

void* allocateLargeBlock(std::size_t bytes)
{
    // A huge page must start at a multiple of its size, so map one more and cut off both ends.
    const std::size_t length = roundedUpToHugePages(bytes);
    void* mapped = mmap(nullptr, length + hugePageBytes, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED)
        throw std::bad_alloc();
    const auto address = reinterpret_cast<std::size_t>(mapped);
    const std::size_t skipped = roundedUpToHugePages(address) - address;
    char* block = static_cast<char*>(mapped) + skipped;
    if (skipped > 0)
        munmap(mapped, skipped);
    munmap(block + length, hugePageBytes - skipped);
    // This is only advice. Without huge pages, the block gets ordinary ones.
    madvise(block, bytes, MADV_HUGEPAGE);
    return block;
}

void freeLargeBlock(void* block, std::size_t bytes)
{
    munmap(block, roundedUpToHugePages(bytes));
}

#else

void* allocateLargeBlock(std::size_t bytes)
{
    void* block = std::calloc(bytes, 1);
    if (!block)
        throw std::bad_alloc();
    return block;
}

void freeLargeBlock(void* block, std::size_t /*bytes*/)
{
    std::free(block);
}

#endif

} // namespace mapwright
