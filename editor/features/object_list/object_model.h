#pragma once

#include "core/model/object_ref.h"
#include "core/model/project.h"

#include <QAbstractTableModel>

namespace mapwright {

/// A row for each of some objects of a level, with their name, class and layer. It holds its own
/// copy of the level.
class ObjectModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setObjects(const Project& project, const Level& level, const QList<ObjectRef>& objects);
    const QList<ObjectRef>& objects() const { return m_objects; }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : int(m_objects.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 3; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// An object on a hidden or locked layer cannot be selected.
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    Project m_project;
    Level m_level;
    QList<ObjectRef> m_objects;
    QList<int> m_editableLayers;
};

} // namespace mapwright
