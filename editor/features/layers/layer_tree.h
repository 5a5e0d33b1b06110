#pragma once

#include "editor/document/workspace.h"

#include <QTreeWidget>

namespace mapwright {

/// The layers of the current level, topmost first. The user can select, rename, hide, lock and drag
/// them.
class LayerTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit LayerTree(Workspace& workspace);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Toggles visibility or locking if the event is on an eye or a lock icon, and returns whether
    /// it is.
    bool toggleAt(const QMouseEvent& event);
    void rename(QTreeWidgetItem* item);
    void sync();
    void syncMembers(QTreeWidgetItem& parent, const std::vector<Layer>& layers);

    Workspace& m_workspace;
};

} // namespace mapwright
