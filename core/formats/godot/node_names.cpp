#include "core/formats/godot/node_names.h"

#include "core/formats/godot/scene_text.h"
#include "core/model/entity_keys.h"

namespace mapwright::godot {

NodeNames::NodeNames(const Definitions& definitions, const Level& level,
                     const std::vector<Layer>& baked, const QStringList& reserved)
    : m_definitions(definitions), m_level(level)
{
    addLayers(baked, {}, reserved);
}

void NodeNames::addLayers(const std::vector<Layer>& layers, const QString& parent,
                          const QStringList& reserved)
{
    SiblingNames names;
    for (const QString& name : reserved)
        names.take(name, 0);
    for (const Layer& layer : layers) {
        const QString path =
            parent + (m_layers[layer.id] = names.take(layer.name, layer.id)) + u'/';
        addLayers(layer.children, path, {});
        if (const auto* objects = layer.as<ObjectLayer>())
            addObjects(objects->paint, path);
    }
}

void NodeNames::addObjects(const QList<MapObject>& objects, const QString& parent)
{
    QStringList wanted;
    QHash<QString, int> counts;
    for (const MapObject& object : objects) {
        const QString type = classOfObject(m_definitions, m_level.detached(object));
        wanted << (object.name.isEmpty() ? type : object.name);
        ++counts[wanted.last()];
    }
    SiblingNames names;
    for (qsizetype index = 0; const MapObject& object : objects) {
        const QString& name = wanted[index++];
        const QString unique = (name.isEmpty() ? "object" : name) + u'_' + whole(object.id);
        m_objectPaths[object.id] =
            parent + names.take(name.isEmpty() || counts[name] > 1 ? unique : name, object.id);
    }
}

} // namespace mapwright::godot
