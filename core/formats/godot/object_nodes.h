#pragma once

#include "core/formats/export_ids.h"
#include "core/formats/godot/field_values.h"
#include "core/formats/godot/node_names.h"
#include "core/formats/godot/scene_parts.h"
#include "core/render/level_layout.h"

#include <map>

namespace mapwright::godot {

/// Makes the nodes of a level's entities, tile objects and shapes.
class ObjectNodes {
public:
    ObjectNodes(const SceneParts& parts, const NodeNames& names, const ExportIds& ids);

    /// Returns the nodes of a baked object layer, in drawing order. `offset` is that of the layer
    /// with its groups.
    std::vector<Node> ofLayer(const Layer& layer, QPointF offset);
    /// Returns the entities that the level's conventions see in the tiles of a layer.
    std::vector<Node> ofTiles(const Layer& layer, QPointF position);

    /// Returns the node that draws a tile. `placement` is from the centre of its image.
    Node sprite(const QString& name, TileRef tile, const QTransform& placement) const;

    /// Returns the context for fields of the node at `path`. `corner` is its position in cells.
    FieldContext contextFor(const QString& path, QPointF corner = {}, QPointF offset = {});
    /// Returns the fields with their references as exported ids.
    Entries fields(Properties properties, const FieldContext& context) const;

private:
    struct Placed {
        const MapObject& object;
        int id = 0;
        const NavGrid::Entity* entity = nullptr;
        QPointF layerOffset;
    };

    Node nodeFor(const Placed& placed, const QString& name);
    /// These two fill in `node` for what the checks see as an entity, and for any other object.
    /// They return the transform from the node to its layer.
    QTransform makeEntity(Node& node, const Placed& placed, const NavGrid::Entity& entity) const;
    QTransform makeShape(Node& node, const MapObject& object) const;
    /// Returns a reference to the scene of the type, or an empty string if it has none.
    QString sceneFor(const EntityType* type) const;
    QString reference(const Property& property, const QString& from);

    const SceneParts& m_parts;
    const NodeNames& m_names;
    const ExportIds& m_ids;
    Definitions m_definitions;
    LevelLayout m_layout;
    std::map<int, ExportIds> m_idsOfOthers;
};

} // namespace mapwright::godot
