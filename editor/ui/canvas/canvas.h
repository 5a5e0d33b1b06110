#pragma once

#include "editor/document/live_check.h"
#include "editor/ui/canvas/level_scene.h"
#include "editor/ui/tools/tool_box.h"

#include <QGraphicsView>
#include <QVariantAnimation>

class QSinglePointEvent;

namespace mapwright {

/// The view onto the current level. It zooms and pans, and hands all other input to the tool.
class Canvas : public QGraphicsView {
    Q_OBJECT

public:
    Canvas(Workspace& workspace, ToolBox& tools, LiveCheck& check);

    /// Screen pixels for each pixel of art.
    double zoom() const { return m_camera.zoom; }
    /// Goes up or down the scale of zooms about the middle of the view.
    void zoomBy(int steps);
    void setZoom(double zoom);
    /// Shows the whole level, and keeps to that until the user zooms or pans.
    void fit();
    /// In the coordinates of an object's `position`.
    void lookAt(QPointF centre);
    void lookAtPixel(QPointF centre);
    /// The box around what shows, in those coordinates.
    QRectF visibleCells() const;
    QRectF visiblePixels() const;

    /// Adds marks that are drawn over the level and under the selection, except on a timeline's
    /// frame.
    void addOverlay(const std::function<void(OverlayPainter&)>& paint) { m_overlays.append(paint); }

    /// Whether a mouse button is down for the tool.
    bool isDragging() const { return m_toolButton != Qt::NoButton; }

signals:
    void viewChanged();
    void hovered(std::optional<QPoint> cell);
    /// Comes before the tool sees a press.
    void pressed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    struct Camera {
        /// In the level's pixels.
        QPointF centre;
        double zoom = 1;
        bool isFitted = true;
    };

    void followLevel();
    void applyCamera();
    void zoomAt(QPointF onScreen, double zoom);
    void panBy(QPointF pixels);
    void jumpTo(QPoint cell);
    Projection projection() const { return Projection(m_workspace.level()); }
    /// By how many of the level's pixels the cells that a tool would paint are moved.
    QPointF cellOffset() const;
    void track(const QSinglePointEvent& event);
    void moveTool();
    void updateCursor();

    Workspace& m_workspace;
    ToolBox& m_tools;
    LevelScene m_scene;
    QList<std::function<void(OverlayPainter&)>> m_overlays;
    Camera m_camera;
    EditTarget m_target;
    QHash<EditTarget, Camera> m_otherCameras;

    Pointer m_pointer;
    Qt::MouseButton m_toolButton = Qt::NoButton;
    Qt::MouseButton m_panButton = Qt::NoButton;
    QPointF m_lastPosition;
    bool m_isSpaceDown = false;
    int m_wheelRest = 0;
    QPoint m_highlightCell;
    QVariantAnimation m_highlight;
};

} // namespace mapwright
