#include "core/script/operators.h"

#include "core/script/libraries.h"
#include "core/script/portable_math.h"

#include <cctype>

namespace mapwright::lua {

namespace {

/// Returns the end of the long string that begins at `start`, or `start` if none begins there.
qsizetype endOfLongString(const QByteArray& source, qsizetype start)
{
    if (start >= source.size() || source[start] != '[')
        return start;
    qsizetype at = start + 1;
    while (at < source.size() && source[at] == '=')
        ++at;
    if (at == source.size() || source[at] != '[')
        return start;
    const QByteArray closing = ']' + QByteArray(at - start - 1, '=') + ']';
    return source.indexOf(closing, at) + closing.size();
}

/// Returns the end of the comment or the string that begins at `start`, or else `start` + 1. The
/// source must have no syntax error.
qsizetype endOfPiece(const QByteArray& source, qsizetype start)
{
    const char first = source[start];
    if (first == '"' || first == '\'') {
        qsizetype at = start + 1;
        while (source[at] != first)
            at += source[at] == '\\' ? 2 : 1;
        return at + 1;
    }
    if (!QByteArrayView(source).sliced(start).startsWith("--"))
        return std::max(endOfLongString(source, start), start + 1);
    if (const qsizetype end = endOfLongString(source, start + 2); end > start + 2)
        return end;
    const qsizetype lineEnd = source.indexOf('\n', start);
    return lineEnd < 0 ? source.size() : lineEnd;
}

/// Returns true if the exponent that `rest` begins with is just 2. Lua then only multiplies.
bool isSquare(QByteArrayView rest)
{
    const auto skipSpace = [&rest] {
        while (!rest.isEmpty() && std::isspace(uchar(rest.front())) != 0)
            rest = rest.sliced(1);
    };
    skipSpace();
    if (rest.size() < 2 || rest[0] != '2' || rest[1] == '.' || std::isalnum(uchar(rest[1])) != 0)
        return false;
    rest = rest.sliced(1);
    skipSpace();
    return !rest.startsWith('^') && !rest.startsWith("--");
}

QByteArray withOwnOperators(const QByteArray& source)
{
    QByteArray result;
    for (qsizetype at = 0, end = 0; at < source.size(); at = end) {
        end = endOfPiece(source, at);
        if (source[at] == '#')
            result += " true^";
        else if (source[at] == '^' && !isSquare(QByteArrayView(source).sliced(end)))
            result += "^false^";
        else
            result += QByteArrayView(source).sliced(at, end - at);
    }
    return result;
}

void compileText(lua_State* state, const QByteArray& source)
{
    if (luaL_loadbufferx(state, source.constData(), std::size_t(source.size()), Sandbox::chunkName,
                         "t") != LUA_OK)
        lua_error(state);
}

double operandAt(lua_State* state, int index)
{
    if (lua_isnumber(state, index) == 0)
        luaL_error(state, "attempt to perform arithmetic on a %s value",
                   luaL_typename(state, index));
    return lua_tonumber(state, index);
}

} // namespace

void loadScript(lua_State* state, const QByteArray& source)
{
    // A syntax error must be about the text that the user wrote.
    compileText(state, source);
    if (const QByteArray rewritten = withOwnOperators(source); rewritten != source) {
        lua_pop(state, 1);
        compileText(state, rewritten);
    }
}

void defineOperators(lua_State* state)
{
    lua_pushboolean(state, 0);
    lua_newtable(state);
    lua_pushboolean(state, 0);
    lua_setfield(state, -2, "__metatable");
    // `^` groups from the right, so `false ^ b` runs first, and nothing runs between it and `a ^
    // false`.
    Sandbox::of(state).define("__pow", [exponent = 0.0](lua_State* caller) mutable {
        if (!lua_isboolean(caller, 1)) {
            Sandbox::of(caller).spend(16);
            lua_pushnumber(caller, portable::pow(operandAt(caller, 1), exponent));
        } else if (lua_toboolean(caller, 1) != 0) {
            if (!lua_istable(caller, 2) && lua_type(caller, 2) != LUA_TSTRING)
                return luaL_error(caller, "attempt to get length of a %s value",
                                  luaL_typename(caller, 2));
            lua_pushinteger(caller, lengthOf(caller, 2));
        } else {
            exponent = operandAt(caller, 2);
            lua_pushboolean(caller, 0);
        }
        return 1;
    });
    lua_setmetatable(state, -2);
    lua_pop(state, 1);
}

} // namespace mapwright::lua
