#include "editor/features/recipes/graph_view.h"

#include "core/base/tr.h"
#include "core/generate/room_graph_arrangement.h"
#include "core/grid/steps.h"
#include "editor/features/recipes/graph_geometry.h"
#include "editor/ui/tools/tool.h"
#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>
#include <QShortcut>
#include <algorithm>
#include <cmath>
#include <utility>

namespace mapwright {

GraphView::GraphView(GraphDocument& document, const GraphArt& art)
    : m_document(document), m_art(art)
{
    setAccessibleName(Tr::tr("Room graph"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(360, 280);
    connect(&document, &GraphDocument::changed, this, [this] {
        // The indexes may no longer be valid.
        m_drag = Drag::None;
        m_hovered = m_pressed = {};
        if (m_document.graph().rooms.isEmpty())
            fit();
        emit hintChanged(hint());
        update();
    });
}

QTransform GraphView::toWidget() const
{
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(m_zoom, m_zoom)
        .translate(-m_centre.x(), -m_centre.y());
}

void GraphView::fit()
{
    const QRectF bounds = boundsOfGraph(m_document.graph()).adjusted(-40, -40, 40, 40);
    m_centre = bounds.center();
    m_zoom = std::min({1.0, width() / bounds.width(), height() / bounds.height()});
    m_isFitted = true;
    update();
}

void GraphView::scrollToShow(const QRectF& area)
{
    const QRectF shown = toWidget().inverted().mapRect(QRectF(rect()));
    const QRectF wanted = area.adjusted(-30, -30, 30, 30);
    m_centre += QPointF(std::min(0.0, wanted.left() - shown.left()) +
                            std::max(0.0, wanted.right() - shown.right()),
                        std::min(0.0, wanted.top() - shown.top()) +
                            std::max(0.0, wanted.bottom() - shown.bottom()));
    update();
}

void GraphView::setProblems(const RoomGraphParts& errors, const RoomGraphParts& warnings)
{
    m_marks.errors = errors;
    m_marks.warnings = warnings;
    update();
}

void GraphView::resizeEvent(QResizeEvent*)
{
    if (m_isFitted)
        fit();
    emit hintChanged(hint());
}

GraphView::Target GraphView::targetAt(QPointF point) const
{
    const RoomGraph& graph = m_document.graph();
    const double reach = std::max(9.0, 5 / m_zoom);
    Target target{.room = roomAtPoint(graph, point),
                  .nearRoom = roomAtPoint(graph, point, 12 + reach)};
    if (target.room >= 0)
        return target;
    for (const QPoint side : sideSteps) {
        if (target.nearRoom >= 0 &&
            QLineF(handleOfRoom(graph.rooms[target.nearRoom], side), point).length() <= reach + 1) {
            target.handle = side;
            return target;
        }
    }
    target.connection = connectionAtPoint(graph, point, reach + 2);
    return target;
}

void GraphView::hover(QPointF point)
{
    m_point = point;
    m_hovered = targetAt(point);
    if (m_drag == Drag::Pan || m_isSpaceDown)
        setCursor(m_drag == Drag::Pan ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    else
        setCursor(m_drag == Drag::Connect || !m_hovered.handle.isNull() ? Qt::CrossCursor
                                                                        : Qt::ArrowCursor);
    emit hintChanged(hint());
    update();
}

QString GraphView::hint() const
{
    if (m_drag == Drag::Connect)
        return hintOf({Tr::tr("Drop on a room to connect it, or anywhere else for a new room"),
                       Tr::tr("Shift: one way"), Tr::tr("Esc: cancel")});
    if (!m_hovered.handle.isNull())
        return hintOf(
            {Tr::tr("Click: add a connected room"), Tr::tr("Drag: connect to another room")});
    if (m_hovered.room >= 0)
        return hintOf({Tr::tr("Drag: move"), Tr::tr("Double-click: rename"),
                       Tr::tr("Right-click: items and roles")});
    if (m_hovered.connection >= 0)
        return hintOf({Tr::tr("Double-click: put a room in between"),
                       Tr::tr("Right-click: locks and direction")});
    return hintOf({Tr::tr("Double-click: add a room"), Tr::tr("Drag: select"),
                   Tr::tr("Space or middle button: scroll"), Tr::tr("Wheel: zoom")});
}

void GraphView::pick(const Target& target, bool isToggling)
{
    RoomGraphParts parts = m_document.selection();
    const auto member = target.room >= 0 ? &RoomGraphParts::rooms : &RoomGraphParts::connections;
    const int index = target.room >= 0 ? target.room : target.connection;
    const bool isSelected = (parts.*member).contains(index);
    if (!isToggling && !isSelected)
        parts = {};
    if (isToggling && isSelected)
        (parts.*member).removeAll(index);
    else if (!isSelected && index >= 0)
        (parts.*member).append(index);
    m_document.select(parts);
}

void GraphView::mousePressEvent(QMouseEvent* event)
{
    if (std::exchange(m_drag, Drag::None) != Drag::None) {
        update();
        return;
    }
    const QPointF point = toWidget().inverted().map(event->position());
    const Target target = targetAt(point);
    const bool isToggling =
        event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    Drag drag = Drag::None;
    if (event->button() == Qt::MiddleButton || m_isSpaceDown) {
        drag = Drag::Pan;
    } else if (event->button() != Qt::LeftButton) {
        pick(target, false);
    } else if (!target.handle.isNull()) {
        drag = Drag::Connect;
    } else {
        pick(target, isToggling);
        if (target.connection < 0)
            drag = target.room >= 0 ? Drag::Move : Drag::Band;
    }
    m_drag = drag;
    m_pressed = target;
    m_pressPoint = point;
    m_hasMoved = m_didClickAdd = m_isFitted = false;
    hover(point);
}

void GraphView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_drag == Drag::Pan)
        m_centre += m_pressPoint - toWidget().inverted().map(event->position());
    hover(toWidget().inverted().map(event->position()));
    m_hasMoved = m_hasMoved || (m_point - m_pressPoint).manhattanLength() * m_zoom >=
                                   QApplication::startDragDistance() / 2.0;
}

void GraphView::mouseReleaseEvent(QMouseEvent* event)
{
    finishDrag(std::exchange(m_drag, Drag::None), event->modifiers());
    hover(toWidget().inverted().map(event->position()));
}

void GraphView::finishDrag(Drag drag, Qt::KeyboardModifiers modifiers)
{
    const int from = m_pressed.nearRoom;
    const int to = m_hovered.nearRoom;
    if (drag == Drag::Move && m_hasMoved) {
        moveSelection(m_point - m_pressPoint);
    } else if (drag == Drag::Move && modifiers == Qt::NoModifier) {
        m_document.select({{m_pressed.room}, {}});
    } else if (drag == Drag::Band && m_hasMoved) {
        RoomGraphParts parts = m_document.selection();
        const RoomGraphParts inside =
            graphPartsIn(m_document.graph(), QRectF(m_pressPoint, m_point).normalized());
        for (const auto member : {&RoomGraphParts::rooms, &RoomGraphParts::connections}) {
            (parts.*member).removeIf([&](int index) { return (inside.*member).contains(index); });
            parts.*member += inside.*member;
        }
        m_document.select(parts);
    } else if (drag == Drag::Connect && !m_hasMoved) {
        addRoomAt(placeBeside(from, m_pressed.handle), from, modifiers);
        m_didClickAdd = true;
    } else if (drag == Drag::Connect && to < 0) {
        addRoomAt(m_point, from, modifiers);
    } else if (drag == Drag::Connect && to != from) {
        m_document.edit(Tr::tr("Connect rooms"), [&](RoomGraph& graph, RoomGraphParts& selection) {
            selection = {{}, {connectRooms(graph, from, to)}};
            graph.connections.last().isOneWay = modifiers.testFlag(Qt::ShiftModifier);
        });
    }
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const QPointF point = toWidget().inverted().map(event->position());
    const Target target = targetAt(point);
    if (event->button() != Qt::LeftButton || m_isSpaceDown ||
        event->modifiers() != Qt::NoModifier) {
        mousePressEvent(event);
    } else if (m_didClickAdd) {
        return;
    } else if (target.room >= 0) {
        renameSelected();
    } else if (target.connection >= 0) {
        m_document.edit(Tr::tr("Add room"), [&](RoomGraph& graph, RoomGraphParts& selection) {
            selection = {{splitConnection(graph, target.connection,
                                          freeRoomPosition(graph, flippedGraphPoint(point)))},
                         {}};
        });
    } else {
        addRoomAt(point, -1);
    }
}

void GraphView::leaveEvent(QEvent*)
{
    m_hovered = {};
    update();
}

void GraphView::wheelEvent(QWheelEvent* event)
{
    const QPointF anchor = toWidget().inverted().map(event->position());
    m_zoom = std::clamp(m_zoom * std::pow(1.2, event->angleDelta().y() / 120.0),
                        std::min(m_zoom, 0.1), 3.0);
    m_centre += anchor - toWidget().inverted().map(event->position());
    m_centre.rx() -= event->angleDelta().x() / m_zoom / 2;
    m_isFitted = false;
    update();
}

void GraphView::keyPressEvent(QKeyEvent* event)
{
    const auto arrow =
        QList<int>{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left}.indexOf(event->key());
    const auto count = int(m_document.graph().rooms.size());
    if (arrow >= 0) {
        moveSelection(sideSteps[arrow] *
                      (event->modifiers().testFlag(Qt::ShiftModifier) ? 50 : 10));
    } else if (event->key() == Qt::Key_Space) {
        m_isSpaceDown = true;
        hover(m_point);
    } else if ((event->key() == Qt::Key_PageDown || event->key() == Qt::Key_PageUp) && count > 0) {
        const int step = event->key() == Qt::Key_PageDown ? 1 : count - 1;
        const int room = (m_document.selection().rooms.value(0, count - step) + step) % count;
        m_document.select({{room}, {}});
        scrollToShow(boxOfRoom(m_document.graph().rooms[room]));
    } else if (event->key() == Qt::Key_Escape && m_drag != Drag::None) {
        m_drag = Drag::None;
        hover(m_point);
    } else if (event->key() == Qt::Key_Escape && !m_document.selection().isEmpty()) {
        m_document.select({});
    } else {
        event->ignore();
    }
}

void GraphView::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_isSpaceDown = false;
        hover(m_point);
    }
}

