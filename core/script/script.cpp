#include "core/script/script.h"

#include "core/base/file_io.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/script/declarations.h"
#include "core/script/libraries.h"
#include "core/script/operators.h"
#include "core/script/script_level.h"

#include <QCryptographicHash>

namespace mapwright {

namespace {

/// Runs the script's top level, and pushes its function `generate`.
void runTopLevel(lua_State* state, const QByteArray& source, Random& random, GeneratorInfo& info,
                 const std::function<void(const QString&)>& print)
{
    lua_newtable(state);
    lua::addStandardLibrary(state, random, print);
    lua::addDeclarationFunctions(state, info);
    lua::loadScript(state, source);
    // The first upvalue of a chunk is the table of its globals.
    lua_pushvalue(state, -2);
    lua_setupvalue(state, -2, 1);
    lua_call(state, 0, 0);
    lua_pushliteral(state, "generate");
    if (lua_rawget(state, -2) != LUA_TFUNCTION)
        throw Error(Tr::tr("the script has no function generate(level, params)"));
}

/// Pushes a table of the parameters' values, in which an undeclared key is an error.
void pushParameters(lua_State* state, const GeneratorInfo& info, const Generation& generation)
{
    lua_newtable(state);
    for (const Parameter& parameter : info.parameters) {
        const QVariant value = generation.parameter(parameter.key);
        const bool isNone = !parameter.noneLabel.isEmpty() && value.toString().isEmpty();
        const bool isWhole =
            parameter.type == Parameter::Type::Share && value.toDouble() == value.toInt();
        lua::pushText(state, parameter.key);
        if (isNone)
            lua_pushboolean(state, 0);
        else
            lua::pushVariant(state, isWhole ? QVariant(value.toInt()) : value);
        lua_rawset(state, -3);
    }
    lua_newtable(state);
    lua::Sandbox::of(state).define("__index", [](lua_State* caller) -> int {
        throw Error(Tr::tr("it reads the parameter \"%1\", which it does not declare")
                        .arg(lua::variantAt(caller, 2).toString()));
    });
    lua_setmetatable(state, -2);
}

} // namespace

Script::Script(const QString& id, QByteArray source)
    : m_source(std::move(source)), m_info(plainInfo(id))
{
    Random random(0);
    lua::Sandbox(QFileInfo(id).fileName(), lua::Budget::forDeclarations())
        .run([&](lua_State* state) {
            runTopLevel(state, m_source, random, m_info, [](const QString&) {});
            return 0;
        });
}

QByteArray Script::read(const QString& path)
{
    constexpr int maxMebibytes = 1;
    return aboutFile(path, [&] {
        const QFileInfo file(path);
        if (!file.isFile())
            throw Error(Tr::tr("the script is missing"));
        if (file.size() > maxMebibytes << 20)
            throw Error(Tr::tr("a script can have up to %1 MiB").arg(maxMebibytes));
        return readTextFile(path).replace("\r\n", "\n").replace(u'\r', u'\n').toUtf8();
    });
}

QString Script::digestOf(const QByteArray& source)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(source, QCryptographicHash::Sha1).first(8).toHex());
}

GeneratorInfo Script::plainInfo(const QString& id)
{
    const QFileInfo file(id);
    return {.id = id,
            .name = file.completeBaseName().isEmpty() ? file.fileName() : file.completeBaseName()};
}

const QMap<Parameter::Type, QString>& Script::parameterTypes()
{
    using enum Parameter::Type;
    static const QMap<Parameter::Type, QString> types{
        {Integer, "integer"}, {Share, "percent"}, {Flag, "flag"}, {Choice, "choice"},
        {Terrain, "terrain"}, {Entity, "entity"}, {Text, "text"}};
    return types;
}

void Script::generate(Generation& generation) const
{
    lua::Sandbox sandbox(QFileInfo(m_info.id).fileName(),
                         lua::Budget::forCells(std::ssize(generation.cells().values())),
                         [&] { generation.progress(0); });
    lua::ScriptLevel level(sandbox, generation);
    GeneratorInfo declaredAgain;
    sandbox.run([&](lua_State* state) {
        runTopLevel(state, m_source, generation.random(), declaredAgain,
                    [&generation](const QString& line) { generation.print(line); });
        level.push(state);
        pushParameters(state, m_info, generation);
        lua_call(state, 2, 0);
        return 0;
    });
}

} // namespace mapwright
