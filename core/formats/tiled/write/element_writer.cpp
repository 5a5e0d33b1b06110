#include "core/formats/tiled/write/element_writer.h"

#include "core/formats/paths.h"
#include "core/formats/value_names.h"

#include <QBuffer>
#include <QImageReader>

namespace mapwright::tiled {

void ElementWriter::addProperties(Element& owner, const Properties& properties) const
{
    for (const Property& property : properties)
        addProperty(owner, "property", property);
}

void ElementWriter::addProperty(Element& owner, const QString& name, const Property& property) const
{
    using enum Property::Type;
    Element& element = owner.add(name);
    if (name == u"property")
        element.set("name", property.name);
    element.setAlwaysInJson("type", propertyTypeNames[int(property.type)], "string");
    element.setUnless("propertytype", property.customType, "");
    if (property.type == Class || property.type == List) {
        for (const Property& member : property.members)
            addProperty(element, property.type == Class ? "property" : "item", member);
    } else if (property.type == Colour) {
        const auto colour = property.value.value<QColor>();
        element.set("value", colour.isValid() ? colour.name(QColor::HexArgb) : QString());
    } else if (property.type == File) {
        element.set("value", writePath(property.value.toString(), m_folder));
    } else {
        element.set("value", QJsonValue::fromVariant(property.value));
    }
}

void ElementWriter::addImage(Element& owner, const QString& path, const QByteArray& data,
                             QSize size, const QColor& transparent) const
{
    if (path.isEmpty() && data.isEmpty())
        return;
    Element& image = owner.add("image");
    if (path.isEmpty()) {
        QBuffer buffer;
        buffer.setData(data);
        image.setUnless("format", QString::fromLatin1(QImageReader(&buffer).format()), "");
        Element& stored = image.add("data");
        stored.set("encoding", "base64");
        stored.content = data.toBase64();
    } else {
        image.set("source", writePath(path, m_folder));
    }
    if (transparent.isValid())
        image.set("trans", transparent.name());
    if (!size.isEmpty()) {
        image.set("width", size.width());
        image.set("height", size.height());
    }
}

void setColour(Element& element, const QString& key, const QColor& colour)
{
    if (colour.isValid())
        element.set(key, colour.name(colour.alpha() == 255 ? QColor::HexRgb : QColor::HexArgb));
}

} // namespace mapwright::tiled
