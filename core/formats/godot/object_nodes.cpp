#include "core/formats/godot/object_nodes.h"

#include "core/base/tr.h"
#include "core/formats/godot/atlases.h"
#include "core/formats/godot/shape_outline.h"
#include "core/formats/value_names.h"
#include "core/formats/world_marks.h"
#include "core/model/entity_keys.h"
#include "core/model/inherited_properties.h"
#include "core/model/shown_objects.h"
#include "core/render/tile_geometry.h"

namespace mapwright::godot {

namespace {

QTransform turnedAt(QPointF position, double degrees)
{
    return QTransform::fromTranslate(position.x(), position.y()).rotate(degrees);
}

/// Returns the sprite's placement. As in the editor, one that has its own size is not drawn between
/// pixels.
QTransform onWholePixels(const LevelLayout::Sprite& sprite, QPointF layerOffset)
{
    if (sprite.placement.isRotating() || sprite.bounds.size() != sprite.artSize)
        return sprite.placement;
    const QPointF shift = toWholePixel(sprite.bounds.topLeft() + layerOffset);
    return sprite.placement * QTransform::fromTranslate(shift.x(), shift.y());
}

Node labelFor(const MapObject& object, const QRectF& box)
{
    const TextStyle& style = *object.textStyle;
    const auto alignment = [&](Qt::AlignmentFlag middle, Qt::AlignmentFlag end) {
        return whole(int(style.alignment.testFlag(middle)) +
                     2 * int(style.alignment.testFlag(end)));
    };
    return {"Label",
            "Label",
            {{"offset_right", real(box.width())},
             {"offset_bottom", real(box.height())},
             {"theme_override_colors/font_color", colour(style.colour)},
             {"theme_override_font_sizes/font_size", whole(style.pixelSize)},
             {"text", string(object.text)},
             {"horizontal_alignment", alignment(Qt::AlignHCenter, Qt::AlignRight)},
             {"vertical_alignment", alignment(Qt::AlignVCenter, Qt::AlignBottom)},
             {"autowrap_mode", whole(style.wrap ? 3 : 0)}}};
}

/// Returns the path from one node to another, given the paths to both from the root.
QString pathBetween(const QString& from, const QString& to)
{
    const QStringList start = from.split(u'/', Qt::SkipEmptyParts);
    const QStringList end = to.split(u'/');
    const qsizetype shared = std::ranges::mismatch(start, end).in1 - start.begin();
    const QStringList steps = QStringList(start.size() - shared, "..") + end.mid(shared);
    return steps.isEmpty() ? "." : steps.join(u'/');
}

/// Returns true if the entity blocks a player who has nothing yet.
bool blocksAtFirst(const ItemRules& rules)
{
    return !rules.usesUp.isEmpty() || std::ranges::any_of(rules.needs, [](const QString& need) {
        return itemOfNeed(need) == need;
    });
}

} // namespace

ObjectNodes::ObjectNodes(const SceneParts& parts, const NodeNames& names, const ExportIds& ids)
    : m_parts(parts), m_names(names), m_ids(ids), m_definitions(parts.project),
      m_layout(parts.project, parts.level, parts.art)
{
}

std::vector<Node> ObjectNodes::ofLayer(const Layer& layer, QPointF offset)
{
    const ObjectLayer& baked = *layer.as<ObjectLayer>();
    // The level's own objects still have their references, points and paths.
    QList<const MapObject*> shown;
    if (const auto* own = m_parts.level.content<ObjectLayer>(layer.id))
        shown = m_layout.shownObjects(*own).all();

    std::vector<std::pair<double, Node>> byDepth;
    byDepth.reserve(baked.paint.size());
    for (qsizetype index = 0; const MapObject& exported : baked.paint) {
        const MapObject& object = *shown.value(index++, &exported);
        const Placed placed{object, exported.id,
                            m_parts.game.entityOf(ObjectRef::to(layer.id, object)), offset};
        byDepth.emplace_back(
            baked.drawsTopDown && object.isSprite() ? m_layout.spriteOf(object).depth : 0,
            nodeFor(placed, m_names.ofObject(exported.id)));
    }
    std::ranges::stable_sort(byDepth, {}, [](const auto& each) { return each.first; });
    std::vector<Node> nodes;
    nodes.reserve(byDepth.size());
    for (auto& [depth, node] : byDepth)
        nodes.push_back(std::move(node));
    return nodes;
}

std::vector<Node> ObjectNodes::ofTiles(const Layer& layer, QPointF position)
{
    std::vector<Node> nodes;
    for (const NavGrid::Entity& entity : m_parts.game.grid().entities()) {
        if (entity.ref.layer != layer.id)
            continue;
        const QString name =
            QString("%1_%2_%3").arg(entity.type, whole(entity.cell.x()), whole(entity.cell.y()));
        const MapObject object{.shape = MapObject::Shape::Point, .type = entity.type};
        nodes.push_back(nodeFor({object, 0, &entity, position}, SiblingNames().take(name, 0)));
    }
    return nodes;
}

Node ObjectNodes::nodeFor(const Placed& placed, const QString& name)
{
    const MapObject object = m_parts.level.detached(placed.object);
    const QString key = entityKeyOfObject(m_definitions, m_parts.level.rules.conventions, object);
    const QString type = key.isEmpty() ? classOfObject(m_definitions, object) : key;
    const Properties own = withOverrides(
        inheritedProperties(m_definitions, m_parts.level, placed.object), object.properties);
    const Entries values =
        fields(withClassDefaults(m_definitions.legend, own),
               contextFor(m_names.pathOfObject(placed.id), object.position, placed.layerOffset));

    Node node{name, "Node2D"};
    const QTransform toLayer =
        placed.entity ? makeEntity(node, placed, *placed.entity) : makeShape(node, object);
    if (const QString scene = sceneFor(m_definitions.legend.entityType(key)); !scene.isEmpty()) {
        node.type = scene;
        node.children.clear();
        node.properties.removeIf(
            [](const auto& entry) { return !entry.first.startsWith("metadata/"); });
        std::ranges::copy_if(values, std::back_inserter(node.properties), [](const auto& entry) {
            return canBeProperty(entry.first) && entry.second != u"null";
        });
    } else if (object.isSprite()) {
        const LevelLayout::Sprite shown = m_layout.spriteOf(placed.object);
        node.children.insert(node.children.begin(),
                             sprite("Sprite", shown.tile,
                                    onWholePixels(shown, placed.layerOffset) * toLayer.inverted()));
    }
    node.place(toLayer);
    if (!object.visible)
        node.set("visible", flag(false));
    if (object.opacity != 1)
        node.set("modulate", colour(QColor::fromRgbF(1, 1, 1, float(object.opacity))));
    if (!type.isEmpty())
        node.groups << type;
    node.setMeta("type", string(type))
        .setMeta("id", whole(placed.id))
        .setMeta("fields", dictionary(values));
    return node;
}

QTransform ObjectNodes::makeEntity(Node& node, const Placed& placed,
                                   const NavGrid::Entity& entity) const
{
    const ItemRules rules = m_parts.game.rulesOf(entity);
    const QRect cells = entity.cells.boundingRect();
    const QTransform toLevel = turnedAt(centreOf(m_parts.level, cells), placed.object.rotation);
    node.type = rules.canBlock() ? "StaticBody2D" : "Area2D";
    node.groups << "entity";
    m_parts.addShapes(node, entity.cells, toLevel.inverted());
    // Godot's editor would tint the sprite with them. Hidden shapes still collide.
    for (Node& shape : node.children)
        shape.set("visible", flag(false));
    if (rules.canBlock() && !blocksAtFirst(rules))
        node.set("collision_layer", "0");
    node.setMeta("role", string(entityRoleWords[int(entity.role)])).setMeta("cells", rect2i(cells));
    if (entity.role == EntityType::Role::OneWay)
        node.setMeta(
            "direction",
            string(directionNames[m_definitions.legend.entityType(entity.type)->direction]));
    for (const auto& [field, items] : {std::pair(ItemRules::givesField, rules.gives),
                                       {ItemRules::needsField, rules.needs},
                                       {ItemRules::usesUpField, rules.usesUp},
                                       {ItemRules::togglesField, rules.toggles}}) {
        if (!items.isEmpty())
            node.setMeta(field, strings(items));
    }
    return toLevel * QTransform::fromTranslate(-placed.layerOffset.x(), -placed.layerOffset.y());
}

QTransform ObjectNodes::makeShape(Node& node, const MapObject& object) const
{
    const QTransform toPixels =
        m_parts.grid.projection.transformOf(object, m_parts.art.tileset(object.tile.tilesetId()));
    if (object.isSprite())
        return turnedAt(object.isEntity() ? toPixels.map(object.localBounds().center())
                                          : m_layout.spriteOf(object).bounds.center(),
                        object.rotation);

    const QPolygonF outline = outlineOf(object);
    const QTransform toLayer =
        turnedAt(toPixels.map(outline.isEmpty() ? QPointF() : object.localBounds().center()),
                 object.rotation);
    const QTransform toNode = toPixels * toLayer.inverted();
    if (!outline.isEmpty()) {
        node.type = "Area2D";
        node.children.push_back(
            {"Shape", "CollisionPolygon2D", {{"polygon", points(toNode.map(outline))}}});
    } else if (object.shape == MapObject::Shape::Polyline) {
        // Each point follows its two handles.
        QPolygonF handles;
        for (const QPointF point : object.points)
            handles << QPointF() << QPointF() << toNode.map(point);
        node.type = "Path2D";
        node.set("curve", m_parts.scene.internal(
                              "Curve2D", {{"_data", dictionary({{"points", points(handles)}})}}));
    } else if (object.shape == MapObject::Shape::Text) {
        node.children.push_back(labelFor(object, toNode.mapRect(object.localBounds())));
    } else {
        node.type = "Marker2D";
    }
    return toLayer;
}

Node ObjectNodes::sprite(const QString& name, TileRef tile, const QTransform& placement) const
{
    const auto textureOf = [&](int index) {
        const Tileset& tileset = requireTile(m_parts.art, {tile.tilesetId(), index});
        const QString image =
            m_parts.scene.external("Texture2D", m_parts.files.imageOf(tileset, index));
        return m_parts.scene.internal("AtlasTexture", {{"atlas", image},
                                                       {"region", rect2(tileset.tileRect(index))},
                                                       {"filter_clip", flag(true)}});
    };
    Node node{name, "Sprite2D"};
    node.place(placement);
    const TileData* data = requireTile(m_parts.art, tile).dataOf(tile.index());
    if (!data || data->animation.isEmpty())
        return node.set("texture", textureOf(tile.index()));

    QStringList frames;
    for (const AnimationFrame& frame : data->animation)
        frames << dictionary(
            {{"duration", real(secondsOf(frame))}, {"texture", textureOf(frame.tile)}});
    const QString animation = dictionary({{"frames", array(frames)},
                                          {"loop", flag(true)},
                                          {"name", "&\"default\""},
                                          {"speed", real(1)}});
    node.type = "AnimatedSprite2D";
    return node
        .set("sprite_frames",
             m_parts.scene.internal("SpriteFrames", {{"animations", array({animation})}}))
        .set("autoplay", string("default"));
}

QString ObjectNodes::sceneFor(const EntityType* type) const
{
    if (!type || type->scene.isEmpty())
        return {};
    // Godot would not open the level at all.
    if (const std::optional<QString> file = m_parts.files.resolve(type->scene);
        file && !QFileInfo(*file).isFile())
        throw Error(
            Tr::tr("the entity type \"%1\" has the scene %2, which the Godot project does not have")
                .arg(displayName(type->name), type->scene));
    return m_parts.scene.external("PackedScene", type->scene);
}

FieldContext ObjectNodes::contextFor(const QString& path, QPointF corner, QPointF offset)
{
    return {QTransform::fromTranslate(corner.x(), corner.y()) *
                m_parts.grid.projection.objectsToPixels() *
                QTransform::fromTranslate(offset.x(), offset.y()),
            [this, path](const Property& property) { return reference(property, path); },
            [this](const QString& file) { return m_parts.files.pathForGame(file); }};
}

Entries ObjectNodes::fields(Properties properties, const FieldContext& context) const
{
    forEachProperty(properties, [this](Property& property) {
        property.level = property.level == m_parts.level.id ? 0 : property.level;
    });
    m_ids.resolveReferences(properties);
    return fieldsOf(properties, context);
}

QString ObjectNodes::reference(const Property& property, const QString& from)
{
    if (property.level == 0) {
        const QString target = m_names.pathOfObject(property.value.toInt());
        if (target.isEmpty())
            return "null";
        return "NodePath(" + string(pathBetween(from, target)) + u')';
    }
    const Level* level = m_parts.project.level(property.level);
    const MapObject* target =
        level ? placedObjectWithId(*level, property.value.toInt()).second : nullptr;
    if (!target)
        return "null";
    return dictionary(
        {{"scene", string(m_parts.sceneOf(*level))},
         {"id", whole(m_idsOfOthers.try_emplace(level->id, *level).first->second.idOf(*target))}});
}

} // namespace mapwright::godot
