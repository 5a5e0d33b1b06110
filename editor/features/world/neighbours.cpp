#include "editor/features/world/neighbours.h"

#include "core/edit/object_geometry.h"
#include "core/model/world_geometry.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/widgets/overlay_painter.h"
#include <QApplication>
#include <QPainter>
#include <QScopedValueRollback>
#include <utility>

namespace mapwright {

Neighbours::Neighbours(const WindowParts& parts, LevelPictures& pictures)
    : QObject(&parts.canvas), m_context(parts.context), m_canvas(parts.canvas), m_pictures(pictures)
{
    m_canvas.addUnderlay(
        [this](QPainter& painter, const QRectF& visible) { paint(painter, visible); });
    m_canvas.viewport()->installEventFilter(this);
    connect(&pictures, &LevelPictures::changed, m_canvas.viewport(), qOverload<>(&QWidget::update));
}

QList<Neighbours::Neighbour> Neighbours::within(const QRectF& area) const
{
    const Project& project = m_context.workspace.project();
    const Level& current = m_context.workspace.level();
    const auto canBeShown = [&](const Level& level) {
        return project.world.contains(level.id) &&
               level.grid.orientation == Orientation::Orthogonal;
    };
    QList<Neighbour> found;
    if (!canBeShown(current) || !m_context.workspace.view().showsNeighbours)
        return found;
    const Place home = project.world.places[current.id];
    for (const Level& level : project.levels) {
        const Place place = project.world.places[level.id];
        const QRectF bounds = QRect(place.position - home.position, pixelSizeOf(level));
        if (canBeShown(level) && level.id != current.id && place.depth == home.depth &&
            bounds.intersects(area))
            found.append({&level, bounds});
    }
    return found;
}

void Neighbours::paint(QPainter& painter, const QRectF& visible)
{
    const QTransform toScreen = painter.worldTransform();
    const QRectF screen = toScreen.mapRect(visible);
    for (const Neighbour& neighbour : within(visible)) {
        const QPointF corner = neighbour.bounds.topLeft();
        painter.save();
        painter.translate(corner);
        m_pictures.paint(painter, *neighbour.level, visible.translated(-corner));
        painter.restore();
        const bool isHovered = neighbour.level->id == m_hovered;
        painter.fillRect(neighbour.bounds & visible,
                         faded(m_canvas.palette().dark().color(), isHovered ? 90 : 150));

        const QRectF box = toScreen.mapRect(neighbour.bounds) & screen;
        const QString name = neighbour.level->name.left(40);
        if (box.width() > 7.0 * double(name.size()) + 8 && box.height() > 18)
            OverlayPainter(painter, QTransform(), screen).label(box.center(), name, 12);
    }
}

int Neighbours::levelAt(QPointF onScreen) const
{
    const Workspace& workspace = m_context.workspace;
    const Level& level = workspace.level();
    const Tool& tool = m_context.tools.current();
    const double pixel = 1 / m_canvas.zoom();
    const QPointF at = m_canvas.viewportTransform().inverted().map(onScreen);
    const QList<Neighbour> found = within({at, QSizeF(pixel, pixel)});
    // A click that just misses the level is a slip of the hand.
    const double slip = 6 * pixel;
    if (found.isEmpty() || tool.canStepBack() || m_canvas.isDragging() ||
        QRectF(Projection(level).pixelBounds()).adjusted(-slip, -slip, slip, slip).contains(at))
        return 0;
    const QPointF inCells = Projection(level).objectsToPixels().inverted().map(at);
    if (tool.worksOnObjects() &&
        objectAt(workspace.legend(), level, inCells, slip / level.tileSize.height()))
        return 0;
    return found.constLast().level->id;
}

void Neighbours::setHovered(int levelId)
{
    if (std::exchange(m_hovered, levelId) != levelId)
        m_canvas.viewport()->update();
}

bool Neighbours::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Leave)
        setHovered(0);
    auto* mouse = dynamic_cast<QMouseEvent*>(event);
    return mouse && !m_isReplaying ? filterMouse(*mouse) : QObject::eventFilter(watched, event);
}

bool Neighbours::filterMouse(QMouseEvent& event)
{
    const QEvent::Type type = event.type();
    if (type == QEvent::MouseMove && m_press) {
        if ((event.position() - m_press->position()).manhattanLength() <
            QApplication::startDragDistance())
            return true;
        const QScopedValueRollback replaying(m_isReplaying, true);
        QCoreApplication::sendEvent(m_canvas.viewport(), std::exchange(m_press, nullptr).get());
    }
    if (type == QEvent::MouseMove) {
        setHovered(levelAt(event.position()));
        return false;
    }
    if (type == QEvent::MouseButtonRelease) {
        if (!std::exchange(m_press, nullptr))
            return false;
        m_canvas.continueIn(levelAt(event.position()));
        m_hasJustSwitched = true;
        return true;
    }
    if (std::exchange(m_hasJustSwitched, false) && type == QEvent::MouseButtonDblClick)
        return true;
    if (event.buttons() == Qt::LeftButton && levelAt(event.position()) != 0)
        m_press.reset(event.clone());
    else
        m_press.reset();
    return m_press != nullptr;
}

} // namespace mapwright
