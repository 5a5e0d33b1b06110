#include "core/generate/parameter.h"

#include "core/base/error.h"
#include "core/base/lookup.h"
#include "core/base/tr.h"
#include "core/generate/toolkit/room_graph.h"
#include "core/prefabs/prefab_set.h"

namespace mapwright {

namespace {

/// Returns the valid keys of a Choice, Terrain or Entity parameter.
QStringList keysOf(const Parameter& parameter, const Legend& legend)
{
    QStringList keys;
    for (const Parameter::Choice& choice : parameter.choices)
        keys.append(choice.key);
    if (parameter.type == Parameter::Type::Terrain) {
        for (const Terrain& terrain : legend.terrains)
            keys.append(terrain.key);
    } else if (parameter.type == Parameter::Type::Entity) {
        for (const EntityType& type : legend.entityTypes)
            keys.append(type.key);
    }
    return keys;
}

QString checkedExample(const Parameter& parameter, QString text, const Legend& legend)
{
    text.replace("\r\n", "\n");
    while (text.endsWith(u'\n'))
        text.chop(1);
    const auto rangeError = [&] {
        return Error(Tr::tr("%1 must be %2").arg(parameter.key, parameter.describeRange(legend)));
    };
    if (text.trimmed().isEmpty() || text.count(u'\n') >= Parameter::exampleSide)
        throw rangeError();
    const QStringList rows = text.split(u'\n');
    for (qsizetype y = 0; y < rows.size(); ++y) {
        const QList<uint> row = rows[y].toUcs4();
        if (row.size() > Parameter::exampleSide)
            throw rangeError();
        const auto unknown = std::ranges::find_if(row, [&](char32_t character) {
            return character != Legend::emptyCharacter && character != Legend::untouchedCharacter &&
                   !legend.terrainFor(character) && !legend.entityTypeFor(character);
        });
        if (unknown != row.end())
            throw Error(Tr::tr("%1, line %2, column %3: the character \"%4\" is not in the legend")
                            .arg(parameter.key, QString::number(y + 1),
                                 QString::number(unknown - row.begin() + 1),
                                 characterText(*unknown)));
    }
    return text;
}

QString checkedGraph(const Parameter& parameter, QString text)
{
    try {
        parseRoomGraph(text);
    } catch (const Error& error) {
        throw Error(Tr::tr("%1, %2").arg(parameter.key, error.message()));
    }
    return text.replace("\r\n", "\n").trimmed();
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

Parameter Parameter::entity(const QString& key, const QString& value, const QString& label,
                            const QString& help)
{
    return {key, Type::Entity, value, label, help};
}

Parameter Parameter::example(const QString& key, const QStringList& rows, const QString& label,
                             const QString& help)
{
    return {key, Type::Example, rows.join(u'\n'), label, help};
}

Parameter Parameter::text(const QString& key, const QString& label, const QString& help)
{
    return {key, Type::Text, QString(""), label, help};
}

Parameter Parameter::graph(const QString& key, const QString& label, const QString& help)
{
    return {key, Type::Graph, QString(""), label, help};
}

Parameter Parameter::prefabs()
{
    return {PrefabSet::parameterKey, Type::Prefabs, QString(""), Tr::tr("Prefabs"),
            Tr::tr("Which of the project's prefabs this step uses.")};
}

Parameter Parameter::replacedByGraph() const
{
    Parameter parameter = *this;
    parameter.isReplacedByGraph = true;
    return parameter;
}

Parameter Parameter::onlyIf(const QString& other, const QString& choice) const
{
    Parameter parameter = *this;
    parameter.dependencies.append(Dependency{other, choice});
    return parameter;
}

Parameter Parameter::unless(const QString& other) const
{
    Parameter parameter = *this;
    parameter.dependencies.append(Dependency{other, {}, true});
    return parameter;
}

Parameter Parameter::namingStep() const
{
    Parameter parameter = *this;
    parameter.namesStep = true;
    return parameter;
}

Parameter Parameter::advanced() const
{
    Parameter parameter = *this;
    parameter.isAdvanced = true;
    return parameter;
}

Parameter Parameter::orNone(const QString& none) const
{
    Parameter parameter = *this;
    parameter.noneLabel = none;
    return parameter;
}

QVariant Parameter::defaultIn(const Legend& legend) const
{
    const QString key = defaultValue.toString();
    if (const Terrain* terrain = type == Type::Terrain ? legend.standardTerrain(key) : nullptr)
        return terrain->key;
    if (const EntityType* entity = type == Type::Entity ? legend.standardEntityType(key) : nullptr)
        return entity->key;
    return noneLabel.isEmpty() ? defaultValue : QString("");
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
    case Type::Text:
        return Tr::tr("a text");
    case Type::Graph:
        return Tr::tr("a Graphviz graph of up to %1 rooms").arg(RoomGraph::maxRooms);
    case Type::Prefabs:
        return Tr::tr("names with commas between them, !name to leave one out, or empty for all");
    case Type::Example:
        return Tr::tr("a text map of up to %1×%1 cells").arg(exampleSide);
    case Type::Choice:
    case Type::Terrain:
    case Type::Entity:
        break;
    }
    const QString keys = keysOf(*this, legend).join(", ");
    return noneLabel.isEmpty() ? Tr::tr("one of %1").arg(keys)
                               : Tr::tr("empty or one of %1").arg(keys);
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
    case Type::Text:
        return text;
    case Type::Graph:
        return checkedGraph(*this, value.toString());
    case Type::Prefabs:
        return PrefabSet::parse(text).text();
    case Type::Example:
        return checkedExample(*this, value.toString(), legend);
    case Type::Choice:
    case Type::Terrain:
    case Type::Entity:
        if (text.isEmpty() && !noneLabel.isEmpty())
            return QString("");
        for (const QString& known : keysOf(*this, legend)) {
            if (known.compare(text, Qt::CaseInsensitive) == 0)
                return known;
        }
        break;
    }
    throw Error(Tr::tr("%1 must be %2, not \"%3\"").arg(key, describeRange(legend), text));
}

} // namespace mapwright
