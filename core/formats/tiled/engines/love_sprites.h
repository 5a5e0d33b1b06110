#pragma once

#include "core/formats/export_files.h"
#include "core/model/projection.h"
#include "core/render/tile_art.h"

namespace mapwright {

/// Adds the image of one tile of a collection to the export, and returns its path.
QString addLoveImage(const QImage& image, const QString& name, ExportFiles& files);

/// Returns true if the picture would look wrong in a collection. STI draws a collection's images
/// into a sheet of its own, which multiplies their colours by their alpha twice.
bool isDarkenedBySti(const QImage& picture);

/// Changes tile objects so that Simple Tiled Implementation draws them as Tiled does.
///
/// STI draws a layer's sprites one tileset at a time, ignores their opacity, misplaces those that
/// are both flipped and turned, and moves a sprite when it animates. Where that would show, the
/// layer's sprites get tiles of their own in one added tileset.
class LoveSprites {
public:
    /// `before` are the tilesets as Tiled draws them, and `tilesets` those that STI gets.
    /// `onTileLayers` has TileRef::bits(), without flips, of the tiles that tile layers use.
    LoveSprites(const Level& map, const QList<Tileset>& before, QList<Tileset>& tilesets,
                const QSet<quint32>& onTileLayers, TileArt& art, ExportFiles& files);

    /// `offset` is added to the positions, in pixels.
    void fit(Layer& layer, QPointF offset);
    /// Adds the tileset, if it is needed. Returns its images if it is a collection.
    QList<QImage> finish();

private:
    const Tileset& tilesetOf(const MapObject& sprite) const;
    /// Returns the sprite's size, and the pixel of its bottom left corner.
    ObjectPixels drawnPixelsOf(const MapObject& sprite) const;
    TileRef firstFrameOf(const MapObject& sprite) const;
    bool needsOwnTile(const MapObject& sprite) const;
    bool doTilesetsOverlap(const QList<MapObject>& objects) const;
    TileRef ownTileFor(const MapObject& sprite);
    QSize commonTileSize() const;
    void turnIntoSheet(QSize tileSize);

    const Level& m_map;
    const QList<Tileset>& m_before;
    QList<Tileset>& m_tilesets;
    const QSet<quint32>& m_onTileLayers;
    TileArt& m_art;
    ExportFiles& m_files;
    Projection m_projection{m_map};
    ObjectSpace m_space = ObjectSpace::of(m_map);
    Tileset m_collection;
    QList<QImage> m_images;
    /// True if STI makes a body from the size or the shapes of one of its tiles.
    bool m_hasBodies = false;
    /// The tiles of the collection, by the bits of their original and by opacity.
    QMap<std::pair<quint32, double>, TileRef> m_ownTiles;
};

} // namespace mapwright
