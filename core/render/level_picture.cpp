#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/render/level_painter.h"

namespace mapwright {

namespace {

/// Renders `area`, which is in level pixels.
QImage renderScaled(LevelPainter& painter, const Level& level, const QRect& area, double scale)
{
    const QSizeF exact = QSizeF(area.size()) * scale;
    if (std::max(exact.width(), exact.height()) > limits::imageSide ||
        exact.width() * exact.height() > double(limits::imagePixels)) {
        const double maxScale =
            std::min(double(limits::imageSide) / std::max(area.width(), area.height()),
                     std::sqrt(double(limits::imagePixels) / area.width() / area.height()));
        throw Error(Tr::tr("the picture would be %1×%2 pixels, and the limit is %3 a side and %4 "
                           "million in all; use a scale of %5 or less")
                        .arg(exact.width(), 0, 'f', 0)
                        .arg(exact.height(), 0, 'f', 0)
                        .arg(limits::imageSide)
                        .arg(limits::imagePixels / 1'000'000)
                        .arg(std::exp2(std::floor(std::log2(maxScale)))));
    }
    const auto detail = LevelPainter::Detail::forZoom(level.tileSize, scale);
    // Floating point error must not add a row of pixels.
    constexpr double slack = 1e-6;
    const QRect pixels = detail.fromLevelPixels(level.tileSize)
                             .mapRect(QRectF(area))
                             .adjusted(slack, slack, -slack, -slack)
                             .toAlignedRect();
    // Tiled blends without premultiplying, which rounds differently.
    const auto format = scale < 1 ? QImage::Format_ARGB32_Premultiplied : QImage::Format_ARGB32;
    return painter.renderPixels(level.placedLayers(), pixels, detail, format)
        .image.scaled(exact.toSize().expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                      scale < 1 ? Qt::SmoothTransformation : Qt::FastTransformation);
}

} // namespace

QImage renderLevel(const Project& project, const Level& level, TileArt& art, double scale)
{
    LevelPainter painter(project, level, art);
    return renderScaled(painter, level, painter.layout().pictureBounds(), scale);
}

QImage renderLevel(const Project& project, const Level& level, double scale)
{
    TileArt art(project, level);
    return renderLevel(project, level, art, scale);
}

QImage renderThumbnail(const Project& project, const Level& level, QSize box)
{
    TileArt art(project, level);
    LevelPainter painter(project, level, art);
    const QRect area = painter.layout().projection().pixelBounds();
    return renderScaled(
        painter, level, area,
        std::min(double(box.width()) / area.width(), double(box.height()) / area.height()));
}

} // namespace mapwright
