#include "core/script/libraries.h"

#include "core/base/tr.h"
#include "core/script/pattern_trial.h"

namespace mapwright::lua {

namespace {

/// Defines one of Lua's functions, so that `prepare` runs before it and counts its work.
void definePrepared(lua_State* state, lua_CFunction open, const char* name,
                    void (*prepare)(lua_State*))
{
    Sandbox::of(state).define(
        name, [prepare, original = originalOf(state, open, name)](lua_State* caller) {
            prepare(caller);
            return original(caller);
        });
}

void spendOnSubject(lua_State* state)
{
    Sandbox::of(state).spend(qint64(bytesAt(state, 1).size() / 4));
}

PatternTrial trialOf(lua_State* state)
{
    const std::string_view subject = bytesAt(state, 1);
    const std::string_view pattern = bytesAt(state, 2);
    Sandbox::of(state).spend(qint64(pattern.size()));
    return {Sandbox::of(state), subject, pattern};
}

/// Returns the index at which a search begins. A negative argument counts from the end.
std::size_t searchStart(lua_State* state)
{
    const auto size = lua_Integer(bytesAt(state, 1).size());
    const lua_Integer position = luaL_optinteger(state, 3, 1);
    return std::size_t(position < 0 ? std::max<lua_Integer>(size + position, 0)
                                    : std::clamp<lua_Integer>(position - 1, 0, size + 1));
}

void prepareMatch(lua_State* state)
{
    trialOf(state).search(searchStart(state), 1, true);
}

void prepareFind(lua_State* state)
{
    if (lua_toboolean(state, 4) != 0 ||
        bytesAt(state, 2).find_first_of("^$*+?.([%-") == std::string_view::npos)
        trialOf(state).searchPlain(searchStart(state));
    else
        prepareMatch(state);
}

void prepareGmatch(lua_State* state)
{
    trialOf(state).search(searchStart(state), LUA_MAXINTEGER, false);
}

void prepareGsub(lua_State* state)
{
    const qint64 matches =
        trialOf(state).search(0, luaL_optinteger(state, 4, LUA_MAXINTEGER), true);
    const auto replacement = qint64(lua_type(state, 3) == LUA_TSTRING ? lua_rawlen(state, 3) : 0);
    Sandbox::of(state).spend(matches * (4 + replacement));
    spendOnSubject(state);
}

void prepareRep(lua_State* state)
{
    // Lua loops even over an empty string. Any other reaches the limit of memory first.
    const bool isEmpty =
        bytesAt(state, 1).empty() && (lua_isnoneornil(state, 3) || bytesAt(state, 3).empty());
    const lua_Integer count = std::max<lua_Integer>(luaL_checkinteger(state, 2), 0);
    Sandbox::of(state).spend(isEmpty ? count : std::min<qint64>(count, Sandbox::maxStringBytes));
}

/// Keeps addresses and the sign of a NaN out of the result.
void prepareFormat(lua_State* state)
{
    const std::string_view format = bytesAt(state, 1);
    constexpr int stepsPerValue = 50;
    Sandbox::of(state).spend(qint64(format.size()) + stepsPerValue * lua_gettop(state));
    for (std::size_t at = format.find('%'); at < format.size(); at = format.find('%', at + 1)) {
        at = std::min(format.find_first_not_of("-+ #.0123456789", at + 1), format.size());
        if (format.substr(at).starts_with('p'))
            throw Error(Tr::tr("\"%1\" is not available to a generator's script").arg("%p"));
    }
    for (int index = 2; index <= lua_gettop(state); ++index) {
        dropSignOfNan(state, index);
        if (lua_istable(state, index) || lua_isfunction(state, index)) {
            pushAsString(state, index);
            lua_replace(state, index);
        }
    }
}

} // namespace

void addStringLibrary(lua_State* state)
{
    lua_newtable(state);
    copyOriginals(state, luaopen_string, {"byte", "char", "len", "sub"});
    for (const char* name : {"lower", "reverse", "upper"})
        definePrepared(state, luaopen_string, name, spendOnSubject);
    definePrepared(state, luaopen_string, "find", prepareFind);
    definePrepared(state, luaopen_string, "format", prepareFormat);
    definePrepared(state, luaopen_string, "gmatch", prepareGmatch);
    definePrepared(state, luaopen_string, "gsub", prepareGsub);
    definePrepared(state, luaopen_string, "match", prepareMatch);
    definePrepared(state, luaopen_string, "rep", prepareRep);
    // The methods of strings must be these functions too.
    lua_pushliteral(state, "");
    lua_getmetatable(state, -1);
    lua_pushvalue(state, -3);
    lua_setfield(state, -2, "__index");
    lua_pop(state, 2);
    lua_setfield(state, -2, "string");

    lua_newtable(state);
    copyOriginals(state, luaopen_utf8, {"char", "codepoint", "codes"});
    for (const char* name : {"len", "offset"})
        definePrepared(state, luaopen_utf8, name, spendOnSubject);
    lua_pushliteral(state, "[^\x80-\xBF][\x80-\xBF]*");
    lua_setfield(state, -2, "charpattern");
    lua_setfield(state, -2, "utf8");
}

} // namespace mapwright::lua
