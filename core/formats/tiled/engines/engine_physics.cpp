#include "core/formats/tiled/engines/engine_physics.h"

#include "core/analysis/body_marks.h"
#include "core/analysis/stray_shapes.h"
#include "core/autotile/swatches.h"
#include "core/base/tr.h"
#include "core/formats/value_names.h"
#include "core/grid/bands.h"
#include "core/model/projection.h"
#include "core/movement/blocking_rules.h"
#include "core/movement/export_marks.h"
#include "core/movement/surface.h"

namespace mapwright {

namespace {

void overrideProperty(Properties& properties, QStringView name, const QVariant& value)
{
    const bool isBool = value.typeId() == QMetaType::Bool;
    setProperty(properties,
                {name.toString(), isBool ? Property::Type::Bool : Property::Type::String, value});
}

/// Adds the property, unless the designer has already set it.
void addUnlessSet(Properties& properties, QStringView name, const QVariant& value)
{
    if (!findBy(std::as_const(properties), &Property::name, name))
        overrideProperty(properties, name, value);
}

/// STI's plugins make bodies of a layer, an object, a tile or a tile's shape that has this
/// property.
constexpr QStringView stiCollidable = u"collidable";

/// Returns true if the property was set.
bool clearStiCollidable(Properties& properties)
{
    const bool wasSet = export_marks::valueOf(properties, stiCollidable) == QVariant(true);
    if (wasSet)
        overrideProperty(properties, stiCollidable, false);
    return wasSet;
}

bool hasOutline(const MapObject& object)
{
    return !object.isSprite() && object.shape != MapObject::Shape::Point &&
           object.shape != MapObject::Shape::Text;
}

/// Returns true if YATI supports this node type and the node is not a wall.
bool isOpenGodotNode(const QString& node)
{
    static const QStringList names{"area", "navigation", "occluder", "line",
                                   "path", "polygon",    "instance"};
    return names.contains(node) || bodies::isMovingGodotBody(node);
}

class PhysicsFit {
public:
    PhysicsFit(const Project& project, const Level& source, MapDraft& baked, QStringList& warnings)
        : m_project(project), m_baked(baked), m_level(baked.level), m_warnings(warnings),
          m_placement(project, source), m_blockingLayers(blockingLayerIds(source)),
          m_shapedTiles(tilesWithShapes(project.tilesets))
    {
    }

    void forGodot()
    {
        forEachLayer(m_level.layers, [&](Layer& layer) {
            if (mustStayOpen(layer) && hasTileShapes(layer))
                overrideProperty(layer.properties, u"collision_enabled", false);
        });
        forEachObject([&](const Layer& layer, MapObject& object) {
            nameByType(object);
            if (isPlatformLayer(layer)) {
                overrideProperty(object.properties, bodies::godotNode, "staticbody");
                overrideProperty(object.properties, u"one_way", true);
            } else if (needsOtherGodotNode(layer, object)) {
                keepOpenInGodot(layer, object);
            }
        });
    }

    void forUnity()
    {
        forEachObject([&](const Layer& layer, MapObject& object) {
            nameByType(object);
            if (!object.visible)
                warnOnce(Tr::tr("%1 skips the hidden objects of the layer \"%2\"")
                             .arg("SuperTiled2Unity", layer.name));
            if (mustStayOpen(layer) && isOuterWall(layer, object))
                warnOnce(Tr::tr("%1 gets the shapes of the layer \"%2\" as triggers, even those "
                                "outside the level")
                             .arg("SuperTiled2Unity", layer.name));
        });
        forEachLayer(m_level.layers, [&](Layer& layer) {
            if (!mustStayOpen(layer) || !hasTileShapes(layer))
                return;
            const QString ignored =
                export_marks::valueOf(layer.properties, u"unity:ignore").toString().toLower();
            overrideProperty(layer.properties, u"unity:ignore",
                             ignored == u"visual" || ignored == u"true" ? "True" : "Collision");
        });
        revealForUnity(m_level.layers, false);
    }

    void forExcalibur()
    {
        forEachLayer(m_level.layers, [&](Layer& layer) {
            if (layer.id == m_baked.collisionLayer && layer.as<TileLayer>()) {
                // In Excalibur, a hidden layer is never solid.
                layer.visible = true;
                layer.opacity = 0;
                overrideProperty(layer.properties, bodies::excaliburSolid, true);
            } else if (mustStayOpen(layer) && bodies::isSolidInExcalibur(layer)) {
                overrideProperty(layer.properties, bodies::excaliburSolid, false);
            }
        });
        forEachObject([&](const Layer& layer, MapObject& object) {
            if (layer.id == m_baked.collisionLayer)
                overrideProperty(object.properties, bodies::excaliburType, "Fixed");
            else if (bodies::isFixedInExcalibur(object) && mustStayOpen(layer, object) &&
                     !isEntity(object))
                overrideProperty(object.properties, bodies::excaliburType, "Passive");
        });
    }

