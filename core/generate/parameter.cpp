#include "core/generate/parameter.h"

#include "core/error.h"
#include "core/model/lookup.h"
#include "core/tr.h"

namespace mapwright {

namespace {

/// The keys that a Choice or Terrain parameter takes.
QStringList keysOf(const Parameter& parameter, const Legend& legend)
{
    QStringList keys;
    for (const Parameter::Choice& choice : parameter.choices)
        keys.append(choice.key);
    if (parameter.type == Parameter::Type::Terrain) {
        for (const Terrain& terrain : legend.terrains)
            keys.append(terrain.key);
    }
    return keys;
}

} // namespace

Parameter Parameter::integer(const QString& key, int value, int minimum, int maximum,
                             const QString& label, const QString& help)
{
    return {key, Type::Integer, value, label, help, minimum, maximum};
}

Parameter Parameter::share(const QString& key, double value, const QString& label,
                           const QString& help)
{
    return {key, Type::Share, value, label, help};
}

Parameter Parameter::flag(const QString& key, bool value, const QString& label, const QString& help)
{
    return {key, Type::Flag, value, label, help};
}

Parameter Parameter::choice(const QString& key, const QList<Choice>& choices, const QString& label,
                            const QString& help)
{
    return {key, Type::Choice, choices.value(0).key, label, help, 0, 0, choices};
}

Parameter Parameter::terrain(const QString& key, const QString& value, const QString& label,
                             const QString& help)
{
    return {key, Type::Terrain, value, label, help};
}

Parameter Parameter::advanced() const
{
    Parameter parameter = *this;
    parameter.isAdvanced = true;
    return parameter;
}

QString Parameter::describeRange(const Legend& legend) const
{
    switch (type) {
    case Type::Integer:
        return Tr::tr("a whole number from %1 to %2").arg(minimum).arg(maximum);
    case Type::Share:
        return Tr::tr("a percentage from %1 to %2").arg(minimum).arg(maximum);
    case Type::Flag:
        return Tr::tr("true or false");
    case Type::Choice:
    case Type::Terrain:
        break;
    }
    return Tr::tr("one of %1").arg(keysOf(*this, legend).join(", "));
}

QVariant Parameter::checked(const QVariant& value, const Legend& legend) const
{
    const QString text = value.toString().trimmed();
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    const bool inRange = isNumber && number >= minimum && number <= maximum;
    switch (type) {
    case Type::Integer:
        if (inRange && number == int(number))
            return int(number);
        break;
    case Type::Share:
        if (inRange)
            return number;
        break;
    case Type::Flag:
        if (QStringList{"true", "on", "yes", "1"}.contains(text, Qt::CaseInsensitive))
            return true;
        if (QStringList{"false", "off", "no", "0"}.contains(text, Qt::CaseInsensitive))
            return false;
        break;
    case Type::Choice:
    case Type::Terrain:
        for (const QString& known : keysOf(*this, legend)) {
            if (known.compare(text, Qt::CaseInsensitive) == 0)
                return known;
        }
        break;
    }
    throw Error(Tr::tr("%1 must be %2, not \"%3\"").arg(key, describeRange(legend), text));
}

} // namespace mapwright
