#include "editor/document/map_sync.h"

#include "core/formats/files.h"
#include "core/formats/registry.h"
#include "core/storage/merge.h"
#include "core/storage/saving.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace mapwright {

MapSync::MapSync(Workspace& workspace)
    : m_workspace(workspace), m_document(workspace.document()),
      m_job([this](const auto& outcome) { deliver(outcome); })
{
    // Other programs may write several files, each in several parts. The delay lets them finish.
    m_delay.setSingleShot(true);
    m_delay.setInterval(300);
    const auto startDelay = qOverload<>(&QTimer::start);
    connect(&m_delay, &QTimer::timeout, this, &MapSync::look);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_delay, startDelay);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_delay, startDelay);
    // A network folder may report no changes.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, &m_delay, startDelay);
}

MapSync::Stamps MapSync::stampsOf(const QStringList& paths)
{
    Stamps stamps;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        stamps[path] = {file.size(), file.lastModified(), file.metadataChangeTime()};
    }
    return stamps;
}

MapSync::Reading MapSync::read(const QString& path, const QMap<QString, QString>& symbols)
{
    // Stamps from before the reading let a change that is made meanwhile be noticed.
    const Stamps before = isMapDocument(path) ? stampsOf(filesOfMapDocument({}, path)) : Stamps();
    Reading reading;
    reading.project = openProject(path, &reading.warnings, symbols);
    if (isMapDocument(path))
        reading.stamps = stampsOf(filesOfMapDocument(reading.project, path));
    reading.stamps.insert(before);
    return reading;
}

void MapSync::watch(const Stamps& known)
{
    m_job.cancel();
    m_known = m_seen = known;
    watchPaths();
    m_delay.start();
}

/// A replaced file is no longer watched, and only its folder reports that it exists again.
void MapSync::watchPaths()
{
    QSet<QString> wanted;
    for (const QString& path : m_known.keys())
        wanted << path << QFileInfo(path).path();
    wanted.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    for (const QString& watched : m_watcher.files() + m_watcher.directories()) {
        if (!wanted.remove(watched))
            m_watcher.removePath(watched);
    }
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted.values());
}

void MapSync::setPaused(bool isPaused)
{
    m_isPaused = isPaused;
    m_job.cancel();
    m_seen = m_known;
    m_delay.start();
}

bool MapSync::isBusy() const
{
    return m_workspace.isHeld() || QGuiApplication::modalWindow() != nullptr;
}

void MapSync::look()
{
    if (m_isPaused || m_known.isEmpty())
        return;
    watchPaths();
    const Stamps now = stampsOf(m_known.keys());
    if (now == m_seen)
        return;
    if (isBusy()) {
        m_delay.start();
        return;
    }
    m_seen = now;
    if (QFileInfo::exists(m_document.path()))
        m_job.start([path = m_document.path()] { return read(path); });
    else
        emit removed();
}

void MapSync::deliver(const BackgroundJob<Reading>::Outcome& outcome)
{
    if (!outcome.failure.isEmpty()) {
        emit failed(outcome.failure);
    } else if (isBusy()) {
        m_seen = m_known;
        m_delay.start();
    } else {
        m_workspace.attempt([&] { merge(outcome.result); });
    }
}

bool MapSync::mergeNow()
{
    if (stampsOf(m_known.keys()) == m_known || !QFileInfo::exists(m_document.path()))
        return true;
    try {
        merge(read(m_document.path()));
        return true;
    } catch (const Error& error) {
        emit failed(error.message());
        return false;
    }
}

void MapSync::merge(const Reading& theirs)
{
    const Project base = m_document.baseline();
    const Project mine = m_document.project();
    const Merged result = mergeMaps(base, mine, theirs.project);
    const auto useTheirs = [this, base, mine, ours = result.project, other = theirs.project] {
        return m_workspace.editProject(Tr::tr("Use the changes on disk"), [&](Project& project) {
            project =
                mergeMaps(ours, project, mergeMaps(base, mine, other, true).project, true).project;
        });
    };
    m_document.setBaseline(theirs.project);
    watch(theirs.stamps);
    // Objects that are not saved yet get new ids if the other program has added some too.
    if (theirs.project.levels.first().ids != base.levels.first().ids)
        m_workspace.selection().selectObjects({});
    if (result.project != mine || result.conflicts > 0) {
        m_document.rebase(result.project, [base, other = theirs.project](const Project& step) {
            try {
                return mergeMaps(base, step, other).project;
            } catch (const Error&) {
                return other; // Undo must not revert the other program's work.
            }
        });
        emit m_workspace.statusMessage(Tr::tr("Merged the changes that were made on disk."));
    }
    emit merged(result.conflicts, useTheirs);
}

} // namespace mapwright
