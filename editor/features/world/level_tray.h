#pragma once

#include "editor/document/thumbnails.h"
#include "editor/document/workspace.h"
#include <QListWidget>

namespace mapwright {

/// The levels that have no place in the world. They can be dragged out of it.
class LevelTray : public QListWidget {
    Q_OBJECT

public:
    LevelTray(Workspace& workspace, const Thumbnails& thumbnails);

signals:
    /// These two give the pointer's position on the screen.
    void dragged(int levelId, QPoint globalPosition);
    void dropped(QPoint globalPosition);

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void sync();

    Workspace& m_workspace;
    const Thumbnails& m_thumbnails;
    /// The id of the level under the held button, or 0.
    int m_pressed = 0;
};

} // namespace mapwright
