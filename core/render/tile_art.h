#pragma once

#include "core/model/project.h"

#include <QImage>

#include <map>
#include <unordered_map>

namespace mapwright {

/// A project's images, loaded on first use and cut into tiles. Use each from one thread only.
/// The references it returns stay valid as long as it does, or until forget().
///
/// Built-in art is redrawn to suit the level: at its tile size, and on an isometric level with
/// the terrain laid flat as diamonds.
class MAPWRIGHT_EXPORT TileArt {
public:
    TileArt(const Project& project, QSize tileSize, bool isIsometric = false);
    TileArt(const Project& project, const Level& level);

    /// Whether a new one made from these would give the same pictures.
    bool isFor(const Project& project, QSize tileSize, bool isIsometric = false) const;
    bool isFor(const Project& project, const Level& level) const;

    /// The project's tilesets, as they are redrawn, and the swatches.
    const QList<Tileset>& tilesets() const { return m_tilesets; }
    /// Null for a stranger.
    const Tileset* tileset(int id) const;
    bool isRedrawn(int tilesetId) const;

    /// An atlas as it is drawn: composed, and without its transparent colour. Null if it cannot be
    /// read, and for a collection.
    const QImage& sheet(const Tileset& tileset);
    /// Null if the file cannot be read.
    const QImage& image(const QString& path);
    /// An image layer's picture: a placeholder if it cannot be read, and null if it has none.
    const QImage& image(const ImageLayer& layer, const QColor& tint = {});

    /// Flipped, and scaled so that a cell is `cellPixels` large. A missing tile is a placeholder.
    const QImage& tile(TileRef ref, QSize cellPixels, const QColor& tint = {});
    const QImage& tile(TileRef ref) { return tile(ref, m_tileSize); }

    /// The images and tileset files that were needed so far and could not be read, sorted.
    QStringList missingFiles() const;
    /// Reads that image anew when it is next needed. Pictures drawn from it are then out of date.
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
    /// On an isometric level, the bits of the entities' tiles, which are not laid flat.
    QSet<quint32> m_upright;
    QList<Tileset> m_originals;
    QList<Tileset> m_tilesets;
    /// By tileset id: its place in m_tilesets, plus 1.
    std::array<quint16, TileRef::lastTilesetId + 1> m_places{};
    QSet<QString> m_missing;
    QImage m_swatches;
    std::unordered_map<QString, QImage> m_images;
    std::unordered_map<int, QImage> m_sheets;
    std::map<LayerKey, QImage> m_layerImages;
    std::unordered_map<TileKey, QImage, TileKeyHash> m_tiles;
};

/// Multiplies each channel of a premultiplied image by the tint's, unless that is invalid.
QImage tinted(QImage image, const QColor& tint);

} // namespace mapwright
