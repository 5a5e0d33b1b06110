#pragma once

#include "core/analysis/progression.h"
#include "editor/document/background_job.h"
#include <QWidget>

class QLabel;

namespace mapwright {

class LiveCheck;
class OrderView;
class Workspace;

/// Shows in which order the player must do things, in the open level or its world. It is computed
/// only while the panel is visible. Clicking a task goes to it.
class OrderPanel : public QWidget {
    Q_OBJECT

public:
    OrderPanel(Workspace& workspace, const LiveCheck& check);

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Job = BackgroundJob<Progression>;

    void request();
    void deliver(const Job::Outcome& outcome);

    Workspace& m_workspace;
    const LiveCheck& m_check;
    QLabel* m_note;
    OrderView* m_view;
    Job m_job;
};

} // namespace mapwright
