#pragma once

#include "core/base/random.h"
#include "core/script/values.h"

namespace mapwright::lua {

// Lua's standard library as a script gets it: without what reaches outside, with its work counted,
// and with the same results in every process and on every system.

/// Adds all of it to the table on top of the stack. `random` must outlive the run.
void addStandardLibrary(lua_State* state, Random& random,
                        const std::function<void(const QString&)>& print);

/// These are the parts of addStandardLibrary().
void addTableLibrary(lua_State* state);
void addStringLibrary(lua_State* state);
void addMathLibrary(lua_State* state, Random& random);

/// Returns a function of the library that `open` makes. It must have no upvalues.
lua_CFunction originalOf(lua_State* state, lua_CFunction open, const char* name);
/// Copies fields of the library that `open` makes to the table on top of the stack.
void copyOriginals(lua_State* state, lua_CFunction open, std::initializer_list<const char*> names);

/// Returns `#value`. For a table with holes, the result depends only on its contents.
lua_Integer lengthOf(lua_State* state, int index);
/// Pushes a list of the table's keys in the order of pairs(), and returns its length.
lua_Integer pushSortedKeys(lua_State* state, int index);
/// Pushes `tostring(value)`, which has no address in it.
void pushAsString(lua_State* state, int index);
/// Makes the value positive if it is a NaN, whose sign depends on the processor.
void dropSignOfNan(lua_State* state, int index);

} // namespace mapwright::lua
