#pragma once

#include "editor/features/world/world_camera.h"
#include "editor/features/world/world_editor.h"
#include "editor/features/world/world_painter.h"
#include <QWidget>

namespace mapwright {

/// The picture of the world, in which levels are moved and linked. The selected level is the
/// workspace's current one.
class WorldView : public QWidget {
    Q_OBJECT

public:
    WorldView(Workspace& workspace, LiveCheck& check, LevelPictures& pictures);

    const WorldScene& scene() const { return m_scene; }
    const WorldCamera& camera() const { return m_camera; }
    void zoomBy(double steps);
    void setZoom(double zoom);
    void fit();

    int depth() const { return m_marks.depth; }
    void showDepth(int depth);
    /// While this is on, every drag on a level draws a link.
    bool drawsLinks() const { return m_drawsLinks; }
    void setDrawsLinks(bool draws);
    const std::optional<WorldLink>& selectedLink() const { return m_marks.selectedLink; }
    void selectLink(const std::optional<WorldLink>& link);

    /// Returns the free place for a level of `project` whose middle is near the world's `point`.
    Place placeAround(const Project& project, int levelId, QPointF point) const;
    /// These two carry a level that has no place. `at` is in the view, or outside it.
    void carry(int levelId, QPointF at);
    void drop(QPointF at);
    /// Ends the drag, or else deselects the link, or else stops drawing links. Returns false if
    /// there was none of these.
    bool cancel();

signals:
    /// Emitted when the depth, the selected link or drawsLinks() changes.
    void stateChanged();
    /// With an `anchor` in the view, the canvas should keep that point and the zoom as they are.
    void enterRequested(std::optional<QPointF> anchor = std::nullopt);
    /// These two give a point in the world.
    void newLevelRequested(QPointF point);
    void menuRequested(QPointF point);
    /// Emitted when a level is dropped outside the view.
    void droppedOutside(int levelId, QPoint globalPosition);

protected:
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    enum class Gesture { None, Pan, Move, Link };
    struct Drag {
        Gesture gesture = Gesture::None;
        /// On the screen.
        QPointF start;
        /// The world's point that was pressed, or for a move, that point in the level.
        QPointF grip;
        int levelId = 0;
        bool hasMoved = false;
    };

    void followProject();
    void followLevel();
    void followCheck();
    void hover(QPointF at, Qt::KeyboardModifiers modifiers);
    std::optional<WorldLink> linkAt(QPointF point) const;
    void selectHovered();
    void moveLevelTo(QPointF at, bool snaps);
    Drag endDrag();
    void nudge(QPoint step, bool isRepeat);
    void stepDepth(int step);
    QString toolTipText() const;

    Workspace& m_workspace;
    LiveCheck& m_check;
    LevelPictures& m_pictures;
    WorldEditor m_editor{m_workspace};
    WorldScene m_scene;
    EdgeSurvey m_edges;
    WorldMarks m_marks;
    WorldCamera m_camera;
    Drag m_drag;
    bool m_drawsLinks = false;
    bool m_isSpaceDown = false;
    int m_nudgeMergeId = Document::noMerge;
};

} // namespace mapwright
