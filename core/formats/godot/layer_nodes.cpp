#include "core/formats/godot/layer_nodes.h"

#include "core/base/tr.h"
#include "core/formats/godot/cell_nodes.h"
#include "core/grid/bands.h"
#include "core/model/inherited_properties.h"
#include "core/render/tile_geometry.h"

namespace mapwright::godot {

namespace {

void useParentMaterial(std::vector<Node>& nodes)
{
    for (Node& node : nodes) {
        node.set("use_parent_material", flag(true));
        useParentMaterial(node.children);
    }
}

} // namespace

LayerNodes::LayerNodes(const SceneParts& parts, const Level& drawn, const NodeNames& names,
                       ObjectNodes& objects, Atlases& atlases)
    : m_parts(parts), m_drawn(drawn), m_names(names), m_objects(objects), m_atlases(atlases)
{
}

std::vector<Node> LayerNodes::of(const std::vector<Layer>& layers, const QString& parent)
{
    std::vector<Node> nodes;
    nodes.reserve(layers.size());
    for (const Layer& layer : layers)
        nodes.push_back(nodeFor(layer, parent));
    return nodes;
}

Node LayerNodes::nodeFor(const Layer& layer, const QString& parent)
{
    Node node{m_names.ofLayer(layer.id), "Node2D"};
    const PlacedLayer placed = m_drawn.placedLayer(layer.id);
    const QString path = parent + node.name;
    QPointF position = layer.offset;
    // As in the editor, tiles and images are not drawn between pixels.
    if (layer.as<TileLayer>() || layer.as<ImageLayer>())
        position += toWholePixel(placed.offset);
    const bool scrolls = placed.parallax != QPointF(1, 1) && !layer.as<GroupLayer>();
    if (const auto* tiles = layer.as<TileLayer>()) {
        Node& map = scrolls ? node.children.emplace_back(Node{"Tiles"}) : node;
        addTiles(map, layer, *tiles);
        std::ranges::move(m_objects.ofTiles(layer, placed.offset + m_parts.grid.origin),
                          std::back_inserter(map.children));
        if (scrolls)
            map.place(m_parts.grid.origin);
        else
            position += m_parts.grid.origin;
    } else if (const auto* image = layer.as<ImageLayer>()) {
        addImage(node, placed, *image);
    } else if (layer.as<ObjectLayer>()) {
        node.children = m_objects.ofLayer(layer, placed.offset);
    } else {
        node.children = of(layer.children, path + u'/');
    }

    if (scrolls) {
        node.type = "Parallax2D";
        node.set("scroll_scale", vector2(placed.parallax)).set("scroll_offset", vector2(position));
    }
    node.place(position);
    if (!layer.visible)
        node.set("visible", flag(false));
    QColor tint = layer.tint.isValid() ? layer.tint : Qt::white;
    tint.setAlphaF(tint.alphaF() * float(layer.opacity));
    if (tint != Qt::white)
        node.set("modulate", colour(tint));
    blend(node, layer);

    // The level's own layer still has its references, points and paths.
    const Layer* own = m_parts.level.layer(layer.id);
    const Properties fields = withOverrides(membersOfClass(m_parts.project.legend, layer.className),
                                            (own ? *own : layer).properties);
    if (!fields.isEmpty())
        node.setMeta("fields", dictionary(m_objects.fields(fields, m_objects.contextFor(path))));
    if (!layer.className.isEmpty())
        node.setMeta("type", string(layer.className));
    return node;
}

void LayerNodes::addTiles(Node& node, const Layer& layer, const TileLayer& tiles)
{
    const Level& level = m_parts.level;
    const Projection& projection = m_parts.grid.projection;
    const Turns turns = turnsOn(level);
    TileMapData data;
    QSet<int> tilesets;
    forEachBand(QRect({}, tiles.tiles.size()), [&](const QRect& band) {
        const Raster<TileRef> refs = tiles.tiles.read(band);
        forEachCell(band, [&](QPoint cell) {
            const TileRef tile = refs[cell];
            if (tile.isNull())
                return;
            tilesets.insert(tile.tilesetId());
            if (turns == Turns::Quarters ||
                (tile.flips() & (TileRef::Diagonal | TileRef::Rotated)) == 0) {
                data.add(cell, m_atlases.cellFor(tile));
                return;
            }
            // A TileMapLayer cannot turn a hexagon.
            const Tileset* tileset = m_parts.art.tileset(tile.tilesetId());
            QRectF box({}, drawnSizeOf(tileset, tile.index(), level.tileSize));
            box.moveBottomLeft(projection.cellBox(cell).bottomLeft() - m_parts.grid.origin);
            node.children.push_back(m_objects.sprite(
                QString("turned_%1_%2").arg(cell.x()).arg(cell.y()), tile,
                tilePlacement(tileset, tile.flips(), turns,
                              artSizeOf(tileset, tile.index(), level.tileSize), box)));
        });
    });

    node.type = "TileMapLayer";
    node.set("tile_map_data", data.value());
    if (hasOwnCollision(level))
        node.set("collision_enabled", flag(false));
    // Godot draws cells in no fixed order unless it sorts them, which costs time.
    const bool isOrthogonal = level.grid.orientation == Orientation::Orthogonal;
    const auto overhangs = [&](int id) {
        return !overhangOf(*m_parts.art.tileset(id), level).isNull();
    };
    if (isOrthogonal && std::ranges::none_of(tilesets, overhangs))
        return;
    node.set("y_sort_enabled", flag(true));
    const RenderOrder order = isOrthogonal ? level.grid.renderOrder : RenderOrder::RightDown;
    if (order == RenderOrder::LeftDown || order == RenderOrder::LeftUp)
        node.set("x_draw_order_reversed", flag(true));
    if (order == RenderOrder::RightUp || order == RenderOrder::LeftUp)
        m_parts.warnings << Tr::tr("Godot draws rows from the top, so the large tiles of the layer "
                                   "\"%1\" may overlap differently")
                                .arg(layer.name);
}

void LayerNodes::addImage(Node& node, const PlacedLayer& placed, const ImageLayer& image) const
{
    const QSize size = m_parts.art.image(image).size();
    if (size.isEmpty())
        return;
    const QPointF corner = m_parts.grid.projection.tiledOrigin() + image.offset;
    // A repeated image reaches as far again beyond each edge, so that it can scroll.
    const QRect level = m_parts.grid.projection.pixelBounds();
    const QRect reach =
        level.marginsAdded({level.width(), level.height(), level.width(), level.height()})
            .translated(-(corner + placed.offset).toPoint());
    const QRect region(image.repeatsX ? reach.x() : 0, image.repeatsY ? reach.y() : 0,
                       image.repeatsX ? reach.width() : size.width(),
                       image.repeatsY ? reach.height() : size.height());
    Node& picture = node.children.emplace_back(Node{"Image", "Sprite2D"});
    picture.place(corner + region.topLeft())
        .set("texture",
             m_parts.scene.external("Texture2D", m_parts.files.imageOf(image, placed.layer->name)))
        .set("centered", flag(false));
    if (image.repeatsX || image.repeatsY)
        picture.set("texture_repeat", "2")
            .set("region_enabled", flag(true))
            .set("region_rect", rect2(region));
}

void LayerNodes::blend(Node& node, const Layer& layer) const
{
    if (layer.blendMode == BlendMode::Normal || layer.as<GroupLayer>())
        return;
    if (layer.blendMode != BlendMode::Add && layer.blendMode != BlendMode::Multiply) {
        m_parts.warnings
            << Tr::tr("Godot lacks the blend mode of the layer \"%1\", so it is drawn normally")
                   .arg(layer.name);
        return;
    }
    // Godot's own multiplying ignores what is transparent.
    const QString code = layer.blendMode == BlendMode::Add
                             ? "shader_type canvas_item;\nrender_mode blend_add;\n"
                             : "shader_type canvas_item;\nrender_mode blend_mul;\nvoid fragment() "
                               "{ COLOR = vec4(mix(vec3(1.0), COLOR.rgb, COLOR.a), 1.0); }\n";
    node.set("material",
             m_parts.scene.internal(
                 "ShaderMaterial",
                 {{"shader", m_parts.scene.internal("Shader", {{"code", string(code)}})}}));
    useParentMaterial(node.children);
}

} // namespace mapwright::godot
