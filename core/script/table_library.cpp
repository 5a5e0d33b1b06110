#include "core/script/libraries.h"

#include <bit>
#include <limits>
#include <numeric>
#include <tuple>
#include <vector>

namespace mapwright::lua {

namespace {

/// Numbers come first, then strings by their bytes, then false and true, and then tables and
/// functions in the order of their creation.
using KeyOrder = std::tuple<int, double, lua_Integer, std::string_view>;

/// The result is valid while the key is in its table.
KeyOrder orderOfKey(lua_State* state, int index)
{
    switch (lua_type(state, index)) {
    case LUA_TNUMBER:
        // Large integers can share a double with each other, and with one float.
        if (lua_isinteger(state, index))
            return {0, lua_tonumber(state, index), lua_tointeger(state, index), {}};
        return {0, lua_tonumber(state, index), LUA_MAXINTEGER, "float"};
    case LUA_TSTRING:
        Sandbox::of(state).spend(qint64(lua_rawlen(state, index) / 16));
        return {1, 0, 0, bytesAt(state, index)};
    case LUA_TBOOLEAN:
        return {2, 0, lua_toboolean(state, index), {}};
    default:
        // Only a few built-in functions share a number. Their addresses keep their order.
        return {3,
                double(Sandbox::serialNumber(state, index)),
                lua_Integer(quintptr(lua_topointer(state, index))),
                {}};
    }
}

int nextInOrder(lua_State* state)
{
    luaL_checktype(state, 1, LUA_TTABLE);
    lua_settop(state, 2);
    const KeyOrder after = lua_isnil(state, 2) ? KeyOrder{-1, 0, 0, {}} : orderOfKey(state, 2);
    KeyOrder least{std::numeric_limits<int>::max(), 0, 0, {}};
    lua_settop(state, 4); // For the least key and its value.
    for (lua_pushnil(state); lua_next(state, 1) != 0; lua_pop(state, 1)) {
        Sandbox::of(state).spend(4);
        if (const KeyOrder order = orderOfKey(state, -2); after < order && order < least) {
            least = order;
            lua_copy(state, -2, 3);
            lua_copy(state, -1, 4);
        }
    }
    return lua_isnil(state, 3) ? 1 : 2;
}

/// The upvalues are the table, its sorted keys, and the number of keys that were visited.
int nextSortedPair(lua_State* state)
{
    lua_Integer visited = lua_tointeger(state, lua_upvalueindex(3));
    while (lua_rawgeti(state, lua_upvalueindex(2), ++visited) != LUA_TNIL) {
        lua_pushinteger(state, visited);
        lua_replace(state, lua_upvalueindex(3));
        lua_pushvalue(state, -1);
        if (lua_rawget(state, lua_upvalueindex(1)) != LUA_TNIL)
            return 2;
        lua_pop(state, 2);
    }
    return 1;
}

int sortedPairs(lua_State* state)
{
    luaL_checktype(state, 1, LUA_TTABLE);
    lua_settop(state, 1);
    if (luaL_getmetafield(state, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(state, 1);
        lua_call(state, 1, 3);
        return 3;
    }
    lua_pushvalue(state, 1);
    pushSortedKeys(state, 1);
    lua_pushinteger(state, 0);
    lua_pushcclosure(state, nextSortedPair, 3);
    lua_pushvalue(state, 1);
    lua_pushnil(state);
    return 3;
}

/// Doubles an index until it finds nil, and then bisects. Lua's own search starts from the size of
/// the table's array, which can depend on the addresses and hash values of its other keys.
lua_Integer borderOf(lua_State* state, int index)
{
    const auto has = [&](lua_Integer key) {
        const bool isPresent = lua_rawgeti(state, index, key) != LUA_TNIL;
        lua_pop(state, 1);
        return isPresent;
    };
    lua_Integer present = 0;
    lua_Integer absent = 1;
    while (absent <= LUA_MAXINTEGER / 2 && has(absent))
        present = std::exchange(absent, 2 * absent);
    Sandbox::of(state).spend(2 * qint64(std::bit_width(quint64(present))));
    while (absent - present > 1) {
        const lua_Integer middle = std::midpoint(present, absent);
        (has(middle) ? present : absent) = middle;
    }
    return present;
}

lua_Integer lengthOfList(lua_State* state)
{
    luaL_checktype(state, 1, LUA_TTABLE);
    return lengthOf(state, 1);
}

void spendOnRange(lua_State* state, lua_Integer first, lua_Integer last)
{
    if (first <= last)
        Sandbox::of(state).spend(
            2 * qint64(std::min(quint64(last) - quint64(first), quint64{1} << 60)));
}

int insertInList(lua_State* state)
{
    const lua_Integer length = lengthOfList(state);
    const int count = lua_gettop(state);
    if (count != 2 && count != 3)
        return luaL_error(state, "wrong number of arguments to 'insert'");
    const lua_Integer end = luaL_intop(+, length, 1);
    const lua_Integer place = count == 3 ? luaL_checkinteger(state, 2) : end;
    luaL_argcheck(state, place >= 1 && place <= end, 2, "position out of bounds");
    spendOnRange(state, place, end);
    for (lua_Integer index = end; index > place; --index) {
        lua_geti(state, 1, index - 1);
        lua_seti(state, 1, index);
    }
    lua_seti(state, 1, place);
    return 0;
}

int removeFromList(lua_State* state)
{
    const lua_Integer length = lengthOfList(state);
    lua_Integer place = luaL_optinteger(state, 2, length);
    luaL_argcheck(state, place == length || (place >= 1 && place - 1 <= length), 2,
                  "position out of bounds");
    spendOnRange(state, place, length);
    lua_geti(state, 1, place);
    for (; place < length; ++place) {
        lua_geti(state, 1, place + 1);
        lua_seti(state, 1, place);
    }
    lua_pushnil(state);
    lua_seti(state, 1, place);
    return 1;
}

/// A merge sort, so equal values keep their order. Lua's own takes its pivots from the clock.
int sortList(lua_State* state)
{
    const lua_Integer length = lengthOfList(state);
    const bool hasOrder = !lua_isnoneornil(state, 2);
    if (hasOrder)
        luaL_checktype(state, 2, LUA_TFUNCTION);
    if (length < 2)
        return 0;
    luaL_argcheck(state, length < std::numeric_limits<int>::max() / 2, 1, "array too big");
    spendOnRange(state, 1, 4 * length * lua_Integer(std::bit_width(quint64(length))));
    lua_settop(state, 2);
    lua_createtable(state, int(length), 0);
    std::vector<int> order(length);
    for (int index = 1; index <= length; ++index) {
        lua_geti(state, 1, index);
        lua_rawseti(state, 3, order[index - 1] = index);
    }
    const auto isLess = [&](int a, int b) {
        Sandbox::of(state).spend(1);
        lua_pushvalue(state, 2);
        lua_rawgeti(state, 3, a);
        lua_rawgeti(state, 3, b);
        if (hasOrder)
            lua_call(state, 2, 1);
        const int result =
            hasOrder ? lua_toboolean(state, -1) : lua_compare(state, -2, -1, LUA_OPLT);
        lua_settop(state, 3);
        return result != 0;
    };
    // Unlike std::stable_sort(), this is safe with an order that contradicts itself.
    std::vector<int> merged(length);
    for (lua_Integer run = 1; run < length; run *= 2, order.swap(merged)) {
        const auto at = [&](lua_Integer index) { return order.begin() + std::min(index, length); };
        for (lua_Integer first = 0; first < length; first += 2 * run)
            std::merge(at(first), at(first + run), at(first + run), at(first + 2 * run),
                       merged.begin() + first, isLess);
    }
    for (lua_Integer index = 0; const int source : order) {
        lua_rawgeti(state, 3, source);
        lua_seti(state, 1, ++index);
    }
    return 0;
}

/// Unlike Lua's own, this writes a NaN without its sign.
int joinList(lua_State* state)
{
    luaL_checktype(state, 1, LUA_TTABLE);
    const std::string_view separator = lua_isnoneornil(state, 2) ? "" : bytesAt(state, 2);
    const lua_Integer first = luaL_optinteger(state, 3, 1);
    const lua_Integer last = luaL_checkinteger(state, 4);
    luaL_Buffer text;
    luaL_buffinit(state, &text);
    for (lua_Integer index = first; index <= last; ++index) {
        lua_geti(state, 1, index);
        if (lua_isstring(state, -1) == 0)
            return luaL_error(state, "invalid value (%s) at index %I in table for 'concat'",
                              luaL_typename(state, -1), index);
        dropSignOfNan(state, -1);
        luaL_addvalue(&text);
        if (index == last)
            break;
        luaL_addlstring(&text, separator.data(), separator.size());
    }
    luaL_pushresult(&text);
    return 1;
}

/// Defines a function that takes a range of a list, at argument `first` and the next.
void defineWithRange(lua_State* state, const char* name, int first, lua_CFunction function)
{
    Sandbox::of(state).define(name, [first, function](lua_State* caller) {
        lua_settop(caller, std::max(lua_gettop(caller), first + 1));
        if (lua_isnil(caller, first + 1)) {
            lua_pushinteger(caller, lengthOfList(caller));
            lua_replace(caller, first + 1);
        }
        spendOnRange(caller, luaL_optinteger(caller, first, 1),
                     luaL_checkinteger(caller, first + 1));
        return function(caller);
    });
}

} // namespace

lua_Integer lengthOf(lua_State* state, int index)
{
    if (!lua_istable(state, index))
        return luaL_len(state, index);
    if (luaL_getmetafield(state, index, "__len") == LUA_TNIL)
        return borderOf(state, index);
    lua_pop(state, 1);
    return luaL_len(state, index);
}

lua_Integer pushSortedKeys(lua_State* state, int index)
{
    index = lua_absindex(state, index);
    std::vector<std::pair<KeyOrder, lua_Integer>> keys;
    lua_newtable(state);
    for (lua_pushnil(state); lua_next(state, index) != 0;) {
        lua_pop(state, 1);
        Sandbox::of(state).spend(24);
        keys.emplace_back(orderOfKey(state, -1), std::ssize(keys) + 1);
        lua_pushvalue(state, -1);
        lua_rawseti(state, -3, std::ssize(keys));
    }
    if (!std::ranges::is_sorted(keys))
        std::ranges::sort(keys);
    // The order of lua_next() differs between processes, so it must not decide what is allocated or
    // counted. The list is rearranged in place, one cycle at a time.
    for (lua_Integer first = 1; first <= std::ssize(keys); ++first) {
        lua_Integer place = first;
        lua_rawgeti(state, -1, first);
        while (keys[place - 1].second != place) {
            const lua_Integer source = std::exchange(keys[place - 1].second, place);
            if (source == first)
                lua_pushvalue(state, -1);
            else
                lua_rawgeti(state, -2, source);
            lua_rawseti(state, -3, place);
            place = source;
        }
        lua_pop(state, 1);
    }
    return std::ssize(keys);
}

void addTableLibrary(lua_State* state)
{
    Sandbox& sandbox = Sandbox::of(state);
    sandbox.define("next", nextInOrder);
    sandbox.define("pairs", sortedPairs);
    sandbox.define("rawlen", [](lua_State* caller) {
        lua_pushinteger(caller, lua_istable(caller, 1) ? borderOf(caller, 1)
                                                       : lua_Integer(bytesAt(caller, 1).size()));
        return 1;
    });

    lua_newtable(state);
    copyOriginals(state, luaopen_table, {"pack"});
    sandbox.define("insert", insertInList);
    sandbox.define("remove", removeFromList);
    sandbox.define("sort", sortList);
    defineWithRange(state, "concat", 3, joinList);
    for (const char* name : {"move", "unpack"})
        defineWithRange(state, name, 2, originalOf(state, luaopen_table, name));
    // LÖVE has it under this name.
    lua_getfield(state, -1, "unpack");
    lua_setfield(state, -3, "unpack");
    lua_setfield(state, -2, "table");
}

} // namespace mapwright::lua
