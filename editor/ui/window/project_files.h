#pragma once

#include "editor/document/autosave.h"
#include "editor/document/file_watch.h"
#include "editor/document/map_sync.h"
#include "editor/ui/widgets/banners.h"
#include "editor/ui/window/context.h"
#include "editor/ui/window/file_jobs.h"

namespace mapwright {

/// Opens, saves and recovers a window's project, and asks before any work would be lost. Functions
/// that return bool return true on success. On failure, the user has cancelled or has seen the
/// error.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    ProjectFiles(Context& context, QWidget& window, Banners& banners);

    /// Returns the file name, or a placeholder if there is no file.
    QString title() const;
    /// Returns the initial folder for file dialogs.
    QString folder() const;

    FileJobs& jobs() { return m_jobs; }

    bool mayDiscard();
    /// Makes mayDiscard() offer to save a file that is otherwise unchanged.
    void noteNewExportSettings() { m_hasNewExportSettings = true; }
    /// Closes the project, leaving no level open.
    void close();
    void askToOpen();
    bool open(const QString& path);
    /// Opens a project that has no file, in place of none.
    void start(Project project);
    /// Adds a map to the project, as one undo step.
    void askToImport();
    /// These two return once the save has started. jobs().finish() returns whether it succeeded.
    bool save();
    bool saveAs();

    /// A handler for dropped files. Returns whether it handled the file.
    using DropHandler = std::function<bool(const QString& path)>;
    void addDropHandler(const DropHandler& handler) { m_dropHandlers.append(handler); }
    /// Passes the file to the drop handlers, and opens it if none of them handles it.
    void openDropped(const QString& path);

    /// Posts a banner for the unsaved work of each editor that was killed.
    void offerRecovery();

private:
    void watchProjectFile();
    void watchMapFiles();
    bool load(const QString& path);
    bool saveMap();
    void showWarnings(const QStringList& warnings);
    void showImportNotes(const QStringList& warnings);
    /// Saves the project. See SaveOptions::isOwnFile. If `replaceable` is given, fails if the file
    /// exists with a different digest.
    void saveTo(const QString& path, bool isOwnFile,
                const std::optional<QByteArray>& replaceable = std::nullopt);
    bool reload();
    bool recover(const std::shared_ptr<RecoverySlot>& slot);
    void adopt(Project project, const QString& path, const FileWatch::Contents& contents,
               const MapSync::Stamps& stamps = {});

    Context& m_context;
    QWidget& m_window;
    Banners& m_banners;
    Autosave m_autosave;
    /// The first watches a project file, and the second the files of a map document.
    FileWatch m_watch;
    MapSync m_mapSync{m_context.workspace};
    FileJobs m_jobs{m_window};
    QList<DropHandler> m_dropHandlers;
    bool m_hasNewExportSettings = false;
};

} // namespace mapwright
