#include "core/formats/json_node.h"
#include "core/formats/paths.h"
#include "core/formats/tiled/syntax/conventions.h"
#include "core/formats/tiled/write/element_writer.h"
#include "core/formats/tiled/write/tile_map.h"
#include "core/formats/value_names.h"

namespace mapwright::tiled {

namespace {

template <typename Flags>
QString alignmentWord(Qt::Alignment alignment, const Flags& flags, const QStringList& words)
{
    const auto found =
        std::ranges::find_if(flags, [&](auto flag) { return alignment.testFlag(flag); });
    return words.value(found - flags.begin(), words.first());
}

void addText(Element& owner, const MapObject& object)
{
    const TextStyle& style = *object.textStyle;
    Element& text = owner.add("text");
    text.content = object.text.toUtf8();
    text.setUnless("fontfamily", style.family, TextStyle().family);
    text.setUnless("pixelsize", style.pixelSize, TextStyle().pixelSize);
    text.setUnless("wrap", style.wrap, false);
    if (style.colour != Qt::black)
        setColour(text, "color", style.colour);
    text.setUnless("bold", style.bold, false);
    text.setUnless("italic", style.italic, false);
    text.setUnless("underline", style.underline, false);
    text.setUnless("strikeout", style.strikeOut, false);
    text.setUnless("kerning", style.kerning, true);
    text.setUnless("halign", alignmentWord(style.alignment, horizontalFlags, horizontalNames),
                   "left");
    text.setUnless("valign", alignmentWord(style.alignment, verticalFlags, verticalNames), "top");
}

void addShape(Element& owner, const MapObject& object, const QPolygonF& points)
{
    using enum MapObject::Shape;
    if (object.shape == Point) {
        owner.add("point");
    } else if (object.shape == Ellipse) {
        owner.add("ellipse");
    } else if (object.shape == Capsule) {
        owner.add("capsule");
    } else if (object.shape == Text) {
        addText(owner, object);
    } else if (object.hasPoints()) {
        owner.add(object.shape == Polygon ? "polygon" : "polyline")
            .set("points", toJsonArray(points, [](QPointF point) {
                     return QJsonObject{{"x", point.x()}, {"y", point.y()}};
                 }));
    }
}

} // namespace

ObjectPixels ElementWriter::pixelsOf(const MapObject& object) const
{
    if (!m_map)
        return ObjectSpace().pixelsOf(object, nullptr);
    return ObjectSpace::of(m_map->level())
        .pixelsOf(object, m_map->tileset(object.tile.tilesetId()));
}

void ElementWriter::addObject(Element& owner, const MapObject& object) const
{
    static const MapObject blank = blankObject();
    const MapObject* known = m_map ? m_map->level().templateOf(object) : nullptr;
    const MapObject& base = known ? *known : blank;
    const ObjectPixels pixels = pixelsOf(object);
    const auto isOwn = [&](TemplateLink::Part part, bool differs) {
        return differs || (object.link->overrides & part) != 0;
    };
    Element& element = owner.add("object");
    // Any value in a template instance overrides the template, so an instance must omit defaults.
    const auto set = [&](const QString& key, const QJsonValue& value, bool isStated) {
        if (isStated)
            element.set(key, value);
        else if (object.link->path.isEmpty() && key != u"opacity")
            element.setAlwaysInJson(key, value, value);
    };

    element.setUnless("id", object.id, 0);
    element.setUnless("template", writePath(object.link->path, m_folder), "");
    set("name", object.name, isOwn(TemplateLink::Name, object.name != base.name));
    set("type", object.type, isOwn(TemplateLink::Class, object.type != base.type));
    if (object.isSprite() && m_map && !m_map->level().inheritsTile(object))
        element.set("gid", qint64(m_map->numberOf(object.tile)));
    element.set("x", pixels.position.x());
    element.set("y", pixels.position.y());
    set("width", pixels.size.width(), isOwn(TemplateLink::Size, pixels.size != base.size));
    set("height", pixels.size.height(), isOwn(TemplateLink::Size, pixels.size != base.size));
    set("rotation", object.rotation,
        isOwn(TemplateLink::Rotation, object.rotation != base.rotation));
    set("opacity", object.opacity, isOwn(TemplateLink::Opacity, object.opacity != base.opacity));
    set("visible", object.visible, isOwn(TemplateLink::Visible, object.visible != base.visible));
    addProperties(element, object.properties);
    if (isOwn(TemplateLink::Shape, object.shape != base.shape || pixels.points != base.points ||
                                       object.text != base.text ||
                                       object.textStyle != base.textStyle))
        addShape(element, object, pixels.points);
}

} // namespace mapwright::tiled
