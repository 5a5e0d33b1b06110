#pragma once

#include "core/formats/json_node.h"
#include "core/model/tileset.h"

#include <QDir>

namespace mapwright::ldtk {

/// One of LDtk's tilesets, together with the project's tileset that has its tiles. LDtk counts a
/// partial last column, so the two may number them differently.
struct Sheet {
    int uid = 0;
    /// Its id is 0 if the project does not have it.
    Tileset tileset;
    int columns = 1;
    int rows = 1;
    /// For each of LDtk's tile ids, `1` if the tile has no transparent pixel.
    QString opaqueTiles;

    /// Reads a tileset's definition. With `hasPartialTiles`, the image counts as large enough for
    /// them. Throws Error.
    static Sheet read(const JsonNode& definition, const QDir& folder, bool hasPartialTiles = false);

    QPoint placeOf(int id) const { return {id % columns, id / columns}; }
    /// Returns a null tile if the tileset does not have it.
    TileRef tileOf(int id) const;
    /// Returns LDtk's id, or -1 if the tile is not in this sheet or is flipped diagonally.
    int idOf(TileRef tile) const;
    /// Returns a tile of a layer, at `pixel`. `origin` is its key `d`. idOf() must accept the tile.
    QJsonObject tileJson(TileRef tile, QPoint pixel, double opacity,
                         const QJsonArray& origin) const;
    /// Returns the shift that puts a tile's top left corner on its cell's, as in LDtk.
    QPoint shiftOn(int gridSize) const { return {0, tileset.tileSize.height() - gridSize}; }
};

/// Returns LDtk's number for the tile's flips.
inline int flipCodeOf(TileRef tile)
{
    return int((tile.flips() & TileRef::Horizontal) != 0) |
           int((tile.flips() & TileRef::Vertical) != 0) << 1;
}

} // namespace mapwright::ldtk
