#pragma once

#include "core/formats/godot/scene_files.h"
#include "core/formats/godot/tile_grid.h"

#include <QMap>

namespace mapwright::godot {

/// The atlas sources of a level's TileSet, and the place of each tile in them. Every tile of a
/// tileset has a place, which does not depend on the level's cells. So what the user paints with
/// the TileSet in Godot looks the same after a reroll.
class Atlases {
public:
    struct Tile {
        TileRef ref;
        QPoint coords;
        QList<AnimationFrame> animation;
        /// True if the same tile is in another atlas with its animation.
        bool isStill = false;
        /// The flips for which it has an alternative tile.
        QList<quint32> alternatives;
    };

    struct Atlas {
        QString name;
        QString image;
        QSize regionSize;
        int margin = 0;
        int spacing = 0;
        QList<Tile> tiles;
    };

    Atlases(const TileGrid& grid, QSize cellSize, TileArt& art, SceneFiles& files);

    /// Does nothing if the tileset was added before. Throws Error if it is unknown.
    void add(int tilesetId);
    /// Adds the tile's tileset, and returns what a cell with the tile holds.
    TileMapData::Tile cellFor(TileRef tile);

    /// By the id of the source.
    const QMap<int, Atlas>& all() const { return m_atlases; }
    /// Returns the transform from the pixels of the tile's image to those from its cell's centre.
    QTransform placementOf(TileRef tile) const;
    /// Returns the `texture_origin` with which Godot draws the tile where the editor does.
    QPoint textureOriginOf(TileRef tile) const;

    static int alternativeFor(quint32 flips) { return int(flips >> flipShift); }

    /// The ids of the sources that hold no art.
    static constexpr int collisionSource = 0;
    static constexpr int terrainSource = TileRef::lastTilesetId + 1;

private:
    static constexpr int flipShift = 29;

    struct Place {
        int source = 0;
        qsizetype index = 0;
    };

    void addSheet(const Tileset& tileset);
    void addPacked(const Tileset& tileset, const QList<int>& indexes, int number);
    /// Returns the size of the tile in a packed atlas.
    QSize regionSizeOf(const Tileset& tileset, int index) const;

    const TileGrid& m_grid;
    QSize m_cellSize;
    TileArt& m_art;
    SceneFiles& m_files;
    QSet<int> m_tilesets;
    QMap<int, Atlas> m_atlases;
    /// By TileRef::bits(), without and with flips.
    QHash<quint32, Place> m_places;
    QHash<quint32, TileMapData::Tile> m_cells;
};

/// Returns the tileset that has the tile. Throws Error if there is none.
const Tileset& requireTile(const TileArt& art, TileRef tile);

/// Returns how long a frame is shown. Godot has no frame that stops an animation, so that one lasts
/// for a year.
inline double secondsOf(const AnimationFrame& frame)
{
    return frame.milliseconds > 0 ? frame.milliseconds / 1000.0 : 365.0 * 24 * 60 * 60;
}

} // namespace mapwright::godot
