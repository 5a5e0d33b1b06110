#pragma once

#include "core/formats/json_node.h"
#include "core/model/layer.h"
#include "core/model/legend.h"

/// Grids in a project file: one text per row, so that a small edit is a small diff. Blank cells
/// at the end of a row are left out, and so are blank rows at the end. Rows of hand edits are
/// written through writeRowEdits(), and read from such a list.
namespace mapwright {

/// `{"ground": rows, "features": rows}` in the legend's characters.
QJsonObject writeCells(const Grid<Cell>& cells, const Legend& legend);
/// Fills `cells`, which comes blank and with its size.
void readCells(const JsonNode& node, const Legend& legend, Grid<Cell>& cells);
/// Fills the layer's `paint` and `overrides`.
void readPaintEdits(const JsonNode& list, const Legend& legend, TerrainLayer& layer);

/// `x` where it is set, `.` where not.
QJsonArray writeMask(const Grid<quint8>& mask);
Grid<quint8> readMaskEdits(const JsonNode& list, QSize size);

/// `tileset:index`, then `h`, `v`, `d` and `r` for its flips; empty for no tile.
QString writeTile(TileRef tile);
TileRef readTile(const JsonNode& node);

/// Tiles with commas between them.
QJsonArray writeTiles(const Grid<TileRef>& tiles);
Grid<TileRef> readTileEdits(const JsonNode& list, QSize size);

} // namespace mapwright
