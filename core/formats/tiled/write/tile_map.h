#pragma once

#include "core/base/file_io.h"
#include "core/formats/tiled/write/tiled_writers.h"
#include "core/model/project.h"

#include <QDir>

namespace mapwright {

/// A map as the TMX and TMJ writers are to write it, with Tiled's numbers for its tiles.
class TileMap {
public:
    struct UsedTileset {
        /// The map refers to its `source` if it has one, and else embeds it.
        Tileset tileset;
        quint32 firstNumber = 1;
    };

    /// `level` is baked. The map lists `used`; `all` also has those that only templates use.
    /// `folder` is where the map will be written.
    TileMap(Level level, const QList<Tileset>& used, QList<Tileset> all, const QDir& folder);

    /// It has no terrain layers, and its objects are all in `paint`.
    const Level& level() const { return m_level; }
    const QList<UsedTileset>& tilesets() const { return m_tilesets; }
    /// Whether or not the map lists it. Null for a stranger.
    const Tileset* tileset(int id) const { return findBy(m_allTilesets, &Tileset::id, id); }
    const QDir& folder() const { return m_folder; }

    /// Tiled's global tile number, with the flips.
    quint32 numberOf(TileRef tile) const;
    Raster<quint32> numbersOf(const TileLayer& layer, const QRect& cells) const;

private:
    Level m_level;
    QDir m_folder;
    QList<UsedTileset> m_tilesets;
    QList<Tileset> m_allTilesets;
    std::array<quint32, TileRef::lastTilesetId + 1> m_firstNumbers{};
};

/// The format version that we write.
inline constexpr auto tiledFormatVersion = "1.10";
/// A version of Tiled that writes that format. Some loaders refuse a map that names none.
inline constexpr auto tiledProgramVersion = "1.10.2";

void writeTmx(const TileMap& map, Encoding encoding, XmlStrings strings, const ByteSink& sink);
void writeTmj(const TileMap& map, Encoding encoding, const ByteSink& sink);

} // namespace mapwright
