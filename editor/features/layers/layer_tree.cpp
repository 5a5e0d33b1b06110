#include "editor/features/layers/layer_tree.h"

#include "core/base/tr.h"
#include "core/edit/layer_edits.h"
#include "editor/ui/widgets/icons.h"

#include <QDropEvent>
#include <QHeaderView>

namespace mapwright {

namespace {

enum Column { NameColumn, VisibleColumn, LockedColumn, ColumnCount };

int layerIdOf(const QTreeWidgetItem* item)
{
    return item ? item->data(NameColumn, Qt::UserRole).toInt() : 0;
}

} // namespace

LayerTree::LayerTree(Workspace& workspace) : m_workspace(workspace)
{
    setAccessibleName(Tr::tr("Layers"));
    setColumnCount(ColumnCount);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setAllColumnsShowFocus(true);
    setExpandsOnDoubleClick(false);
    setDragDropMode(InternalMove);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(24);
    header()->setDefaultSectionSize(24);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);

    connect(this, &QTreeWidget::currentItemChanged, this,
            [this](const QTreeWidgetItem* item) { m_workspace.setLayer(layerIdOf(item)); });
    connect(this, &QTreeWidget::itemChanged, this, &LayerTree::rename);
    workspace.on(Workspace::Content | Workspace::CurrentLevel | Workspace::CurrentLayer, this,
                 [this] { sync(); });
}

void LayerTree::sync()
{
    const QSignalBlocker blocker(this);
    syncMembers(*invisibleRootItem(), m_workspace.level().layers);
}

/// Reuses existing rows, to preserve the scroll position and any open editor.
void LayerTree::syncMembers(QTreeWidgetItem& parent, const std::vector<Layer>& layers)
{
    // In the order of Layer::Kind.
    const QStringList icons{"layer-group", "layer-terrain", "layer-tile", "entity", "art", "rules"};
    while (parent.childCount() > std::ssize(layers))
        delete parent.child(parent.childCount() - 1);
    for (int row = 0; row < std::ssize(layers); ++row) {
        const Layer& layer = layers[layers.size() - 1 - row];
        QTreeWidgetItem* item =
            row < parent.childCount() ? parent.child(row) : new QTreeWidgetItem(&parent);
        const bool isNew =
            layerIdOf(item) != layer.id || item->childCount() != std::ssize(layer.children);
        item->setData(NameColumn, Qt::UserRole, layer.id);
        item->setText(NameColumn, layer.name);
        item->setSizeHint(NameColumn, {0, fontMetrics().height() + 9});
        item->setIcon(NameColumn, icon(icons[int(layer.kind())]));
        item->setIcon(VisibleColumn, icon(layer.visible ? "visible" : "hidden"));
        item->setIcon(LockedColumn, icon(layer.locked ? "locked" : "unlocked"));
        for (const int role : {Qt::ToolTipRole, Qt::AccessibleTextRole}) {
            item->setData(VisibleColumn, role,
                          layer.visible ? Tr::tr("Visible") : Tr::tr("Hidden"));
            item->setData(LockedColumn, role, layer.locked ? Tr::tr("Locked") : Tr::tr("Unlocked"));
        }
        item->setFlags((item->flags() | Qt::ItemIsEditable)
                           .setFlag(Qt::ItemIsDropEnabled, layer.as<GroupLayer>()));
        syncMembers(*item, layer.children);
        if (isNew)
            item->setExpanded(true);
        if (layer.id == m_workspace.layerId() && item != currentItem())
            setCurrentItem(item, NameColumn);
    }
}

void LayerTree::rename(QTreeWidgetItem* item)
{
    if (const QString name = item->text(NameColumn).simplified(); !name.isEmpty())
        m_workspace.edit(Tr::tr("Rename layer"),
                         [&](Level& level) { level.layer(layerIdOf(item))->name = name; });
    sync();
}

bool LayerTree::toggleAt(const QMouseEvent& event)
{
    const QModelIndex index = indexAt(event.position().toPoint());
    if (index.column() <= NameColumn || event.button() != Qt::LeftButton)
        return false;
    const bool isEye = index.column() == VisibleColumn;
    m_workspace.edit(isEye ? Tr::tr("Show or hide layer") : Tr::tr("Lock or unlock layer"),
                     [&](Level& level) {
                         Layer& layer = *level.layer(layerIdOf(itemFromIndex(index)));
                         bool& flag = isEye ? layer.visible : layer.locked;
                         flag = !flag;
                     });
    return true;
}

void LayerTree::mousePressEvent(QMouseEvent* event)
{
    if (!toggleAt(*event))
        QTreeWidget::mousePressEvent(event);
}

void LayerTree::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (!toggleAt(*event))
        QTreeWidget::mouseDoubleClickEvent(event);
}

void LayerTree::dropEvent(QDropEvent* event)
{
    const Level& level = m_workspace.level();
    const int targetId = layerIdOf(itemAt(event->position().toPoint()));
    LayerPlace place = placeOf(level, targetId).value_or(LayerPlace());
    if (dropIndicatorPosition() == OnItem && level.content<GroupLayer>(targetId))
        place = {targetId, int(level.layer(targetId)->children.size())};
    else if (dropIndicatorPosition() == AboveItem)
        ++place.index;
    // The rows are updated from the document, so the view must not move them itself.
    event->setDropAction(Qt::IgnoreAction);
    event->accept();
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
    m_workspace.edit(Tr::tr("Move layer"),
                     [&](Level& edited) { moveLayer(edited, m_workspace.layerId(), place); });
}

} // namespace mapwright
