#include "editor/document/file_watch.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace mapwright {

FileWatch::FileWatch()
{
    // Other programs may write a file in several parts. The delay lets them finish.
    m_delay.setSingleShot(true);
    m_delay.setInterval(300);
    connect(&m_delay, &QTimer::timeout, this, &FileWatch::look);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_delay, qOverload<>(&QTimer::start));
    // If a file is deleted and created again, only its folder reports the change.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watcher.files().isEmpty())
            m_delay.start();
    });
}

FileWatch::Contents FileWatch::Contents::of(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    const QDateTime modified = QFileInfo(path).lastModified();
    if (!file.exists() || !file.open(QIODevice::ReadOnly) || !hash.addData(&file))
        return {};
    return {hash.result(), file.size(), modified};
}

void FileWatch::watch(const QString& path, const Contents& known)
{
    for (const QString& watched : m_watcher.files() + m_watcher.directories())
        m_watcher.removePath(watched);
    m_path = path;
    m_known = known;
    m_reported = known.digest;
    if (!path.isEmpty())
        m_watcher.addPaths({path, QFileInfo(path).absolutePath()});
}

void FileWatch::setPaused(bool isPaused)
{
    m_isPaused = isPaused;
    if (!isPaused)
        m_delay.start();
}

QByteArray FileWatch::digest() const
{
    const QFileInfo file(m_path);
    const bool isUntouched = file.size() == m_known.size && file.lastModified() == m_known.modified;
    return isUntouched ? m_known.digest : Contents::of(m_path).digest;
}

void FileWatch::look()
{
    if (m_isPaused)
        return;
    const QByteArray now = digest();
    if (now.isEmpty()) {
        if (!std::exchange(m_reported, now).isEmpty())
            emit removed();
        return;
    }
    if (m_watcher.files().isEmpty())
        m_watcher.addPath(m_path);
    if (std::exchange(m_reported, now) != now && now != m_known.digest)
        emit changedOnDisk();
}

void watchOnly(QFileSystemWatcher& watcher, const QStringList& paths)
{
    QSet<QString> wanted;
    for (const QString& path : paths)
        wanted << path << QFileInfo(path).path();
    wanted.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    for (const QString& watched : watcher.files() + watcher.directories()) {
        if (!wanted.remove(watched))
            watcher.removePath(watched);
    }
    if (!wanted.isEmpty())
        watcher.addPaths(wanted.values());
}

} // namespace mapwright
