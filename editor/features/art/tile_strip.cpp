#include "editor/features/art/tile_strip.h"

#include "core/base/tr.h"
#include "editor/ui/widgets/basics.h"

#include <QListWidget>
#include <QSpinBox>

namespace mapwright {

QListWidget* pictureList(const QString& name, QSize pictureSize, QSize gridSize)
{
    auto* list = new QListWidget;
    list->setAccessibleName(name);
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize(pictureSize);
    list->setGridSize(gridSize);
    return list;
}

TileStrip::TileStrip(const QString& name, const QString& numberName, int minimum, int maximum,
                     const QString& suffix)
    : m_list(pictureList(name, {32, 32}, {44, 38 + fontMetrics().height()})),
      m_number(new QSpinBox), m_remove(iconButton("delete", Tr::tr("Leave this tile out")))
{
    m_list->setWrapping(false);
    m_list->setFixedHeight(m_list->gridSize().height() + 16);
    m_number->setAccessibleName(numberName);
    m_number->setRange(minimum, maximum);
    m_number->setSuffix(suffix);
    m_number->setKeyboardTracking(false);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(2);
    layout->addWidget(m_list, 0, 0, 2, 1);
    layout->addWidget(plainLabel(numberName), 0, 1, 1, 2, Qt::AlignBottom);
    layout->addWidget(m_number, 1, 1, Qt::AlignTop);
    layout->addWidget(m_remove, 1, 2, Qt::AlignTop);
    layout->setColumnStretch(0, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    connect(m_list, &QListWidget::currentRowChanged, this, &TileStrip::showCurrent);
    connect(m_number, &QSpinBox::valueChanged, this,
            [this](int number) { emit numberEntered(m_list->currentRow(), number); });
    connect(m_remove, &QToolButton::clicked, this,
            [this] { emit removalRequested(m_list->currentRow()); });
    showCurrent();
}

void TileStrip::setEntries(const QList<Entry>& entries)
{
    const QSignalBlocker blocker(m_list);
    const int row = std::max(0, m_list->currentRow());
    m_list->clear();
    for (const Entry& entry : entries)
        new QListWidgetItem(entry.icon, QString::number(entry.number), m_list);
    m_list->setCurrentRow(std::min(row, m_list->count() - 1));
    showCurrent();
}

void TileStrip::showCurrent()
{
    const QListWidgetItem* item = m_list->currentItem();
    const QSignalBlocker blocker(m_number);
    m_number->setValue(item ? item->text().toInt() : 0);
    m_number->setEnabled(item != nullptr);
    m_remove->setEnabled(item != nullptr);
}

} // namespace mapwright
