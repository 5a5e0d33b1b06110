#include "editor/features/playtest/jump_picture.h"

#include "core/base/tr.h"
#include "core/movement/jump_arcs.h"
#include "editor/ui/widgets/overlay_painter.h"

#include <QPainter>

namespace mapwright {

JumpPicture::JumpPicture()
{
    setMinimumSize(300, 170);
    setAccessibleName(Tr::tr("The arc of the jump"));
}

void JumpPicture::showJump(const Movement& movement)
{
    m_movement = movement;
    update();
}

void JumpPicture::paintEvent(QPaintEvent* /*event*/)
{
    // In cells, from the edge of the gap, with the ground at 0.
    const SideRules& side = m_movement.side;
    const int bank = m_movement.width + 1;
    const QRect gap(0, 0, side.jumpLength, 1);
    const QRect ledge(side.jumpLength + bank + 1, -side.jumpHeight, 2, side.jumpHeight + 1);
    const QRect all(QPoint(-bank, -side.jumpHeight - side.characterHeight - 1),
                    ledge.bottomRight());
    const int cell = std::clamp(std::min(width() / all.width(), height() / all.height()), 2, 32);
    const QPoint origin((width() - cell * all.width()) / 2 - cell * all.left(), height() - cell);
    const QTransform toPixels(cell, 0, 0, cell, origin.x(), origin.y());

    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    QColor ink = palette().color(QPalette::Text);
    ink.setAlpha(24);
    painter.setPen(ink);
    for (int x = origin.x() % cell; x < width(); x += cell)
        painter.drawLine(x, 0, x, height());
    for (int y = origin.y() % cell; y < height(); y += cell)
        painter.drawLine(0, y, width(), y);
    const QRegion ground =
        QRegion(0, origin.y(), width(), cell) - toPixels.mapRect(QRectF(gap)).toRect();
    const QRect step = toPixels.mapRect(QRectF(ledge)).toRect();
    ink.setAlpha(70);
    for (const QRect& solid : ground + step.adjusted(0, 0, width(), 0))
        painter.fillRect(solid, ink);

    painter.setRenderHint(QPainter::Antialiasing);
    const QColor accent = OverlayPainter::accent;
    painter.setPen(QPen(accent, 2));
    painter.drawPolyline(toPixels.map(JumpArcs(m_movement).outline()));
    const QRectF body(-m_movement.width, -side.characterHeight, m_movement.width,
                      side.characterHeight);
    const double corner = cell / 4.0;
    painter.drawRoundedRect(
        toPixels.mapRect(body.translated(ledge.left() + m_movement.width, ledge.top()))
            .adjusted(2, 1, -2, -1),
        corner, corner);
    painter.setBrush(accent);
    painter.drawRoundedRect(toPixels.mapRect(body).adjusted(2, 1, -2, -1), corner, corner);

    painter.setPen(palette().color(QPalette::Text));
    const auto label = [&](const QRectF& cells, int number) {
        QRectF box(0, 0, 40, fontMetrics().height());
        box.moveCenter(toPixels.map(cells.center()));
        box.moveBottom(std::min<double>(box.bottom(), height()));
        if (number > 0)
            painter.drawText(box, Qt::AlignCenter, QString::number(number));
    };
    label(gap, side.jumpLength);
    label(QRectF(ledge.topLeft(), QSizeF(1, side.jumpHeight)), side.jumpHeight);
}

} // namespace mapwright
