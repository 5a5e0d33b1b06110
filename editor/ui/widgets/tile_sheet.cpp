#include "editor/ui/widgets/tile_sheet.h"

#include "core/base/tr.h"
#include "core/grid/shapes.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/overlay_painter.h"

#include <QComboBox>
#include <QFileInfo>
#include <QMouseEvent>
#include <QToolTip>

#include <numeric>

namespace mapwright {

QComboBox* zoomBox()
{
    auto* box = new QComboBox;
    box->setAccessibleName(Tr::tr("Zoom"));
    for (const int percent : {25, 50, 100, 200, 300, 400})
        box->addItem(Tr::tr("%1%").arg(percent), percent);
    box->setCurrentIndex(box->findData(100));
    return box;
}

void zoomByWheel(QComboBox& box, QWheelEvent& event)
{
    event.setAccepted(event.modifiers().testFlag(Qt::ControlModifier));
    if (event.isAccepted())
        box.setCurrentIndex(std::clamp(box.currentIndex() + (event.angleDelta().y() > 0 ? 1 : -1),
                                       0, box.count() - 1));
}

QPoint arrowStep(int key)
{
    return {int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
            int(key == Qt::Key_Down) - int(key == Qt::Key_Up)};
}

QBrush checkerboard()
{
    QImage squares(2, 2, QImage::Format_RGB32);
    squares.fill(0xff565462);
    squares.setPixel(0, 0, 0xff4c4a58);
    squares.setPixel(1, 1, 0xff4c4a58);
    return squares.scaled(16, 16);
}

TileSheet::TileSheet(QComboBox& zoomBox) : m_zoomBox(zoomBox)
{
    setAccessibleName(Tr::tr("Tiles"));
    setFocusPolicy(Qt::StrongFocus);
    connect(&zoomBox, &QComboBox::currentIndexChanged, this, &TileSheet::arrange);
}

void TileSheet::setTileset(const Tileset& tileset)
{
    // Reading the images again takes long, and most edits do not change them.
    const auto artOf = [](Tileset all) {
        all.wangSets.clear();
        if (!all.isCollection)
            all.tiles.clear();
        return all;
    };
    if (artOf(std::exchange(m_tileset, tileset)) != artOf(tileset) || !m_art)
        m_art.emplace(Project{.tilesets = {tileset}},
                      tileset.isBuiltIn() ? tileset.tileSize : QSize(16, 16));
    if (tileset.isCollection) {
        m_order = tileset.displayOrder.isEmpty() ? tileset.tiles.keys() : tileset.displayOrder;
    } else {
        m_order.resize(tileset.tileCount());
        std::iota(m_order.begin(), m_order.end(), 0);
    }
    m_picked = {};
    arrange();
}

void TileSheet::reloadImage(const QString& path)
{
    if (m_art)
        m_art->forget(path);
    update();
}

Raster<TileRef> TileSheet::picked() const
{
    Raster<TileRef> tiles(m_picked.boundingRect());
    forEachCell(m_picked, [&](QPoint place) { tiles[place] = tileAt(place); });
    tiles.moveTo({});
    return tiles;
}

void TileSheet::setPicked(const QList<TileRef>& tiles)
{
    m_picked = {};
    for (const TileRef tile : tiles) {
        const int slot = m_tileset.isCollection ? int(m_order.indexOf(tile.index())) : tile.index();
        if (tile.tilesetId() == m_tileset.id && slot >= 0 && slot < m_order.size())
            m_picked += QRect(slot % m_columns, slot / m_columns, 1, 1);
    }
    update();
}

QRect TileSheet::places() const
{
    return {0, 0, m_columns, (int(m_order.size()) + m_columns - 1) / m_columns};
}

QSize TileSheet::pitch() const
{
    const QSize box = m_tileset.isCollection ? QSize(50, 50) : m_tileset.tileSize;
    return (box * m_zoomBox.currentData().toInt() / 100).expandedTo({1, 1}) + QSize(1, 1);
}

QPoint TileSheet::placeAt(QPoint position) const
{
    return {std::max(0, std::min(position.x() / pitch().width(), places().right())),
            std::max(0, std::min(position.y() / pitch().height(), places().bottom()))};
}

TileRef TileSheet::tileAt(QPoint place) const
{
    const int index = m_order.value(place.y() * m_columns + place.x(), -1);
    return index < 0 ? TileRef() : TileRef(m_tileset.id, index);
}

void TileSheet::arrange()
{
    const int columns =
        std::max(1, m_tileset.isCollection ? width() / pitch().width() : m_tileset.columns());
    if (std::exchange(m_columns, columns) != columns)
        m_picked = {};
    setMinimumSize((m_tileset.isCollection ? 1 : columns) * pitch().width(),
                   places().height() * pitch().height());
    update();
}

void TileSheet::resizeEvent(QResizeEvent*)
{
    arrange();
}

bool TileSheet::event(QEvent* event)
{
    if (const auto* help = dynamic_cast<QHelpEvent*>(event); help && !m_order.isEmpty()) {
        const TileRef tile = tileAt(placeAt(help->pos()));
        const TileData data = m_tileset.tiles.value(tile.index());
        QStringList lines{Tr::tr("Tile %1").arg(tile.index()), data.className,
                          QFileInfo(data.image).fileName(),
                          data.animation.isEmpty() ? QString() : Tr::tr("Animated")};
        lines.removeAll(QString());
        QToolTip::showText(help->globalPos(),
                           tile.isNull() ? QString() : plainToolTip(lines.join(u'\n')), this);
        return true;
    }
    return QWidget::event(event);
}

void TileSheet::setOverlay(Decorator decorator, Dragger dragger)
{
    m_decorator = std::move(decorator);
    m_dragger = std::move(dragger);
    setCursor(m_dragger ? Qt::CrossCursor : Qt::ArrowCursor);
    update();
}

QRect TileSheet::boxAt(QPoint place) const
{
    return {QPoint(place.x() * pitch().width(), place.y() * pitch().height()),
            pitch() - QSize(1, 1)};
}

QRect TileSheet::pictureAt(QPoint place)
{
    const QRect box = boxAt(place);
    const QSize image = m_art ? m_art->tile(tileAt(place)).size() : box.size();
    QSize size = image.scaled(box.size(), Qt::KeepAspectRatio);
    // Pixels stay square only when they are enlarged a whole number of times.
    if (const int times = size.width() / std::max(1, image.width());
        m_tileset.isCollection && times > 0)
        size = {image.width() * times, image.height() * times};
    QRect target({}, size);
    target.moveCenter(box.center());
    return target;
}

void TileSheet::paintTile(QPainter& painter, QPoint place)
{
    const TileRef tile = tileAt(place);
    if (tile.isNull() || !m_art)
        return;
    const QRect box = boxAt(place);
    const QRect target = pictureAt(place);
    const QSize size = target.size();
    const QImage& image = m_art->tile(tile);
    painter.fillRect(box, QColor(0x56, 0x54, 0x62));
    painter.drawImage(target, size.width() < image.width()
                                  ? image.scaled(size * devicePixelRatio(), Qt::IgnoreAspectRatio,
                                                 Qt::SmoothTransformation)
                                  : image);
    if (m_decorator) {
        painter.save();
        m_decorator(painter, tile.index(), target);
        painter.restore();
    }
    if (const TileData* data = m_tileset.dataOf(tile.index()); data && !data->animation.isEmpty()) {
        const QPoint corner = box.bottomRight();
        painter.setPen(voidColour);
        painter.setBrush(Qt::white);
        painter.drawPolygon(
            QPolygon({corner - QPoint(6, 8), corner - QPoint(0, 4), corner - QPoint(6, 0)}));
    }
}

void TileSheet::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    if (m_order.isEmpty()) {
        painter.drawText(rect().adjusted(8, 8, -8, -8), Qt::AlignCenter | Qt::TextWordWrap,
                         m_tileset.isMissing ? Tr::tr("This tileset's file could not be read.")
                                             : Tr::tr("This tileset has no tiles."));
        return;
    }
    painter.fillRect(0, 0, m_columns * pitch().width(), minimumHeight(), voidColour);
    forEachCell(QRect(placeAt(event->rect().topLeft()), placeAt(event->rect().bottomRight())),
                [&](QPoint place) { paintTile(painter, place); });
    if (m_dragger)
        return;
    OverlayPainter overlay(painter, QTransform::fromScale(pitch().width(), pitch().height()),
                           places());
    overlay.fill(m_picked, faded(OverlayPainter::accent, 70));
    overlay.outline(m_picked, Qt::white);
}