void GraphView::focusOutEvent(QFocusEvent*)
{
    m_isSpaceDown = false;
}

QPointF GraphView::placeBeside(int room, QPoint side) const
{
    return boxOfRoom(m_document.graph().rooms[room]).center() +
           QPointF(side.x() * roomSpacing.width(), side.y() * roomSpacing.height());
}

void GraphView::addRoomAt(QPointF point, int neighbour, Qt::KeyboardModifiers modifiers)
{
    const bool isAdded =
        m_document.edit(Tr::tr("Add room"), [&](RoomGraph& graph, RoomGraphParts& selection) {
            const int room = addRoom(graph, freeRoomPosition(graph, flippedGraphPoint(point)));
            if (neighbour >= 0) {
                connectRooms(graph, neighbour, room);
                graph.connections.last().isOneWay = modifiers.testFlag(Qt::ShiftModifier);
            }
            selection = {{room}, {}};
        });
    if (isAdded)
        scrollToShow(boxOfRoom(m_document.graph().rooms.last()));
}

void GraphView::addRoomBesideSelection()
{
    const int room = m_document.selection().rooms.value(0, -1);
    QPointF point = m_centre;
    // The first free side wins, and the right side if none is free.
    for (const QPoint side :
         {QPoint(1, 0), QPoint(0, 1), QPoint(0, -1), QPoint(-1, 0), QPoint(1, 0)}) {
        point = room >= 0 ? placeBeside(room, side) : point;
        if (roomAtPoint(m_document.graph(), point, roomBoxSize.height()) < 0)
            break;
    }
    addRoomAt(point, room);
}

