#pragma once

#include "core/base/export.h"

#include <QImage>

/// First guesses about a sheet, for the user to confirm against a picture.
namespace mapwright {

/// How an image is cut into tiles, in pixels.
struct SheetGrid {
    QSize tileSize{16, 16};
    int margin = 0;
    int spacing = 0;

    bool operator==(const SheetGrid&) const = default;
};

/// By gutters of one colour; else by a size in the file's name, such as `cave_24x24`; else by the
/// lines along which the picture changes most; else `defaultValue`. The image holds at least one
/// tile.
MAPWRIGHT_EXPORT SheetGrid guessGrid(const QImage& sheet, const QString& fileName,
                                     QSize defaultValue);

/// How abruptly a picture changes where its tiles and their quarters meet. Of two layouts that draw
/// the same cells from one block, the right one has the lower figure.
MAPWRIGHT_EXPORT double seamContrast(const QImage& picture, QSize tileSize);

} // namespace mapwright
