#pragma once

#include "core/model/project.h"

#include <QImage>

#include <map>
#include <memory>
#include <unordered_map>

namespace mapwright {

/// A project's images, loaded on first use and cut into tiles. Use an instance from one thread
/// only. Returned references are valid until the instance is destroyed, or forget() or
/// dropTiles() is called. Instances share their large images: see shared_images.h.
///
/// Built-in art is redrawn to match the level. It is scaled to the level's tile size, and on an
/// isometric level the terrain is projected onto diamonds.
class MAPWRIGHT_EXPORT TileArt {
public:
    TileArt(const Project& project, QSize tileSize, bool isIsometric = false);
    TileArt(const Project& project, const Level& level);

    /// Returns true if a new TileArt with these arguments would produce the same pictures.
    bool isFor(const Project& project, QSize tileSize, bool isIsometric = false) const;
    bool isFor(const Project& project, const Level& level) const;

    /// Returns the project's tilesets, with the sizes of redrawn art, and the swatches.
    const QList<Tileset>& tilesets() const { return m_tilesets; }
    /// Returns null if the id is unknown.
    const Tileset* tileset(int id) const;
    bool isRedrawn(int tilesetId) const;

    /// Returns an atlas as it is drawn: composed, and with its transparent colour removed. Returns
    /// a null image for a collection, or if the atlas cannot be read.
    const QImage& sheet(const Tileset& tileset);
    /// Returns a null image if the file cannot be read.
    const QImage& image(const QString& path);
    /// Returns an image layer's picture. Returns a placeholder if the picture cannot be read, and a
    /// null image if the layer has none.
    const QImage& image(const ImageLayer& layer, const QColor& tint = {});

    /// Returns the tile, flipped and scaled to a cell size of `cellPixels`. Returns a placeholder
    /// for a missing tile.
    const QImage& tile(TileRef ref, QSize cellPixels, const QColor& tint = {});
    const QImage& tile(TileRef ref) { return tile(ref, m_tileSize); }
    QColor averageColour(TileRef ref);

    /// Returns the memory of the tiles that were cut so far.
    qint64 tileBytes() const { return m_tileBytes; }
    void dropTiles();

    /// Returns the images and tileset files that were needed so far and could not be read, sorted.
    QStringList missingFiles() const;
    /// Removes the image from the cache, so that it is read again on next use. Pictures drawn from
    /// it are then out of date.
    void forget(const QString& path);

private:
    struct TileKey {
        quint32 bits = 0;
        QSize cellPixels;
        QRgb tint = 0;

        bool operator==(const TileKey&) const = default;
    };
    struct TileKeyHash {
        std::size_t operator()(const TileKey& key) const;
    };
    /// The path, the inline bytes, the transparent colour and the tint.
    using LayerKey = std::tuple<QString, QByteArray, std::optional<QRgb>, QRgb>;

    QImage load(const QString& path, const QByteArray& bytes);
    QImage compose(const Tileset& tileset);
    QImage cut(TileRef ref);
    QImage unflippedTile(TileRef ref);
    QImage redrawnTile(TileRef ref);
    QImage redrawnSheet(const Tileset& tileset);
    const QImage& swatchSheet();

    Legend m_legend;
    QSize m_tileSize;
    bool m_isIsometric;
    /// On an isometric level, TileRef::bits() of the entity tiles, which are not projected.
    QSet<quint32> m_upright;
    QList<Tileset> m_originals;
    QList<Tileset> m_tilesets;
    /// Indexed by tileset id: the tileset's index in m_tilesets, plus 1.
    std::array<quint16, TileRef::lastTilesetId + 1> m_places{};
    QSet<QString> m_missing;
    QImage m_swatches;
    std::unordered_map<QString, std::shared_ptr<const QImage>> m_images;
    std::unordered_map<int, QImage> m_sheets;
    std::map<LayerKey, QImage> m_layerImages;
    std::unordered_map<TileKey, QImage, TileKeyHash> m_tiles;
    qint64 m_tileBytes = 0;
    std::unordered_map<quint32, QColor> m_averageColours;
};

/// Multiplies each channel of a premultiplied image by the tint. Does nothing if the tint is
/// invalid.
QImage tinted(QImage image, const QColor& tint);

} // namespace mapwright
