#pragma once

#include "core/base/file_io.h"
#include "core/formats/tiled/write/tiled_writers.h"
#include "core/model/project.h"

#include <QDir>
#include <QHash>
#include <functional>

namespace mapwright {

/// A map prepared for the TMX and TMJ writers, with Tiled's global numbers for its tiles.
class TileMap {
public:
    struct UsedTileset {
        /// The map refers to the tileset's `source` if it has one, and embeds the tileset
        /// otherwise.
        Tileset tileset;
        quint32 firstNumber = 1;
    };

    /// `level` must be baked. The map lists the tilesets in `used`; `all` also has the tilesets
    /// that only templates use. `folder` is where the map will be written.
    TileMap(Level level, const QList<Tileset>& used, QList<Tileset> all, const QDir& folder);

    /// Gives the tilesets these first numbers, by id, as far as their order and the tiles in use
    /// allow.
    /// `usedIndexes` has the maximum index in use plus one, by id.
    void keepNumbers(const QHash<int, quint32>& firstNumbers,
                     const std::function<int(int id)>& usedIndexes);

    /// Returns the level, which has no terrain layers and has all its objects in `paint`.
    const Level& level() const { return m_level; }
    const QList<UsedTileset>& tilesets() const { return m_tilesets; }
    /// Returns the tileset, even if the map does not list it. Returns null if the id is unknown.
    const Tileset* tileset(int id) const { return findBy(m_allTilesets, &Tileset::id, id); }
    const QDir& folder() const { return m_folder; }

    /// Returns Tiled's global tile number, including the flip bits.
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
/// A version of Tiled that writes this format. Some loaders reject a map without a version.
inline constexpr auto tiledProgramVersion = "1.10.2";

void writeTmx(const TileMap& map, Encoding encoding, XmlStrings strings, const ByteSink& sink);
void writeTmj(const TileMap& map, Encoding encoding, const ByteSink& sink);
void writeLuaMap(const TileMap& map, Encoding encoding, const ByteSink& sink);

} // namespace mapwright
