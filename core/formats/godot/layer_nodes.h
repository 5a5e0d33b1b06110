#pragma once

#include "core/formats/godot/atlases.h"
#include "core/formats/godot/object_nodes.h"

namespace mapwright::godot {

/// Makes the nodes that draw a level's baked layers. Each TileMapLayer still lacks its `tile_set`.
class LayerNodes {
public:
    /// `drawn` is the level with its baked layers.
    LayerNodes(const SceneParts& parts, const Level& drawn, const NodeNames& names,
               ObjectNodes& objects, Atlases& atlases);

    /// Returns a node for each layer. `parent` is the path of their group, with a slash at its end.
    std::vector<Node> of(const std::vector<Layer>& layers, const QString& parent = {});

private:
    Node nodeFor(const Layer& layer, const QString& parent);
    void addTiles(Node& node, const Layer& layer, const TileLayer& tiles);
    void addImage(Node& node, const PlacedLayer& placed, const ImageLayer& image) const;
    void blend(Node& node, const Layer& layer) const;

    const SceneParts& m_parts;
    const Level& m_drawn;
    const NodeNames& m_names;
    ObjectNodes& m_objects;
    Atlases& m_atlases;
};

} // namespace mapwright::godot
