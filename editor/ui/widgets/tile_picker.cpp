#include "editor/ui/widgets/tile_picker.h"

#include "core/base/tr.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/tile_sheet.h"

#include <QComboBox>
#include <QScrollArea>

namespace mapwright {

TilePicker::TilePicker(const QList<Tileset>& tilesets, int defaultSide)
    : m_defaultSide(defaultSide), m_tilesetBox(new QComboBox), m_zoomBox(zoomBox()),
      m_sheet(new TileSheet(*m_zoomBox))
{
    m_tilesetBox->setAccessibleName(Tr::tr("Tileset"));
    m_tilesetBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_tilesetBox, &QComboBox::currentIndexChanged, this, &TilePicker::showChosen);
    connect(m_sheet, &TileSheet::pickChanged, this, &TilePicker::pickChanged);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 0);
    QHBoxLayout* row = buttonRow({m_tilesetBox, m_zoomBox});
    row->setStretch(0, 1);
    layout->addLayout(row);
    layout->addWidget(scrolling(m_sheet));
    setTilesets(tilesets);
}

void TilePicker::setTilesets(const QList<Tileset>& tilesets)
{
    if (std::exchange(m_tilesets, tilesets) == tilesets)
        return;
    const int shown = tilesetId();
    const QList<TileRef> pick = pickedTiles();
    {
        const QSignalBlocker blocker(m_tilesetBox);
        m_tilesetBox->clear();
        for (const Tileset& tileset : tilesets)
            m_tilesetBox->addItem(tileset.name, tileset.id);
        showTileset(shown);
    }
    showChosen();
    setPicked(pick);
}

void TilePicker::showChosen()
{
    const Tileset tileset = m_tilesets.value(m_tilesetBox->currentIndex());
    if (m_sheet->tileset().id != tileset.id) {
        const int side = tileset.isCollection ? 0 : tileset.tileSize.width();
        int percent = side == 0 ? 100 : 400;
        while (percent > 25 && side * percent > std::max(m_defaultSide, std::min(side, 48)) * 100)
            percent /= 2;
        m_zoomBox->setCurrentIndex(m_zoomBox->findData(percent));
    }
    m_sheet->setTileset(tileset);
    emit tilesetChanged();
}

void TilePicker::reloadImage(const QString& path)
{
    m_sheet->reloadImage(path);
}

void TilePicker::showTileset(int id)
{
    if (const int index = m_tilesetBox->findData(id); index >= 0)
        m_tilesetBox->setCurrentIndex(index);
}

int TilePicker::tilesetId() const
{
    return m_tilesetBox->currentData().toInt();
}

Raster<TileRef> TilePicker::picked() const
{
    return m_sheet->picked();
}

QList<TileRef> TilePicker::pickedTiles() const
{
    const Raster<TileRef> block = picked();
    QList<TileRef> tiles(block.values().begin(), block.values().end());
    tiles.removeAll(TileRef());
    return tiles;
}

bool TilePicker::wasPlainClick() const
{
    return m_sheet->wasPlainClick();
}

void TilePicker::setPicked(const QList<TileRef>& tiles)
{
    m_sheet->setPicked(tiles);
}

} // namespace mapwright
