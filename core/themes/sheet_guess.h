#pragma once

#include "core/base/export.h"

#include <QImage>

/// Initial guesses about a sheet, which the user confirms in a preview.
namespace mapwright {

/// How an image is cut into tiles, in pixels.
struct SheetGrid {
    QSize tileSize{16, 16};
    int margin = 0;
    int spacing = 0;

    bool operator==(const SheetGrid&) const = default;
};

/// Guesses the grid. Tries, in this order: single-colour gutters; a size in the file's name, such
/// as `cave_24x24`; the lines where the picture changes most; `defaultTileSize`. At least one tile
/// of the result fits in the image.
MAPWRIGHT_EXPORT SheetGrid guessGrid(const QImage& sheet, const QString& fileName,
                                     QSize defaultTileSize);

/// Returns magenta if a sheet without transparent pixels has it, and otherwise an invalid colour.
MAPWRIGHT_EXPORT QColor guessTransparentColour(const QImage& sheet);

/// Returns how abruptly a picture changes where its tiles and their quarters meet. If two layouts
/// draw the same cells from one block, the correct layout has the lower value.
MAPWRIGHT_EXPORT double seamContrast(const QImage& picture, QSize tileSize);

} // namespace mapwright
