#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace mapwright {

/// Tells when a file's contents are no longer those that were last read or written.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    struct Contents {
        /// Empty if the file cannot be read.
        QByteArray digest;
        qint64 size = 0;
        QDateTime modified;

        /// Reads the whole file. Safe on any thread.
        static Contents of(const QString& path);
    };

    /// Takes the file as it is now for the known one. An empty path ends the watch.
    void watch(const QString& path) { watch(path, Contents::of(path)); }
    void watch(const QString& path, const Contents& known);
    /// While we write the file ourselves, its changes are no news.
    void setPaused(bool isPaused);
    /// Takes the file as it is now for one that differs.
    void forget() { m_known = {}; }
    const QByteArray& knownDigest() const { return m_known.digest; }
    /// Whether the file is there and differs from the known one.
    bool differs() const;

signals:
    /// Once for each new content.
    void changedOnDisk();
    void removed();

private:
    /// Reads the file only if its size or its time has changed.
    QByteArray digest() const;
    void look();

    QString m_path;
    Contents m_known;
    bool m_isPaused = false;
    QByteArray m_reported;
    QFileSystemWatcher m_watcher;
    QTimer m_delay;
};

} // namespace mapwright
