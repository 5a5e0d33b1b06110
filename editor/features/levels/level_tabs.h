#pragma once

#include "editor/document/workspace.h"
#include "editor/ui/window/commands.h"

#include <QTabBar>

namespace mapwright {

/// A tab for each level that the user has opened, and the view buttons beside them.
class LevelTabs : public QWidget {
    Q_OBJECT

public:
    LevelTabs(Workspace& workspace, const Commands& commands);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void sync();
    /// Shows the list of all levels unless each has a tab that fits.
    void offerAllLevels();
    void fillLevelMenu();

    Workspace& m_workspace;
    QTabBar* m_tabs;
    QToolButton* m_allLevels;
};

} // namespace mapwright
