#include "core/formats/tiled/syntax/element.h"

#include "core/base/error.h"
#include "core/base/lookup.h"
#include "core/base/tr.h"
#include "core/formats/colour_text.h"

#include <QLocale>

#include <cmath>

namespace mapwright::tiled {

void Element::set(const QString& key, const QJsonValue& value)
{
    attributes.push_back({key, value});
}

void Element::setUnless(const QString& key, const QJsonValue& value, const QJsonValue& defaultValue)
{
    if (value != defaultValue)
        set(key, value);
}

void Element::setAlwaysInJson(const QString& key, const QJsonValue& value,
                              const QJsonValue& defaultValue)
{
    attributes.push_back({key, value, value == defaultValue});
}

Element& Element::add(const QString& childName)
{
    return children.emplace_back(Element{childName});
}

QJsonValue Element::value(const QString& key) const
{
    const Attribute* found = findBy(attributes, &Attribute::name, key);
    if (!found)
        return QJsonValue::Undefined;
    found->isRead = true;
    return found->value;
}

bool Element::has(const QString& key) const
{
    const QJsonValue found = value(key);
    return found.isString() ? !found.toString().isEmpty() : !found.isUndefined();
}

QString Element::text(const QString& key) const
{
    const QJsonValue found = value(key);
    if (found.isArray() || found.isObject())
        expected(key, Tr::tr("a text"));
    return found.toVariant().toString();
}

int Element::integer(const QString& key, int minimum, int maximum) const
{
    const std::optional<qint64> found = integerIn(value(key), minimum, maximum);
    if (!found)
        expected(key, Tr::tr("a whole number from %1 to %2").arg(minimum).arg(maximum));
    return int(*found);
}

int Element::integerOr(const QString& key, int missing, int minimum, int maximum) const
{
    return has(key) ? integer(key, minimum, maximum) : missing;
}

double Element::numberOr(const QString& key, double missing) const
{
    const std::optional<double> found = has(key) ? numberIn(value(key)) : missing;
    if (!found)
        expected(key, Tr::tr("a number"));
    return *found;
}

bool Element::flagOr(const QString& key, bool missing) const
{
    if (!has(key))
        return missing;
    const qsizetype index = QStringList{"0", "1", "false", "true"}.indexOf(text(key));
    if (index < 0)
        expected(key, Tr::tr("true or false"));
    return index % 2 == 1;
}

QColor Element::colour(const QString& key) const
{
    if (!has(key))
        return {};
    const QColor spelled = parseColour(text(key));
    const QColor found = spelled.isValid() ? spelled : parseColour('#' + text(key));
    if (!found.isValid())
        expected(key, Tr::tr("a colour such as #40a0ff"));
    return found;
}

int Element::choice(const QString& key, const QStringList& names) const
{
    const qsizetype index = has(key) ? names.indexOf(text(key)) : 0;
    if (index < 0)
        expected(key, Tr::tr("one of %1").arg(names.join(", ")));
    return int(index);
}

void Element::pass(const QStringList& keys) const
{
    for (const QString& key : keys)
        value(key);
}

const Element* Element::child(const QString& childName) const
{
    const Element* found = findBy(children, &Element::name, childName);
    if (found)
        found->isRead = true;
    return found;
}

std::vector<const Element*> Element::all(const QStringList& childNames) const
{
    std::vector<const Element*> found;
    for (const Element& each : children) {
        if (childNames.contains(each.name)) {
            each.isRead = true;
            found.push_back(&each);
        }
    }
    return found;
}

QString Element::placed(const QString& message) const
{
    if (line > 0)
        return Tr::tr("line %1: %2").arg(line).arg(message);
    return jsonPath.isEmpty() ? message : jsonPath + ": " + message;
}

void Element::fail(const QString& cause) const
{
    throw Error(placed(cause));
}

void Element::expected(const QString& key, const QString& what) const
{
    constexpr int shownLength = 40;
    if (!has(key))
        fail(Tr::tr("\"%1\" is missing; expected %2").arg(key, what));
    fail(Tr::tr("\"%1\" is \"%2\"; expected %3")
             .arg(key, value(key).toVariant().toString().left(shownLength), what));
}

std::optional<double> numberIn(const QJsonValue& value)
{
    bool isNumber = value.isDouble();
    const double number = isNumber ? value.toDouble() : value.toString().toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<qint64> integerIn(const QJsonValue& value, qint64 minimum, qint64 maximum)
{
    const std::optional<double> number = numberIn(value);
    if (!number || *number != std::floor(*number) || *number < double(minimum) ||
        *number > double(maximum))
        return std::nullopt;
    return qint64(*number);
}

QString numberText(double number)
{
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

} // namespace mapwright::tiled
