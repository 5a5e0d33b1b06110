#pragma once

#include "core/storage/recovery.h"
#include "editor/document/background_job.h"
#include "editor/document/document.h"

#include <QTimer>

namespace mapwright {

/// Keeps a copy of unsaved work, written off the GUI thread soon after each edit. The copy is
/// deleted on a save or a normal exit, and remains if the editor is killed.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(Document& document);
    ~Autosave() override;

    static QString folder();

    /// Continues in an abandoned slot whose work has been loaded into the document.
    void takeOver(std::shared_ptr<RecoverySlot> slot);

signals:
    /// Emitted once for each series of consecutive failures.
    void failed(const QString& message);
    /// Emitted on the first success after a failure.
    void succeededAgain();

private:
    void schedule();
    void write();

    Document& m_document;
    std::shared_ptr<RecoverySlot> m_slot;
    QTimer m_delay;
    BackgroundJob<std::monostate> m_job;
    bool m_isFailing = false;
};

} // namespace mapwright
