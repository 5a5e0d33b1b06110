#pragma once

#include "core/base/export.h"

#include <QSize>

namespace mapwright {

/// Gives freed memory back to the system after work on a level of this size, if it is large. The C
/// library would keep it for the thread that did the work, where the rest of the program cannot use
/// it.
void releaseUnusedMemory(QSize levelSize);

/// Makes the C library give large blocks back as soon as they are freed, for a program that runs
/// its jobs on many threads.
MAPWRIGHT_EXPORT void releaseLargeBlocksWhenFreed();

} // namespace mapwright