RoomGraph GraphView::movedBy(QPointF offset) const
{
    RoomGraph graph = m_document.graph();
    for (const int index : m_document.selection().rooms) {
        RoomGraph::Room& room = graph.rooms[index];
        room.pos = snappedRoomPosition(room.pos.value_or(QPointF()) + flippedGraphPoint(offset));
    }
    return graph;
}

void GraphView::moveSelection(QPointF offset)
{
    m_document.edit(Tr::tr("Move rooms"),
                    [&](RoomGraph& graph, RoomGraphParts&) { graph = movedBy(offset); });
}

void GraphView::renameSelected()
{
    const int room = m_document.selection().rooms.value(0, -1);
    if (room < 0)
        return;
    scrollToShow(boxOfRoom(m_document.graph().rooms[room]));
    auto* edit = new QLineEdit(m_document.graph().rooms[room].name, this);
    edit->setAccessibleName(Tr::tr("Room name"));
    edit->setAlignment(Qt::AlignCenter);
    QRect box({}, QSize(int(roomBoxSize.width()) + 16, edit->sizeHint().height()));
    box.moveCenter(mapFromScene(boxOfRoom(m_document.graph().rooms[room]).center()));
    edit->setGeometry(box);
    edit->selectAll();
    edit->show();
    edit->setFocus();
    const auto close = [this, edit] {
        edit->blockSignals(true);
        if (edit->hasFocus())
            setFocus();
        edit->hide();
        edit->deleteLater();
    };
    new QShortcut(QKeySequence::Cancel, edit, edit, close, Qt::WidgetShortcut);
    connect(&m_document, &GraphDocument::changed, edit, close);
    connect(edit, &QLineEdit::editingFinished, this, [this, edit, room, close] {
        close();
        m_document.edit(Tr::tr("Rename room"), [&](RoomGraph& graph, RoomGraphParts&) {
            renameRoom(graph, room, edit->text());
        });
    });
    // An unchanged box emits no editingFinished() when it loses the focus.
    connect(qApp, &QApplication::focusChanged, edit, [edit, close](QWidget* old, QWidget* now) {
        if (old == edit && now)
            close();
    });
}

} // namespace mapwright
