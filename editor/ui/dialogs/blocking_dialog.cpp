#include "editor/ui/dialogs/blocking_dialog.h"

#include "core/base/tr.h"
#include "core/edit/used_tiles.h"
#include "core/render/tile_art.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/discard_guard.h"

#include <QListWidget>
#include <QMouseEvent>
#include <QPushButton>

namespace mapwright {

namespace {

constexpr int hasShapesRole = Qt::UserRole;
constexpr QSize blockingIconSize(32, 32);

QListWidgetItem* addTickable(QListWidget& list, bool isTicked)
{
    auto* item = new QListWidgetItem(&list);
    item->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
    return item;
}

template <typename Value>
QList<Value> tickedIn(const QListWidget& list, const QList<Value>& values)
{
    QList<Value> ticked;
    for (int row = 0; row < list.count(); ++row) {
        if (list.item(row)->checkState() == Qt::Checked)
            ticked.append(values[row]);
    }
    return ticked;
}

/// A list in which a click anywhere on an item toggles it, because the check box is small. A drag
/// applies the same state to all items that it crosses.
class TickList : public QListWidget {
public:
    TickList() { setSelectionMode(NoSelection); }

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        const QListWidgetItem* item = itemAt(event->pos());
        m_wanted = item && item->checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked;
        mouseMoveEvent(event);
    }
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override
    {
        QListWidgetItem* item = itemAt(event->pos());
        if (!item || !event->buttons().testFlag(Qt::LeftButton))
            return;
        setCurrentItem(item);
        item->setCheckState(m_wanted);
    }
    void mouseReleaseEvent(QMouseEvent*) override {}

private:
    Qt::CheckState m_wanted = Qt::Checked;
};

} // namespace

BlockingDialog::BlockingDialog(QWidget& parent, const Project& project, const Level& level)
    : QDialog(&parent), m_layers(new TickList), m_tiles(new TickList)
{
    listLayers(level);
    listTiles(project, level);
    auto* byShapes = new QPushButton(Tr::tr("Tick those with collision shapes"));
    byShapes->setAutoDefault(false);
    const QModelIndexList shaped = m_tiles->model()->match(
        m_tiles->model()->index(0, 0), hasShapesRole, true, -1, Qt::MatchExactly);
    byShapes->setEnabled(!shaped.isEmpty());
    connect(byShapes, &QPushButton::clicked, this, [this, shaped] {
        for (const QModelIndex& index : shaped)
            m_tiles->item(index.row())->setCheckState(Qt::Checked);
    });

    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins({});
    grid->addWidget(plainLabel(Tr::tr("Tiles have no terrain, so choose which of them are walls. "
                                      "The checks and the exported collision follow this."),
                               "note"),
                    0, 0, 1, 2);
    for (int column = 0; const auto& [list, title] :
                         {std::pair(m_layers, Tr::tr("Every tile and shape on these layers")),
                          std::pair(m_tiles, Tr::tr("These tiles, on any layer"))}) {
        list->setAccessibleName(title);
        grid->addWidget(plainLabel(title, "heading"), 1, column);
        grid->addWidget(list, 2, column++);
    }
    grid->addWidget(byShapes, 3, 1, Qt::AlignLeft);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 3);
    fillDialog(*this, Tr::tr("What blocks"), content);
    resize(760, 480);
    askBeforeDiscardingChanges(*this, [this] { return blocking(); });
}

void BlockingDialog::listLayers(const Level& level)
{
    QList<PlacedLayer> layers = level.placedLayers();
    std::ranges::reverse(layers);
    for (const PlacedLayer& placed : std::as_const(layers)) {
        const Layer& layer = *placed.layer;
        if (layer.as<TerrainLayer>() || layer.as<ImageLayer>())
            continue;
        addTickable(*m_layers, level.rules.blocking.layers.contains(layer.id))->setText(layer.name);
        m_layerIds.append(layer.id);
    }
}

void BlockingDialog::listTiles(const Project& project, const Level& level)
{
    m_tiles->setFlow(QListView::LeftToRight);
    m_tiles->setWrapping(true);
    m_tiles->setResizeMode(QListView::Adjust);
    m_tiles->setUniformItemSizes(true);
    m_tiles->setIconSize(blockingIconSize);
    m_tiles->setSpacing(3);

    m_tileRefs = tilesUsedIn(level);
    for (const TileRef tile : level.rules.blocking.tiles) {
        if (!m_tileRefs.contains(tile))
            m_tileRefs.append(tile);
    }
    TileArt art(project, level);
    for (const TileRef tile : std::as_const(m_tileRefs)) {
        const Tileset* tileset = project.tileset(tile.tilesetId());
        const TileData* details = tileset ? tileset->dataOf(tile.index()) : nullptr;
        const QString name = QString("%1 %2").arg(tileset ? tileset->name : QString(),
                                                  QString::number(tile.index()));
        QListWidgetItem* item = addTickable(*m_tiles, level.rules.blocking.tiles.contains(tile));
        item->setIcon(QPixmap::fromImage(
            art.tile(tile).scaled(blockingIconSize * devicePixelRatio(), Qt::KeepAspectRatio)));
        item->setToolTip(plainToolTip(name));
        item->setData(Qt::AccessibleTextRole, name);
        item->setData(hasShapesRole, details && details->collision);
    }
}

Blocking BlockingDialog::blocking() const
{
    return {tickedIn(*m_layers, m_layerIds), tickedIn(*m_tiles, m_tileRefs)};
}

} // namespace mapwright
