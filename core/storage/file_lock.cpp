#include "core/storage/file_lock.h"

#include "core/base/file_io.h"

#include <QDeadlineTimer>

namespace mapwright {

namespace {

QString lockPathFor(const QString& path)
{
    const QFileInfo file = realFileOf(path);
    return file.dir().filePath(u'.' + file.fileName() + ".lock");
}

} // namespace

FileLock::FileLock(const QString& path) : m_lock(lockPathFor(path)) {}

bool FileLock::acquire(std::chrono::milliseconds timeout)
{
    // Use short attempts, because during a long one QLockFile sleeps for seconds at a time.
    constexpr int tryMilliseconds = 20;
    const QDeadlineTimer deadline(timeout);
    while (!m_lock.tryLock(tryMilliseconds) && m_lock.error() == QLockFile::LockFailedError) {
        if (deadline.hasExpired())
            return false;
    }
    return true;
}

} // namespace mapwright
