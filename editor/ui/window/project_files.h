#pragma once

#include "editor/document/autosave.h"
#include "editor/document/file_watch.h"
#include "editor/ui/widgets/banners.h"
#include "editor/ui/window/context.h"
#include "editor/ui/window/file_jobs.h"

namespace mapwright {

/// Opens, saves and recovers a window's project, and asks before any work would be lost.
/// Functions that return a bool say whether they went through; if not, the user knows why.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    ProjectFiles(Context& context, QWidget& window, Banners& banners);

    /// The file's name, or a word for having none.
    QString title() const;
    /// Where file dialogs begin.
    QString folder() const;

    FileJobs& jobs() { return m_jobs; }

    bool mayDiscard();
    /// Back to having no level.
    void close();
    void askToOpen();
    bool open(const QString& path);
    /// Adds a map to the project, as one undo step.
    void askToImport();
    /// These two return once the save has begun; jobs().finish() tells how it went.
    bool save();
    bool saveAs();

    /// Says whether it took the file.
    using DropHandler = std::function<bool(const QString& path)>;
    void addDropHandler(const DropHandler& handler) { m_dropHandlers.append(handler); }
    /// Opens what no taker wants.
    void openDropped(const QString& path);

    /// Posts a banner for the work of each editor that was killed.
    void offerRecovery();

private:
    bool load(const QString& path);
    void showWarnings(const QStringList& warnings);
    void showImportNotes(const QStringList& warnings);
    /// Fails if the file is there with another digest than `replaceable`, if that is given.
    void saveTo(const QString& path, const std::optional<QByteArray>& replaceable = std::nullopt);
    bool reload();
    bool recover(const std::shared_ptr<RecoverySlot>& slot);
    void adopt(Project project, const QString& path, const FileWatch::Contents& contents);

    Context& m_context;
    QWidget& m_window;
    Banners& m_banners;
    Autosave m_autosave;
    FileWatch m_watch;
    FileJobs m_jobs{m_window};
    QList<DropHandler> m_dropHandlers;
};

} // namespace mapwright
