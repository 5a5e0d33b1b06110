#pragma once

#include "core/formats/ldtk/definition_reader.h"

namespace mapwright::ldtk {

/// Reads the parts of one of LDtk's layer instances. Every function throws Error.

QSize cellCountOf(const JsonNode& instance);
int seedIn(const JsonNode& instance);
/// Returns the uid of the instance's tileset, which may not exist.
JsonNode tilesetOf(const JsonNode& instance, const DefinitionReader& definitions);
/// Returns the cells of an IntGrid. Those without a value get the meaning's terrain for that, or
/// else `blank`.
Raster<Cell> readCells(const JsonNode& instance, const IntGridMeaning& meaning,
                       const Legend& legend, Cell blank);
/// Returns an element of `gridTiles` or `autoLayerTiles`, with its flips.
TileRef readTile(const JsonNode& node, const Sheet& sheet, DefinitionReader& definitions);

} // namespace mapwright::ldtk
