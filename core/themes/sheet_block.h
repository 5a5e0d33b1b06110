#pragma once

#include "core/model/project.h"

namespace mapwright {

/// One terrain's art in a sheet. Places are columns and rows of tiles.
struct SheetBlock {
    int tileset = 0;
    QPoint topLeft;
    /// The id of a SheetLayout.
    QString layout;
    /// The width of a sequence or of variants; 0 for the layout's usual one.
    int columns = 0;
    /// Of variants: one for each tile, row by row, where 0 leaves a tile out. Empty for the usual
    /// block, all alike.
    QList<int> weights;
    /// Of a box: the top left of 2×2 tiles of fill that have a hole where the four meet.
    std::optional<QPoint> innerCorners;
};

/// The block's tiles by mask. For a layout built from quarters this adds a composed tileset to the
/// project, unless it has the same one already. Throws Error if the block leaves the sheet.
MAPWRIGHT_EXPORT QMap<int, QList<TileVariant>> cutBlock(Project& project, const SheetBlock& block);

/// Adds an image file as a tileset, and returns its id; or that of one which is cut alike from the
/// same file. Throws Error, with the file's name, if it cannot be read or holds no whole tile.
MAPWRIGHT_EXPORT int addImageTileset(Project& project, const QString& path, QSize tileSize,
                                     int margin = 0, int spacing = 0);

} // namespace mapwright
