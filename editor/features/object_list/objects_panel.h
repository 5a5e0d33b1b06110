#pragma once

#include "editor/features/object_list/object_model.h"
#include "editor/ui/window/context.h"

#include <QWidget>

class QLineEdit;
class QTableView;

namespace mapwright {

/// A searchable list of the level's objects. Its selection is the workspace's.
class ObjectsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ObjectsPanel(Context& context);

    void startSearch();

signals:
    void menuRequested();

protected:
    /// The list is updated only while it can be seen, and a panel behind a tab gets no show event.
    void paintEvent(QPaintEvent* event) override;

private:
    /// The first and the last row of each run of selected rows.
    using RowRuns = QList<std::pair<int, int>>;

    static RowRuns runsOf(const QList<ObjectRef>& rows, const QList<ObjectRef>& selected);
    void request();
    void showSelection();
    void selectRows(const RowRuns& runs);
    void takeSelection();

    Context& m_context;
    Workspace& m_workspace;
    QLineEdit* m_search;
    QTableView* m_view;
    ObjectModel m_model;
    BackgroundJob<QList<ObjectRef>> m_job;
    BackgroundJob<RowRuns> m_runsJob{[this](const auto& outcome) { selectRows(outcome.result); }};
    bool m_isOutdated = true;
    bool m_isSyncing = false;
};

} // namespace mapwright
