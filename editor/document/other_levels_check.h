#pragma once

#include "core/analysis/check.h"
#include "editor/document/background_job.h"
#include "editor/document/workspace.h"

namespace mapwright {

/// Keeps the verdicts on all levels but the current one, off the GUI thread. A level is checked
/// again only when it or the project's definitions have changed.
class OtherLevelsCheck : public QObject {
    Q_OBJECT

public:
    struct Failure {
        int levelId = 0;
        QString name;
        QString headline;

        bool operator==(const Failure&) const = default;
    };

    explicit OtherLevelsCheck(Workspace& workspace);

    /// In the project's order.
    const QList<Failure>& failures() const { return m_failures; }

signals:
    void changed();

private:
    struct Checked {
        Definitions definitions;
        Level level;
        /// Unset if it passes.
        std::optional<QString> headline;
    };
    using Job = BackgroundJob<QList<std::shared_ptr<const Checked>>>;

    void request();
    void deliver(const Job::Outcome& outcome);

    Workspace& m_workspace;
    Job m_job;
    QList<std::shared_ptr<const Checked>> m_checked;
    QList<Failure> m_failures;
};

} // namespace mapwright
