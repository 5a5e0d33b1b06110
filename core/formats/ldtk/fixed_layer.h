#pragma once

#include "core/formats/ldtk/definition_reader.h"

namespace mapwright::ldtk {

/// A level has one grid. A layer of LDtk's with another is *fixed*: its JSON is kept whole, and the
/// level shows its tiles as objects.

/// Returns a mark for each tile of `blocker`. LDtk goes by column and row, whatever the grids'
/// sizes.
Grid<TileRef> cellsBlockedBy(const JsonNode& blocker, QSize size);

/// Returns the `autoLayerTiles` of a fixed layer whose rules read `source`. They place nothing on
/// the tiles of `blocker`, which may be null. `level` gives the biomes.
QJsonArray runFixedRules(const JsonNode& instance, const JsonNode& source, const JsonNode* blocker,
                         DefinitionReader& definitions, const Legend& legend, Level level);
/// Returns the tiles of `json`, which is the instance with its `autoLayerTiles`, with ids from
/// `level`.
QList<MapObject> objectsOfFixedLayer(const JsonNode& instance, const QJsonObject& json,
                                     DefinitionReader& definitions, Level& level);
/// Returns a text that changes when the objects do. `side` is the size of the level's cells.
QString checksumOf(const ObjectLayer& layer, int side);
/// Returns a fixed layer's JSON cut or extended to a new number of cells, at its right and bottom.
QJsonObject resizedFixedLayer(QJsonObject instance, QSize cells);

} // namespace mapwright::ldtk
