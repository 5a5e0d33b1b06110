#pragma once

#include "core/model/project.h"

namespace mapwright {

/// One terrain's art in a sheet. Positions are columns and rows of tiles.
struct SheetBlock {
    int tileset = 0;
    QPoint topLeft;
    /// The id of a SheetLayout.
    QString layout;
    /// The width of a sequence, of variants, of a larger box or of a half box; 0 for the layout's
    /// default width.
    int columns = 0;
    /// For variants: one weight per tile, row by row; 0 omits a tile. If empty, the default block
    /// is used with equal weights.
    QList<int> weights;
    /// For a box: the top left of 2×2 fill tiles that have a hole where the four tiles meet.
    std::optional<QPoint> innerCorners;
    /// The height of a larger box or a half box; 0 for the layout's default height.
    int rows = 0;
};

/// Returns the block's tiles by mask. For a layout built from quarters, adds a composed tileset to
/// the project unless an equal one exists. Throws Error if the block does not fit in the sheet.
MAPWRIGHT_EXPORT QMap<int, QList<TileVariant>> cutBlock(Project& project, const SheetBlock& block);

/// Adds an image file as a tileset and returns its id. Reuses an existing tileset with the same
/// file and grid. Throws Error with the file's name if the image cannot be read or is smaller than
/// a tile.
MAPWRIGHT_EXPORT int addImageTileset(Project& project, const QString& path, QSize tileSize,
                                     int margin = 0, int spacing = 0,
                                     const QColor& transparentColour = {});

/// Returns a tile that shows these pixels of a sheet. Unless they are exactly one of its tiles, the
/// tile is in a composed tileset, which is added or extended.
MAPWRIGHT_EXPORT TileRef spriteFromPixels(Project& project, int tilesetId, const QRect& pixels);

} // namespace mapwright
