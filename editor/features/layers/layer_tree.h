#pragma once

#include "editor/document/workspace.h"

#include <QTreeWidget>

namespace mapwright {

/// The layers of the current level, topmost first, to choose, rename, hide, lock and drag.
class LayerTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit LayerTree(Workspace& workspace);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Whether the event was on an eye or a lock.
    bool toggleAt(const QMouseEvent& event);
    void rename(QTreeWidgetItem* item);
    void sync();
    void syncMembers(QTreeWidgetItem& parent, const std::vector<Layer>& layers);

    Workspace& m_workspace;
};

} // namespace mapwright
