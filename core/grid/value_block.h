#pragma once

#include "core/base/export.h"

#include <algorithm>
#include <memory>
#include <utility>

namespace mapwright {

/// Blocks from this size on come straight from the system, where it is known how to ask for that.
inline constexpr std::size_t largeBlockBytes = std::size_t{4} << 20;

/// Returns memory that is all zero, and that uses few, large pages if the system has them. Touching
/// it for the first time is then several times faster. Throws std::bad_alloc.
MAPWRIGHT_EXPORT void* allocateLargeBlock(std::size_t bytes);
/// Gives the memory back to the system. `bytes` must be the size that was allocated.
MAPWRIGHT_EXPORT void freeLargeBlock(void* block, std::size_t bytes);

/// The storage of a Raster: a fixed number of values.
template <typename T>
class ValueBlock {
public:
    ValueBlock() = default;
    explicit ValueBlock(std::size_t count) : m_count(count), m_values(allocate())
    {
        // Zeros that are never written take no memory.
        if (!isLarge() || !std::is_scalar_v<T>)
            std::uninitialized_value_construct_n(m_values, count);
    }
    ValueBlock(std::size_t count, T value) : m_count(count), m_values(allocate())
    {
        std::uninitialized_fill_n(m_values, count, value);
    }
    ValueBlock(const ValueBlock& other) : m_count(other.m_count), m_values(allocate())
    {
        std::uninitialized_copy_n(other.m_values, m_count, m_values);
    }
    ValueBlock(ValueBlock&& other) noexcept
        : m_count(std::exchange(other.m_count, 0)), m_values(std::exchange(other.m_values, nullptr))
    {
    }
    ValueBlock& operator=(ValueBlock other) noexcept
    {
        std::swap(m_count, other.m_count);
        std::swap(m_values, other.m_values);
        return *this;
    }
    ~ValueBlock()
    {
        std::destroy_n(m_values, m_count);
        if (isLarge())
            freeLargeBlock(m_values, bytes());
        else if (m_values)
            std::allocator<T>().deallocate(m_values, m_count);
    }

    std::size_t size() const { return m_count; }
    T* data() { return m_values; }
    const T* data() const { return m_values; }

    bool operator==(const ValueBlock& other) const
    {
        return std::equal(m_values, m_values + m_count, other.m_values,
                          other.m_values + other.m_count);
    }

private:
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the values may be pointers
    std::size_t bytes() const { return m_count * sizeof(T); }
    bool isLarge() const { return bytes() >= largeBlockBytes; }
    T* allocate() const
    {
        if (isLarge())
            return static_cast<T*>(allocateLargeBlock(bytes()));
        return m_count == 0 ? nullptr : std::allocator<T>().allocate(m_count);
    }

    std::size_t m_count = 0;
    T* m_values = nullptr;
};

} // namespace mapwright
