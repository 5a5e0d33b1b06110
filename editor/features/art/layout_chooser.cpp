#include "editor/features/art/layout_chooser.h"

#include "core/base/tr.h"
#include "core/themes/sheet_layout.h"
#include "editor/features/art/art_widgets.h"
#include "editor/features/art/tile_strip.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/legend_icons.h"

#include <QCheckBox>
#include <QListWidget>

namespace mapwright {

LayoutChooser::LayoutChooser()
    : m_layouts(pictureList(Tr::tr("Layouts"), lookSampleSize * 16,
                            lookSampleSize * 16 + QSize(14, fontMetrics().height() + 12))),
      m_weights(new TileStrip(Tr::tr("Variants"), Tr::tr("Weight"), 0, Theme::maxWeight)),
      m_innerCorners(new QCheckBox(Tr::tr("The sheet has inner corners"))),
      m_cornersNote(plainLabel(
          Tr::tr("Click the top left of the 2×2 tiles that have a hole in their middle."), "alert"))
{
    m_layouts->setFixedWidth(3 * m_layouts->gridSize().width() + 18);
    for (const SheetLayout& layout : sheetLayouts()) {
        auto* item = new QListWidgetItem(layout.name, m_layouts);
        item->setSizeHint(m_layouts->gridSize() - QSize(2, 2));
        item->setToolTip(plainToolTip(Tr::tr("%1: %2×%3 tiles")
                                          .arg(layout.name)
                                          .arg(layout.blockSize.width())
                                          .arg(layout.blockSize.height())));
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(stacked({m_layouts, m_weights, m_innerCorners, m_cornersNote}, m_layouts));

    connect(m_layouts, &QListWidget::itemSelectionChanged, this, [this] {
        if (const QListWidgetItem* item = m_layouts->selectedItems().value(0))
            emit layoutChosen(m_layouts->row(item));
    });
    connect(m_weights, &TileStrip::numberEntered, this, &LayoutChooser::weightEntered);
    connect(m_weights, &TileStrip::removalRequested, this,
            [this](int variant) { emit weightEntered(variant, 0); });
    connect(m_innerCorners, &QCheckBox::clicked, this, [this](bool isOn) {
        m_cornersNote->setVisible(isOn);
        if (!isOn)
            emit innerCornersDropped();
    });
}

void LayoutChooser::present(const QList<LayoutSample>& samples, int chosen,
                            const QList<QImage>& tiles)
{
    const QSignalBlocker blocker(m_layouts);
    for (int index = 0; index < m_layouts->count(); ++index) {
        const QImage picture = samples.value(index).picture;

        QListWidgetItem* item = m_layouts->item(index);
        item->setIcon(framedWhenChosen(onCheckerboard(picture, m_layouts->iconSize())));
        item->setFlags(picture.isNull() ? Qt::NoItemFlags
                                        : Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    }
    m_layouts->setCurrentRow(chosen, QItemSelectionModel::ClearAndSelect);

    const SheetBlock block = samples.value(chosen).block;
    QList<TileStrip::Entry> entries;
    for (const int weight : block.weights)
        entries.append({pixelIcon(tiles.value(entries.size())), weight});
    m_weights->setEntries(entries);
    m_weights->setVisible(!entries.isEmpty());
    m_innerCorners->setVisible(sheetLayouts().value(chosen).build ==
                               SheetLayout::Build::BoxQuarters);
    m_innerCorners->setChecked(block.innerCorners.has_value());
    m_cornersNote->hide();
}

bool LayoutChooser::needsInnerCorners() const
{
    return !m_cornersNote->isHidden();
}

} // namespace mapwright
