#pragma once

#include "editor/features/recipes/graph_document.h"
#include "editor/features/recipes/graph_painter.h"
#include <QTransform>
#include <QWidget>

namespace mapwright {

/// The canvas of the graph editor.
class GraphView : public QWidget {
    Q_OBJECT

public:
    GraphView(GraphDocument& document, const GraphArt& art);

    /// Returns where a point of the scene is in this widget.
    QPoint mapFromScene(QPointF point) const { return toWidget().map(point).toPoint(); }
    /// Zooms and scrolls to show the whole graph, and does so again when the view is resized.
    void fit();
    void setProblems(const RoomGraphParts& errors, const RoomGraphParts& warnings);

    /// Adds a room beside the selected room and connects them. With none, adds it in the middle.
    void addRoomBesideSelection();
    /// Opens a text box over the selected room.
    void renameSelected();

signals:
    /// Emitted when the text that explains the mouse has changed.
    void hintChanged(const QString& hint);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// What is under the pointer.
    struct Target {
        int room = -1;
        int connection = -1;
        /// The room whose handles are shown.
        int nearRoom = -1;
        /// The side of `nearRoom` whose handle is under the pointer, or null.
        QPoint handle;
    };
    enum class Drag { None, Move, Connect, Band, Pan };

    QTransform toWidget() const;
    Target targetAt(QPointF point) const;
    void hover(QPointF point);
    QString hint() const;
    void pick(const Target& target, bool isToggling);
    void finishDrag(Drag drag, Qt::KeyboardModifiers modifiers);
    /// Adds a room at a point of the scene, and connects it to `neighbour` unless that is -1. With
    /// Shift, the connection is one-way.
    void addRoomAt(QPointF point, int neighbour, Qt::KeyboardModifiers modifiers = {});
    QPointF placeBeside(int room, QPoint side) const;
    void moveSelection(QPointF offset);
    /// Returns the graph with the selected rooms moved.
    RoomGraph movedBy(QPointF offset) const;
    void scrollToShow(const QRectF& area);

    void paintGrid(QPainter& painter) const;
    void paintHandles(QPainter& painter) const;
    void paintDrag(QPainter& painter) const;

    GraphDocument& m_document;
    const GraphArt& m_art;
    GraphMarks m_marks;
    /// The point of the scene in the middle of the widget.
    QPointF m_centre;
    double m_zoom = 1;
    bool m_isFitted = true;
    bool m_isSpaceDown = false;

    Target m_hovered;
    Target m_pressed;
    Drag m_drag = Drag::None;
    /// True once the pointer has moved too far for a click.
    bool m_hasMoved = false;
    /// True if the last click added a room, so that a double click does not add another.
    bool m_didClickAdd = false;
    QPointF m_pressPoint;
    QPointF m_point;
};

} // namespace mapwright
