#pragma once

#include "core/model/project.h"

#include <QImage>

#include <unordered_map>

namespace mapwright {

/// A project's images, loaded on first use and cut into tiles. Use each from one thread only.
/// The references it returns stay valid as long as it does.
class MAPWRIGHT_EXPORT TileArt {
public:
    TileArt(const Project& project, QSize tileSize);

    /// Whether a new one made from these would give the same pictures.
    bool serves(const Project& project, QSize tileSize) const;

    /// The project's tilesets and the swatches.
    const QList<Tileset>& tilesets() const { return m_tilesets; }
    const QImage& sheet(const Tileset& tileset);
    /// Null if the file cannot be read.
    const QImage& image(const QString& path);

    /// Flipped, and scaled so that a cell is `cellPixels` large. A missing tile is a placeholder.
    const QImage& tile(TileRef ref, QSize cellPixels);
    const QImage& tile(TileRef ref) { return tile(ref, m_tileSize); }

private:
    QImage cut(TileRef ref);

    Legend m_legend;
    QSize m_tileSize;
    QList<Tileset> m_tilesets;
    QImage m_swatches;
    std::unordered_map<QString, QImage> m_images;
    std::unordered_map<quint64, QImage> m_tiles;
};

} // namespace mapwright
