#pragma once

#include "core/render/tile_art.h"
#include "core/themes/sheet_block.h"

/// Preview pictures that show whether a sheet is interpreted correctly.
namespace mapwright {

/// In cells.
inline constexpr QSize lookSampleSize(8, 6);

/// Renders a sample with a fill, borders, inner corners, strips and single cells, using the look's
/// tiles on a transparent background. `art` must be the project's art for this tile size.
MAPWRIGHT_EXPORT QImage renderLookSample(Project project, const Look& look, QSize tileSize,
                                         TileArt& art);

/// One block in one layout.
struct LayoutSample {
    SheetBlock block;
    /// The columns and rows that the block uses in the sheet.
    QRect places;
    /// Null if the block does not fit in the sheet.
    QImage picture;
};

/// Returns a sample of each of sheetLayouts() for the tiles that the user selected. Each layout
/// starts at the selection's top left. Variants use exactly the selected tiles. A sequence uses the
/// selection's width if enough tiles are selected.
MAPWRIGHT_EXPORT QList<LayoutSample> sampleLayouts(Project project, int tilesetId,
                                                   const QRect& selection);

/// How many different tiles a block draws with, and how many of them are wholly transparent.
struct BlankTiles {
    int blank = 0;
    int used = 0;
};

/// Throws Error if the block cannot be cut.
MAPWRIGHT_EXPORT BlankTiles countBlankTiles(Project project, const SheetBlock& block);

/// Returns the index of the sample that has the selected size and the least visible seams, or -1 if
/// no sample has that size.
MAPWRIGHT_EXPORT int guessLayout(const QList<LayoutSample>& samples, const QRect& selection);

} // namespace mapwright
