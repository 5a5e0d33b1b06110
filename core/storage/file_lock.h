#pragma once

#include "core/base/export.h"

#include <QLockFile>

namespace mapwright {

/// A lock that lets only one command or window change a file at a time. While the lock is held, a
/// hidden lock file exists next to the file. The lock of a process that has ended is taken over.
class MAPWRIGHT_EXPORT FileLock {
public:
    explicit FileLock(const QString& path);

    /// Returns false if another program still holds the lock after `timeout`. Returns true without
    /// locking if the lock file cannot be created; the following write will then report the error.
    bool acquire(std::chrono::milliseconds timeout);

private:
    QLockFile m_lock;
};

} // namespace mapwright
