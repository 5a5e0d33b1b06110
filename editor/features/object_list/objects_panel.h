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
    void request();
    void showSelection();
    void takeSelection();

    Context& m_context;
    Workspace& m_workspace;
    QLineEdit* m_search;
    QTableView* m_view;
    ObjectModel m_model;
    BackgroundJob<QList<ObjectRef>> m_job;
    bool m_isOutdated = true;
    bool m_isSyncing = false;
};

} // namespace mapwright
