#include "editor/features/art/level_preview.h"

#include "core/base/tr.h"
#include "core/model/projection.h"
#include "core/render/level_painter.h"
#include "core/themes/level_art.h"
#include "editor/ui/widgets/overlay_painter.h"

#include <QMouseEvent>

namespace mapwright {

namespace {

LevelPainter::Detail previewDetail(const Level& level)
{
    constexpr double minCellHeight = 16;
    return LevelPainter::Detail::forZoom(level.tileSize, minCellHeight / level.tileSize.height());
}

QTransform cellsToPreview(const Level& level)
{
    return Projection(level).objectsToPixels() *
           previewDetail(level).fromLevelPixels(level.tileSize);
}

} // namespace

LevelPreview::LevelPreview()
{
    setAccessibleName(Tr::tr("Preview of the level"));
    setToolTip(Tr::tr("Drag to see other parts of the level."));
    setCursor(Qt::OpenHandCursor);
    setMinimumSize(240, 150);
}

void LevelPreview::setLevel(const Project& project, int levelId)
{
    m_project = project;
    m_level = *project.level(levelId);
    for (const int id : layersCoveringTerrain(m_level))
        m_level.layer(id)->visible = false;
    m_ringed.reset();
    if (!m_art)
        m_middle = QRectF(m_level.bounds()).center();
    if (!m_art || !m_art->isFor(m_project, m_level))
        m_art.emplace(m_project, m_level);
    update();
}

void LevelPreview::highlightCell(QPoint cell)
{
    m_ringed = cell;
    m_middle = middleOf(cell);
    update();
}

void LevelPreview::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), voidColour);
    if (!m_art)
        return;
    const QTransform toPixels = cellsToPreview(m_level);
    const QRect shown = rect().translated(toPixels.map(m_middle).toPoint() - rect().center());
    painter.drawImage(0, 0,
                      LevelPainter(m_project, m_level, *m_art)
                          .renderPixels(m_level.placedLayers(), shown, previewDetail(m_level))
                          .image);
    if (!m_ringed)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(voidColour, 5), QPen(Qt::white, 2)}) {
        painter.setPen(pen);
        painter.drawEllipse(toPixels.map(middleOf(*m_ringed)) - shown.topLeft(), 28, 28);
    }
}

void LevelPreview::mousePressEvent(QMouseEvent* event)
{
    m_grip = event->position();
}

void LevelPreview::mouseMoveEvent(QMouseEvent* event)
{
    const QTransform toPixels = cellsToPreview(m_level);
    const QPointF moved = event->position() - std::exchange(m_grip, event->position());
    const QPointF middle = toPixels.inverted().map(toPixels.map(m_middle) - moved);
    m_middle = {std::clamp<double>(middle.x(), 0, m_level.size.width()),
                std::clamp<double>(middle.y(), 0, m_level.size.height())};
    update();
}

} // namespace mapwright
