#pragma once

#include "core/script/sandbox.h"

#include <QByteArray>

namespace mapwright::lua {

// Two of Lua's operators can give different results in different processes: `^` calls the C
// library, and `#` on a table with holes depends on where its keys lie in memory. Neither has a
// metamethod for plain values. So a script is loaded with `a ^ b` written as `a ^ false ^ b`, and
// `#a` as `true ^ a`. Both bind like the originals, and reach the `__pow` metamethod of booleans.

/// Compiles a script, and pushes it as a function. Raises a Lua error if it has a syntax error.
void loadScript(lua_State* state, const QByteArray& source);

/// Gives booleans the metamethod that a loaded script needs.
void defineOperators(lua_State* state);

} // namespace mapwright::lua
