#include "editor/features/playtest/walk_view.h"

#include "core/movement/placement.h"
#include "editor/document/workspace.h"
#include "editor/features/playtest/hero_sprite.h"
#include "editor/ui/canvas/canvas.h"

namespace mapwright {

namespace {

/// The minimum size of a cell on screen while walking, in pixels.
constexpr double minWalkCellSize = 32;
/// As long as two steps of a key that is held.
constexpr int glideMs = 180;

} // namespace

WalkView::WalkView(Canvas& canvas, const Workspace& workspace)
    : m_canvas(canvas), m_workspace(workspace), m_hero(new HeroSprite)
{
    canvas.scene()->addItem(m_hero);
    m_camera.setDuration(glideMs);
    m_camera.setEasingCurve(QEasingCurve::OutQuad);
    QObject::connect(&m_camera, &QVariantAnimation::valueChanged, &canvas,
                     [this](const QVariant& centre) {
                         if (m_camera.state() == QAbstractAnimation::Running)
                             m_canvas.lookAtPixel(centre.toPointF());
                     });
}

void WalkView::enterLevel()
{
    m_viewBefore = {m_workspace.level().id, m_canvas.visiblePixels().center(), m_canvas.zoom()};
    const double cellSide = std::sqrt(Projection(m_workspace.level()).cellArea());
    m_canvas.setZoom(std::max(m_canvas.zoom(), std::ceil(minWalkCellSize / cellSide)));
    m_chase.moveTo(m_canvas.visiblePixels().center());
    if (m_workspace.level().rules.movement.isSideView())
        m_hero->dressFor(m_workspace.project(), m_workspace.level());
}

void WalkView::leaveLevel()
{
    m_camera.stop();
    m_hero->hide();
    if (m_workspace.level().id == m_viewBefore.levelId) {
        m_canvas.setZoom(m_viewBefore.zoom);
        m_canvas.lookAtPixel(m_viewBefore.centre);
    }
}

void WalkView::changeLevel(const std::function<void()>& open, const Figure& figure)
{
    // The character stays where it is on the screen, and the view glides on from there.
    const bool wasShown = m_hero->isVisible();
    const QPointF offset = m_chase.centre() - m_hero->pos();
    const double zoom = m_canvas.zoom() * m_workspace.level().tileSize.height();
    leaveLevel();
    open();
    enterLevel();
    const bool glides = wasShown && m_workspace.level().rules.movement.isSideView();
    if (glides)
        m_canvas.setZoom(zoom / m_workspace.level().tileSize.height());
    m_chase.moveTo(pixelsOf(figure.body).center() + (glides ? offset : QPointF()));
    m_canvas.lookAtPixel(m_chase.centre());
}

void WalkView::glideTo(const QRectF& cells)
{
    m_camera.stop();
    m_camera.setStartValue(m_canvas.visiblePixels().center());
    m_camera.setEndValue(pixelsOf(cells).center());
    m_camera.start();
}

void WalkView::showHero(const Figure& figure, double seconds)
{
    QRectF box = pixelsOf(figure.body);
    const QPointF before = m_chase.centre();
    if (!figure.dying)
        m_chase.follow(figure, box, pixelsOf(m_workspace.level().bounds()),
                       m_canvas.visiblePixels().size(), seconds);
    // While the view moves along, the character's place on the screen is what gets rounded to a
    // pixel, or it would tremble.
    const double zoom = m_canvas.zoom();
    const auto rounded = [zoom](QPointF at) { return QPointF((at * zoom).toPoint()) / zoom; };
    const QPointF centre = rounded(m_chase.centre());
    QPointF corner = rounded(box.topLeft());
    if (std::abs(m_chase.centre().x() - before.x()) * zoom >= 1)
        corner.setX(centre.x() + rounded(box.topLeft() - m_chase.centre()).x());
    box.moveTopLeft(corner);
    m_hero->present(figure, box);
    if (centre != m_canvas.visiblePixels().center())
        m_canvas.lookAtPixel(centre);
}

QRectF WalkView::pixelsOf(const QRectF& cells) const
{
    const Level& level = m_workspace.level();
    return Projection(level).objectsToPixels().mapRect(cells).translated(gridOffsetOf(level));
}

} // namespace mapwright
