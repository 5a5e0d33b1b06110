#include "editor/features/world/world_view.h"

#include "editor/ui/widgets/basics.h"
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>
#include <cmath>
#include <utility>

namespace mapwright {

WorldView::WorldView(Workspace& workspace, LiveCheck& check, LevelPictures& pictures)
    : m_workspace(workspace), m_check(check), m_pictures(pictures)
{
    setAccessibleName(Tr::tr("World"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&pictures, &LevelPictures::changed, this, qOverload<>(&QWidget::update));
    connect(&m_edges, &EdgeSurvey::changed, this, qOverload<>(&QWidget::update));
    connect(&check, &LiveCheck::reported, this, &WorldView::followCheck);
    connect(&check, &LiveCheck::otherFailuresChanged, this, &WorldView::followCheck);
    connect(&workspace.document(), &Document::replaced, this, [this] { m_camera = {}; });
    workspace.on(Workspace::Content, this, [this] { followProject(); });
    workspace.on(Workspace::CurrentLevel, this, [this] { followLevel(); });
}

void WorldView::followProject()
{
    if (!isVisible())
        return;
    const Project& project = m_workspace.project();
    const World old = m_scene.project().world;
    const qsizetype oldCount = m_scene.project().levels.size();
    endDrag();
    m_marks.hoveredSpot.reset();
    m_marks.hoveredLink.reset();
    m_scene.show(project);
    m_edges.request(project);
    if (m_marks.selectedLink && !project.world.links.contains(*m_marks.selectedLink))
        m_marks.selectedLink.reset();
    const WorldScene::PlacedLevel* current = m_scene.level(m_marks.currentLevel);
    if (current && (old.places.value(current->id, {{}, depth()}).depth != current->depth ||
                    m_scene.boundsOfDepth(depth()).isNull()))
        m_marks.depth = current->depth;
    if (m_camera.isFitted && project.levels.size() > oldCount)
        fit();
    followCheck();
    emit stateChanged();
}

/// Brings the current level into view.
void WorldView::followLevel()
{
    if (!isVisible())
        return;
    m_marks.currentLevel = m_workspace.level().id;
    m_marks.selectedLink.reset();
    if (const WorldScene::PlacedLevel* current = m_scene.level(m_marks.currentLevel)) {
        m_marks.depth = current->depth;
        const QRectF bounds = current->bounds;
        if (!m_camera.toScreen().mapRect(bounds).intersects(rect()))
            m_camera.pin(bounds.center(), QRectF(rect()).center(), m_camera.zoom);
    }
    update();
    emit stateChanged();
}

void WorldView::followCheck()
{
    if (!isVisible())
        return;
    m_marks.verdicts = levelVerdictsOf(m_workspace, m_check);
    m_marks.route = m_workspace.view().showsChecks ? m_check.routeLines() : QList<RouteLine>();
    update();
}

void WorldView::showEvent(QShowEvent*)
{
    m_marks.currentLevel = m_workspace.level().id;
    m_isSpaceDown = false;
    followProject();
    if (m_camera.isFitted)
        fit();
    followLevel();
}

void WorldView::resizeEvent(QResizeEvent*)
{
    if (m_camera.isFitted)
        fit();
}

void WorldView::fit()
{
    QRect bounds;
    for (const WorldScene::PlacedLevel& placed : m_scene.levels())
        bounds |= placed.bounds;
    if (!bounds.isNull())
        m_camera.fit(bounds, rect());
    update();
}

void WorldView::setZoom(double zoom)
{
    const QPointF middle = QRectF(rect()).center();
    m_camera.pin(m_camera.toWorld(middle), middle, zoom);
    update();
}

void WorldView::zoomBy(double steps)
{
    setZoom(m_camera.zoom * std::pow(std::sqrt(2.0), steps));
}

void WorldView::showDepth(int depth)
{
    m_marks.depth = depth;
    update();
    emit stateChanged();
}

/// Shows the nearest depth above or below that has a level.
void WorldView::stepDepth(int step)
{
    std::optional<int> nearest;
    for (const WorldScene::PlacedLevel& placed : m_scene.levels()) {
        if ((placed.depth - depth()) * step > 0 &&
            (!nearest || (*nearest - placed.depth) * step > 0))
            nearest = placed.depth;
    }
    showDepth(nearest.value_or(depth()));
}

void WorldView::setDrawsLinks(bool draws)
{
    m_drawsLinks = draws;
    emit stateChanged();
}

void WorldView::selectLink(const std::optional<WorldLink>& link)
{
    m_marks.selectedLink = link;
    update();
    emit stateChanged();
}

void WorldView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().dark());
    WorldPainter(painter, m_scene, m_marks, m_camera.toScreen(), rect()).paint(m_pictures, m_edges);
}

QString WorldView::toolTipText() const
{
    const Project& project = m_scene.project();
    if (m_drag.gesture != Gesture::None || m_marks.hoveredSpot)
        return {};
    if (const std::optional<WorldLink>& link = m_marks.hoveredLink)
        return describeEnd(project, link->from) + (link->isTwoWay ? " ↔ " : " → ") +
               describeEnd(project, link->to);
    const Level* level = project.level(m_marks.hoveredLevel);
    if (!level)
        return {};
    return QString("%1  %2 × %3\n%4")
        .arg(level->name, QString::number(level->size.width()),
             QString::number(level->size.height()), m_marks.verdicts.value(level->id).reason)
        .trimmed();
}

bool WorldView::event(QEvent* event)
{
    if (const auto* help = dynamic_cast<QHelpEvent*>(event);
        help && help->type() == QEvent::ToolTip) {
        const QString text = toolTipText();
        QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainToolTip(text), this,
                           QRect(help->pos() - QPoint(4, 4), QSize(9, 9)));
        return true;
    }
    if (event->type() == QEvent::Hide && m_drag.gesture != Gesture::None)
        endDrag();
    if (event->type() == QEvent::FocusOut)
        m_isSpaceDown = false;
    if (event->type() == QEvent::Leave && m_drag.gesture == Gesture::None) {
        m_marks.hoveredLevel = 0;
        m_marks.hoveredSpot.reset();
        m_marks.hoveredLink.reset();
        update();
    }
    return QWidget::event(event);
}

} // namespace mapwright