    void forMelonJs()
    {
        // melonJS turns a string of digits into a number, which has only 53 bits.
        if (Property* seed = findBy(m_level.properties, &Property::name, export_marks::seed))
            seed->value = "json:\"" + seed->value.toString() + u'"';
        // melonJS cannot load a shape without creating a body for it.
        forEachLayer(m_level.layers, [&](Layer& layer) {
            auto* objects = layer.as<ObjectLayer>();
            if (!objects)
                return;
            objects->paint.removeIf([&](const MapObject& object) {
                return (isHelper(layer) && !object.isSprite()) ||
                       (m_blockingLayers.contains(layer.id) && hasOutline(object) &&
                        !isEntity(object) && mustStayOpen(layer, object));
            });
        });
        forEachObject([&](const Layer& layer, MapObject& object) {
            if (object.isSprite()) {
                nameByType(object);
                if (mustStayOpen(layer, object))
                    addUnlessSet(object.properties, u"shapes", "json:[]");
            } else if (mustStayOpen(layer, object) && object.shape != MapObject::Shape::Text &&
                       !isPlatformLayer(layer)) {
                warnOnce(Tr::tr("melonJS gives the shapes of the layer \"%1\" bodies, and needs a "
                                "class registered for each of their names")
                             .arg(layer.name));
            }
        });
        if (m_level.content<TileLayer>(m_baked.collisionLayer))
            warnOnce(Tr::tr("melonJS makes no bodies of collision tiles, so the game must look "
                            "them up itself"));
    }

    void forLove()
    {
        forEachLayer(m_level.layers, [&](Layer& layer) {
            const SideKind kind = layer.id == m_baked.collisionLayer
                                      ? SideKind::Solid
                                      : m_baked.kindLayers.key(layer.id, SideKind::Air);
            if (kind != SideKind::Air)
                markForLove(layer, kind);
            else if (mustStayOpen(layer))
                keepOpenInLove(layer);
        });
    }

private:
    /// STI hands a game only the properties of a body's object, so these say what the body is.
    void markForLove(Layer& layer, SideKind kind)
    {
        auto* objects = layer.as<ObjectLayer>();
        if (objects || kind == SideKind::Solid)
            overrideProperty(layer.properties, stiCollidable, true);
        if (!objects) {
            if (!layer.offset.isNull() || m_level.grid.orientation != Orientation::Orthogonal)
                warnOnce(Tr::tr("in LÖVE, the collision will not fit the cells of this level. Its "
                                "map loader STI makes an upright box of each collision tile, and "
                                "ignores the offset of their layer"));
            return;
        }
        for (MapObject& shape : objects->paint) {
            if (kind != SideKind::Solid)
                overrideProperty(shape.properties, u"kind", sideKindNames[int(kind)]);
            if (kind != SideKind::Solid && kind != SideKind::Platform)
                overrideProperty(shape.properties, u"sensor", true);
        }
    }

    void keepOpenInLove(Layer& layer) const
    {
        const bool wasSolid = clearStiCollidable(layer.properties);
        auto* objects = layer.as<ObjectLayer>();
        if (!objects)
            return;
        for (MapObject& object : objects->paint) {
            // An entity such as a door is a body that the game removes later, and a sensor blocks
            // nothing.
            const bool staysBody = isEntity(object) || !mustStayOpen(layer, object) ||
                                   export_marks::valueOf(object.properties, u"sensor") == true;
            if (!staysBody)
                clearStiCollidable(object.properties);
            else if (wasSolid)
                overrideProperty(object.properties, stiCollidable, true);
        }
    }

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

    bool isPlatformLayer(const Layer& layer) const
    {
        return layer.id == m_baked.kindLayers.value(SideKind::Platform, -1);
    }

    bool isHelper(const Layer& layer) const { return layer.id == m_level.baseLayers.shapes; }

    /// Returns true if the layer must not block. If the export has a collision layer, no other
    /// layer may block. Otherwise the shapes of a map from Tiled remain its walls.
    bool mustStayOpen(const Layer& layer) const
    {
        return isHelper(layer) ||
               (m_baked.collisionLayer != 0 && layer.id != m_baked.collisionLayer);
    }

    bool mustStayOpen(const Layer& layer, const MapObject& object) const
    {
        return mustStayOpen(layer) && !isOuterWall(layer, object);
    }

    /// Returns true for a blocking shape outside the level, such as a fence around it. It covers no
    /// cell, so the collision layer cannot replace it.
    bool isOuterWall(const Layer& layer, const MapObject& object) const
    {
        return m_blockingLayers.contains(layer.id) && !isEntity(object) &&
               m_placement.isOutside(object, m_level.placedLayer(layer.id).offset);
    }

    bool isEntity(const MapObject& object) const
    {
        return m_project.legend.entityType(m_placement.entityKeyOf(object)) != nullptr;
    }

