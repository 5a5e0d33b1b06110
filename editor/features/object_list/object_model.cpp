#include "editor/features/object_list/object_model.h"

#include "core/base/tr.h"
#include "core/edit/layer_edits.h"
#include "core/movement/placement.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/icons.h"

#include <QFileInfo>

namespace mapwright {

void ObjectModel::setObjects(const Project& project, const Level& level,
                             const QList<ObjectRef>& objects)
{
    // A reset would lose the scroll position, so it happens only if the rows change.
    const bool areRowsKept = objects == m_objects;
    if (!areRowsKept)
        beginResetModel();
    m_project = project;
    m_level = level;
    m_objects = objects;
    m_editableLayers = editableLayers(level);
    if (!areRowsKept)
        endResetModel();
    else if (!objects.isEmpty())
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
}

QVariant ObjectModel::data(const QModelIndex& index, int role) const
{
    const bool isText = role == Qt::DisplayRole || role == Qt::ToolTipRole;
    const ObjectRef ref = m_objects.value(index.row());
    const MapObject* object =
        isText || role == Qt::DecorationRole ? findObject(m_level, ref) : nullptr;
    if (!object)
        return {};
    if (!isText)
        return index.column() == 0 && !object->link->path.isEmpty() ? icon("template") : QVariant();
    const EntityType* type =
        object->isEntity() ? m_project.legend.entityType(object->type) : nullptr;
    const QString unnamed = object->id != 0
                                ? u'#' + QString::number(object->id)
                                : QString("%1, %2").arg(object->cell().x()).arg(object->cell().y());
    const QStringList columns{object->name.isEmpty() ? unnamed : object->name,
                              type ? displayName(type->name)
                                   : Placement(m_project, m_level).classOf(*object),
                              m_level.layer(ref.layer)->name};
    if (role == Qt::DisplayRole)
        return columns.value(index.column());
    QStringList lines = columns + QStringList{QFileInfo(object->link->path).fileName()};
    lines.removeAll(QString());
    return plainToolTip(lines.join(u'\n'));
}

QVariant ObjectModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{Tr::tr("Name"), Tr::tr("Class"), Tr::tr("Layer")}.value(section);
}

Qt::ItemFlags ObjectModel::flags(const QModelIndex& index) const
{
    return index.isValid() && m_editableLayers.contains(m_objects.at(index.row()).layer)
               ? QAbstractTableModel::flags(index)
               : Qt::NoItemFlags;
}

} // namespace mapwright
