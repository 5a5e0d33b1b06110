#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace mapwright {

/// Reports when a file's contents differ from those that were last read or written.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    struct Contents {
        /// Empty if the file cannot be read.
        QByteArray digest;
        qint64 size = 0;
        QDateTime modified;

        /// Reads the whole file. Safe to call on any thread.
        static Contents of(const QString& path);
    };

    /// Watches the file and records its current contents as known. An empty path stops watching.
    void watch(const QString& path) { watch(path, Contents::of(path)); }
    void watch(const QString& path, const Contents& known);
    /// Pauses reporting, for use while the editor itself writes the file.
    void setPaused(bool isPaused);
    /// Clears the known contents, so that the current file counts as changed.
    void forget() { m_known = {}; }
    const QByteArray& knownDigest() const { return m_known.digest; }

signals:
    /// Emitted once for each new version of the contents.
    void changedOnDisk();
    void removed();

private:
    /// Returns the file's digest. Reads the file only if its size or modification time has changed.
    QByteArray digest() const;
    void look();

    QString m_path;
    Contents m_known;
    bool m_isPaused = false;
    QByteArray m_reported;
    QFileSystemWatcher m_watcher;
    QTimer m_delay;
};

/// Makes `watcher` watch exactly these files and their folders, as far as they exist. Call it again
/// after each change: a replaced file is no longer watched, and only its folder reports that it
/// exists again.
void watchOnly(QFileSystemWatcher& watcher, const QStringList& paths);

} // namespace mapwright
