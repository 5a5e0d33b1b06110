#include "core/formats/extruded_sheet.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

#include <algorithm>

namespace mapwright {

namespace {

constexpr auto sheetFormat = QImage::Format_ARGB32;

QImage blankImage(QSize size)
{
    QImage image(size, sheetFormat);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(Qt::transparent);
    return image;
}

/// Copies `tile` to `corner`, and its edges to the `pixels` around it.
void copyWithBorder(const QImage& tile, QImage& target, QPoint corner, int pixels)
{
    const int width = tile.width();
    for (int y = -pixels; y < tile.height() + pixels; ++y) {
        const auto* from =
            reinterpret_cast<const QRgb*>(tile.constScanLine(std::clamp(y, 0, tile.height() - 1)));
        auto* to = reinterpret_cast<QRgb*>(target.scanLine(corner.y() + y)) + corner.x();
        std::fill_n(to - pixels, pixels, from[0]);
        std::copy_n(from, width, to);
        std::fill_n(to + width, pixels, from[width - 1]);
    }
}

} // namespace

QImage extrudedTile(const QImage& image, const QRect& part, int pixels)
{
    QImage extruded = blankImage(part.size() + 2 * QSize(pixels, pixels));
    copyWithBorder(image.convertToFormat(sheetFormat).copy(part), extruded, {pixels, pixels},
                   pixels);
    return extruded;
}

QImage extrudeSheet(Tileset& tileset, const QImage& sheet, int pixels)
{
    if (tileset.tileCount() == 0)
        return sheet;
    const Tileset before = tileset;
    const QSize step = before.tileSize + 2 * QSize(pixels, pixels);
    const QSize size(before.columns() * step.width(), before.rows() * step.height());
    if (!limits::isWithinImageLimits(size))
        throw Error(
            Tr::tr("the sheet of \"%1\" is too large to extrude: it would be %2×%3 pixels")
                .arg(before.name, QString::number(size.width()), QString::number(size.height())));
    tileset.imageSize = size;
    tileset.margin = pixels;
    tileset.spacing = 2 * pixels;

    const QImage source = sheet.convertToFormat(sheetFormat);
    QImage extruded = blankImage(size);
    for (int index = 0; index < before.tileCount(); ++index)
        copyWithBorder(source.copy(before.tileRect(index)), extruded,
                       tileset.tileRect(index).topLeft(), pixels);
    return extruded;
}

} // namespace mapwright
