#include "core/base/limits.h"
#include "core/edit/world_layout.h"
#include "editor/features/world/world_view.h"
#include <QApplication>
#include <QMouseEvent>
#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace mapwright {

namespace {

/// In screen pixels.
constexpr double levelSnapReach = 10;
constexpr double linkLineReach = 5;

double distanceToLine(const QPolygonF& line, QPointF point)
{
    double nearest = std::numeric_limits<double>::max();
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QPointF along = line[index] - line[index - 1];
        const double part = QPointF::dotProduct(point - line[index - 1], along) /
                            std::max(QPointF::dotProduct(along, along), 1e-9);
        nearest = std::min(
            nearest, QLineF(point, line[index - 1] + along * std::clamp(part, 0.0, 1.0)).length());
    }
    return nearest;
}

QPoint worldPixelAt(QPointF point)
{
    constexpr double reach = limits::worldReach;
    return QPointF(std::clamp(point.x(), -reach, reach), std::clamp(point.y(), -reach, reach))
        .toPoint();
}

} // namespace

std::optional<WorldLink> WorldView::linkAt(QPointF point) const
{
    const auto isAtDepth = [this](int levelId) {
        return m_scene.level(levelId) && m_scene.level(levelId)->depth == depth();
    };
    std::optional<WorldLink> nearest;
    double best = linkLineReach / m_camera.zoom;
    for (const ShownLink& shown : m_scene.links()) {
        if (!isAtDepth(shown.link.from.level) && !isAtDepth(shown.link.to.level))
            continue;
        const double distance = distanceToLine(
            m_scene.lineOf(shown, WorldPainter::portReach / 2 / m_camera.zoom), point);
        if (distance < best) {
            best = distance;
            nearest = shown.link;
        }
    }
    return nearest;
}

void WorldView::hover(QPointF at, Qt::KeyboardModifiers modifiers)
{
    const QPointF point = m_marks.pointer = m_camera.toWorld(at);
    const double reach = WorldPainter::portReach / m_camera.zoom;
    const bool isLinking =
        m_drawsLinks || m_drag.gesture == Gesture::Link || modifiers.testFlag(Qt::ShiftModifier);
    const WorldScene::PlacedLevel* placed = m_scene.levelAt(point, depth());
    m_marks.hoveredLevel = placed ? placed->id : 0;
    m_marks.isDraftTwoWay = !modifiers.testFlag(Qt::ControlModifier);
    m_marks.hoveredSpot.reset();
    m_marks.hoveredLink.reset();
    if (placed && isLinking)
        m_marks.hoveredSpot = m_scene.spotAt(*placed, point, reach);
    else if (placed && WorldPainter::showsPorts(placed->bounds, m_camera.zoom))
        m_marks.hoveredSpot = m_scene.portAt(*placed, point, reach);
    if (!m_marks.hoveredSpot && m_drag.gesture == Gesture::None)
        m_marks.hoveredLink = linkAt(point);

    if (m_isSpaceDown)
        setCursor(Qt::OpenHandCursor);
    else if (m_marks.hoveredSpot || m_drag.gesture == Gesture::Link)
        setCursor(Qt::CrossCursor);
    else
        setCursor(m_marks.hoveredLink ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void WorldView::selectHovered()
{
    const std::optional<WorldLink> link = m_marks.hoveredLink;
    if (link && m_workspace.project().world.links.contains(*link)) {
        selectLink(link);
        return;
    }
    if (link)
        emit m_workspace.statusMessage(
            Tr::tr("An object's properties make this link. To change it, edit that object."));
    selectLink(std::nullopt);
    m_workspace.setLevel(m_marks.hoveredLevel);
    if (const WorldScene::PlacedLevel* placed = m_scene.level(m_marks.hoveredLevel))
        showDepth(placed->depth);
}

void WorldView::mousePressEvent(QMouseEvent* event)
{
    if (m_drag.gesture != Gesture::None) {
        cancel();
        return;
    }
    const QPointF at = event->position();
    hover(at, event->modifiers());
    Drag drag{Gesture::Pan, at, m_marks.pointer};
    if (event->button() == Qt::RightButton) {
        selectHovered();
        emit menuRequested(drag.grip);
        return;
    }
    if (event->button() == Qt::LeftButton && !m_isSpaceDown) {
        if (m_marks.hoveredSpot) {
            drag.gesture = Gesture::Link;
            m_marks.draftStart = m_marks.hoveredSpot;
        } else {
            selectHovered();
        }
        const WorldScene::PlacedLevel* placed = m_scene.level(m_marks.hoveredLevel);
        if (placed && !m_marks.hoveredSpot && !m_marks.selectedLink)
            drag = {Gesture::Move, at, drag.grip - placed->bounds.topLeft(), placed->id};
    }
    m_drag = drag;
    m_workspace.setHeld(true);
}

void WorldView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || m_isSpaceDown) {
        mousePressEvent(event);
        return;
    }
    endDrag();
    hover(event->position(), {});
    if (m_marks.hoveredLevel != 0) {
        m_workspace.setLevel(m_marks.hoveredLevel);
        emit enterRequested();
    } else if (!m_marks.hoveredLink) {
        emit newLevelRequested(m_marks.pointer);
    }
}

