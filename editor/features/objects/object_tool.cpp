#include "editor/features/objects/object_tool.h"

#include "core/base/progress.h"
#include "core/edit/object_geometry.h"
#include "core/edit/object_summary.h"

namespace mapwright {

namespace {

constexpr double minEntityPixels = 4;

/// Moves the objects. Does nothing for a zero shift, which must not turn them into hand work.
void shiftObjects(Level& level, const QList<ObjectRef>& objects, QPointF shift)
{
    if (!shift.isNull())
        editObjects(level, objects, [&](MapObject& object) { object.position += shift; });
}

/// Returns `objects` in place of the selection from the time of the press, or added to it or
/// removed from it, depending on the modifier keys.
QList<ObjectRef> selectionAfter(const Pointer& press, QList<ObjectRef> before,
                                const QList<ObjectRef>& objects)
{
    if (!press.hasShift() && !press.hasControl())
        return objects;
    const QSet<ObjectRef> given(objects.begin(), objects.end());
    before.removeIf([&](const ObjectRef& ref) { return given.contains(ref); });
    return press.hasControl() ? before : before + objects;
}

} // namespace

QString ObjectTool::hint() const
{
    const MapObject* only =
        selected().size() == 1 ? findObject(level(), selected().first()) : nullptr;
    if (only && only->hasPoints())
        return hintOf({Tr::tr("Double-click an edge: add a point"),
                       Tr::tr("Right-click a point: remove it"),
                       Tr::tr("Ctrl-drag: toggle snapping")});
    return hintOf({Tr::tr("Shift: add"), Tr::tr("Ctrl: subtract"),
                   Tr::tr("Ctrl-drag: toggle snapping"), Tr::tr("X, Y: flip"),
                   Tr::tr("Z: rotate")});
}

Qt::CursorShape ObjectTool::cursor() const
{
    if (m_handle)
        return Qt::PointingHandCursor;
    return m_object ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

QList<Handle> ObjectTool::handlesIn(const Level& shown, double pixel) const
{
    return workspace().selection().hasManyObjects() ? QList<Handle>()
                                                    : handlesOf(shown, selected(), pixel);
}

void ObjectTool::hover(const Pointer& pointer)
{
    m_object = objectAt(legend(), level(), pointer.at, pointer.reach());
    // If entities are too small to see, a drag starts a selection rectangle instead of moving one.
    if (m_object && pointer.pixel * minEntityPixels > 1 && !selected().contains(*m_object) &&
        IndexedObjects::isPlain(*findObject(level(), *m_object)))
        m_object.reset();
    m_handle.reset();
    for (const Handle& handle : handlesIn(level(), pointer.pixel)) {
        if (!m_handle && QLineF(handle.position, pointer.at).length() <= 1.3 * pointer.reach())
            m_handle = handle;
    }
}

void ObjectTool::press(const Pointer& pointer)
{
    hover(pointer);
    m_press = pointer;
    m_before = selected();
    if (pointer.isRight()) {
        if (m_handle && m_handle->kind == Handle::Kind::Point)
            removePoint(m_handle->index);
        else if (!m_object || !selected().contains(*m_object))
            workspace().selection().selectObjects(m_object ? QList{*m_object} : QList<ObjectRef>());
        m_wantsMenu = m_object && !(m_handle && m_handle->kind == Handle::Kind::Point);
        return;
    }
    if (pointer.isDoubleClick && !m_handle && insertPoint(pointer))
        return;
    m_state = State::Pressed;
    if (m_object && !m_handle && !selected().contains(*m_object))
        workspace().selection().selectObjects(pointer.hasShift() ? m_before + QList{*m_object}
                                                                 : QList{*m_object});
}

bool ObjectTool::insertPoint(const Pointer& pointer)
{
    const MapObject* object =
        selected().size() == 1 ? findObject(level(), selected().first()) : nullptr;
    if (!object || !object->hasPoints())
        return false;
    const ObjectView view(level(), selected().first().layer);
    const qsizetype index = edgeNear(view, *object, pointer.at, pointer.reach());
    return index >= 0 && workspace().edit(Tr::tr("Add point"), [&](Level& edited) {
        MapObject& shape = objectToEdit(edited, selected().first());
        shape.points.insert(index, view.transform(shape).inverted().map(
                                       Snapping({.snapSteps = 0}, edited).point(pointer.at)));
    });
}

void ObjectTool::removePoint(qsizetype index)
{
    workspace().edit(Tr::tr("Remove point"), [&](Level& edited) {
        MapObject& shape = objectToEdit(edited, selected().first());
        if (shape.points.size() > (shape.shape == MapObject::Shape::Polygon ? 3 : 2))
            shape.points.remove(index);
    });
}

void ObjectTool::select(const QList<ObjectRef>& objects)
{
    workspace().selection().selectObjects(selectionAfter(m_press, m_before, objects));
}

void ObjectTool::selectCrowd(const QRectF& band)
{
    const auto objects = workspace().resultOfLongWork(
        name(), [legend = legend(), level = level(), band, press = m_press, before = m_before] {
            return selectionAfter(press, before, objectsTouching(legend, level, band));
        });
    workspace().selection().selectObjects(objects.value_or(m_before));
}

bool ObjectTool::shiftSelection(QPointF shift)
{
    return workspace().longEdit(Tr::tr("Move"), [objects = selected(), shift](Level& edited) {
        Progress progress(3);
        progress.next();
        const QPointF allowed = shiftWithin(edited, objects, shift);
        progress.next();
        shiftObjects(edited, objects, allowed);
        progress.next();
    });
}

void ObjectTool::dragObjects(const MapObject& grabbed, const Pointer& pointer)
{
    // A rotated object's corner is off the grid, so snap the distance instead of the position.
    const QPointF anchor = grabbed.rotation == 0 ? grabbed.position : QPointF();
    const Snapping snapping(settings(), level(), pointer.hasControl());
    const QPointF wanted = snapping.point(anchor + pointer.at - m_press.at) - anchor;
    LevelSelection& selection = workspace().selection();
    if (selection.hasManyObjects()) {
        const QRectF box = selection.summary() ? selection.summary()->entityBounds : QRectF();
        selection.setDragShift(box.isNull() ? wanted : shiftWithin(level(), box, wanted));
        return;
    }
    selection.setDragShift({});
    const QPointF shift = shiftWithin(level(), selected(), wanted);
    workspace().previews().replaceStroke(
        [&](Level& draft) { shiftObjects(draft, selected(), shift); });
}

void ObjectTool::move(const Pointer& pointer)
{
    if (m_state == State::Hovering)
        hover(pointer);
    if (m_state == State::Pressed && QLineF(m_press.at, pointer.at).length() > 3 * pointer.pixel)
        m_state = State::Dragging;
    if (m_state == State::Dragging)
        drag(pointer);
}

void ObjectTool::drag(const Pointer& pointer)
{
    const Snapping snapping(settings(), level(), pointer.hasControl());
    const MapObject* grabbed = m_object ? findObject(level(), *m_object) : nullptr;
    if (m_handle && selected() != m_before) {
        cancel(); // A reroll removed the handle's object.
    } else if (m_handle) {
        const Handle handle = *m_handle;
        workspace().previews().replaceStroke([&](Level& draft) {
            handle.drag(draft, selected(), m_press.at, pointer.at, snapping);
        });
    } else if (grabbed) {
        dragObjects(*grabbed, pointer);
    } else {
        m_band = QRectF(m_press.at, pointer.at).normalized();
        m_isBandCrowded = m_before.size() > LevelSelection::manyObjects ||
                          countObjectsAround(level(), m_band) > LevelSelection::manyObjects;
        if (!m_isBandCrowded)
            select(objectsTouching(legend(), level(), m_band));
    }
}

void ObjectTool::release(const Pointer&)
{
    if (std::exchange(m_wantsMenu, false))
        m_showMenu();
    const State state = std::exchange(m_state, State::Hovering);
    const QPointF shift = workspace().selection().dragShift();
    if (workspace().previews().isStroking())
        workspace().previews().commitStroke(m_handle ? m_handle->label() : Tr::tr("Move"));
    else if (std::exchange(m_isBandCrowded, false))
        selectCrowd(m_band);
    else if (!shift.isNull())
        shiftSelection(shift);
    else if (state == State::Pressed && !m_handle)
        select(m_object ? QList{*m_object} : QList<ObjectRef>());
    m_band = {};
    workspace().selection().setDragShift({});
    if (state != State::Hovering && !selected().isEmpty())
        workspace().setLayer(selected().last().layer);
}

bool ObjectTool::cancel()
{
    m_band = {};
    m_isBandCrowded = false;
    workspace().selection().setDragShift({});
    workspace().previews().cancelStroke();
    return std::exchange(m_state, State::Hovering) != State::Hovering;
}

bool ObjectTool::nudge(QPoint step)
{
    if (selected().isEmpty())
        return false;
    shiftSelection(QPointF(step) * Snapping(settings(), level()).step());
    return true;
}

void ObjectTool::turn(Turn turn)
{
    if (m_state != State::Hovering)
        return;
    workspace().longEdit(turnLabel(turn), [objects = selected(), turn](Level& edited) {
        const QRectF box = boundsOf(edited, objects);
        const QTransform transform = box == QRectF(box.toRect()) ? turnInPlace(turn, box.toRect())
                                                                 : turnAbout(turn, box.center());
        editObjects(edited, objects,
                    [&](MapObject& object) { turnObject(object, turn, transform); });
    });
}

void ObjectTool::paint(OverlayPainter& overlay) const
{
    if (!m_band.isNull()) {
        QPainterPath band;
        band.addRect(m_band);
        overlay.path(band, OverlayPainter::accent, Qt::DashLine, faded(OverlayPainter::accent, 40));
        return;
    }
    for (const Handle& handle :
         handlesIn(workspace().previews().strokeLevel(), 1 / overlay.cellSize())) {
        if (handle.kind == Handle::Kind::Side)
            overlay.handle(handle.position);
        else if (handle.kind != Handle::Kind::Rotation)
            overlay.dot(handle.position, 4.5, OverlayPainter::accent);
        else
            overlay.ring(handle.position, 4, Qt::white);
    }
}

} // namespace mapwright
