#include "editor/ui/canvas/canvas.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/movement/placement.h"
#include "editor/ui/canvas/overlays.h"
#include "editor/ui/canvas/zoom_scale.h"

#include "core/model/world_geometry.h"
#include "editor/ui/canvas/selection_marks.h"
#include <QApplication>
#include <QBackingStore>
#include <QMouseEvent>
#include <QPaintEngine>
#include <QWindow>
#include <QtMath>

namespace mapwright {

Canvas::Canvas(Workspace& workspace, ToolBox& tools, LiveCheck& check)
    : m_workspace(workspace), m_tools(tools), m_scene(workspace)
{
    setScene(&m_scene);
    setAccessibleName(Tr::tr("Level canvas"));
    setFrameShape(NoFrame);
    setAcceptDrops(false);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    // The scene rectangle always equals the visible area, so there is nothing to scroll.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setTransformationAnchor(NoAnchor);
    setViewportUpdateMode(FullViewportUpdate);

    m_highlight.setStartValue(60.0);
    m_highlight.setEndValue(0.0);
    m_highlight.setDuration(900);
    m_highlight.setEasingCurve(QEasingCurve::OutCubic);

    const auto repaint = [this] { viewport()->update(); };
    connect(&m_highlight, &QVariantAnimation::valueChanged, this, repaint);
    connect(&check, &LiveCheck::reported, this, repaint);
    connect(&workspace, &Workspace::changed, this, repaint);
    connect(&workspace, &Workspace::jumpRequested, this, &Canvas::jumpTo);
    connect(&workspace.document(), &Document::replaced, this, [this] {
        m_otherCameras.clear();
        m_target = {};
    });
    connect(&tools, &ToolBox::changed, this, [this] {
        updateCursor();
        if (underMouse())
            moveTool();
    });
    workspace.on(Workspace::Content | Workspace::CurrentLevel, this, [this] { followLevel(); });
    QCoreApplication::instance()->installEventFilter(this);
    followLevel();
}

void Canvas::followLevel()
{
    if (const EditTarget target = m_workspace.target(); target != m_target) {
        m_otherCameras[std::exchange(m_target, target)] = m_camera;
        m_camera = m_otherCameras.take(target);
    }
    applyCamera();
}

QPointF Canvas::cellOffset() const
{
    if (m_tools.current().usesCheckedCells())
        return gridOffsetOf(m_workspace.level());
    const Layer* layer = m_workspace.layer();
    return layer && !layer->as<ImageLayer>() ? m_workspace.level().placedLayer(layer->id).offset
                                             : QPointF();
}

QPointF Canvas::toolShift() const
{
    const bool isShifted = m_workspace.layer() && !m_tools.current().usesCheckedCells();
    return isShifted ? m_scene.shiftOf(m_workspace.level().placedLayer(m_workspace.layerId()))
                     : QPointF();
}

QRectF Canvas::visiblePixels() const
{
    const QPointF half = QRectF(viewport()->rect()).center() / m_camera.zoom;
    return {m_camera.centre - half, m_camera.centre + half};
}

QRectF Canvas::visibleCells() const
{
    return projection().objectsToPixels().inverted().mapRect(visiblePixels());
}

void Canvas::applyCamera()
{
    const QSizeF size = projection().pixelSize();
    const bool isInWorld = m_workspace.project().world.contains(m_workspace.level().id);
    if (m_camera.isFitted) {
        // Sockets point out of a prefab, and a level of a world has neighbours.
        const int margin = m_workspace.prefab() ? 56 : isInWorld ? 32 : 8;
        const QSizeF room = viewport()->size().shrunkBy({margin, margin, margin, margin});
        m_camera.centre = QRectF({}, size).center();
        m_camera.zoom = zoom_scale::atMost(
            std::min(room.width() / size.width(), room.height() / size.height()));
    }
    // The view may rest on a neighbour, as long as the level's edge is in it.
    const QSizeF beyond = isInWorld ? visiblePixels().size() / 2 : QSizeF(0, 0);
    m_camera.centre = {
        std::clamp(m_camera.centre.x(), -beyond.width(), size.width() + beyond.width()),
        std::clamp(m_camera.centre.y(), -beyond.height(), size.height() + beyond.height())};
    setTransform(QTransform::fromScale(m_camera.zoom, m_camera.zoom));
    // Start on a whole screen pixel, so that all pixels of the art have the same size.
    const QPointF corner = transform().map(visiblePixels().topLeft()).toPoint();
    setSceneRect(QRectF(corner / m_camera.zoom, visiblePixels().size()));
    m_scene.setViewCentre(m_camera.centre);
    viewport()->update();
    emit viewChanged();
}

void Canvas::zoomAt(QPointF onScreen, double zoom)
{
    const QPointF arm = onScreen - QRectF(viewport()->rect()).center();
    const QPointF anchor = m_camera.centre + arm / m_camera.zoom;
    m_camera.zoom = zoom;
    lookAtPixel(anchor - arm / zoom);
}

void Canvas::zoomBy(int steps)
{
    setZoom(zoom_scale::stepped(zoom(), steps));
}

void Canvas::setZoom(double zoom)
{
    zoomAt(QRectF(viewport()->rect()).center(), zoom);
}

void Canvas::fit()
{
    m_camera.isFitted = true;
    applyCamera();
}

void Canvas::lookAt(QPointF centre)
{
    lookAtPixel(projection().objectsToPixels().map(centre));
}

void Canvas::lookAtPixel(QPointF centre)
{
    m_camera.centre = centre;
    m_camera.isFitted = false;
    applyCamera();
}

void Canvas::continueIn(int levelId)
{
    const QRect from = worldBoundsOf(m_workspace.project(), m_workspace.level().id);
    const QRect to = worldBoundsOf(m_workspace.project(), levelId);
    if (!from.isNull() && !to.isNull())
        m_otherCameras[EditTarget::level(levelId)] = {
            m_camera.centre + from.topLeft() - to.topLeft(), m_camera.zoom, false};
    m_workspace.setLevel(levelId);
}

void Canvas::panBy(QPointF pixels)
{
    lookAtPixel(m_camera.centre - pixels / m_camera.zoom);
}

void Canvas::jumpTo(QPoint cell)
{
    m_camera.zoom = std::max(m_camera.zoom, 1.0);
    lookAtPixel(projection().objectsToPixels().map(middleOf(cell)) +
                gridOffsetOf(m_workspace.level()));
    m_highlightCell = cell;
    m_highlight.stop();
    m_highlight.start();
}

void Canvas::track(const QSinglePointEvent& event)
{
    m_lastPosition = event.position();
    const Projection layout = projection();
    const QPointF pixel = viewportTransform().inverted().map(event.position()) - toolShift();
    const auto withinReach = [](QPointF at) {
        constexpr double reach = limits::objectReach / 4;
        return QPointF(std::clamp(at.x(), -reach, reach), std::clamp(at.y(), -reach, reach));
    };
    m_pointer.at = withinReach(layout.objectsToPixels().inverted().map(pixel));
    m_pointer.cellUnder = withinReach(layout.cellAt(pixel - cellOffset())).toPoint();
    m_pointer.modifiers = event.modifiers();
    m_pointer.pixel = 1 / (std::sqrt(std::max(layout.cellArea(), 1.0)) * m_camera.zoom);
}

void Canvas::moveTool()
{
    m_tools.current().move(m_pointer);
    viewport()->update();
}

void Canvas::updateCursor()
{
    if (m_panButton != Qt::NoButton)
        viewport()->setCursor(Qt::ClosedHandCursor);
    else
        viewport()->setCursor(m_isSpaceDown ? Qt::OpenHandCursor : m_tools.current().cursor());
}

/// Applies Space and the modifier keys to the canvas under the pointer, whichever widget has the
/// focus.
bool Canvas::eventFilter(QObject* watched, QEvent* event)
{
    const bool isPress = event->type() == QEvent::KeyPress;
    if (event->type() == QEvent::WindowDeactivate && watched == window())
        m_isSpaceDown = false;
    const auto* key =
        isPress || event->type() == QEvent::KeyRelease ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    const auto* target = key ? qobject_cast<QWidget*>(watched) : nullptr;
    if (!target || target->window() != window())
        return QGraphicsView::eventFilter(watched, event);

    static const QHash<int, Qt::KeyboardModifier> modifiers{{Qt::Key_Shift, Qt::ShiftModifier},
                                                            {Qt::Key_Control, Qt::ControlModifier},
                                                            {Qt::Key_Alt, Qt::AltModifier}};
    if (modifiers.contains(key->key()) && underMouse()) {
        m_pointer.modifiers.setFlag(modifiers[key->key()], isPress);
        moveTool();
    }
    const bool isTyping = target != this && target->testAttribute(Qt::WA_InputMethodEnabled);
    const bool isOurs = m_isSpaceDown || hasFocus() || (underMouse() && !isTyping);
    if (key->key() != Qt::Key_Space || !isOurs)
        return false;
    if (!key->isAutoRepeat())
        m_isSpaceDown = isPress;
    updateCursor();
    return true;
}

bool Canvas::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave && !isDragging()) {
        m_tools.current().leave();
        viewport()->update();
        emit hovered(std::nullopt);
    }
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
        emit viewChanged();
    return QGraphicsView::viewportEvent(event);
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    track(*event);
    const Qt::MouseButton button = event->button();
    if (button == Qt::MiddleButton || (m_isSpaceDown && !isDragging())) {
        m_panButton = button;
        m_tools.current().leave();
    } else if (isDragging()) {
        m_tools.current().cancel();
    } else if (button == Qt::LeftButton || button == Qt::RightButton) {
        emit pressed();
        m_toolButton = m_pointer.button = button;
        m_workspace.setHeld(true);
        m_pointer.isDoubleClick = event->type() == QEvent::MouseButtonDblClick;
        m_tools.current().press(m_pointer);
    }
    updateCursor();
    viewport()->update();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    if (m_panButton != Qt::NoButton)
        panBy(event->position() - m_lastPosition);
    track(*event);
    if (m_panButton == Qt::NoButton)
        moveTool();
    updateCursor();
    emit hovered(m_pointer.cell());
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    track(*event);
    if (event->button() == m_panButton) {
        m_panButton = Qt::NoButton;
    } else if (event->button() == m_toolButton) {
        moveTool();
        m_toolButton = Qt::NoButton;
        m_tools.current().release(m_pointer);
        m_workspace.setHeld(false);
    }
    updateCursor();
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    m_wheelRest += event->angleDelta().y();
    const int steps = m_wheelRest / QWheelEvent::DefaultDeltasPerStep;
    m_wheelRest %= QWheelEvent::DefaultDeltasPerStep;
    if (steps == 0)
        return;
    zoomAt(event->position(), zoom_scale::stepped(zoom(), steps));
    track(*event);
    moveTool();
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    static const QHash<int, QPoint> arrows{{Qt::Key_Left, {-1, 0}},
                                           {Qt::Key_Right, {1, 0}},
                                           {Qt::Key_Up, {0, -1}},
                                           {Qt::Key_Down, {0, 1}}};
    const QPoint step = arrows.value(event->key());
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        m_tools.current().confirm();
    else if (event->key() == Qt::Key_Backspace && m_tools.current().canStepBack())
        m_tools.current().stepBack();
    else if (step.isNull() || isDragging())
        event->ignore();
    else if (!m_tools.current().nudge(step))
        panBy(-64 * step);
    viewport()->update();
}

