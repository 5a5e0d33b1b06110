#include "core/formats/tiled/read/object_reader.h"

#include "core/base/file_io.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/tiled/read/property_reader.h"
#include "core/formats/tiled/syntax/conventions.h"
#include "core/formats/value_names.h"

#include <QJsonArray>

namespace mapwright::tiled {

namespace {

QPolygonF pointsIn(const Element& element)
{
    QPolygonF points;
    const auto add = [&](const QJsonValue& xValue, const QJsonValue& yValue) {
        const std::optional<double> x = numberIn(xValue);
        const std::optional<double> y = numberIn(yValue);
        if (!x || !y)
            element.fail(Tr::tr("point %1 is not a pair of numbers").arg(points.size() + 1));
        points.append({*x, *y});
    };
    const QJsonValue value = element.value("points");
    for (const QJsonValue point : value.toArray())
        add(point["x"], point["y"]);
    for (const QString& point : value.toString().split(u' ', Qt::SkipEmptyParts))
        add(point.section(u',', 0, 0), point.section(u',', 1));
    return points;
}

TextStyle textStyleIn(const Element& element)
{
    return {element.has("fontfamily") ? element.text("fontfamily") : TextStyle().family,
            element.integerOr("pixelsize", TextStyle().pixelSize, 1, limits::imageSide),
            element.has("color") ? element.colour("color") : QColor(Qt::black),
            element.flagOr("wrap", false),
            element.flagOr("bold", false),
            element.flagOr("italic", false),
            element.flagOr("underline", false),
            element.flagOr("strikeout", false),
            element.flagOr("kerning", true),
            horizontalFlags[element.choice("halign", horizontalNames)] |
                verticalFlags[element.choice("valign", verticalNames)]};
}

/// Reads the element's shape into `object`. Returns false if the element has no shape.
bool readShape(const Element& element, MapObject& object)
{
    using enum MapObject::Shape;
    static const QList<std::pair<QString, MapObject::Shape>> shapes{
        {"point", Point},     {"ellipse", Ellipse},   {"capsule", Capsule},
        {"polygon", Polygon}, {"polyline", Polyline}, {"text", Text}};
    for (const auto& [name, shape] : shapes) {
        const Element* part = element.child(name);
        if (!part)
            continue;
        object.shape = shape;
        object.tile = {};
        object.points = object.hasPoints() ? pointsIn(*part) : QPolygonF();
        if (shape == Text) {
            object.text = QString::fromUtf8(part->content);
            object.textStyle = textStyleIn(*part);
        }
        return true;
    }
    return false;
}

void requireWithinReach(const Element& element, const MapObject& object)
{
    QPolygonF lengths = object.points;
    lengths << object.position << QPointF(object.size.width(), object.size.height());
    for (const QPointF length : std::as_const(lengths)) {
        if (!(std::abs(length.x()) <= limits::objectReach &&
              std::abs(length.y()) <= limits::objectReach))
            element.fail(
                Tr::tr("the object reaches past the limit of %1 cells").arg(limits::objectReach));
    }
}

} // namespace

ObjectReader::ObjectReader(const Source& source, TileNumbers& numbers, Level& level)
    : m_source(source), m_numbers(&numbers), m_level(&level), m_space(ObjectSpace::of(level))
{
}

MapObject ObjectReader::read(const Element& element)
{
    const QString path = m_source.pathIn(element, "template");
    MapObject object =
        overlay(element, m_level && !path.isEmpty() ? templateAt(path, element) : blankObject());
    object.link = path.isEmpty() ? TemplateLink() : TemplateLink{path, object.link->overrides};
    object.id = element.integerOr("id", 0, 0, limits::id - 1);
    m_space.setPixels(
        object, {{element.numberOr("x", 0), element.numberOr("y", 0)}, object.size, object.points},
        tilesetOf(object));
    requireWithinReach(element, object);
    return object;
}

MapObject ObjectReader::overlay(const Element& element, MapObject object) const
{
    const auto gives = [&](TemplateLink::Part part, bool isGiven) {
        if (isGiven)
            object.link.edit().overrides |= part;
        return isGiven;
    };
    if (gives(TemplateLink::Name, element.has("name")))
        object.name = element.text("name");
    if (const QString type = classOrType(element); gives(TemplateLink::Class, !type.isEmpty()))
        object.type = type;
    if (gives(TemplateLink::Rotation, element.has("rotation")))
        object.rotation = element.numberOr("rotation", 0);
    if (gives(TemplateLink::Visible, element.has("visible")))
        object.visible = element.flagOr("visible", true);
    if (gives(TemplateLink::Opacity, element.has("opacity")))
        object.opacity = std::clamp(element.numberOr("opacity", 1), 0.0, 1.0);
    const QSizeF size(element.numberOr("width", 0), element.numberOr("height", 0));
    if (gives(TemplateLink::Size, !size.isEmpty()) || !element.has("template"))
        object.size = size;
    object.properties = propertiesOf(m_source, element);

    TileRef tile;
    if (m_numbers && element.has("gid")) {
        const auto number = integerIn(element.value("gid"), 0, std::numeric_limits<quint32>::max());
        if (!number)
            element.expected("gid", Tr::tr("a tile number"));
        tile = m_numbers->tileOf(quint32(*number), element);
    }
    if (gives(TemplateLink::Tile, !tile.isNull())) {
        object.shape = MapObject::Shape::Tile;
        object.tile = tile;
        object.points.clear();
    } else {
        gives(TemplateLink::Shape, readShape(element, object));
    }
    if (const Tileset* tileset = tilesetOf(object);
        tileset && tileset->hasTile(object.tile.index())) {
        const QSize natural = tileset->tileRect(object.tile.index()).size().expandedTo({0, 0});
        object.size = {object.size.width() == 0 ? natural.width() : object.size.width(),
                       object.size.height() == 0 ? natural.height() : object.size.height()};
    }
    return object;
}

MapObject ObjectReader::readTemplate(Import& import, const QString& path)
{
    const Source source(import, path, "template", true);
    const Element* element = source.root().child("object");
    if (!element)
        source.root().fail(Tr::tr("the template holds no object"));
    if (element->has("template"))
        element->fail(Tr::tr("the object of a template cannot use a template"));
    element->pass({"id", "x", "y"});
    TileNumbers numbers(source);
    MapObject object = ObjectReader(source, numbers).overlay(*element, blankObject());
    requireWithinReach(*element, object);
    source.warnOfUnread();
    object.link = {};
    return object;
}

MapObject ObjectReader::templateAt(const QString& path, const Element& user)
{
    if (const auto known = m_templates.constFind(path); known != m_templates.cend())
        return *known;
    MapObject object = blankObject();
    if (isPresent(path)) {
        object = aboutFile(path, [&] { return readTemplate(m_source.import(), path); });
        m_level->tiled.templates.append({path, object});
    } else {
        m_source.warn(user,
                      Tr::tr("the template %1 is missing or cannot be read; its objects are kept")
                          .arg(QDir::toNativeSeparators(path)));
    }
    return m_templates[path] = object;
}

const Tileset* ObjectReader::tilesetOf(const MapObject& object) const
{
    return std::as_const(m_source.import().project).tileset(object.tile.tilesetId());
}

} // namespace mapwright::tiled
