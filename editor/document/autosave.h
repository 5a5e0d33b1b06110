#pragma once

#include "core/storage/recovery.h"
#include "editor/document/background_job.h"
#include "editor/document/document.h"

#include <QTimer>

namespace mapwright {

/// Keeps a copy of unsaved work, written off the GUI thread soon after each edit. The copy goes
/// when the work is saved or the editor is closed in good order, and outlives a kill.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(Document& document);
    ~Autosave() override;

    static QString folder();

    /// Carries on in an abandoned slot whose work the document now holds.
    void takeOver(std::shared_ptr<RecoverySlot> slot);

signals:
    /// Once for each run of failures.
    void failed(const QString& message);
    /// When such a run ends.
    void worksAgain();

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
