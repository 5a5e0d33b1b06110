#pragma once

#include "core/formats/ldtk/definition_reader.h"

namespace mapwright::ldtk {

/// Returns the level for one of LDtk's, with its notes in Level::ldtk. `folder` is that of the LDtk
/// project. Throws Error.
Level readLevel(const JsonNode& node, DefinitionReader& definitions, const Project& project,
                const QDir& folder);

} // namespace mapwright::ldtk
