#include "editor/ui/window/project_files.h"

#include "core/base/backups.h"
#include "core/base/file_io.h"
#include "core/edit/layer_edits.h"
#include "core/formats/files.h"
#include "core/formats/project/built_in.h"
#include "core/storage/export_names.h"
#include "core/storage/file_lock.h"
#include "core/storage/saving.h"
#include "editor/ui/widgets/attempt.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/window/preferences.h"

#include <QFileDialog>

namespace mapwright {

namespace {

constexpr auto diskTopic = "disk";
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
    connect(&m_watch, &FileWatch::removed, this, [this] {
        m_context.document.history().resetClean();
        m_banners.post(diskTopic,
                       Tr::tr("%1 is no longer on disk. Save it to keep it.").arg(title()));
    });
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
    m_jobs.finish();
    if (!m_context.document.isModified())
        return true;
    const int answer =
        showMessage(&m_window, QMessageBox::Warning, Tr::tr("Save the changes to %1?").arg(title()),
                    Tr::tr("If you do not, they will be lost."),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard ||
           (answer == QMessageBox::Save && save() && m_jobs.finish());
}

void ProjectFiles::adopt(Project project, const QString& path, const FileWatch::Contents& contents)
{
    m_banners.dismiss(diskTopic);
    m_banners.dismiss(openingTopic);
    m_watch.watch(path, contents);
    m_context.document.reset(std::move(project), path);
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
    return mayDiscard() && load(QFileInfo(path).absoluteFilePath());
}

void ProjectFiles::openDropped(const QString& path)
{
    if (std::ranges::none_of(m_dropHandlers,
                             [&](const DropHandler& handles) { return handles(path); }))
        open(path);
}

bool ProjectFiles::load(const QString& path)
{
    return attempt(m_window, Tr::tr("The file could not be opened."), [&] {
        // Get the digest first, so that a change made while the file is read is detected.
        const FileWatch::Contents contents = FileWatch::Contents::of(path);
        QStringList warnings;
        Project project = openProject(path, &warnings);
        rememberFile(path);
        // A file in another format is saved as a new project, and is never overwritten.
        if (isProjectFile(path))
            adopt(std::move(project), path, contents);
        else
            adopt(std::move(project), {}, {});
        showImportNotes(warnings);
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
        QStringList warnings;
        const int id = nextIdIn(m_context.document.project().levels);
        m_context.document.edit(Tr::tr("Add a map"), EditTarget::level(id),
                                [&](Project& project) { importMap(project, path, warnings); });
        m_context.workspace.setLevel(id);
        showImportNotes(warnings);
    });
}

void ProjectFiles::showWarnings(const QStringList& warnings)
{
    m_banners.postList(openingTopic, Tr::tr("The map is open, with these warnings:"), warnings);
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
    if (!layers.isEmpty())
        workspace.setLayer(layers.constLast());
}

bool ProjectFiles::reload()
{
    m_jobs.finish();
    Document& document = m_context.document;
    return attempt(m_window, Tr::tr("The file could not be opened."), [&] {
        const FileWatch::Contents contents = FileWatch::Contents::of(document.path());
        QStringList warnings;
        document.edit(Tr::tr("Reload"), {},
                      [&](Project& project) { project = openProject(document.path(), &warnings); });
        document.markSaved(document.path());
        m_watch.watch(document.path(), contents);
        showWarnings(warnings);
    });
}

bool ProjectFiles::save()
{
    m_jobs.finish();
    const QString path = m_context.document.path();
    if (path.isEmpty())
        return saveAs();
    QByteArray replaceable = m_watch.knownDigest();
    if (m_watch.differs()) {
        replaceable = FileWatch::Contents::of(path).digest;
        if (showMessage(&m_window, QMessageBox::Warning,
                        Tr::tr("%1 has changed on disk. Save over it?").arg(title()), {},
                        QMessageBox::Save | QMessageBox::Cancel) != QMessageBox::Save)
            return false;
    }
    saveTo(path, replaceable);
    return true;
}

bool ProjectFiles::saveAs()
{
    const QString ending = ".mapwright";
    const Project& project = m_context.document.project();
    QFileDialog dialog(&m_window, Tr::tr("Save as"), folder(),
                       Tr::tr("Mapwright projects") + " (*" + ending + u')');
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(ending);
    dialog.selectFile(m_context.document.path().isEmpty()
                          ? exportNames(project).value(project.levels.first().id) + ending
                          : title());
    if (dialog.exec() != QDialog::Accepted)
        return false;
    const QString path = dialog.selectedFiles().constFirst();
    const bool hasEnding = isProjectFile(path);
    if (!hasEnding && !mayReplace(m_window, {path + ending}))
        return false;
    saveTo(hasEnding ? path : path + ending);
    return true;
}

void ProjectFiles::saveTo(const QString& path, const std::optional<QByteArray>& replaceable)
{
    struct Saved {
        FileWatch::Contents contents;
        QString backupFailure;
    };
    m_jobs.finish();
    const Project project = m_context.document.project();
    const auto saved = std::make_shared<Saved>();
    const auto work = [=, backups = preferences::backups.get()] {
        constexpr std::chrono::seconds timeout(10);
        FileLock lock(path);
        if (!lock.acquire(timeout))
            throw Error(Tr::tr("Another program is changing %1. Save again when it has finished.")
                            .arg(titleOf(path)));
        const QByteArray onDisk = FileWatch::Contents::of(path).digest;
        if (replaceable && !onDisk.isEmpty() && onDisk != *replaceable)
            throw Error(Tr::tr("Another program has just changed %1. Reload it, or save again to "
                               "replace it.")
                            .arg(titleOf(path)));
        saved->backupFailure = saveDocument(project, path, {.backups = backups}).join(u' ');
        saved->contents = FileWatch::Contents::of(path);
    };
    const auto done = [=, this](bool isSaved) {
        m_watch.setPaused(false);
        emit m_context.workspace.statusMessage(
            isSaved ? Tr::tr("Saved %1").arg(QDir::toNativeSeparators(path)) : QString());
        if (!isSaved)
            return;
        m_banners.dismiss(diskTopic);
        m_watch.watch(path, saved->contents);
        rememberFile(path);
        m_context.document.markSaved(path);
        if (m_context.document.project() != project)
            m_context.document.history().resetClean(); // It was edited during the save.
        if (!saved->backupFailure.isEmpty())
            m_banners.post("backup", Tr::tr("The project was saved, but its backup was not. %1")
                                         .arg(saved->backupFailure));
    };
    m_watch.setPaused(true);
    emit m_context.workspace.statusMessage(Tr::tr("Saving…"));
    m_jobs.start(
        {work,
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
               adopt(slot->read(), slot->origin(), FileWatch::Contents::of(slot->origin()));
               m_context.document.history().resetClean();
               if (QFileInfo(slot->origin()).lastModified() > slot->savedAt()) {
                   m_watch.forget();
                   emit m_watch.changedOnDisk();
               }
               m_autosave.takeOver(slot);
           });
}

} // namespace mapwright
