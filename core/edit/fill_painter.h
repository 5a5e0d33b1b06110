#pragma once

#include "core/autotile/wang_tiles.h"
#include "core/model/definitions.h"
#include <QSet>

namespace mapwright {

/// Draws terrain with the tiles of a FillStyle, so that art and collision line up: a walkable cell
/// shows only walkable colours, and the edge of a wall lies inside the wall's own cells. A wall
/// that is too thin for the Wang set is left out, and showsWall() is false there.
class FillPainter {
public:
    /// What a run may do with a cell.
    enum Use : quint8 {
        /// It changes only to match a neighbour that is drawn.
        Beside,
        Drawn,
        /// It stays as it is.
        Fixed,
        /// It stays as it is, and its neighbours change to match it.
        Imposed,
    };

    /// The definitions and the level must outlive the painter. Throws Error if the style's Wang set
    /// or one of its colours no longer exists.
    FillPainter(const Definitions& definitions, const Level& level, const FillStyle& style);

    /// Draws the Drawn cells of `terrain`. `walkable` describes the other cells.
    void paint(Grid<TileRef>& tiles, const Grid<Cell>& terrain, const Raster<quint8>& uses,
               const Raster<quint8>& walkable) const;

    /// Returns true if any part of the tile shows a terrain that is not walkable.
    bool showsWall(TileRef tile) const;
    /// Returns the cells that must show a wall to match the tile on `cell`.
    QList<QPoint> wallsBeside(QPoint cell, TileRef tile) const;
    /// Returns a tile that is all wall, or a null tile if the style has none.
    TileRef solidWall() const;

private:
    void paintWang(Grid<TileRef>& tiles, const Grid<Cell>& terrain, const Raster<quint8>& uses,
                   const Raster<quint8>& walkable) const;

    const Definitions& m_definitions;
    const Level& m_level;
    std::optional<WangTiles> m_set;
    // These are indexed by terrain id.
    std::array<bool, 256> m_isWalkable;
    std::array<quint8, 256> m_colours{};
    std::array<TileRef, 256> m_tiles{};
    std::bitset<256> m_wallColours;
    QSet<quint32> m_wallTiles;
};

} // namespace mapwright
