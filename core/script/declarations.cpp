#include "core/script/declarations.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/script/script.h"
#include "core/script/values.h"

#include <QRegularExpression>

namespace mapwright::lua {

namespace {

constexpr int maxParameters = 100;
constexpr int maxLabelLength = 80;
constexpr int maxHelpLength = 1000;

Error notOneOf(const QString& key, const QStringList& names, const QString& value)
{
    return Error(Tr::tr("%1 must be %2, not \"%3\"")
                     .arg(key, Tr::tr("one of %1").arg(names.join(", ")), value));
}

/// Turns `room_count` into "Room count".
QString labelForKey(QString key)
{
    key.replace(u'_', u' ');
    return key.left(1).toUpper() + key.mid(1);
}

void declareGenerator(lua_State* state, GeneratorInfo& info)
{
    const Options options(state, 1, {"name", "description", "kind", "size", "theme", "side_view"});
    if (const QString name = options.text("name").left(maxLabelLength).simplified();
        !name.isEmpty())
        info.name = name;
    info.description = options.text("description").left(maxHelpLength);
    info.theme = options.text("theme").left(maxLabelLength);
    info.needsSideView = options.flag("side_view");

    const QStringList kinds{"shaping", "finishing"};
    const QString kind = options.text("kind", kinds.first());
    if (!kinds.contains(kind))
        throw notOneOf("kind", kinds, kind);
    info.kind = GeneratorInfo::Kind(kinds.indexOf(kind));

    if (const QVariantList size = options.list("size"); !size.isEmpty()) {
        const auto side = [&](int index) {
            return int(
                std::clamp<qint64>(size.value(index).toLongLong(), 0, limits::levelSide + 1));
        };
        info.defaultSize = {side(0), side(1)};
        if (size.size() != 2 || !limits::isLevelSize(info.defaultSize))
            throw Error(Tr::tr("size must be a width and a height from 1 to %1, such as {48, 32}")
                            .arg(limits::levelSide));
    }
}

/// Returns the type that the options name, or else the one that their other values suggest.
Parameter::Type declaredType(const Options& options)
{
    using enum Parameter::Type;
    const QStringList names = Script::parameterTypes().values();
    if (const QString name = options.text("type"); !name.isEmpty()) {
        if (!names.contains(name))
            throw notOneOf("type", names, name);
        return Script::parameterTypes().key(name);
    }
    if (!options.list("choices").isEmpty())
        return Choice;
    const int type = options.value("default").typeId();
    if (type == QMetaType::Bool)
        return Flag;
    return type == QMetaType::QString ? Text : Integer;
}

/// Sets the range or the choices, and returns the default of a parameter that names none.
QVariant declareValues(const Options& options, Parameter& parameter)
{
    using enum Parameter::Type;
    switch (parameter.type) {
    case Integer:
    case Share:
        parameter.minimum = options.integer("min", 0, -limits::id, limits::id);
        parameter.maximum =
            options.integer("max", std::max(100, parameter.minimum), parameter.minimum, limits::id);
        return parameter.minimum;
    case Flag:
        return false;
    case Choice:
        for (const QVariant& choice : options.list("choices")) {
            const QString key = choice.toString().left(maxLabelLength).trimmed();
            if (!key.isEmpty())
                parameter.choices.append({key, labelForKey(key)});
        }
        if (parameter.choices.isEmpty())
            throw Error(Tr::tr("%1 needs a list of choices").arg(parameter.key));
        return parameter.choices.first().key;
    case Terrain:
    case Entity:
        if (options.flag("optional"))
            parameter.noneLabel = Tr::tr("None");
        else if (options.text("default").isEmpty())
            throw Error(Tr::tr("%1 needs a default, or optional = true").arg(parameter.key));
        return QString("");
    default:
        return QString("");
    }
}

void declareParameter(lua_State* state, GeneratorInfo& info)
{
    static const QRegularExpression identifier(
        QRegularExpression::anchoredPattern("[A-Za-z0-9_]{1,80}"));
    const Options options(state, 1,
                          {"key", "type", "default", "label", "help", "min", "max", "choices",
                           "optional", "advanced"});
    Parameter parameter{.key = options.text("key"), .type = declaredType(options)};
    if (!identifier.match(parameter.key).hasMatch())
        throw Error(Tr::tr("a parameter needs a key of letters, digits and underscores"));
    // The command line does not tell capitals from small letters.
    for (const Parameter& other : std::as_const(info.parameters)) {
        if (other.key.compare(parameter.key, Qt::CaseInsensitive) == 0)
            throw Error(Tr::tr("it declares the parameter \"%1\" twice").arg(parameter.key));
    }
    if (info.parameters.size() == maxParameters)
        throw Error(Tr::tr("a script can have up to %1 parameters").arg(maxParameters));
    parameter.label = options.text("label", labelForKey(parameter.key)).left(maxLabelLength);
    parameter.help = options.text("help").left(maxHelpLength);
    parameter.isAdvanced = options.flag("advanced");
    const QVariant usual = declareValues(options, parameter);
    const QVariant value = options.value("default").isValid() ? options.value("default") : usual;
    parameter.defaultValue =
        parameter.dependsOnLegend() ? value.toString() : parameter.checked(value, {});
    Sandbox::of(state).reserve(2 * value.toString().size());
    info.parameters.append(parameter);
}

} // namespace

void addDeclarationFunctions(lua_State* state, GeneratorInfo& info)
{
    for (const auto& [name, declare] :
         {std::pair{"generator", &declareGenerator}, {"parameter", &declareParameter}}) {
        Sandbox::of(state).define(name, [&info, declare = declare](lua_State* caller) {
            constexpr int stepsPerDeclaration = 1000;
            Sandbox::of(caller).spend(stepsPerDeclaration);
            luaL_checktype(caller, 1, LUA_TTABLE);
            declare(caller, info);
            return 0;
        });
    }
}

} // namespace mapwright::lua
