#pragma once

#include "core/formats/ldtk/definition_reader.h"

namespace mapwright::ldtk {

/// Returns true if the instance's `autoLayerTiles` are, in any order, those that the rules of
/// `layer` place. LDtk keeps the tiles that an older version has placed, until they are painted
/// over.
bool storesCurrentTiles(const JsonNode& instance, const AutoLayer& layer, const Level& level,
                        const Legend& legend, DefinitionReader& definitions);

} // namespace mapwright::ldtk