void WorldView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF at = event->position();
    m_drag.hasMoved |=
        m_drag.gesture != Gesture::None &&
        (at - m_drag.start).manhattanLength() >= QApplication::startDragDistance() / 2.0;
    if (m_drag.gesture == Gesture::None || m_drag.gesture == Gesture::Link) {
        hover(at, event->modifiers());
    } else if (m_drag.hasMoved && m_drag.gesture == Gesture::Move) {
        moveLevelTo(at, !event->modifiers().testFlag(Qt::ControlModifier));
    } else if (m_drag.hasMoved) {
        m_camera.pin(m_drag.grip, at, m_camera.zoom);
        setCursor(Qt::ClosedHandCursor);
        update();
    }
}

void WorldView::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_drag.gesture == Gesture::None)
        return;
    mouseMoveEvent(event);
    if (m_drag.gesture == Gesture::Move) {
        drop(event->position());
    } else {
        const WorldMarks marks = m_marks;
        const Drag drag = endDrag();
        if (drag.gesture == Gesture::Link && !drag.hasMoved) {
            selectHovered();
        } else if (marks.draftStart && marks.hoveredSpot && marks.draftStart != marks.hoveredSpot) {
            m_camera.isFitted = false;
            selectLink(m_editor.link(*marks.draftStart, *marks.hoveredSpot, marks.isDraftTwoWay));
        }
    }
    hover(event->position(), event->modifiers());
}

void WorldView::moveLevelTo(QPointF at, bool snaps)
{
    const Place wanted{worldPixelAt(m_camera.toWorld(at) - m_drag.grip), depth()};
    const int reach = snaps ? qRound(levelSnapReach / m_camera.zoom) : 0;
    if (rect().contains(at.toPoint()))
        m_scene.preview(m_drag.levelId,
                        snappedPlace(m_scene.project(), m_drag.levelId, wanted, reach));
    else
        m_scene.preview(m_drag.levelId, std::nullopt);
    m_camera.isFitted = false;
    setCursor(Qt::SizeAllCursor);
    update();
}

Place WorldView::placeAround(const Project& project, int levelId, QPointF point) const
{
    const QPointF half = QRectF({}, QSizeF(pixelSizeOf(*project.level(levelId)))).center();
    return snappedPlace(project, levelId, {worldPixelAt(point - half), depth()},
                        qRound(levelSnapReach / m_camera.zoom));
}

void WorldView::carry(int levelId, QPointF at)
{
    const Level* level = m_scene.project().level(levelId);
    if (!level)
        return;
    m_drag = {Gesture::Move, at, QRectF({}, QSizeF(pixelSizeOf(*level))).center(), levelId, true};
    m_workspace.setHeld(true);
    moveLevelTo(at, true);
}

