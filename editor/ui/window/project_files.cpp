#include "editor/ui/window/project_files.h"

#include "core/base/backups.h"
#include "core/base/file_io.h"
#include "core/edit/layer_edits.h"
#include "core/formats/document/map_data.h"
#include "core/formats/files.h"
#include "core/formats/project/built_in.h"
#include "core/storage/saving.h"
#include "editor/ui/dialogs/symbols_dialog.h"
#include "editor/ui/widgets/attempt.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/window/open_task.h"
#include "editor/ui/window/opening_warnings.h"
#include "editor/ui/window/preferences.h"
#include "editor/ui/window/save_dialog.h"
#include "editor/ui/window/save_task.h"

#include <QFileDialog>

namespace mapwright {

namespace {

constexpr auto diskTopic = "disk";
constexpr auto conflictTopic = "conflict";
constexpr auto mergeTopic = "merge";
constexpr auto openingTopic = "opening";

void rememberFile(const QString& path)
{
    constexpr int maxRecentFiles = 10;
    QStringList files = preferences::recentFiles.get();
    files.removeAll(path);
    files.prepend(path);
    preferences::recentFiles.set(files.mid(0, maxRecentFiles));
}

QString titleOf(const QString& path)
{
    return path.isEmpty() ? Tr::tr("Untitled") : QFileInfo(path).fileName();
}

} // namespace

ProjectFiles::ProjectFiles(Context& context, QWidget& window, Banners& banners)
    : m_context(context), m_window(window), m_banners(banners), m_autosave(context.document)
{
    connect(&m_autosave, &Autosave::failed, this, [this](const QString& message) {
        m_banners.post(
            "autosave",
            Tr::tr("Your work could not be kept for recovery, so save it soon. %1").arg(message));
    });
    connect(&m_autosave, &Autosave::succeededAgain, this,
            [this] { m_banners.dismiss("autosave"); });
    const auto reportRemoved = [this] {
        m_context.document.history().resetClean();
        m_banners.post(diskTopic,
                       Tr::tr("%1 is no longer on disk. Save it to keep it.").arg(title()));
    };
    connect(&m_watch, &FileWatch::removed, this, reportRemoved);
    connect(&m_mapSync, &MapSync::removed, this, reportRemoved);
    watchProjectFile();
    watchMapFiles();
}

void ProjectFiles::watchMapFiles()
{
    connect(&m_mapSync, &MapSync::failed, this, [this](const QString& cause) {
        m_banners.post(
            diskTopic,
            Tr::tr("The map has changed on disk, and the changes cannot be merged. %1").arg(cause));
    });
    connect(&m_mapSync, &MapSync::synchronised, this, [this] { m_banners.dismiss(diskTopic); });
    connect(&m_mapSync, &MapSync::merged, this, [this](const std::function<bool()>& takeBack) {
        m_banners.post(
            mergeTopic,
            Tr::tr("Another program has changed the map's files, and its changes are merged in."),
            {{Tr::tr("Restore my version"), takeBack}});
    });
    connect(&m_mapSync, &MapSync::conflicted, this,
            [this](qint64 conflicts, const std::function<bool()>& useTheirs) {
                m_banners.post(conflictTopic,
                               Tr::tr("You and another program have both changed %n cell(s), "
                                      "object(s) or value(s). Your changes are kept.",
                                      nullptr, int(conflicts)),
                               {{Tr::tr("Use theirs"), useTheirs},
                                {Tr::tr("Keep mine"), [] { return true; }}});
            });
}

void ProjectFiles::watchProjectFile()
{
    connect(&m_watch, &FileWatch::changedOnDisk, this, [this] {
        m_banners.post(diskTopic,
                       Tr::tr("%1 has changed on disk. A reload can be undone.").arg(title()),
                       {{Tr::tr("Reload"), [this] { return reload(); }},
                        {Tr::tr("Keep mine"), [this] {
                             m_watch.watch(m_context.document.path());
                             m_context.document.history().resetClean();
                             return true;
                         }}});
    });
}

QString ProjectFiles::title() const
{
    return titleOf(m_context.document.path());
}

QString ProjectFiles::folder() const
{
    const QString& path = m_context.document.path();
    const QString known = path.isEmpty() ? preferences::recentFiles.get().value(0) : path;
    return known.isEmpty() ? QDir::homePath() : QFileInfo(known).absolutePath();
}

bool ProjectFiles::mayDiscard()
{
    if (m_context.workspace.longWork().isRunning())
        return false;
    m_jobs.finish();
    const bool isModified = m_context.document.isModified();
    if (!isModified && (!m_hasNewExportSettings || m_context.document.path().isEmpty()))
        return true;
    const int answer =
        showMessage(&m_window, QMessageBox::Warning, Tr::tr("Save the changes to %1?").arg(title()),
                    isModified ? Tr::tr("If you do not, they will be lost.")
                               : Tr::tr("Only the export settings are new. If you do not save "
                                        "them, the next export asks for them again."),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard ||
           (answer == QMessageBox::Save && save() && m_jobs.finish());
}

void ProjectFiles::adopt(Project project, const QString& path, const FileWatch::Contents& contents,
                         const MapSync::Stamps& stamps)
{
    for (const QString topic : {diskTopic, mergeTopic, conflictTopic, openingTopic})
        m_banners.dismiss(topic);
    m_watch.watch(isProjectFile(path) ? path : QString(), contents);
    m_mapSync.watch(stamps);
    m_hasNewExportSettings = false;
    m_context.document.reset(std::move(project), path);
}

void ProjectFiles::start(Project project)
{
    adopt(std::move(project), {}, {});
    showImportNotes({});
    m_context.tools.choose("terrain");
}

void ProjectFiles::close()
{
    if (mayDiscard())
        adopt(standardProject(), {}, {});
}

void ProjectFiles::askToOpen()
{
    const QString path = QFileDialog::getOpenFileName(
        &m_window, Tr::tr("Open"), folder(),
        Tr::tr("Projects and maps") + " (" +
            filePatterns(Format::HoldsProject | Format::ReadsMaps) + u')');
    if (!path.isEmpty())
        open(path);
}

bool ProjectFiles::open(const QString& path)
{
    return !m_context.workspace.longWork().postpones(this, [this, path] { open(path); }) &&
           mayDiscard() && load(QFileInfo(path).absoluteFilePath());
}

void ProjectFiles::openDropped(const QString& path)
{
    if (m_context.workspace.longWork().postpones(this, [this, path] { openDropped(path); }))
        return;
    if (std::ranges::none_of(m_dropHandlers,
                             [&](const DropHandler& handles) { return handles(path); }))
        open(path);
}

bool ProjectFiles::load(const QString& path)
{
    const auto read = [&](const QMap<QString, QString>& symbols) {
        return m_context.workspace.longWork().resultOf(Tr::tr("Open %1").arg(titleOf(path)),
                                                       OpenTask{path, symbols});
    };
    const QString failure = Tr::tr("The file could not be opened.");
    std::optional<OpenTask::Result> opened;
    try {
        opened = read({});
    } catch (const Error& error) {
        const std::optional<QMap<QString, QString>> symbols = askForUnknownSymbols(m_window, path);
        if (symbols && symbols->isEmpty())
            showMessage(&m_window, QMessageBox::Critical, failure, error.message());
        else if (symbols)
            attempt(m_window, failure, [&] { opened = read(*symbols); });
    }
    return opened && attempt(m_window, failure, [&] {
               rememberFile(path);
               // A file in any other format is saved as a new project, and is never overwritten.
               adopt(opened->reading.project,
                     isProjectFile(path) || isMapDocument(path) ? path : QString(),
                     opened->contents, opened->reading.stamps);
               showImportNotes(opened->reading.warnings);
               // By then the canvas and the panels hold those that they show.
               QTimer::singleShot(std::chrono::seconds(5), this, [images = opened->images] {});
           });
}

void ProjectFiles::askToImport()
{
    const QString path = QFileDialog::getOpenFileName(&m_window, Tr::tr("Add a map"), folder(),
                                                      Tr::tr("Maps") + " (" +
                                                          filePatterns(Format::ReadsMaps) + u')');
    if (path.isEmpty())
        return;
    attempt(m_window, Tr::tr("The file could not be opened."), [&] {
        const auto warnings = std::make_shared<QStringList>();
        const int id = nextIdIn(m_context.document.project().levels);
        if (!m_context.document.longEdit(m_context.workspace.longWork(), Tr::tr("Add a map"),
                                         EditTarget::level(id), [path, warnings](Project& project) {
                                             warnings->clear();
                                             importMap(project, path, *warnings);
                                         }))
            return;
        m_context.workspace.setLevel(id);
        showImportNotes(*warnings);
    });
}

void ProjectFiles::showWarnings(const QStringList& warnings)
{
    m_banners.postList(openingTopic, Tr::tr("The map is open, with these warnings:"),
                       withoutMissingArt(warnings, m_context.document.project()));
}

/// Reports what was lost when a map was opened, and selects a tool that works on that map.
void ProjectFiles::showImportNotes(const QStringList& warnings)
{
    showWarnings(warnings);
    Workspace& workspace = m_context.workspace;
    if (workspace.level().layer(workspace.level().baseLayers.terrain))
        return;
    QList<int> layers = editableLayers(workspace.level());
    layers.removeIf([&](int id) { return !workspace.level().content<TileLayer>(id); });
    m_context.tools.choose(layers.isEmpty() ? "objects" : "stamp");
    if (const std::optional<TileFill>& fill = workspace.level().fill;
        fill && layers.contains(fill->style.layer))
        workspace.setLayer(fill->style.layer);
    else if (!layers.isEmpty())
        workspace.setLayer(layers.constLast());
}

bool ProjectFiles::reload()
{
    m_jobs.finish();
    Document& document = m_context.document;
    std::optional<OpenTask::Result> opened;
    const bool isRead = attempt(m_window, Tr::tr("The file could not be opened."), [&] {
        LongWork& work = m_context.workspace.longWork();
        opened = work.resultOf(Tr::tr("Reload"), OpenTask{document.path()});
        if (opened && !document.longEdit(
                          work, Tr::tr("Reload"), {},
                          [read = opened->reading.project](Project& project) { project = read; }))
            opened.reset();
    });
    if (!isRead || !opened)
        return false;
    document.markSaved(document.path());
    document.setBaseline(document.project());
    m_watch.watch(document.path(), opened->contents);
    showWarnings(opened->reading.warnings);
    return true;
}

bool ProjectFiles::save()
{
    m_jobs.finish();
    const QString path = m_context.document.path();
    if (path.isEmpty())
        return saveAs();
    if (isMapDocument(path))
        return saveMap();
    const std::optional<QByteArray> onDisk = m_context.workspace.resultOfLongWork(
        Tr::tr("Save"), [path] { return FileWatch::Contents::of(path).digest; });
    if (!onDisk)
        return false;
    QByteArray replaceable = m_watch.knownDigest();
    if (!onDisk->isEmpty() && *onDisk != replaceable) {
        replaceable = *onDisk;
        if (showMessage(&m_window, QMessageBox::Warning,
                        Tr::tr("%1 has changed on disk. Save over it?").arg(title()), {},
                        QMessageBox::Save | QMessageBox::Cancel) != QMessageBox::Save)
            return false;
    }
    saveTo(path, true, replaceable);
    return true;
}

bool ProjectFiles::saveMap()
{
    const auto offerSaveAs = [this](const QString& question, const QString& reason) {
        return showMessage(&m_window, QMessageBox::Question, question, reason,
                           QMessageBox::Save | QMessageBox::Cancel) == QMessageBox::Save &&
               saveAs();
    };
    if (const QString obstacle = reasonNotSavableAsMap(m_context.document.project());
        !obstacle.isEmpty())
        return offerSaveAs(
            Tr::tr("Save this as a Mapwright project? You can export Tiled maps from it."),
            obstacle);
    const std::optional<qint64> conflicts = m_mapSync.mergeNow();
    if (!conflicts)
        return offerSaveAs(Tr::tr("Save your work under another name?"),
                           Tr::tr("The map has changed on disk, and the changes cannot be merged. "
                                  "Saving it would lose them."));
    if (conflicts > 0 && showMessage(&m_window, QMessageBox::Warning,
                                     Tr::tr("%1 has changed on disk. Save over it?").arg(title()),
                                     Tr::tr("You and another program have both changed %n cell(s), "
                                            "object(s) or value(s). Your changes are kept.",
                                            nullptr, int(*conflicts)),
                                     QMessageBox::Yes | QMessageBox::Cancel) != QMessageBox::Yes)
        return false;
    saveTo(m_context.document.path(), true);
    return true;
}

bool ProjectFiles::saveAs()
{
    const QString path = askWhereToSave(m_window, m_context.document, folder());
    if (path.isEmpty())
        return false;
    m_jobs.finish();
    saveTo(path, path == m_context.document.path() && m_mapSync.mergeNow() == 0);
    return true;
}

void ProjectFiles::saveTo(const QString& path, bool isOwnFile,
                          const std::optional<QByteArray>& replaceable)
{
    m_jobs.finish();
    Document& document = m_context.document;

    const SaveTask task{document.project(),
                        path,
                        {document.baseline(), isOwnFile, preferences::backups.get()},
                        replaceable,
                        isOwnFile ? m_mapSync.known() : MapSync::Stamps()};
    const auto saved = std::make_shared<SaveTask::Result>();
    const auto done = [=, this, &document](bool isSaved) {
        m_watch.setPaused(false);
        m_mapSync.setPaused(false);
        emit m_context.workspace.statusMessage(
            isSaved ? Tr::tr("Saved %1").arg(QDir::toNativeSeparators(path)) : QString());
        if (!isSaved)
            return;
        m_banners.dismiss(diskTopic);
        m_watch.watch(isProjectFile(path) ? path : QString(), saved->contents);
        if (saved->stamps)
            m_mapSync.watch(*saved->stamps);
        else
            m_mapSync.watchUnknown(path);
        m_hasNewExportSettings = false;
        rememberFile(path);
        document.markSaved(path);
        document.setBaseline(saved->baseline);
        if (document.project() != task.project)
            document.history().resetClean(); // It was edited during the save.
        m_banners.postList("backup", Tr::tr("Saved, with these warnings:"), saved->warnings);
    };
    m_watch.setPaused(true);
    m_mapSync.setPaused(true);
    emit m_context.workspace.statusMessage(Tr::tr("Saving…"));
    m_jobs.start(
        {[task, saved] { *saved = task.run(); },
         Tr::tr("The project could not be saved. It is still open, and the old file is as it was."),
         done});
}

void ProjectFiles::offerRecovery()
{
    int number = 0;
    for (const std::shared_ptr<RecoverySlot>& slot : RecoverySlot::abandoned(Autosave::folder())) {
        m_banners.post("recovery" + QString::number(++number),
                       Tr::tr("Mapwright closed unexpectedly with unsaved work in %1, from %2.")
                           .arg(titleOf(slot->origin()),
                                QLocale().toString(slot->savedAt(), QLocale::ShortFormat)),
                       {{Tr::tr("Recover"), [this, slot] { return recover(slot); }},
                        {Tr::tr("Discard"), [this, slot] {
                             const bool isSure =
                                 showMessage(&m_window, QMessageBox::Warning,
                                             Tr::tr("Discard this work permanently?"), {},
                                             QMessageBox::Discard | QMessageBox::Cancel) ==
                                 QMessageBox::Discard;
                             if (isSure)
                                 slot->clear();
                             return isSure;
                         }}});
    }
}

bool ProjectFiles::recover(const std::shared_ptr<RecoverySlot>& slot)
{
    return mayDiscard() && attempt(m_window, Tr::tr("The work could not be recovered."), [&] {
               const QString origin = slot->origin();
               const Project baseline = slot->readBaseline();
               adopt(slot->read(), origin, FileWatch::Contents::of(origin));
               if (!baseline.levels.isEmpty())
                   m_context.document.setBaseline(baseline);
               m_context.document.history().resetClean();
               if (isMapDocument(origin)) {
                   m_mapSync.watchUnknown(origin);
                   m_mapSync.mergeNow();
               } else if (QFileInfo(origin).lastModified() > slot->savedAt()) {
                   m_watch.forget();
                   emit m_watch.changedOnDisk();
               }
               m_autosave.takeOver(slot);
           });
}

} // namespace mapwright
