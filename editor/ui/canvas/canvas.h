#pragma once

#include "editor/document/live_check.h"
#include "editor/ui/canvas/level_scene.h"
#include "editor/ui/tools/tool_box.h"

#include <QGraphicsView>
#include <QVariantAnimation>

class QSinglePointEvent;

namespace mapwright {

/// The view of the current level. It handles zooming and panning, and passes all other input to the
/// tool.
class Canvas : public QGraphicsView {
    Q_OBJECT

public:
    Canvas(Workspace& workspace, ToolBox& tools, LiveCheck& check);

    /// Returns the number of screen pixels per pixel of art.
    double zoom() const { return m_camera.zoom; }
    /// Zooms in or out by `steps` zoom levels, around the centre of the view.
    void zoomBy(int steps);
    void setZoom(double zoom);
    /// Fits the whole level in the view, and keeps it fitted until the user zooms or pans.
    void fit();
    /// Centres the view on `centre`, given in the coordinates of an object's `position`.
    void lookAt(QPointF centre);
    void lookAtPixel(QPointF centre);
    /// Opens a level. If it and the current level are in the world, nothing moves on the screen.
    void continueIn(int levelId);
    /// Returns the bounding box of the visible area, in the coordinates of an object's `position`.
    QRectF visibleCells() const;
    QRectF visiblePixels() const;

    /// Adds marks that are drawn above the level and below the selection. They are hidden while a
    /// timeline frame is shown.
    void addOverlay(const std::function<void(OverlayPainter&)>& paint) { m_overlays.append(paint); }

    /// Adds a picture below the level. It gets a painter and the visible area in the level's
    /// pixels.
    using Underlay = std::function<void(QPainter&, const QRectF&)>;
    void addUnderlay(const Underlay& paint) { m_underlays.append(paint); }

    /// Returns whether a mouse button is down for the tool.
    bool isDragging() const { return m_toolButton != Qt::NoButton; }

signals:
    void viewChanged();
    void hovered(std::optional<QPoint> cell);
    /// Emitted before the tool receives a press.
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
    /// Returns the offset, in level pixels, of the cells that a tool would paint.
    QPointF cellOffset() const;
    /// Returns how far the preview of parallax shifts the layer that the tool works on.
    QPointF toolShift() const;
    void track(const QSinglePointEvent& event);
    void moveTool();
    void updateCursor();

    Workspace& m_workspace;
    ToolBox& m_tools;
    LevelScene m_scene;
    QList<std::function<void(OverlayPainter&)>> m_overlays;
    QList<Underlay> m_underlays;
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
