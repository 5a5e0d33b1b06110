#pragma once

#include "core/autotile/autotiler.h"
#include "core/model/projection.h"
#include "core/model/shown_objects.h"
#include "core/render/tile_art.h"

#include <QMargins>

namespace mapwright {

/// Where in a level's pixels its layers draw. It loads no image but those of image layers.
/// The project, the level and the art must outlive it, and layers given to it are the level's.
class MAPWRIGHT_EXPORT LevelLayout {
public:
    /// An entity or a tile object, without its layer's offset.
    struct Sprite {
        const MapObject* object = nullptr;
        TileRef tile;
        /// From the pixels of the tile's unflipped image, counted from its centre.
        QTransform placement;
        QSize artSize;
        QRectF bounds;
        /// What a layer that draws top down sorts by.
        double depth = 0;
    };

    /// See IndexedObjects::isPlain().
    enum class PlainEntities { Included, LeftOut };

    LevelLayout(const Project& project, const Level& level, TileArt& art);

    const Projection& projection() const { return m_projection; }
    const Autotiler& autotiler() const { return m_autotiler; }

    /// Kept, since making it goes through all the level's hand-placed objects.
    const ShownObjects& shownObjects(const ObjectLayer& layer);
    /// `object` is an entity or a tile object.
    Sprite spriteOf(const MapObject& object) const;
    /// The visible ones that touch `pixels`, in drawing order.
    QList<Sprite> spritesIn(const ObjectLayer& layer, const QRectF& pixels,
                            PlainEntities plain = PlainEntities::Included);
    /// By how many pixels one of a terrain layer's tile layers is moved.
    QPointF offsetOfPart(int part) const;
    /// Where an image layer's picture, or the first of its repeats, begins.
    QPointF cornerOf(const PlacedLayer& placed, const ImageLayer& image) const;

    /// How far a tileset's tiles can reach out of their cells' boxes.
    QMargins overhang(int tilesetId) const { return m_overhangs.at(tilesetId); }
    /// The cells of a tile or terrain layer whose tiles may show in `pixels`.
    QRect cellsShownIn(const PlacedLayer& placed, const QRectF& pixels) const;
    /// Covers whatever tiles a tile or terrain layer may have in `cells`.
    QRect pixelsOf(const PlacedLayer& placed, const QRect& cells) const;

    /// Covers all that a layer draws. A repeated image counts as far as the level's own bounds.
    QRect drawnBounds(const PlacedLayer& placed);
    /// Covers the level and all that its layers draw, hidden ones too.
    QRect drawnBounds();
    /// What a PNG shows, which is what Tiled's tmxrasterizer shows of the exported map: its bounds,
    /// grown by the layers' offsets. Tiles that reach further are cut off.
    QRect pictureBounds() const;

private:
    /// Covers the sprite of any plain entity, counted from its position.
    QRectF entityReach() const;
    /// The cells whose plain entities may show in `pixels`.
    QRect entityCellsShownIn(const QRectF& pixels) const;
    QRectF spriteBounds(const ObjectLayer& layer);

    const Project& m_project;
    const Level& m_level;
    TileArt& m_art;
    Projection m_projection;
    Autotiler m_autotiler;
    std::vector<QMargins> m_overhangs;
    QMargins m_anyOverhang;
    QMargins m_themeOverhang;
    std::unordered_map<const ObjectLayer*, QRectF> m_spriteBounds;
    std::unordered_map<const ObjectLayer*, ShownObjects> m_shownObjects;
};

/// Whether any of the level's terrain is drawn half a cell off the grid.
bool hasHalfCellLayers(const Level& level, const Autotiler& autotiler);

} // namespace mapwright
