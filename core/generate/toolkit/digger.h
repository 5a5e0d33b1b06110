#pragma once

#include "core/generate/generator.h"
#include "core/grid/smooth_noise.h"
#include "core/grid/tunnels.h"
#include "core/movement/body.h"

namespace mapwright {

/// The terrains and shape of tunnels. A terrain id of 0 means none.
struct TunnelStyle {
    /// The tunnel's floor. If 0, a tunnel continues the ground that it starts from.
    TerrainId floor = 0;
    /// A feature that is placed on its own ground (such as water) instead of digging there.
    TerrainId bridge = 0;
    /// The terrain that is put on the empty cells next to a tunnel.
    TerrainId wall = 0;
    int width = 1;
    /// How far a tunnel through solid ground deviates from the shortest path.
    Share wander{0};
    /// The body that must fit through. A tunnel is planned as a sequence of its positions.
    Body body;
};

/// Digs and fills a generation's cells. It never changes a fixed cell.
class MAPWRIGHT_EXPORT Digger {
public:
    /// Works only within `box`.
    Digger(Generation& generation, const TunnelStyle& style, const QRect& box);

    /// Returns the legend's first walkable feature whose ground is not walkable, or 0.
    static TerrainId defaultBridge(const Legend& legend);

    bool isWalkable(QPoint cell) const
    {
        return m_walkable[m_cells[cell].top()] || isItemWay(cell);
    }
    /// Returns true for fixed terrain that needs an item. It is a way that the designer has made,
    /// so it counts as walkable and needs no tunnel around it.
    bool isItemWay(QPoint cell) const
    {
        return m_needsItem[m_cells[cell].top()] && m_fixed[cell] != 0;
    }
    bool isFree(QPoint cell) const { return m_box.contains(cell) && m_fixed[cell] == 0; }
    /// Returns a mask of the box that is 1 for walkable cells.
    Raster<quint8> walkable() const;
    /// Returns the cost of each position of the style's body, for cheapestLinks().
    Raster<TunnelCost> tunnelCosts() const;

    /// Digs a tunnel along the positions. Returns the bounding box of the cells that may have
    /// changed.
    QRect dig(const std::vector<QPoint>& tunnel);
    /// Digs enough space for the body to cover `cell`, at the position with the lowest cost.
    void clearSpaceAt(QPoint cell);
    /// Puts the style's wall on the empty cells around `cell`.
    void line(QPoint cell);
    /// Fills the region of free, walkable cells that contains `cell` with a neighbouring blocking
    /// terrain. Returns false if there is no such terrain.
    bool fillPocket(QPoint cell);

private:
    TunnelCost tunnelCostAt(QPoint cell) const;
    TunnelCost bodyCostAt(QPoint position) const;
    bool isBridged(Cell cell) const { return m_spanned != 0 && cell.ground == m_spanned; }
    /// Returns true at the edge of the map or next to a fixed empty cell, where a tunnel could not
    /// be enclosed by a wall.
    bool isExposed(QPoint cell) const;
    void open(QPoint cell, TerrainId ground);

    const Legend& m_legend;
    Raster<Cell>& m_cells;
    const Raster<quint8>& m_fixed;
    TunnelStyle m_style;
    QRect m_box;
    std::array<bool, 256> m_walkable;
    std::array<bool, 256> m_needsItem{};
    /// The ground that the bridge spans.
    TerrainId m_spanned = 0;
    SmoothNoise m_hardness;
};

} // namespace mapwright
