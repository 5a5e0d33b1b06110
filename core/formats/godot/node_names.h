#pragma once

#include "core/model/definitions.h"
#include "core/model/project.h"

#include <QHash>

namespace mapwright::godot {

/// The names of the nodes for a level's layers and objects. The user's changes to a node find it by
/// name, so a name depends on as little as possible.
class NodeNames {
public:
    /// No layer gets one of the `reserved` names.
    NodeNames(const Definitions& definitions, const Level& level, const std::vector<Layer>& baked,
              const QStringList& reserved);

    QString ofLayer(int id) const { return m_layers.value(id); }
    /// These take the exported id. The path is from the scene's root, and empty for an unknown id.
    QString ofObject(int id) const { return pathOfObject(id).section(u'/', -1); }
    QString pathOfObject(int id) const { return m_objectPaths.value(id); }

private:
    void addLayers(const std::vector<Layer>& layers, const QString& parent,
                   const QStringList& reserved);
    void addObjects(const QList<MapObject>& objects, const QString& parent);

    const Definitions& m_definitions;
    const Level& m_level;
    QHash<int, QString> m_layers;
    QHash<int, QString> m_objectPaths;
};

} // namespace mapwright::godot
