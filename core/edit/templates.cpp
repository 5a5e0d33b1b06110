#include "core/edit/templates.h"

#include "core/edit/references.h"
#include "core/model/object_pixels.h"

namespace mapwright {

namespace {

/// Copies these parts of a template's object, whose lengths are pixels. The anchor stays in its
/// place.
void takeParts(const Definitions& definitions, const Level& level, MapObject& object,
               const MapObject& base, int parts)
{
    const ObjectSpace space = ObjectSpace::of(level);
    ObjectPixels pixels = space.pixelsOf(object, definitions.tilesetOf(object.tile));
    const auto take = [parts](TemplateLink::Part part, auto& own, const auto& inherited) {
        if ((parts & part) != 0)
            own = inherited;
    };
    take(TemplateLink::Name, object.name, base.name);
    take(TemplateLink::Class, object.type, base.type);
    take(TemplateLink::Size, pixels.size, base.size);
    take(TemplateLink::Rotation, object.rotation, base.rotation);
    take(TemplateLink::Visible, object.visible, base.visible);
    take(TemplateLink::Opacity, object.opacity, base.opacity);
    take(TemplateLink::Tile, object.tile, base.tile);
    take(TemplateLink::Shape, object.shape, base.shape);
    take(TemplateLink::Shape, pixels.points, base.points);
    take(TemplateLink::Shape, object.text, base.text);
    take(TemplateLink::Shape, object.textStyle, base.textStyle);
    if (!object.tile.isNull())
        object.shape = MapObject::Shape::Tile;
    if ((object.link->overrides & parts) != 0)
        object.link.edit().overrides &= ~parts;
    space.setPixels(object, pixels, definitions.tilesetOf(object.tile));
}

} // namespace

ObjectTemplate templateFrom(const Definitions& definitions, const Level& level,
                            const MapObject& object, const QString& path)
{
    MapObject base = level.detached(object);
    base.properties = definitions.legend.propertiesOf(base);
    if (base.isEntity())
        base.shape = MapObject::Shape::Rectangle;
    const ObjectPixels pixels =
        ObjectSpace::of(level).pixelsOf(base, definitions.tilesetOf(base.tile));
    // A reference or a point has a meaning only in its own map.
    base.properties.removeIf([](const Property& property) { return property.hasPoints(); });
    forEachProperty(base.properties, [](Property& property) {
        if (property.type == Property::Type::Object)
            Reference().writeInto(property);
    });
    base.id = 0;
    base.origin.clear();
    base.position = {};
    base.size = pixels.size;
    base.points = pixels.points;
    base.exactPixels = {};
    return {path, base};
}

void useTemplate(const Definitions& definitions, Level& level, const ObjectTemplate& used)
{
    ObjectTemplate* known = findBy(level.tiled.templates, &ObjectTemplate::path, used.path);
    if (!known) {
        level.tiled.templates.append(used);
        return;
    }
    if (*known == used)
        return;
    forEachLayer(level.layers, [&](Layer& layer) {
        auto* objects = layer.as<ObjectLayer>();
        for (qsizetype index = 0; objects && index < objects->paint.size(); ++index) {
            if (MapObject& object = objects->paint[index]; object.link->path == used.path)
                takeParts(definitions, level, object, used.object,
                          ~overriddenParts(definitions, level, object));
        }
    });
    *known = used;
}

MapObject instanceOf(const Definitions& definitions, const Level& level, const ObjectTemplate& used,
                     QPointF anchor)
{
    MapObject object{
        .shape = MapObject::Shape::Rectangle, .position = anchor, .link = TemplateLink{used.path}};
    takeParts(definitions, level, object, used.object, allTemplateParts);
    return object;
}

int overriddenParts(const Definitions& definitions, const Level& level, const MapObject& object)
{
    const MapObject* base = level.templateOf(object);
    if (!base)
        return 0;
    const ObjectPixels pixels =
        ObjectSpace::of(level).pixelsOf(object, definitions.tilesetOf(object.tile));
    const auto part = [](TemplateLink::Part which, bool differs) {
        return differs ? int(which) : 0;
    };
    return object.link->overrides | part(TemplateLink::Name, object.name != base->name) |
           part(TemplateLink::Class, object.type != base->type) |
           part(TemplateLink::Size, pixels.size != base->size) |
           part(TemplateLink::Rotation, object.rotation != base->rotation) |
           part(TemplateLink::Visible, object.visible != base->visible) |
           part(TemplateLink::Opacity, object.opacity != base->opacity) |
           part(TemplateLink::Tile, object.tile != base->tile) |
           part(TemplateLink::Shape, object.shape != base->shape || pixels.points != base->points ||
                                         object.text != base->text ||
                                         object.textStyle != base->textStyle);
}

void resetToTemplate(const Definitions& definitions, const Level& level, MapObject& object,
                     int parts)
{
    if (const MapObject* base = level.templateOf(object))
        takeParts(definitions, level, object, *base, parts);
}

} // namespace mapwright
