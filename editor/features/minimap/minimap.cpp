#include "editor/features/minimap/minimap.h"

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

QTransform Minimap::pixelsToWidget() const
{
    const QSizeF level = Projection(m_context.workspace.level()).pixelSize();
    const double scale = std::min((width() - 8) / level.width(), (height() - 8) / level.height());
    return QTransform::fromTranslate((width() - level.width() * scale) / 2,
                                     (height() - level.height() * scale) / 2)
        .scale(scale, scale);
}

void Minimap::paintEvent(QPaintEvent*)
{
    const Level& level = m_context.workspace.level();
    const QRectF all = Projection(level).pixelBounds();
    const QRect frame = pixelsToWidget().mapRect(all).toRect();
    QPainter painter(this);
    painter.fillRect(frame, voidColour);
    if (const QImage picture = m_context.thumbnails.of(level.id); !picture.isNull())
        painter.drawImage(frame, picture.scaled(frame.size() * devicePixelRatio(),
                                                Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    for (const QPen& pen : {QPen(voidColour, 3), QPen(Qt::white, 1)}) {
        painter.setPen(pen);
        painter.drawRect(pixelsToWidget().mapRect(m_canvas.visiblePixels() & all).toRect());
    }
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    m_canvas.lookAtPixel(pixelsToWidget().inverted().map(event->position()));
}

} // namespace mapwright