void TileSheet::dragOver(QPointF position, const QMouseEvent& event)
{
    const QPoint place = placeAt(position.toPoint());
    const QRectF picture = tileAt(place).isNull() ? QRect() : pictureAt(place);
    const QPointF inside = position - picture.topLeft();
    // A copy, because the call may replace the overlay.
    if (const Dragger dragger = m_dragger; dragger && picture.contains(position))
        dragger(tileAt(place).index(),
                {inside.x() / picture.width(), inside.y() / picture.height()}, event);
}

void TileSheet::mousePressEvent(QMouseEvent* event)
{
    m_anchor = placeAt(event->pos());
    m_lastPosition = event->position();
    m_wasPlainClick = !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    m_before = m_wasPlainClick ? QRegion() : m_picked;
    mouseMoveEvent(event);
}

void TileSheet::mouseMoveEvent(QMouseEvent* event)
{
    if (m_dragger) {
        // Fill in the positions that a quick drag has skipped.
        const QLineF path(std::exchange(m_lastPosition, event->position()), event->position());
        const int steps = std::max(1, qCeil(path.length() * 6 / pitch().width()));
        for (int step = 1; step <= steps; ++step)
            dragOver(path.pointAt(double(step) / steps), *event);
        return;
    }
    const QRect block = QRect::span(m_anchor, placeAt(event->pos()));
    m_picked = m_before.contains(m_anchor) ? m_before - block : m_before + block;
    // The last row of a collection may be short.
    const int tiles = int(m_order.size());
    m_picked -= QRect(tiles % m_columns, tiles / m_columns, m_columns, 1);
    update();
}

void TileSheet::mouseReleaseEvent(QMouseEvent*)
{
    if (!m_dragger)
        emit pickChanged();
}

void TileSheet::keyPressEvent(QKeyEvent* event)
{
    const QPoint step = arrowStep(event->key());
    const QRegion moved = m_picked.isEmpty() ? QRegion(0, 0, 1, 1) : m_picked.translated(step);
    event->setAccepted(!step.isNull());
    if (step.isNull() || !places().contains(moved.boundingRect()) ||
        tileAt(moved.boundingRect().bottomRight()).isNull())
        return;
    m_picked = moved;
    m_wasPlainClick = false;
    update();
    emit pickChanged();
}

void TileSheet::wheelEvent(QWheelEvent* event)
{
    zoomByWheel(m_zoomBox, *event);
}

} // namespace mapwright
