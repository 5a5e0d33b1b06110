#include "field_values.h"

#include "core/base/lookup.h"
#include "core/base/text_list.h"
#include "scatter_generator.h"

#include <cmath>

namespace mapwright::scatter {

namespace {

using Type = Property::Type;

/// Returns an invalid value if the field cannot have this one.
QVariant valueFor(const Property& field, const QString& text)
{
    bool isValid = false;
    QVariant value;
    if (field.type == Type::Int) {
        value = text.toInt(&isValid);
    } else if (field.type == Type::Float) {
        value = text.toDouble(&isValid);
        isValid = isValid && std::isfinite(value.toDouble());
    } else if (field.type == Type::Bool) {
        value = text == u"true";
        isValid = text == u"true" || text == u"false";
    } else if (field.type == Type::Colour) {
        value = QColor::fromString(text);
        isValid = QColor::isValidColorName(text);
    } else {
        value = text;
        isValid = field.type == Type::String || field.type == Type::Text ||
                  (field.type == Type::Enum && field.choices.contains(text));
    }
    const bool isInRange = !field.range || (value.toDouble() >= field.range->minimum &&
                                            value.toDouble() <= field.range->maximum);
    return isValid && isInRange ? value : QVariant();
}

/// Returns a new field of the simplest type that can have all these values.
Property fieldFor(const QString& name, const QStringList& texts)
{
    for (const Type type : {Type::Int, Type::Float, Type::Bool}) {
        if (std::ranges::all_of(texts, [&](const QString& text) {
                // A number would lose the zeros of a code such as 007.
                const bool isCode = text.startsWith(u'0') && text.size() > 1 && text[1].isDigit();
                return !isCode && valueFor({name, type}, text).isValid();
            }))
            return {name, type};
    }
    return {name, Type::String};
}

} // namespace

// The seed comes from a copy, so that fields do not change where entities are placed.
FieldValues::FieldValues(Generation& generation, const EntityType* type)
    : m_seed(Random(generation.random()).next())
{
    for (const QString& text : type ? splitList(generation.choice("fields")) : QStringList())
        m_fields.push_back(parse(text, *type));
}

FieldValues::Field FieldValues::parse(const QString& text, const EntityType& type)
{
    const QString name = text.section(u'=', 0, 0).trimmed();
    const QString values = text.section(u'=', 1);
    const Property* defined = findBy(type.fields, &Property::name, name);
    const bool isText = defined && (defined->type == Type::String || defined->type == Type::Text);
    Field field;
    QStringList texts = splitList(values, u'|');
    for (const auto& [separator, kind] :
         {std::pair("..", Field::Kind::Range), std::pair("->", Field::Kind::Rising)}) {
        if (!isText && values.contains(separator)) {
            field.kind = kind;
            texts = {values.section(separator, 0, 0).trimmed(),
                     values.section(separator, 1).trimmed()};
        }
    }
    if (name.isEmpty() || texts.isEmpty())
        throw GenerationError(
            ScatterGenerator::tr("\"%1\" must be NAME=VALUE, NAME=A|B, NAME=1..9 or NAME=1->9")
                .arg(text));

    field.property = defined ? *defined : fieldFor(name, texts);
    if (field.kind != Field::Kind::Choice && field.property.type != Type::Int &&
        field.property.type != Type::Float)
        throw GenerationError(
            ScatterGenerator::tr(
                "\"%1\" needs a property that is a number, and a number at each end")
                .arg(text));
    for (const QString& each : std::as_const(texts)) {
        if (!field.values.emplace_back(valueFor(field.property, each)).isValid())
            throw GenerationError(
                ScatterGenerator::tr("the property \"%1\" cannot have the value \"%2\"")
                    .arg(name, each));
    }
    return field;
}

bool FieldValues::needsDistance() const
{
    return findBy(m_fields, &Field::kind, Field::Kind::Rising) != nullptr;
}

Properties FieldValues::at(QPoint cell, double distance) const
{
    constexpr int steps = 1000;
    Properties properties;
    for (const Field& field : m_fields) {
        Random random(Random::hash(Random::hash(m_seed, field.property.name),
                                   quint64(cell.y()) << 32 | quint32(cell.x())));
        Property property = field.property;
        const double first = field.values.first().toDouble();
        const double last = field.values.last().toDouble();
        if (field.kind == Field::Kind::Choice)
            property.value = random.pick(field.values);
        else if (property.type == Type::Float)
            property.value = std::lerp(first, last,
                                       field.kind == Field::Kind::Rising
                                           ? distance
                                           : double(random.below(steps + 1)) / steps);
        else if (field.kind == Field::Kind::Rising)
            property.value = qRound(std::lerp(first, last, distance));
        else
            property.value = int(qint64(std::min(first, last)) +
                                 random.below(qint64(std::abs(last - first)) + 1));
        setProperty(properties, property);
    }
    return properties;
}

} // namespace mapwright::scatter
