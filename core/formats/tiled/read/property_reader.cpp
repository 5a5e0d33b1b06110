#include "core/formats/tiled/read/property_reader.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/colour_text.h"
#include "core/formats/value_names.h"

namespace mapwright::tiled {

namespace {

std::vector<Property> namedProperties(const Source& source, const Element& owner,
                                      const QString& className, int depth);

/// Parses `text` as this type. Returns an invalid QVariant on failure.
QVariant plainValue(Property::Type type, const QString& text)
{
    using Range = std::numeric_limits<int>;
    const QString number = text.isEmpty() ? "0" : text;
    switch (type) {
    case Property::Type::Int:
    case Property::Type::Object: {
        const auto whole =
            integerIn(number, type == Property::Type::Int ? Range::min() : 0, Range::max());
        return whole ? QVariant(int(*whole)) : QVariant();
    }
    case Property::Type::Float: {
        const std::optional<double> real = numberIn(number);
        return real ? QVariant(*real) : QVariant();
    }
    case Property::Type::Bool: {
        const qsizetype index = QStringList{"0", "1", "false", "true"}.indexOf(number.toLower());
        return index >= 0 ? QVariant(index % 2 == 1) : QVariant();
    }
    case Property::Type::Colour: {
        const QColor colour = parseColour(text);
        return colour.isValid() || text.isEmpty() ? QVariant(colour) : QVariant();
    }
    case Property::Type::String:
        return text;
    default:
        return {};
    }
}

/// Reads a property. A class member in JSON does not state its type, so `definition` provides it.
/// In all other cases `definition` is null.
Property propertyFrom(const Source& source, const Element& element, const Property* definition,
                      int depth)
{
    if (depth > limits::propertyDepth)
        element.fail(
            Tr::tr("properties are nested deeper than the limit of %1").arg(limits::propertyDepth));
    const QString stated = element.has("type") ? element.text("type") : "string";
    const QString typeWord = definition ? propertyTypeNames[int(definition->type)] : stated;
    const qsizetype typeIndex = propertyTypeNames.indexOf(typeWord);
    Property property{.name = element.text("name"),
                      .type = Property::Type(std::max<qsizetype>(typeIndex, 0)),
                      .customType =
                          definition ? definition->customType : element.text("propertytype")};
    const bool isInContent = !element.has("value") && !element.content.trimmed().isEmpty();
    const QString text = isInContent ? QString::fromUtf8(element.content) : element.text("value");
    const bool isNested =
        property.type == Property::Type::Class || property.type == Property::Type::List;
    if (isNested && text.isEmpty()) {
        if (property.type == Property::Type::Class) {
            property.members = namedProperties(source, element, property.customType, depth + 1);
        } else {
            for (const Element* item : element.all({"item"}))
                property.members.push_back(propertyFrom(source, *item, nullptr, depth + 1));
        }
        return property;
    }
    property.value = property.type == Property::Type::File ? source.pathIn(element, "value")
                                                           : plainValue(property.type, text);
    if (typeIndex < 0 || !property.value.isValid()) {
        source.warn(element,
                    Tr::tr("the property \"%1\" cannot be read as %2, and is kept as a string")
                        .arg(property.name, typeWord));
        property.type = Property::Type::String;
        property.value = text;
    }
    return property;
}

std::vector<Property> namedProperties(const Source& source, const Element& owner,
                                      const QString& className, int depth)
{
    std::vector<Property> properties;
    QHash<QString, std::size_t> places;
    for (const Element* element : owner.all({"property"})) {
        const Property* definition = className.isEmpty() || element->line > 0
                                         ? nullptr
                                         : source.classMember(className, element->text("name"));
        Property property = propertyFrom(source, *element, definition, depth);
        if (places.contains(property.name)) {
            source.warn(*element,
                        Tr::tr("the property \"%1\" is given twice; the last value is kept")
                            .arg(property.name));
            properties[places[property.name]] = property;
        } else {
            places[property.name] = properties.size();
            properties.push_back(std::move(property));
        }
    }
    return properties;
}

} // namespace

Properties propertiesOf(const Source& source, const Element& owner)
{
    const std::vector<Property> properties = namedProperties(source, owner, {}, 0);
    return {properties.begin(), properties.end()};
}

QString classOrType(const Element& element)
{
    const QString type = element.text("type");
    return element.has("class") ? element.text("class") : type;
}

} // namespace mapwright::tiled
