#include "editor/features/art/sheet_view.h"

#include "core/autotile/corners.h"
#include "core/base/tr.h"
#include "editor/ui/widgets/overlay_painter.h"
#include "editor/ui/widgets/tile_sheet.h"

#include <QComboBox>
#include <QMouseEvent>

namespace mapwright {

SheetView::SheetView(QImage image, QComboBox& zoomBox)
    : m_image(std::move(image)), m_zoomBox(zoomBox)
{
    setAccessibleName(Tr::tr("Sheet"));
    setFocusPolicy(Qt::StrongFocus);
    const auto fit = [this] {
        setFixedSize(m_image.size() * zoom() + QSize(1, 1));
        update();
    };
    connect(&zoomBox, &QComboBox::currentIndexChanged, this, fit);
    fit();
}

void SheetView::setCut(const Tileset& cut)
{
    m_cut = cut;
    update();
}

void SheetView::setImage(const QImage& image)
{
    m_image = image;
    update();
}

void SheetView::setMarks(const QList<Mark>& marks)
{
    m_marks = marks;
    update();
}

void SheetView::zoomToWidth(int width)
{
    int index = m_zoomBox.count() - 1;
    constexpr int minTileSide = 24;
    const auto scaled = [this](int length, int row) {
        return length * m_zoomBox.itemData(row).toInt() / 100;
    };
    while (index > 0 && scaled(m_image.width(), index) > width &&
           scaled(m_cut.tileSize.width(), index - 1) >= minTileSide)
        --index;
    m_zoomBox.setCurrentIndex(index);
}

double SheetView::zoom() const
{
    return m_zoomBox.currentData().toInt() / 100.0;
}

QRectF SheetView::pixelsOf(const QRect& places) const
{
    const QSize gap(m_cut.spacing, m_cut.spacing);
    const QSize pitch = m_cut.tileSize + gap;
    return {QPointF(m_cut.margin + places.x() * pitch.width(),
                    m_cut.margin + places.y() * pitch.height()) *
                zoom(),
            (QSizeF(places.width() * pitch.width(), places.height() * pitch.height()) - gap) *
                zoom()};
}

QPoint SheetView::placeAt(QPointF position) const
{
    const QPointF pixel = position / zoom() - QPointF(m_cut.margin, m_cut.margin);
    const QSize pitch = m_cut.tileSize + QSize(m_cut.spacing, m_cut.spacing);
    return {std::max(0, std::min(int(pixel.x()) / pitch.width(), m_cut.columns() - 1)),
            std::max(0, std::min(int(pixel.y()) / pitch.height(), m_cut.rows() - 1))};
}

void SheetView::paintGrid(QPainter& painter, const QRect& exposed) const
{
    const QRectF all = pixelsOf(allPlaces());
    for (const QRect& unused : QRegion(exposed) - all.toRect())
        painter.fillRect(unused, faded(voidColour, 170));
    // Light dots on a dark line are visible on any art.
    const auto line = [&](QPointF from, QPointF to) {
        painter.setPen(QColor(0, 0, 0, 70));
        painter.drawLine(from, to);
        painter.setPen(QPen(QColor(255, 255, 255, 90), 1, Qt::DotLine));
        painter.drawLine(from, to);
    };
    const QRect shown(placeAt(exposed.topLeft()), placeAt(exposed.bottomRight()));
    const QRectF area = pixelsOf(shown);
    for (int x = shown.left(); x <= shown.right(); ++x) {
        const QRectF tile = pixelsOf({x, 0, 1, 1});
        line({tile.left(), area.top()}, {tile.left(), area.bottom()});
        if (m_cut.spacing > 0 || x == shown.right())
            line({tile.right(), area.top()}, {tile.right(), area.bottom()});
    }
    for (int y = shown.top(); y <= shown.bottom(); ++y) {
        const QRectF tile = pixelsOf({0, y, 1, 1});
        line({area.left(), tile.top()}, {area.right(), tile.top()});
        if (m_cut.spacing > 0 || y == shown.bottom())
            line({area.left(), tile.bottom()}, {area.right(), tile.bottom()});
    }
}

void SheetView::paintMark(QPainter& painter, const Mark& mark) const
{
    const QRectF box = pixelsOf(mark.places).adjusted(1, 1, -1, -1);
    const QColor colour = mark.isCurrent ? QColor(OverlayPainter::accent) : QColor(Qt::white);
    painter.setPen(QPen(voidColour, 4, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(box);
    painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(box);
    const QRectF card(box.topLeft(),
                      fontMetrics().size(Qt::TextSingleLine, mark.label) + QSize(8, 0));
    // A label must not hide the tiles that it names.
    if (card.width() > box.width() || 2 * card.height() > box.height() + 8)
        return;
    painter.fillRect(card, colour);
    painter.setPen(voidColour);
    painter.drawText(card, Qt::AlignCenter, mark.label);
}

void SheetView::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.fillRect(rect(), checkerboard());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom() < 1);
    painter.drawImage(QRectF({}, QSizeF(m_image.size()) * zoom()), m_image);
    if (allPlaces().isEmpty())
        return;
    paintGrid(painter, event->rect());
    for (const Mark& mark : std::as_const(m_marks))
        paintMark(painter, mark);
    if (!m_dragged.isNull())
        paintMark(painter, {m_dragged,
                            QString("%1×%2").arg(m_dragged.width()).arg(m_dragged.height()), true});
}

void SheetView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::RightButton) {
        const QPointF pixel = event->position() / zoom();
        emit pixelPicked(nearestCellIn(m_image.rect(), {int(pixel.x()), int(pixel.y())}));
        return;
    }
    m_anchor = placeAt(event->position());
    mouseMoveEvent(event);
}

void SheetView::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::RightButton))
        return;
    m_dragged = QRect::span(m_anchor, placeAt(event->position()));
    update();
}

void SheetView::mouseReleaseEvent(QMouseEvent*)
{
    update();
    if (const QRect places = std::exchange(m_dragged, {}); allPlaces().contains(places))
        emit pointedAt(places);
}

void SheetView::keyPressEvent(QKeyEvent* event)
{
    const QPoint step = arrowStep(event->key());
    event->setAccepted(!step.isNull());
    QRect places(0, 0, 1, 1);
    if (const auto current = std::ranges::find_if(m_marks, &Mark::isCurrent);
        current != m_marks.end()) {
        places = event->modifiers().testFlag(Qt::ShiftModifier)
                     ? current->places.adjusted(0, 0, step.x(), step.y())
                     : current->places.translated(step);
    }
    if (!step.isNull() && !places.isEmpty() && allPlaces().contains(places))
        emit pointedAt(places);
}

void SheetView::wheelEvent(QWheelEvent* event)
{
    zoomByWheel(m_zoomBox, *event);
}

} // namespace mapwright
