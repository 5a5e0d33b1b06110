#pragma once

#include "core/autotile/autotiler.h"
#include "core/autotile/level_rule_tiler.h"
#include "core/model/projection.h"
#include "core/model/shown_objects.h"
#include "core/render/tile_art.h"

#include <QMargins>

namespace mapwright {

/// Computes where a level's layers are drawn, in pixels. It loads only the images of image layers.
/// The project, the level and the art must outlive it. Layer arguments must belong to the level.
class MAPWRIGHT_EXPORT LevelLayout {
public:
    /// An entity or a tile object, without its layer's offset.
    struct Sprite {
        const MapObject* object = nullptr;
        TileRef tile;
        /// Maps the pixels of the tile's unflipped image, relative to its centre, to the layer.
        QTransform placement;
        QSize artSize;
        QRectF bounds;
        /// The sort key for a layer that draws top down.
        double depth = 0;
    };

    /// See IndexedObjects::isPlain().
    enum class PlainEntities { Included, LeftOut };

    LevelLayout(const Project& project, const Level& level, TileArt& art);
    Q_DISABLE_COPY_MOVE(LevelLayout)
    ~LevelLayout() = default;

    const Projection& projection() const { return m_projection; }
    const Autotiler& autotiler() const { return m_autotiler; }
    LevelRuleTiler& ruleTiler() { return m_ruleTiler; }

    /// Returns the layer's shown objects. The result is cached.
    const ShownObjects& shownObjects(const ObjectLayer& layer);
    /// Returns the sprite of `shown`, which must be an entity or a tile object.
    Sprite spriteOf(const MapObject& shown) const;
    /// Returns the entity with the box of its sprite. This is taller than the entity for some
    /// props.
    MapObject withSpriteBox(MapObject entity) const;
    /// Returns the visible sprites that intersect `pixels`, in drawing order.
    QList<Sprite> spritesIn(const ObjectLayer& layer, const QRectF& pixels,
                            PlainEntities plain = PlainEntities::Included);
    /// Returns the offset, in pixels, of one of a terrain layer's tile layers.
    QPointF offsetOfPart(int part) const;
    /// Returns the shift, in whole pixels, from the first cell to a position in cells.
    QPoint pixelsTo(QPointF position) const;
    /// Returns the cells whose rules may place tiles in `pixels`.
    QRect ruleCellsShownIn(const PlacedLayer& placed, const QRectF& pixels) const;
    /// Returns the top left corner of an image layer's picture, or of its first repeat.
    QPointF cornerOf(const PlacedLayer& placed, const ImageLayer& image) const;

    /// Returns how far a tileset's tiles can extend beyond their cells' boxes.
    QMargins overhang(int tilesetId) const { return m_overhangs.at(tilesetId); }
    /// Returns the cells of a tile or terrain layer whose tiles may be visible in `pixels`.
    QRect cellsShownIn(const PlacedLayer& placed, const QRectF& pixels) const;
    /// Returns bounds that cover any tiles that a tile or terrain layer may have in `cells`.
    QRect pixelsOf(const PlacedLayer& placed, const QRect& cells) const;

    /// Returns bounds that cover everything a layer draws. A repeated image is limited to the
    /// level.
    QRect drawnBounds(const PlacedLayer& placed);
    /// Returns bounds that cover the level and everything its layers draw, including hidden layers.
    QRect drawnBounds();
    /// Returns the area of a PNG export: the map's bounds, extended by the layers' offsets. Tiles
    /// outside it are clipped. Tiled's tmxrasterizer renders the same area of the exported map.
    QRect pictureBounds() const;

private:
    /// Returns bounds that cover the sprite of any plain entity, relative to the entity's position.
    QRectF entityReach() const;
    /// Returns the cells whose plain entities may be visible in `pixels`.
    QRect entityCellsShownIn(const QRectF& pixels);
    /// Returns an ObjectQuery::spread that covers tall props and the offsets of tiles.
    double spriteSpread();
    QRectF spriteBounds(const ObjectLayer& layer);

    const Project& m_project;
    const Level& m_level;
    TileArt& m_art;
    Projection m_projection;
    Autotiler m_autotiler;
    LevelRuleTiler m_ruleTiler;
    std::vector<QMargins> m_overhangs;
    QMargins m_anyOverhang;
    QMargins m_themeOverhang;
    std::optional<QRectF> m_entityReach;
    std::optional<double> m_spriteSpread;
    std::unordered_map<const ObjectLayer*, QRectF> m_spriteBounds;
    std::unordered_map<const ObjectLayer*, ShownObjects> m_shownObjects;
};

/// Returns true if any of the level's terrain is drawn offset by half a cell.
bool hasHalfCellLayers(const Level& level, const Autotiler& autotiler);

} // namespace mapwright
