#include "core/formats/engine_physics.h"

#include "core/analysis/surface.h"
#include "core/autotile/swatches.h"
#include "core/model/projection.h"
#include "core/tr.h"

namespace mapwright {

namespace {

/// A property that the designer has set goes first.
void addUnlessSet(Properties& properties, const QString& name, const QVariant& value)
{
    Property::Type type = Property::Type::String;
    if (value.typeId() == QMetaType::Bool)
        type = Property::Type::Bool;
    else if (value.typeId() == QMetaType::Int)
        type = Property::Type::Int;
    if (!findBy(std::as_const(properties), &Property::name, name))
        properties.append({name, type, value});
}

bool hasOutline(const MapObject& object)
{
    return !object.isSprite() && object.shape != MapObject::Shape::Point &&
           object.shape != MapObject::Shape::Text;
}

/// Whether YATI makes a certain kind of node of an object with this class.
bool namesGodotNode(const QString& type)
{
    static const QStringList names{"collision",      "staticbody", "characterbody", "rigidbody",
                                   "animatablebody", "area",       "navigation",    "occluder",
                                   "line",           "path",       "polygon",       "instance"};
    return names.contains(type, Qt::CaseInsensitive);
}

class PhysicsFit {
public:
    PhysicsFit(BakedLevel& baked, const TileArt& art, QStringList& warnings)
        : m_baked(baked), m_level(baked.level), m_art(art), m_warnings(warnings),
          m_blockingLayers(blockingLayerIds(m_level))
    {
    }

    void forGodot()
    {
        forEachObject([&](const Layer& layer, MapObject& object) {
            const QString type = typeOf(object);
            if (!type.isEmpty()) {
                nameByType(object);
                // YATI keeps these only if its import options say so, under the same names.
                addUnlessSet(object.properties, "class", type);
                addUnlessSet(object.properties, "id", object.id);
            }
            if (mustStayOpen(layer) && !namesGodotNode(type) &&
                !findBy(std::as_const(object.properties), &Property::name, "godot_node_type"))
                keepOpenInGodot(layer, object);
        });
    }

    void forUnity()
    {
        forEachObject([&](const Layer& layer, MapObject& object) {
            nameByType(object);
            if (!object.visible)
                warnOnce(Tr::tr("%1 skips the hidden objects of the layer \"%2\"")
                             .arg("SuperTiled2Unity", layer.name));
        });
        revealForUnity(m_level.layers, false);
    }

    void forExcalibur()
    {
        Layer* collision = m_level.layer(m_baked.collisionLayer);
        if (collision && collision->as<TileLayer>()) {
            // A hidden layer is never solid there.
            collision->visible = true;
            collision->opacity = 0;
            addUnlessSet(collision->properties, "solid", true);
        }
        forEachObject([&](const Layer& layer, MapObject& object) {
            if (layer.id == m_baked.collisionLayer)
                addUnlessSet(object.properties, "collisiontype", "Fixed");
        });
    }

    void forMelonJs()
    {
        // It has no way to load a shape without a body.
        if (auto* helpers = m_level.content<ObjectLayer>(m_level.baseLayers.shapes))
            helpers->paint.removeIf([](const MapObject& object) { return !object.isSprite(); });
        forEachObject([&](const Layer& layer, MapObject& object) {
            if (object.isSprite()) {
                nameByType(object);
                if (mustStayOpen(layer))
                    addUnlessSet(object.properties, "shapes", "json:[]");
            } else if (mustStayOpen(layer) && object.shape != MapObject::Shape::Text) {
                warnOnce(Tr::tr("melonJS gives the shapes of the layer \"%1\" bodies, and needs a "
                                "class registered for each of their names")
                             .arg(layer.name));
            }
        });
    }

private:
    template <typename Visit>
    void forEachObject(const Visit& visit)
    {
        forEachLayer(m_level.layers, [&](Layer& layer) {
            if (auto* objects = layer.as<ObjectLayer>()) {
                for (MapObject& object : objects->paint)
                    visit(layer, object);
            }
        });
    }

    void warnOnce(const QString& line)
    {
        if (!m_warnings.contains(line))
            m_warnings << line;
    }

