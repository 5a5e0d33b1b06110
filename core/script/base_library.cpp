#include "core/script/libraries.h"

#include "core/base/tr.h"
#include "core/script/operators.h"

#include <algorithm>
#include <cmath>

namespace mapwright::lua {

namespace {

/// A weak table would show when garbage is collected, which differs between processes. A script can
/// set `__mode` at any time, and Lua has no switch for it. But the collector finds that field by
/// the address of one permanent string. Once that string has other bytes, the "__mode" of a script
/// is a different string, and so an ordinary key.
void disableWeakTables(lua_State* state)
{
    constexpr std::string_view otherBytes = "\x01\xfe\x9d\x02\xf7\xc0";
    std::ranges::copy(otherBytes, const_cast<char*>(lua_pushstring(state, "__mode")));
    lua_pop(state, 1);
}

/// A finaliser would run outside the budget. One that is added after setmetatable() never runs.
/// `__pow` does not work with the operator as operators.h rewrites it.
void checkMetatable(lua_State* state, int index)
{
    for (const char* name : {"__gc", "__pow"}) {
        lua_pushstring(state, name);
        if (lua_rawget(state, index) != LUA_TNIL)
            throw Error(Tr::tr("\"%1\" is not available to a generator's script").arg(name));
        lua_pop(state, 1);
    }
}

void defineSetMetatable(lua_State* state)
{
    Sandbox::of(state).define(
        "setmetatable",
        [original = originalOf(state, luaopen_base, "setmetatable")](lua_State* caller) {
            if (lua_istable(caller, 2))
                checkMetatable(caller, 2);
            return original(caller);
        });
}

/// Calls the function at `index` with the values above it. Returns false if it failed.
bool tryCall(lua_State* state, int index)
{
    const int status = lua_pcall(state, lua_gettop(state) - index, LUA_MULTRET, 0);
    if (status == LUA_OK)
        return true;
    Sandbox& sandbox = Sandbox::of(state);
    sandbox.rethrowIfFatal(status);
    constexpr int stepsPerException = 1000;
    sandbox.spend(stepsPerException);
    return false;
}

int returnWithFlag(lua_State* state, bool flag)
{
    luaL_checkstack(state, 1, nullptr);
    lua_pushboolean(state, int(flag));
    lua_insert(state, 1);
    return lua_gettop(state);
}

int protectedCall(lua_State* state)
{
    luaL_checkany(state, 1);
    return returnWithFlag(state, tryCall(state, 1));
}

/// Calls the handler after the stack has unwound. Lua's own would run it inside the hook that
/// stopped the script, where nothing can stop it.
int protectedCallWithHandler(lua_State* state)
{
    luaL_checktype(state, 2, LUA_TFUNCTION);
    lua_pushvalue(state, 2);
    lua_insert(state, 1);
    lua_remove(state, 3);
    const bool hasSucceeded = tryCall(state, 2);
    if (hasSucceeded)
        lua_remove(state, 1);
    else
        tryCall(state, 1);
    return returnWithFlag(state, hasSucceeded);
}

QString printedLine(lua_State* state)
{
    constexpr int maxLineLength = 500;
    QString line;
    for (int index = 1, count = lua_gettop(state); index <= count && line.size() < maxLineLength;
         ++index) {
        pushAsString(state, index);
        line += (index > 1 ? "\t" : "") + textAt(state, -1);
        lua_pop(state, 1);
    }
    return line.left(maxLineLength);
}

} // namespace

lua_CFunction originalOf(lua_State* state, lua_CFunction open, const char* name)
{
    // Lua's libraries stay in the registry, which a script cannot reach.
    const QByteArray key = QByteArray::number(quintptr(open));
    luaL_requiref(state, key.constData(), open, 0);
    lua_getfield(state, -1, name);
    const lua_CFunction function = lua_tocfunction(state, -1);
    lua_pop(state, 2);
    return function;
}

void copyOriginals(lua_State* state, lua_CFunction open, std::initializer_list<const char*> names)
{
    for (const char* name : names)
        Sandbox::of(state).define(name, originalOf(state, open, name));
}

void pushAsString(lua_State* state, int index)
{
    index = lua_absindex(state, index);
    const int type = lua_type(state, index);
    if (type == LUA_TNUMBER && std::isnan(lua_tonumber(state, index))) {
        lua_pushliteral(state, "nan");
    } else if (type != LUA_TTABLE && type != LUA_TFUNCTION) {
        luaL_tolstring(state, index, nullptr);
    } else if (luaL_callmeta(state, index, "__tostring") == 0) {
        lua_pushfstring(state, "%s: %I", lua_typename(state, type),
                        lua_Integer(Sandbox::serialNumber(state, index)));
    } else if (lua_isstring(state, -1) == 0) {
        luaL_error(state, "'__tostring' must return a string");
    }
}

void dropSignOfNan(lua_State* state, int index)
{
    if (lua_type(state, index) != LUA_TNUMBER || !std::isnan(lua_tonumber(state, index)))
        return;
    index = lua_absindex(state, index);
    lua_pushnumber(state, std::fabs(lua_tonumber(state, index)));
    lua_replace(state, index);
}

void addStandardLibrary(lua_State* state, Random& random,
                        const std::function<void(const QString&)>& print)
{
    Sandbox& sandbox = Sandbox::of(state);
    lua_pushvalue(state, -1);
    lua_setfield(state, -2, "_G");
    lua_pushliteral(state, LUA_VERSION);
    lua_setfield(state, -2, "_VERSION");
    copyOriginals(state, luaopen_base,
                  {"assert", "error", "getmetatable", "ipairs", "rawequal", "rawget", "rawset",
                   "select", "type"});
    disableWeakTables(state);
    defineSetMetatable(state);
    sandbox.define("pcall", protectedCall);
    sandbox.define("xpcall", protectedCallWithHandler);
    sandbox.define("tonumber",
                   [original = originalOf(state, luaopen_base, "tonumber")](lua_State* caller) {
                       if (lua_type(caller, 1) == LUA_TSTRING)
                           Sandbox::of(caller).spend(qint64(lua_rawlen(caller, 1)));
                       return original(caller);
                   });
    sandbox.define("tostring", [](lua_State* caller) {
        luaL_checkany(caller, 1);
        pushAsString(caller, 1);
        return 1;
    });
    sandbox.define("print", [print](lua_State* caller) {
        constexpr int stepsPerLine = 100;
        Sandbox::of(caller).spend(stepsPerLine);
        print(printedLine(caller));
        return 0;
    });
    addTableLibrary(state);
    addStringLibrary(state);
    addMathLibrary(state, random);
    defineOperators(state);
}

} // namespace mapwright::lua
