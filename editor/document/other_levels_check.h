#pragma once

#include "core/analysis/check.h"
#include "editor/document/background_job.h"
#include "editor/document/workspace.h"

namespace mapwright {

/// Checks the levels that have no place in the world, except the current one, off the GUI thread. A
/// level is checked again only when it or the project's definitions have changed.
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

    /// Returns the failing levels in project order.
    const QList<Failure>& failures() const { return m_failures; }

signals:
    void changed();

private:
    struct Checked {
        Definitions definitions;
        Level level;
        /// The headline of the failure, or nullopt if the level passes.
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