    bool isHelper(const Layer& layer) const { return layer.id == m_level.baseLayers.shapes; }

    /// Where an export says what blocks, nothing else may. Without that, the shapes of a map from
    /// Tiled are left to be its walls.
    bool mustStayOpen(const Layer& layer) const
    {
        return isHelper(layer) ||
               (m_baked.collisionLayer != 0 && layer.id != m_baked.collisionLayer &&
                !m_blockingLayers.contains(layer.id));
    }

    QString typeOf(const MapObject& object) const
    {
        const Tileset* tileset = m_art.tileset(object.tile.tilesetId());
        const TileData* tile = tileset ? tileset->dataOf(object.tile.index()) : nullptr;
        return object.type.isEmpty() && tile ? tile->className : object.type;
    }

    void nameByType(MapObject& object) const
    {
        if (object.name.isEmpty())
            object.name = typeOf(object);
    }

    void keepOpenInGodot(const Layer& layer, MapObject& object)
    {
        using enum MapObject::Shape;
        // With an empty type, a sprite stays a sprite even if its tile has a shape.
        QString node;
        if (isHelper(layer) && (object.shape == Rectangle || object.hasPoints())) {
            node = object.shape == Polyline ? "path" : "polygon";
            // Godot would fill it with white.
            object.visible = object.visible && !layer.visible;
        } else if (hasOutline(object)) {
            node = "area";
        }
        addUnlessSet(object.properties, "godot_node_type", node);
    }

    /// SuperTiled2Unity skips hidden layers, so those that a game needs are made transparent.
    void revealForUnity(std::vector<Layer>& layers, bool isInHiddenGroup)
    {
        for (Layer& layer : layers) {
            const bool isHidden = isInHiddenGroup || !layer.visible;
            const bool isNeeded = layer.id == m_baked.collisionLayer ||
                                  (layer.as<ObjectLayer>() && mustStayOpen(layer));
            if (layer.as<GroupLayer>()) {
                layer.visible = true;
                revealForUnity(layer.children, isHidden);
            } else if (isNeeded) {
                importInUnity(layer, isHidden);
            } else if (isHidden) {
                layer.visible = false;
                warnOnce(
                    Tr::tr("%1 skips the hidden layer \"%2\"").arg("SuperTiled2Unity", layer.name));
            }
        }
    }

    void importInUnity(Layer& layer, bool isHidden) const
    {
        layer.visible = true;
        if (isHidden)
            layer.opacity = 0;
        if (layer.id == m_baked.collisionLayer)
            addUnlessSet(layer.properties, "unity:ignore", "Visual");
        else if (isHelper(layer))
            addUnlessSet(layer.properties, "unity:ignore", "Collision");
        else
            addUnlessSet(layer.properties, "unity:IsTrigger", true);
    }

    const BakedLevel& m_baked;
    Level& m_level;
    const TileArt& m_art;
    QStringList& m_warnings;
    QSet<int> m_blockingLayers;
};

} // namespace

void fitPhysics(BakedLevel& baked, ExportSettings::Preset preset, const TileArt& art,
                QStringList& warnings)
{
    using enum ExportSettings::Preset;
    PhysicsFit fit(baked, art, warnings);
    if (preset == Godot)
        fit.forGodot();
    else if (preset == Unity)
        fit.forUnity();
    else if (preset == Excalibur)
        fit.forExcalibur();
    else if (preset == MelonJs)
        fit.forMelonJs();
}

void addCollisionShape(Tileset& tileset, const Level& level)
{
    MapObject shape{.id = 1, .shape = MapObject::Shape::Rectangle, .size = level.tileSize};
    if (level.orientation != Orientation::Orthogonal) {
        const Projection projection(level);
        shape.shape = MapObject::Shape::Polygon;
        shape.size = {0, 0};
        shape.points = projection.cellOutline({}).translated(-projection.cellBox({}).topLeft());
    }
    tileset.tiles[swatches::collision.index()].collision =
        Layer{.content = ObjectLayer{.paint = {shape}}};
}

} // namespace mapwright
