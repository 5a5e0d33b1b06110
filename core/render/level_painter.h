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

    /// How fine to draw. Coarser details cost less per cell, and the coarsest do not depend on the
    /// number of cells at all.
    struct Detail {
        QSize cellPixels;
        /// Above 1, a single pixel stands for a square of this many cells a side.
        int cellsPerPixel = 1;

        /// The cheapest detail with at least `zoom` pixels per pixel of art, up to the art's own.
        MAPWRIGHT_EXPORT static Detail forZoom(QSize tileSize, double zoom);
        QSize pixelsFor(QSize cells) const;
        /// From the pixels of a level with that tile size to the pixels of this detail.
        MAPWRIGHT_EXPORT QTransform fromLevelPixels(QSize tileSize) const;
    };

    struct Picture {
        QImage image;
        /// The first time at which an animated tile in it changes; unset if none will.
        std::optional<qint64> changesAt;
    };

    LevelPainter(const Project& project, const Level& level, TileArt& art,
                 Style style = Style::Art);

    LevelLayout& layout() { return m_layout; }

    /// The time that animations show, in milliseconds. It starts at 0, with their first frames.
    void setTime(qint64 time) { m_time = time; }

    /// A picture of the given layers, with their offsets, tints, opacities and blend modes, on a
    /// transparent ground. `pixels` is any rectangle in the pixels of `detail`, also outside the
    /// level. Pictures of neighbouring rectangles fit together.
    Picture renderPixels(const QList<PlacedLayer>& layers, const QRect& pixels, Detail detail,
                         QImage::Format format = QImage::Format_ARGB32_Premultiplied);

    /// A picture of the rectangle around `cells`.
    QImage render(const QList<PlacedLayer>& layers, const QRect& cells, Detail detail);
    /// The whole level's visible layers.
    QImage render(Detail detail);

private:
    /// One layer being drawn into one picture.
    struct Pass {
        QPainter& painter;
        const PlacedLayer& placed;
        Detail detail;
        /// From the level's pixels to the detail's, which are the painter's.
        QTransform scale;
        /// What the picture shows, in the detail's pixels and in the level's.
        QRect pixels;
        QRectF area;
    };

    void paintLayer(const Pass& pass);
    void paintTerrain(const Pass& pass, const TerrainLayer& terrain);
    void paintTiles(const Pass& pass, const Raster<TileRef>& tiles, QPointF offset);
    void paintTile(const Pass& pass, TileRef tile, QPointF foot);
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
    /// Of the picture being drawn.
    std::optional<qint64> m_changesAt;
    std::unordered_map<int, QRgb> m_colours;
    std::unordered_map<quint32, QRgb> m_tileColours;
};

/// For laying a layer's own picture over those beneath it. On an object layer, only sprites blend.
MAPWRIGHT_EXPORT QPainter::CompositionMode compositionModeOf(BlendMode mode);

/// The level's pictureBounds() at `scale` times their size. Throws Error if that is too large.
MAPWRIGHT_EXPORT QImage renderLevel(const Project& project, const Level& level, double scale = 1);
/// The same with the caller's art, which can then tell what was missing.
MAPWRIGHT_EXPORT QImage renderLevel(const Project& project, const Level& level, TileArt& art,
                                    double scale);

/// The whole level, scaled to fit `box`.
MAPWRIGHT_EXPORT QImage renderThumbnail(const Project& project, const Level& level, QSize box);

} // namespace mapwright
