#pragma once

#include "editor/document/background_job.h"
#include "editor/document/workspace.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace mapwright {

/// Watches the files of a Tiled map that is open as a document, and merges into it what other
/// programs change in them.
class MapSync : public QObject {
    Q_OBJECT

public:
    /// The size and the times of each file, which change whenever it is written.
    using Stamps = QMap<QString, std::tuple<qint64, QDateTime, QDateTime>>;

    /// A map document as its files have it.
    struct Reading {
        Project project;
        Stamps stamps;
        QStringList warnings;
    };

    /// These two are safe to call on any thread. read() throws Error.
    static Stamps stampsOf(const QStringList& paths);
    static Reading read(const QString& path, const QMap<QString, QString>& symbols = {});

    explicit MapSync(Workspace& workspace);

    /// Watches these files, which match the document's baseline. With none, stops watching.
    void watch(const Stamps& known);
    const Stamps& known() const { return m_known; }
    /// Pauses merging, for use while the editor itself writes the files.
    void setPaused(bool isPaused);
    /// Watches a map whose files may differ from the document's baseline, and merges them soon,
    /// without an offer to take that back.
    void watchUnknown(const QString& path);
    /// Merges any changes now, and returns the number of conflicts. Returns nullopt if the changes
    /// cannot be merged.
    std::optional<qint64> mergeNow();

signals:
    /// Emitted after each successful reading of the files.
    void synchronised();
    /// Emitted if the document has changed. `takeBack` restores it as it was, as an undo step.
    void merged(const std::function<bool()>& takeBack);
    /// `useTheirs` resolves the conflicts in the other program's favour, as an undo step.
    void conflicted(qint64 conflicts, const std::function<bool()>& useTheirs);
    void failed(const QString& cause);
    void removed();

private:
    bool isBusy() const;
    void look();
    void deliver(const BackgroundJob<Reading>::Outcome& outcome);
    std::optional<qint64> tryToMerge(const std::function<Reading()>& getReading);
    qint64 merge(Reading reading);
    void followNewIds(const Level::IdCounters& base, const Level::IdCounters& theirs, int layerId);

    Workspace& m_workspace;
    Document& m_document;
    Stamps m_known;
    /// The state that was last looked at, so that each failure is reported once.
    Stamps m_seen;
    bool m_isPaused = false;
    bool m_isUnknown = false;
    QFileSystemWatcher m_watcher;
    QTimer m_delay;
    BackgroundJob<Reading> m_job;
};

} // namespace mapwright
