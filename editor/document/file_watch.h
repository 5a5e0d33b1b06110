#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace mapwright {

/// Tells when a file's contents are no longer those that were last read or written.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    /// Takes the file as it is now for the known one. An empty path ends the watch.
    void watch(const QString& path);
    /// Takes the file as it is now for one that differs.
    void forget() { m_known.clear(); }
    /// Whether the file is there and differs from the known one.
    bool differs() const;

signals:
    /// Once for each new content.
    void changedOnDisk();
    void removed();

private:
    QByteArray digest() const;
    void look();

    QString m_path;
    QByteArray m_known;
    QByteArray m_reported;
    QFileSystemWatcher m_watcher;
    QTimer m_delay;
};

} // namespace mapwright
