#include "editor/panels/minimap.h"

#include <QMouseEvent>

namespace mapwright {

Minimap::Minimap(Context& context, Canvas& canvas) : m_context(context), m_canvas(canvas)
{
    setAccessibleName(Tr::tr("Minimap"));
    setMinimumSize(80, 60);
    setCursor(Qt::PointingHandCursor);
    connect(&canvas, &Canvas::viewChanged, this, qOverload<>(&QWidget::update));
    connect(&context.thumbnails, &Thumbnails::drawn, this, qOverload<>(&QWidget::update));
}

QTransform Minimap::cellsToWidget() const
{
    const QSizeF level = m_context.workspace.level().size.expandedTo({1, 1});
    const double scale = std::min((width() - 8) / level.width(), (height() - 8) / level.height());
    return QTransform::fromTranslate((width() - level.width() * scale) / 2,
                                     (height() - level.height() * scale) / 2)
        .scale(scale, scale);
}

void Minimap::paintEvent(QPaintEvent*)
{
    const Level& level = m_context.workspace.level();
    const QRect frame = cellsToWidget().mapRect(QRectF(level.bounds())).toRect();
    QPainter painter(this);
    painter.fillRect(frame, voidColour);
    if (const QImage picture = m_context.thumbnails.of(level.id); !picture.isNull())
        painter.drawImage(frame, picture.scaled(frame.size() * devicePixelRatio(),
                                                Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    QPainterPath view;
    view.addRect(m_canvas.visibleCells() & QRectF(level.bounds()));
    OverlayPainter(painter, cellsToWidget(), level.bounds()).path(view, Qt::white);
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    m_canvas.lookAt(cellsToWidget().inverted().map(event->position()));
}

} // namespace mapwright