    bool hasTileShapes(const Layer& layer) const
    {
        const auto* content = layer.as<TileLayer>();
        if (!content || m_shapedTiles.isEmpty())
            return false;
        const auto hasShape = [this](TileRef tile) {
            return m_shapedTiles.contains(tile.withFlips(0).bits());
        };
        bool hasAny = false;
        forEachBand(m_level.bounds(), [&](const QRect& band) {
            hasAny = hasAny || std::ranges::any_of(content->tiles.read(band).values(), hasShape);
        });
        return hasAny;
    }

    const TileData* tileOf(const MapObject& object) const
    {
        const Tileset* tileset = m_project.tileset(object.tile.tilesetId());
        return tileset ? tileset->dataOf(object.tile.index()) : nullptr;
    }

    void nameByType(MapObject& object) const
    {
        if (object.name.isEmpty())
            object.name = m_placement.classOf(object);
    }

    bool needsOtherGodotNode(const Layer& layer, const MapObject& object) const
    {
        const TileData* tile = tileOf(object);
        const QString node = bodies::godotNodeOf(object, tile);
        const auto has = [](const Properties& properties, QStringView name) {
            return findBy(properties, &Property::name, name) != nullptr;
        };
        // YATI drops an instance that has no scene path.
        if (node == u"instance")
            return !has(object.properties, u"res_path") &&
                   !(tile && has(tile->properties, u"res_path"));
        // Keep the node type. For example, a door is a body that the game removes later.
        if (isEntity(object) && has(object.properties, bodies::godotNode))
            return false;
        return mustStayOpen(layer, object) && !isOpenGodotNode(node);
    }

    void keepOpenInGodot(const Layer& layer, MapObject& object)
    {
        using enum MapObject::Shape;
        // With an empty type, a sprite stays a sprite even if its tile has a shape, unless the tile
        // itself specifies a body.
        QString node;
        if (isHelper(layer) && (object.shape == Rectangle || object.hasPoints())) {
            node = object.shape == Polyline ? "path" : "polygon";
            // Godot would fill it with white.
            object.visible = object.visible && !layer.visible;
        } else if (hasOutline(object) ||
                   bodies::isStaticGodotBody(bodies::godotNodeOf({}, tileOf(object)))) {
            node = "area";
        }
        overrideProperty(object.properties, bodies::godotNode, node);
    }

    /// Makes hidden layers that a game needs transparent instead, because SuperTiled2Unity skips
    /// hidden layers.
    void revealForUnity(std::vector<Layer>& layers, bool isInHiddenGroup)
    {
        for (Layer& layer : layers) {
            const bool isHidden = isInHiddenGroup || !layer.visible;
            const bool isNeeded = layer.id == m_baked.collisionLayer ||
                                  export_marks::isTerrainData(layer.properties) ||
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
        if (layer.as<TileLayer>() || layer.id == m_baked.collisionLayer)
            addUnlessSet(layer.properties, u"unity:ignore", "Visual");
        else if (isHelper(layer))
            addUnlessSet(layer.properties, u"unity:ignore", "Collision");
        else if (std::ranges::all_of(layer.as<ObjectLayer>()->paint,
                                     [this](const MapObject& object) { return isEntity(object); }))
            addUnlessSet(layer.properties, bodies::unityTrigger, true);
        else
            overrideProperty(layer.properties, bodies::unityTrigger, true);
    }

    const Project& m_project;
    const MapDraft& m_baked;
    Level& m_level;
    QStringList& m_warnings;
    Placement m_placement;

    QSet<int> m_blockingLayers;
    QSet<quint32> m_shapedTiles;
};

} // namespace

void fitPhysics(const Project& project, const Level& source, MapDraft& baked,
                ExportSettings::Preset preset, QStringList& warnings)
{
    using enum ExportSettings::Preset;
    PhysicsFit fit(project, source, baked, warnings);
    if (preset == Godot)
        fit.forGodot();
    else if (preset == Unity)
        fit.forUnity();
    else if (preset == Excalibur)
        fit.forExcalibur();
    else if (preset == MelonJs)
        fit.forMelonJs();
    else if (preset == Love)
        fit.forLove();
}

void keepTilesOpenInLove(Tileset& tileset)
{
    for (TileData& tile : tileset.tiles) {
        clearStiCollidable(tile.properties);
        if (auto* shapes = tile.collision ? tile.collision->as<ObjectLayer>() : nullptr)
            std::ranges::for_each(shapes->paint, clearStiCollidable, &MapObject::properties);
    }
}

void addCollisionShape(Tileset& tileset, const Level& level)
{
    MapObject shape{.id = 1, .shape = MapObject::Shape::Rectangle, .size = level.tileSize};
    if (level.grid.orientation != Orientation::Orthogonal) {
        const Projection projection(level);
        shape.shape = MapObject::Shape::Polygon;
        shape.size = {0, 0};
        shape.points = projection.cellOutline({}).translated(-projection.cellBox({}).topLeft());
    }
    tileset.tiles[swatches::collision.index()].collision =
        Layer{.content = ObjectLayer{.paint = {shape}}};
}

} // namespace mapwright