void Canvas::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    applyCamera();
}

void Canvas::drawBackground(QPainter* painter, const QRectF& rect)
{
    // A grab is drawn into a picture of its own, and has no next frame.
    const QWindow* shown = window()->windowHandle();
    m_scene.beginFrame(shown && shown->isExposed() && backingStore() &&
                       painter->paintEngine()->paintDevice() == backingStore()->paintDevice());
    painter->fillRect(rect.adjusted(-1, -1, 1, 1), palette().dark());
    for (const Underlay& paint : std::as_const(m_underlays))
        paint(*painter, rect);
    const Level& level = m_workspace.level();
    OverlayPainter overlay(*painter, level, rect);
    overlay.outline(level.bounds(), voidColour);
    overlay.fill(level.bounds(), voidColour);
    if (level.background.isValid())
        overlay.fill(level.bounds(), level.background);
}

void Canvas::drawForeground(QPainter* painter, const QRectF& rect)
{
    if (!m_scene.endFrame())
        viewport()->update();
    const Level& level = m_workspace.level();
    const auto paintShifted = [&](QPointF offset, const auto& paint) {
        painter->save();
        painter->translate(offset);
        {
            OverlayPainter overlay(*painter, level, rect.translated(-offset));
            paint(overlay);
        }
        painter->restore();
    };
    // Check results use the cells of the terrain layer, which may have an offset.
    const QPointF grid = gridOffsetOf(level);
    paintShifted({}, [&](OverlayPainter& overlay) { paintOverlays(overlay, m_workspace); });
    if (!m_workspace.previews().frameMarks()) {
        for (const auto& paint : std::as_const(m_overlays))
            paintShifted(grid, paint);
        const QPointF toolOffset = m_tools.current().usesCheckedCells() ? grid : QPointF();
        const QPointF shift = toolOffset + toolShift();
        painter->save();
        painter->translate(shift);
        paintSelection(*painter, m_workspace, rect.translated(-shift), cellOffset() - toolOffset);
        painter->restore();
        paintShifted(shift, [&](OverlayPainter& overlay) {
            overlay.setCellOffset(cellOffset() - toolOffset);
            m_tools.current().paint(overlay);
        });
    }
    if (m_highlight.state() != QAbstractAnimation::Running)
        return;
    paintShifted(grid, [&](OverlayPainter& overlay) {
        overlay.ring(middleOf(m_highlightCell),
                     overlay.cellSize() * 0.7 + m_highlight.currentValue().toDouble(), Qt::white);
    });
}

} // namespace mapwright
