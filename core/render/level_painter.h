#pragma once

#include "core/render/level_layout.h"

#include <QPainter>

#include <bitset>

namespace mapwright {

/// Draws what a game would show: tiles, images and sprites. The canvas, thumbnails and PNG export
/// all draw through this. The project, the level and the art must outlive it.
class MAPWRIGHT_EXPORT LevelPainter {
public:
    enum class Style { Art, Colours };

    /// The level of detail. A coarser detail costs less per cell, and the cost of the coarsest ones
    /// does not depend on the number of cells.
    struct Detail {
        QSize cellPixels;
        /// If above 1, one pixel represents a square with this many cells per side.
        int cellsPerPixel = 1;

        /// Returns the cheapest detail with at least `zoom` pixels per art pixel. The result is
        /// never finer than the art itself.
        MAPWRIGHT_EXPORT static Detail forZoom(QSize tileSize, double zoom);
        QSize pixelsFor(QSize cells) const;
        /// Returns the transform from the pixels of a level with this tile size to this detail's.
        MAPWRIGHT_EXPORT QTransform fromLevelPixels(QSize tileSize) const;
    };

    struct Picture {
        QImage image;
        /// The earliest time at which an animated tile in the image changes; nullopt if none will.
        std::optional<qint64> changesAt;
    };

    LevelPainter(const Project& project, const Level& level, TileArt& art,
                 Style style = Style::Art);

    LevelLayout& layout() { return m_layout; }

    /// Sets the animation time in milliseconds. The default is 0, which shows the first frames.
    void setTime(qint64 time) { m_time = time; }

    /// Renders the layers on a transparent background, with their offsets, tints, opacities and
    /// blend modes. `pixels` is any rectangle in the pixels of `detail`, and may be outside the
    /// level. Pictures of adjacent rectangles join without seams.
    Picture renderPixels(const QList<PlacedLayer>& layers, const QRect& pixels, Detail detail,
                         QImage::Format format = QImage::Format_ARGB32_Premultiplied);

    /// Renders the bounding rectangle of `cells`.
    QImage render(const QList<PlacedLayer>& layers, const QRect& cells, Detail detail);
    /// Renders the visible layers of the whole level.
    QImage render(Detail detail);

private:
    /// One layer being drawn into one picture.
    struct Pass {
        QPainter& painter;
        const PlacedLayer& placed;
        Detail detail;
        /// Maps level pixels to the detail's pixels, which the painter uses.
        QTransform scale;
        /// The area of the picture, in the detail's pixels and in level pixels.
        QRect pixels;
        QRectF area;
    };

    void paintLayer(const Pass& pass);
    void paintTerrain(const Pass& pass, const TerrainLayer& terrain);
    void paintRuleTiles(const Pass& pass, const RuleLayer& rules);
    void paintTiles(const Pass& pass, const Raster<TileRef>& tiles, QPointF offset);
    void paintTile(const Pass& pass, TileRef tile, QPointF bottomLeft);
    void paintPlaced(const Pass& pass, TileRef tile, QSize artSize, const QTransform& placement);
    void paintSprites(const Pass& pass, const ObjectLayer& layer);
    void paintEntityDots(const Pass& pass, const ObjectLayer& layer, const QRectF& area);
    void paintImage(const Pass& pass, const ImageLayer& layer);
    template <typename ColourAt>
    void paintColours(const Pass& pass, const ColourAt& colourAt);

    bool isCoarse(Detail detail) const;
    TileRef shownFrame(TileRef tile);
    QRgb colourOf(Cell cell);
    QRgb averageArtOf(Cell cell);
    QRgb averageArtOf(TileRef tile);

    const Project& m_project;
    const Level& m_level;
    TileArt& m_art;
    Style m_style;
    LevelLayout m_layout;
    std::bitset<TileRef::lastTilesetId + 1> m_animatedTilesets;
    qint64 m_time = 0;
    /// Picture::changesAt for the picture being drawn.
    std::optional<qint64> m_changesAt;
    std::unordered_map<int, QRgb> m_colours;
    std::unordered_map<quint32, QRgb> m_tileColours;
};

/// Returns the mode for drawing a layer's picture over the layers below. On an object layer, only
/// sprites are blended.
MAPWRIGHT_EXPORT QPainter::CompositionMode compositionModeOf(BlendMode mode);

/// Renders the level's pictureBounds(), scaled by `scale`. Throws Error if the image is too large.
MAPWRIGHT_EXPORT QImage renderLevel(const Project& project, const Level& level, double scale = 1);
/// Renders with the caller's art, so that the caller can check which files were missing.
MAPWRIGHT_EXPORT QImage renderLevel(const Project& project, const Level& level, TileArt& art,
                                    double scale);

/// Renders the whole level, scaled to fit `box`.
MAPWRIGHT_EXPORT QImage renderThumbnail(const Project& project, const Level& level, QSize box);

} // namespace mapwright
