#include "editor/features/art/art_widgets.h"

#include "editor/ui/widgets/overlay_painter.h"
#include "editor/ui/widgets/tile_sheet.h"

#include <QAbstractSpinBox>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>

namespace mapwright {

namespace {

QWidget* linedUp(QBoxLayout::Direction direction, const QList<QWidget*>& widgets,
                 QWidget* stretching)
{
    auto* holder = new QWidget;
    auto* layout = new QBoxLayout(direction, holder);
    layout->setContentsMargins({});
    layout->setSpacing(direction == QBoxLayout::LeftToRight ? 10 : 6);
    for (QWidget* widget : widgets)
        layout->addWidget(widget, widget == stretching ? 1 : 0);
    return holder;
}

} // namespace

QList<Terrain> terrainsByUse(const Legend& legend, const QList<Terrain>& used)
{
    QList<Terrain> terrains = legend.terrains;
    std::ranges::stable_partition(terrains,
                                  [&](const Terrain& terrain) { return used.contains(terrain); });
    return terrains;
}

QPixmap onCheckerboard(const QImage& picture, QSize size)
{
    QPixmap pixmap(size);
    QPainter painter(&pixmap);
    painter.fillRect(pixmap.rect(), checkerboard());
    if (!picture.isNull()) {
        const bool shrinks = picture.size().boundedTo(size) != picture.size();
        const QImage fitted = picture.scaled(
            size, Qt::KeepAspectRatio, shrinks ? Qt::SmoothTransformation : Qt::FastTransformation);
        painter.drawImage(pixmap.rect().center() - fitted.rect().center(), fitted);
    }
    painter.end();
    return pixmap;
}

QIcon framedWhenChosen(const QPixmap& picture)
{
    QPixmap framed = picture;
    QPainter painter(&framed);
    painter.setPen(
        QPen(QColor(OverlayPainter::accent), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(framed.rect().adjusted(1, 1, -1, -1));
    painter.end();
    QIcon icon(picture);
    icon.addPixmap(framed, QIcon::Selected);
    return icon;
}

QWidget* stacked(const QList<QWidget*>& widgets, QWidget* stretching)
{
    return linedUp(QBoxLayout::TopToBottom, widgets, stretching);
}

QWidget* inRow(const QList<QWidget*>& widgets, QWidget* stretching)
{
    return linedUp(QBoxLayout::LeftToRight, widgets, stretching);
}

void ArtDialog::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isEnter || !qobject_cast<QAbstractSpinBox*>(focusWidget()))
        QDialog::keyPressEvent(event);
}

} // namespace mapwright
