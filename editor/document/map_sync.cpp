#include "editor/document/map_sync.h"

#include "core/formats/files.h"
#include "core/formats/registry.h"
#include "core/storage/merge.h"
#include "core/storage/saving.h"
#include "editor/document/file_watch.h"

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
    m_isUnknown = false;
    watchOnly(m_watcher, m_known.keys());
    m_delay.start();
}

void MapSync::watchUnknown(const QString& path)
{
    watch({{path, {}}});
    m_isUnknown = true;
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
    watchOnly(m_watcher, m_known.keys());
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
        tryToMerge([&] { return outcome.result; });
    }
}

std::optional<qint64> MapSync::mergeNow()
{
    if (stampsOf(m_known.keys()) == m_known || !QFileInfo::exists(m_document.path()))
        return 0;
    return tryToMerge([this] { return read(m_document.path()); });
}

std::optional<qint64> MapSync::tryToMerge(const std::function<Reading()>& getReading)
{
    try {
        return merge(getReading());
    } catch (const Error& error) {
        emit failed(error.message());
        return std::nullopt;
    }
}

qint64 MapSync::merge(Reading reading)
{
    const Project base = m_document.baseline();
    const Project mine = m_document.project();
    reading.project.levels.first().id = base.levels.first().id;
    const Project& theirs = reading.project;
    const Merged result = mergeMaps(base, mine, theirs);
    const bool isExpected = m_isUnknown;
    const int layerId = m_workspace.layerId();

    // A tileset that the map does not list yet keeps its first version, so that its edits are
    // saved.
    Project baseline = theirs;
    for (const Tileset& tileset : base.tilesets) {
        if (!tileset.source.isEmpty() && !findBy(theirs.tilesets, &Tileset::source, tileset.source))
            baseline.addTileset(tileset);
    }
    m_document.setBaseline(baseline);
    watch(reading.stamps);
    emit synchronised();
    if (result.project == mine && result.conflicts == 0)
        return 0;

    // Undo must not revert their changes, so these win in every step, except where mine are kept
    // now.
    const Project withTheirs =
        result.conflicts > 0 ? mergeMaps(base, mine, theirs, true).project : result.project;
    m_document.rebase(result.project, [base, theirs, withTheirs, result](const Project& step) {
        try {
            const Project moved = mergeMaps(base, step, theirs, true).project;
            return result.conflicts > 0 ? mergeMaps(withTheirs, moved, result.project, true).project
                                        : moved;
        } catch (const Error&) {
            return theirs;
        }
    });
    followNewIds(base.levels.first().ids, theirs.levels.first().ids, layerId);
    // Edits that the user makes before answering are kept.
    const auto switchTo = [this, merged = result.project](const QString& label,
                                                          const Project& wanted) {
        return m_workspace.editProject(label, [&](Project& project) {
            project = mergeMaps(merged, project, wanted, true).project;
        });
    };
    if (!isExpected)
        emit merged([=] { return switchTo(Tr::tr("Restore my version"), mine); });
    if (result.conflicts > 0)
        emit conflicted(result.conflicts,
                        [=] { return switchTo(Tr::tr("Use theirs"), withTheirs); });
    return result.conflicts;
}

/// Layers and objects that are not saved yet get new ids if the other program has added some too.
void MapSync::followNewIds(const Level::IdCounters& base, const Level::IdCounters& theirs,
                           int layerId)
{
    if (theirs.nextObjectId > base.nextObjectId)
        m_workspace.selection().selectObjects({});
    if (layerId >= base.nextLayerId && theirs.nextLayerId > base.nextLayerId)
        m_workspace.setLayer(layerId + theirs.nextLayerId - base.nextLayerId);
}

} // namespace mapwright
