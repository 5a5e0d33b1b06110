#pragma once

#include "core/model/project.h"

#include <QDir>

namespace mapwright {

/// A level in Tiled's terms, for the TMX and TMJ writers. Terrain has become tile layers, entities
/// have become tile objects, every object has an id, and a hidden layer marks what blocks.
class TileMap {
public:
    struct UsedTileset {
        Tileset tileset;
        quint32 firstNumber = 1;
    };

    /// An object's place and size in pixels. A tile object hangs on its bottom left corner.
    struct Geometry {
        QPointF position;
        QSizeF size;
        QPolygonF points;
    };

    /// As the editor draws text objects.
    static constexpr auto textColour = "#ffffff";

    /// `folder` is where the map will be written.
    TileMap(const Project& project, const Level& source, const QDir& folder);

    /// It has no terrain layers, and its objects are all in `paint`.
    const Level& level() const { return m_level; }
    /// The caller points their images at the files that it writes beside the map.
    QList<UsedTileset>& tilesets() { return m_tilesets; }
    const QList<UsedTileset>& tilesets() const { return m_tilesets; }

    /// Tiled's global tile number, with the flips.
    quint32 numberOf(TileRef tile) const;
    Raster<quint32> numbersOf(const TileLayer& layer) const;
    Geometry geometryOf(const MapObject& object) const;
    QString relativePath(const QString& path) const;

    static QString typeNameOf(const Property& property);
    /// A string, a number or a bool.
    QVariant valueOf(const Property& property) const;

private:
    void numberTilesets(const Project& project);

    Level m_level;
    QDir m_folder;
    QList<UsedTileset> m_tilesets;
    std::array<quint32, TileRef::lastTilesetId + 1> m_firstNumbers{};
};

/// The format version that we write.
inline constexpr auto tiledFormatVersion = "1.10";

QByteArray writeTmx(const TileMap& map, Encoding encoding);
QByteArray writeTmj(const TileMap& map, Encoding encoding);

} // namespace mapwright
