#include "editor/widgets/tile_picker.h"

#include "core/edit/shapes.h"
#include "core/tr.h"
#include "editor/canvas/overlay_painter.h"
#include "editor/widgets/basics.h"

#include <QComboBox>
#include <QMouseEvent>
#include <QScrollArea>

namespace mapwright {

class TilePicker::Sheet : public QWidget {
public:
    Sheet(TilePicker& picker, QComboBox& zoomBox) : m_picker(picker), m_zoomBox(zoomBox)
    {
        setAccessibleName(Tr::tr("Tiles"));
        setFocusPolicy(Qt::StrongFocus);
        connect(&zoomBox, &QComboBox::currentIndexChanged, this, [this] { fitContent(); });
    }

    void setTileset(const Tileset& tileset)
    {
        m_tileset = tileset;
        m_image.load(tileset.image);
        m_picked = {};
        fitContent();
    }

    Raster<TileRef> picked() const
    {
        Raster<TileRef> tiles(m_picked.boundingRect());
        forEachCell(m_picked, [&](QPoint place) { tiles[place] = {m_tileset.id, indexAt(place)}; });
        tiles.moveTo({});
        return tiles;
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), voidColour);
        forEachCell(places(), [&](QPoint place) {
            const QRect target(QPoint(place.x() * pitch().width(), place.y() * pitch().height()),
                               pitch() - QSize(1, 1));
            painter.fillRect(target, QColor(0x56, 0x54, 0x62));
            painter.drawImage(target, m_image, m_tileset.tileRect(indexAt(place)));
        });
        OverlayPainter overlay(painter, QTransform::fromScale(pitch().width(), pitch().height()),
                               places());
        overlay.fill(m_picked, faded(OverlayPainter::accent, 70));
        overlay.outline(m_picked, Qt::white);
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        m_anchor = placeAt(event->position());
        m_before = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier)
                       ? m_picked
                       : QRegion();
        mouseMoveEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        const QRect block = QRect::span(m_anchor, placeAt(event->position()));
        m_picked = m_before.contains(m_anchor) ? m_before - block : m_before + block;
        update();
    }

    void mouseReleaseEvent(QMouseEvent*) override { emit m_picker.pickChanged(); }

    void keyPressEvent(QKeyEvent* event) override
    {
        const auto along = [&](Qt::Key back, Qt::Key on) {
            return int(event->key() == on) - int(event->key() == back);
        };
        const QPoint step(along(Qt::Key_Left, Qt::Key_Right), along(Qt::Key_Up, Qt::Key_Down));
        const QRegion moved = m_picked.isEmpty() ? QRegion(0, 0, 1, 1) : m_picked.translated(step);
        event->setAccepted(!step.isNull());
        if (step.isNull() || !places().contains(moved.boundingRect()))
            return;
        m_picked = moved;
        update();
        emit m_picker.pickChanged();
    }

    void wheelEvent(QWheelEvent* event) override
    {
        event->setAccepted(event->modifiers().testFlag(Qt::ControlModifier));
        if (event->isAccepted())
            m_zoomBox.setCurrentIndex(
                std::clamp(m_zoomBox.currentIndex() + (event->angleDelta().y() > 0 ? 1 : -1), 0,
                           m_zoomBox.count() - 1));
    }

private:
    QRect places() const { return {0, 0, m_tileset.columns(), m_tileset.rows()}; }
    int indexAt(QPoint place) const { return place.y() * m_tileset.columns() + place.x(); }
    /// A tile and the line beside it.
    QSize pitch() const
    {
        return m_tileset.tileSize * m_zoomBox.currentData().toInt() + QSize(1, 1);
    }

    QPoint placeAt(QPointF position) const
    {
        return {std::clamp(int(position.x()) / pitch().width(), 0, places().right()),
                std::clamp(int(position.y()) / pitch().height(), 0, places().bottom())};
    }

    void fitContent()
    {
        setFixedSize(places().width() * pitch().width(), places().height() * pitch().height());
        update();
    }

    TilePicker& m_picker;
    QComboBox& m_zoomBox;
    Tileset m_tileset;
    QImage m_image;
    QRegion m_picked;
    QRegion m_before;
    QPoint m_anchor;
};

TilePicker::TilePicker(const QList<Tileset>& tilesets) : m_tilesetBox(new QComboBox)
{
    m_tilesetBox->setAccessibleName(Tr::tr("Tileset"));
    for (const Tileset& tileset : tilesets)
        m_tilesetBox->addItem(tileset.name, tileset.id);
    auto* zoomBox = new QComboBox;
    zoomBox->setAccessibleName(Tr::tr("Zoom"));
    for (const int zoom : {1, 2, 3, 4})
        zoomBox->addItem(Tr::tr("%1%").arg(zoom * 100), zoom);

    m_sheet = new Sheet(*this, *zoomBox);
    const auto showChosen = [this, tilesets] {
        m_sheet->setTileset(tilesets[m_tilesetBox->currentIndex()]);
    };
    connect(m_tilesetBox, &QComboBox::currentIndexChanged, this, showChosen);
    showChosen();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 0);
    QHBoxLayout* row = buttonRow({m_tilesetBox, zoomBox});
    row->setStretch(0, 1);
    layout->addLayout(row);
    layout->addWidget(scrolling(m_sheet));
}

void TilePicker::showTileset(int id)
{
    if (const int index = m_tilesetBox->findData(id); index >= 0)
        m_tilesetBox->setCurrentIndex(index);
}

Raster<TileRef> TilePicker::picked() const
{
    return m_sheet->picked();
}

} // namespace mapwright
