#pragma once

#include "core/autotile/autotiler.h"
#include "core/render/tile_art.h"

class QPainter;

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
    };

    LevelPainter(const Project& project, const Level& level, TileArt& art,
                 Style style = Style::Art);

    /// A picture of `cells` in the given layers, on a transparent ground.
    QImage render(const QList<PlacedLayer>& layers, const QRect& cells, Detail detail);
    /// The whole level's visible layers.
    QImage render(Detail detail);

private:
    void paintLayer(QPainter& painter, const Layer& layer, const QRect& cells, Detail detail);
    void paintTiles(QPainter& painter, const Raster<TileRef>& tiles, QSize cellPixels);
    void paintSprites(QPainter& painter, const ObjectLayer& layer, const QRect& cells,
                      Detail detail);
    void paintImage(QPainter& painter, const ImageLayer& layer, Detail detail);
    QRgb colourOf(Cell cell);
    QRgb averageArtOf(Cell cell);

    const Project& m_project;
    const Level& m_level;
    TileArt& m_art;
    Style m_style;
    Autotiler m_autotiler;
    std::unordered_map<int, QRgb> m_colours;
};

/// The whole level at `scale` times its size in pixels. Throws Error if that is too large.
MAPWRIGHT_EXPORT QImage renderLevel(const Project& project, const Level& level, double scale = 1);

/// The whole level, scaled to fit `box`.
MAPWRIGHT_EXPORT QImage renderThumbnail(const Project& project, const Level& level, QSize box);

} // namespace mapwright
