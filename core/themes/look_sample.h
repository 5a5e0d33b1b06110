#pragma once

#include "core/render/tile_art.h"
#include "core/themes/sheet_block.h"

/// Pictures that show whether art is read in the right way.
namespace mapwright {

/// In cells.
inline constexpr QSize lookSampleSize(8, 6);

/// A patch with a fill, borders, inner corners, strips and lone cells, drawn with the look's tiles
/// on a transparent ground. `art` is the project's, for that tile size.
MAPWRIGHT_EXPORT QImage renderLookSample(Project project, const Look& look, QSize tileSize,
                                         TileArt& art);

/// One block in one layout.
struct LayoutSample {
    SheetBlock block;
    /// The tiles that it takes from the sheet.
    QRect places;
    /// Null if it leaves the sheet.
    QImage picture;
};

/// Each of sheetLayouts() for the tiles that the user has pointed at. A layout begins at their top
/// left. Variants take just those tiles, and a sequence their width if they are enough for it.
MAPWRIGHT_EXPORT QList<LayoutSample> sampleLayouts(Project project, int tilesetId,
                                                   const QRect& pointedAt);

/// The index of the sample that has the size pointed at and the best seams; -1 if none has.
MAPWRIGHT_EXPORT int guessLayout(const QList<LayoutSample>& samples, const QRect& pointedAt);

} // namespace mapwright
