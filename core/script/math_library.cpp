#include "core/script/libraries.h"

#include "core/script/portable_math.h"

#include <cmath>
#include <numbers>

namespace mapwright::lua {

namespace {

constexpr int stepsPerSeries = 16;

void defineOfNumber(lua_State* state, const char* name, double (*function)(double))
{
    Sandbox::of(state).define(name, [function](lua_State* caller) {
        Sandbox::of(caller).spend(stepsPerSeries);
        lua_pushnumber(caller, function(luaL_checknumber(caller, 1)));
        return 1;
    });
}

int arcTangent(lua_State* state)
{
    Sandbox::of(state).spend(stepsPerSeries);
    lua_pushnumber(state, portable::atan2(luaL_checknumber(state, 1), luaL_optnumber(state, 2, 1)));
    return 1;
}

int logarithm(lua_State* state)
{
    Sandbox::of(state).spend(stepsPerSeries);
    const double x = luaL_checknumber(state, 1);
    double result = portable::log(x);
    if (!lua_isnoneornil(state, 2)) {
        const double base = luaL_checknumber(state, 2);
        result /= portable::log(base);
        if (const double nearest = std::floor(result + 0.5); portable::pow(base, nearest) == x)
            result = nearest;
    }
    lua_pushnumber(state, result);
    return 1;
}

double randomFraction(Random& random)
{
    return double(random.next() >> 11) * 0x1p-53;
}

int randomNumber(lua_State* state, Random& random)
{
    const int count = lua_gettop(state);
    if (count == 0) {
        lua_pushnumber(state, randomFraction(random));
        return 1;
    }
    const lua_Integer low = count == 1 ? 1 : luaL_checkinteger(state, 1);
    const lua_Integer high = luaL_checkinteger(state, count == 1 ? 1 : 2);
    if (count == 1 && high == 0) {
        lua_pushinteger(state, lua_Integer(random.next()));
        return 1;
    }
    luaL_argcheck(state, low <= high, count, "interval is empty");
    const quint64 size = quint64(high) - quint64(low) + 1;
    lua_pushinteger(state,
                    lua_Integer(quint64(low) + (size == 0 ? random.next() : random.next() % size)));
    return 1;
}

int shuffleList(lua_State* state, Random& random)
{
    luaL_checktype(state, 1, LUA_TTABLE);
    lua_settop(state, 1);
    for (lua_Integer last = lengthOf(state, 1); last > 1; --last) {
        Sandbox::of(state).spend(8);
        const lua_Integer other = 1 + random.below(last);
        lua_geti(state, 1, last);
        lua_geti(state, 1, other);
        lua_seti(state, 1, last);
        lua_seti(state, 1, other);
    }
    return 1;
}

void addRandomLibrary(lua_State* state, Random& random)
{
    Sandbox& sandbox = Sandbox::of(state);
    lua_newtable(state);
    sandbox.define("chance", [&random](lua_State* caller) {
        lua_pushboolean(caller, int(100 * randomFraction(random) < luaL_checknumber(caller, 1)));
        return 1;
    });
    sandbox.define("pick", [&random](lua_State* caller) {
        luaL_checktype(caller, 1, LUA_TTABLE);
        if (const lua_Integer length = lengthOf(caller, 1); length > 0)
            lua_geti(caller, 1, 1 + random.below(length));
        else
            lua_pushnil(caller);
        return 1;
    });
    sandbox.define("shuffle", [&random](lua_State* caller) { return shuffleList(caller, random); });
    lua_setfield(state, -2, "random");
}

} // namespace

void addMathLibrary(lua_State* state, Random& random)
{
    Sandbox& sandbox = Sandbox::of(state);
    lua_newtable(state);
    copyOriginals(state, luaopen_math,
                  {"abs", "ceil", "deg", "floor", "fmod", "max", "min", "modf", "rad", "sqrt",
                   "tointeger", "type", "ult"});
    defineOfNumber(state, "sin", portable::sin);
    defineOfNumber(state, "cos", portable::cos);
    defineOfNumber(state, "tan", [](double x) { return portable::sin(x) / portable::cos(x); });
    defineOfNumber(state, "asin",
                   [](double x) { return portable::atan2(x, std::sqrt((1 - x) * (1 + x))); });
    defineOfNumber(state, "acos",
                   [](double x) { return portable::atan2(std::sqrt((1 - x) * (1 + x)), x); });
    defineOfNumber(state, "exp", portable::exp);
    sandbox.define("atan", arcTangent);
    sandbox.define("atan2", arcTangent); // LÖVE has it under this name.
    sandbox.define("log", logarithm);
    sandbox.define("random", [&random](lua_State* caller) { return randomNumber(caller, random); });
    for (const auto& [name, value] : {std::pair<const char*, QVariant>{"pi", std::numbers::pi},
                                      {"huge", HUGE_VAL},
                                      {"maxinteger", qint64(LUA_MAXINTEGER)},
                                      {"mininteger", qint64(LUA_MININTEGER)}}) {
        pushVariant(state, value);
        lua_setfield(state, -2, name);
    }
    lua_setfield(state, -2, "math");
    addRandomLibrary(state, random);
}

} // namespace mapwright::lua
