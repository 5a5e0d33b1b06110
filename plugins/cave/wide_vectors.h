#pragma once

#include <QtGlobal>

namespace mapwright::cave {

// GCC for Windows does not align the stack for AVX.
#if defined(Q_PROCESSOR_X86_64) && !defined(Q_OS_WIN)

template <auto work, typename... Arguments>
[[gnu::target("avx2")]] void runWithAvx2(const Arguments&... arguments)
{
    work(arguments...);
}

/// Calls `work`, compiled for vectors that are twice as wide if the processor has them. `work` must
/// be marked as always inlined.
template <auto work, typename... Arguments>
void runWithWideVectors(const Arguments&... arguments)
{
    if (__builtin_cpu_supports("avx2"))
        runWithAvx2<work>(arguments...);
    else
        work(arguments...);
}

#else

template <auto work, typename... Arguments>
void runWithWideVectors(const Arguments&... arguments)
{
    work(arguments...);
}

#endif

} // namespace mapwright::cave
