#include "editor/features/recipes/graph_preview.h"

#include "core/base/tr.h"
#include "core/render/level_painter.h"
#include "editor/ui/widgets/overlay_painter.h"
#include <QMouseEvent>
#include <QPainter>
#include <algorithm>
#include <utility>

namespace mapwright {

namespace {

/// Draws the part of the level that can be walked, so that a small dungeon fills the preview.
void drawGraphPreview(GraphPreview::Result& result, const Project& project, const Level& level)
{
    constexpr int margin = 2;
    result.picture = renderThumbnail(project, level, {1400, 1400});
    result.cells = level.bounds();
    if (level.grid.orientation != Orientation::Orthogonal || result.trial.rooms.isEmpty())
        return;
    QRect used;
    const Raster<Cell> terrain = level.terrain(level.bounds());
    forEachCell(terrain.bounds(), [&](QPoint cell) {
        used |= project.legend.isWalkable(terrain[cell]) ? QRect(cell, cell) : QRect();
    });
    if (used.isEmpty())
        return;
    result.cells = used.adjusted(-margin, -margin, margin, margin) & level.bounds();
    const QTransform toPixels =
        QTransform::fromScale(double(result.picture.width()) / level.size.width(),
                              double(result.picture.height()) / level.size.height());
    result.picture = result.picture.copy(toPixels.mapRect(QRectF(result.cells)).toRect());
}

} // namespace

GraphPreview::GraphPreview(GraphDocument& document, Project project, Recipe first,
                           GeneratorRegistry generators)
    : m_document(document), m_project(std::move(project)), m_first(std::move(first)),
      m_generators(std::move(generators)),
      m_job([this](const BackgroundJob<Result>::Outcome& outcome) {
          Result result = outcome.result;
          if (!outcome.failure.isEmpty())
              result.trial.failure = outcome.failure;
          m_isOutdated = !result.trial.level;
          if (result.trial.level)
              m_shown = result;
          m_scaled = {};
          update();
          emit finished(result);
      })
{
    setAccessibleName(Tr::tr("Preview"));
    setMinimumSize(200, 140);
    m_delay.setSingleShot(true);
    m_delay.setInterval(80);
    connect(&m_delay, &QTimer::timeout, this, &GraphPreview::start);
    connect(&document, &GraphDocument::changed, this, qOverload<>(&QWidget::update));
}

void GraphPreview::generate(const Level& level)
{
    m_level = level;
    m_job.cancel();
    m_delay.start();
}

void GraphPreview::finish()
{
    if (m_delay.isActive())
        start();
    while (m_job.isRunning())
        m_job.finish();
}

void GraphPreview::setOutdated()
{
    m_job.cancel();
    m_delay.stop();
    m_isOutdated = true;
    update();
}

void GraphPreview::start()
{
    m_delay.stop();
    m_job.start([project = m_project, level = m_level, first = m_first,
                 generators = m_generators](const JobControl& control) {
        Result result{tryRoomGraph(project, level, first, generators, control)};
        if (const std::optional<Level>& made = result.trial.level) {
            drawGraphPreview(result, project, *made);
            if (!project.world.contains(level.id))
                result.report = checkLevel(project, *made, control);
        }
        return result;
    });
}

QTransform GraphPreview::cellsToWidget() const
{
    const QRectF cells = m_shown.cells;
    const QSizeF shown = QSizeF(m_shown.picture.size()).scaled(size(), Qt::KeepAspectRatio);
    return QTransform::fromTranslate((width() - shown.width()) / 2, (height() - shown.height()) / 2)
        .scale(shown.width() / cells.width(), shown.height() / cells.height())
        .translate(-cells.left(), -cells.top());
}

void GraphPreview::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), voidColour);
    if (!m_shown.trial.level)
        return;
    const QTransform toWidget = cellsToWidget();
    const QRect place = toWidget.mapRect(QRectF(m_shown.cells)).toRect();
    if (const QSize pixels = place.size() * devicePixelRatio(); m_scaled.size() != pixels)
        m_scaled = m_shown.picture.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    painter.setOpacity(m_isOutdated ? 0.25 : 1);
    painter.drawImage(place, m_scaled);
    if (m_isOutdated || m_shown.trial.level->grid.orientation != Orientation::Orthogonal)
        return;
    painter.setPen(QPen(QColor(OverlayPainter::accent), 2));
    painter.setBrush(faded(OverlayPainter::accent, 50));
    for (const int room : m_document.selection().rooms) {
        if (const QRect cells = m_shown.trial.rooms.value(m_document.graph().rooms[room].name);
            cells.isValid())
            painter.drawRect(toWidget.mapRect(QRectF(cells)));
    }
}

void GraphPreview::mousePressEvent(QMouseEvent* event)
{
    if (!m_shown.trial.level || m_shown.trial.level->grid.orientation != Orientation::Orthogonal)
        return;
    const QPointF point = cellsToWidget().inverted().map(event->position());
    const RoomGraph& graph = m_document.graph();
    for (int room = 0; room < graph.rooms.size(); ++room) {
        if (QRectF(m_shown.trial.rooms.value(graph.rooms[room].name)).contains(point))
            m_document.select({{room}, {}});
    }
}

} // namespace mapwright
