#pragma once

#include "core/formats/json_node.h"
#include "core/model/layer.h"
#include "core/model/legend.h"

/// Grids in a project file are stored as one string per row, so that a small edit gives a small
/// diff. Trailing blank cells and trailing blank rows are omitted. Rows of hand edits are written
/// with writeRowEdits(), and are read from such an edit list.
namespace mapwright {

/// Returns `{"ground": rows, "features": rows}`, using the legend's characters.
QJsonObject writeCells(const Grid<Cell>& cells, const Legend& legend);
/// Fills `cells`, which must be blank and already have its size.
void readCells(const JsonNode& node, const Legend& legend, Grid<Cell>& cells);
/// Fills the layer's `paint` and `overrides`.
void readPaintEdits(const JsonNode& list, const Legend& legend, TerrainLayer& layer);

/// Returns rows with `x` for set cells and `.` for other cells.
QJsonArray writeMask(const Grid<quint8>& mask);
Grid<quint8> readMaskEdits(const JsonNode& list, QSize size);

/// Returns `tileset:index`, followed by `h`, `v`, `d` and `r` for the flips. Returns an empty
/// string for a null tile.
QString writeTile(TileRef tile);
TileRef readTile(const JsonNode& node);

/// Returns rows of comma-separated tiles.
QJsonArray writeTiles(const Grid<TileRef>& tiles);
Grid<TileRef> readTiles(const JsonNode& rows, QSize size);
Grid<TileRef> readTileEdits(const JsonNode& list, QSize size);

} // namespace mapwright
