#pragma once

#include "core/generate/generator.h"
#include "core/script/sandbox.h"

namespace mapwright::lua {

/// Adds the functions `generator` and `parameter` to the table on top of the stack. They fill in
/// `info`, which must outlive the run.
void addDeclarationFunctions(lua_State* state, GeneratorInfo& info);

} // namespace mapwright::lua