void WorldView::drop(QPointF at)
{
    const World shown = m_scene.project().world;
    const Drag drag = endDrag();
    if (drag.gesture != Gesture::Move || !drag.hasMoved)
        return;
    if (shown.contains(drag.levelId))
        m_editor.place(drag.levelId, shown.places[drag.levelId]);
    else
        emit droppedOutside(drag.levelId, mapToGlobal(at.toPoint()));
}

WorldView::Drag WorldView::endDrag()
{
    const Drag drag = std::exchange(m_drag, {});
    m_marks.draftStart.reset();
    if (drag.gesture == Gesture::Move && drag.hasMoved)
        m_scene.show(m_workspace.project());
    if (drag.gesture != Gesture::None)
        m_workspace.setHeld(false);
    unsetCursor();
    update();
    return drag;
}

bool WorldView::cancel()
{
    if (m_drag.gesture != Gesture::None)
        endDrag();
    else if (m_marks.selectedLink)
        selectLink(std::nullopt);
    else if (m_drawsLinks)
        setDrawsLinks(false);
    else
        return false;
    return true;
}

void WorldView::wheelEvent(QWheelEvent* event)
{
    const QPointF at = event->position();
    const double notches = double(event->angleDelta().y()) / int{QWheelEvent::DefaultDeltasPerStep};
    m_camera.pin(m_camera.toWorld(at), at, m_camera.zoom * std::pow(1.3, notches));
    update();
    if (m_drag.gesture != Gesture::None && m_drag.gesture != Gesture::Link)
        return;
    hover(at, event->modifiers());

    // Zooming on into a level that already overflows the view enters it.
    const WorldScene::PlacedLevel* placed = m_scene.level(m_marks.hoveredLevel);
    if (!placed || notches <= 0 || m_drag.gesture != Gesture::None || m_drawsLinks)
        return;
    const QSizeF size = QSizeF(placed->bounds.size()) * m_camera.zoom;
    if (m_camera.zoom >= 1 && (size.width() > 1.3 * width() || size.height() > 1.3 * height())) {
        m_workspace.setLevel(placed->id);
        emit enterRequested(at);
    }
}

/// Moves the current level by one cell, unless another is in the way.
void WorldView::nudge(QPoint step, bool isRepeat)
{
    const Level& level = m_workspace.level();
    if (!m_scene.level(level.id))
        return;
    Place place = m_scene.project().world.places[level.id];
    place.position += QPoint(step.x() * level.tileSize.width(), step.y() * level.tileSize.height());
    if (!isRepeat)
        m_nudgeMergeId = Document::newMergeId();
    m_camera.isFitted = false;
    m_editor.place(level.id, freePlace(m_scene.project(), level.id, place), m_nudgeMergeId);
}

void WorldView::keyPressEvent(QKeyEvent* event)
{
    static const QHash<int, QPoint> arrows{{Qt::Key_Left, {-1, 0}},
                                           {Qt::Key_Right, {1, 0}},
                                           {Qt::Key_Up, {0, -1}},
                                           {Qt::Key_Down, {0, 1}}};
    const int key = event->key();
    const bool isIdle = m_drag.gesture == Gesture::None;
    if (key == Qt::Key_Space) {
        m_isSpaceDown = true;
        setCursor(Qt::OpenHandCursor);
    } else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        stepDepth(key == Qt::Key_PageUp ? 1 : -1);
        if (m_drag.gesture == Gesture::Link)
            hover(m_camera.toScreen().map(m_marks.pointer), event->modifiers());
    } else if (isIdle && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit enterRequested();
    } else if (isIdle && arrows.contains(key)) {
        nudge(arrows[key], event->isAutoRepeat());
    } else {
        event->ignore();
    }
}

void WorldView::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_isSpaceDown = false;
        unsetCursor();
    }
}

} // namespace mapwright
