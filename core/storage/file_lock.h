#pragma once

#include "core/base/export.h"

#include <QLockFile>

namespace mapwright {

/// Makes the commands and windows that change one file take turns. While it is held there is a
/// hidden lock file beside the file; that of a program that has died is taken over.
class MAPWRIGHT_EXPORT FileLock {
public:
    explicit FileLock(const QString& path);

    /// Returns false if another program still holds the lock after that time. Returns true without
    /// a lock if none can be made there: the write that follows will say what is wrong.
    bool acquire(std::chrono::milliseconds timeout);

private:
    QLockFile m_lock;
};

} // namespace mapwright
