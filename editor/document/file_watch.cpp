#include "editor/document/file_watch.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace mapwright {

FileWatch::FileWatch()
{
    // Other programs write in pieces; the delay lets them finish.
    m_delay.setSingleShot(true);
    m_delay.setInterval(300);
    connect(&m_delay, &QTimer::timeout, this, &FileWatch::look);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_delay, qOverload<>(&QTimer::start));
    // A file that is deleted and written anew shows only in its folder.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watcher.files().isEmpty())
            m_delay.start();
    });
}

void FileWatch::watch(const QString& path)
{
    for (const QString& watched : m_watcher.files() + m_watcher.directories())
        m_watcher.removePath(watched);
    m_path = path;
    m_known = m_reported = digest();
    if (!path.isEmpty())
        m_watcher.addPaths({path, QFileInfo(path).absolutePath()});
}

bool FileWatch::differs() const
{
    const QByteArray now = digest();
    return !now.isEmpty() && now != m_known;
}

QByteArray FileWatch::digest() const
{
    QFile file(m_path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    return file.exists() && file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result()
                                                                                  : QByteArray();
}

void FileWatch::look()
{
    const QByteArray now = digest();
    if (now.isEmpty()) {
        if (!std::exchange(m_reported, now).isEmpty())
            emit removed();
        return;
    }
    if (m_watcher.files().isEmpty())
        m_watcher.addPath(m_path);
    if (std::exchange(m_reported, now) != now && now != m_known)
        emit changedOnDisk();
}

} // namespace mapwright
