#pragma once

#include "core/generate/generator.h"
#include "core/grid/smooth_noise.h"
#include "core/grid/tunnels.h"
#include "core/movement/body.h"

namespace mapwright {

/// How tunnels look. A terrain of 0 is none.
struct TunnelStyle {
    /// With none, a tunnel carries on the ground that it starts from.
    TerrainId floor = 0;
    /// A feature, which is laid over its own ground in place of digging.
    TerrainId bridge = 0;
    /// Lines a tunnel where it passes through nothing.
    TerrainId wall = 0;
    int width = 1;
    /// How far a tunnel through solid ground strays from the shortest way.
    Share wander{0};
    /// Tunnels are planned as a row of its positions, and it fits at each one.
    Body body;
};

/// Digs and fills in a generation's cells. It never changes a fixed one.
class MAPWRIGHT_EXPORT Digger {
public:
    /// Works only within `box`.
    Digger(Generation& generation, const TunnelStyle& style, const QRect& box);

    /// The first of the legend's features that can be walked on over a ground that cannot.
    static TerrainId defaultBridge(const Legend& legend);

    bool isWalkable(QPoint cell) const { return m_walkable[m_cells[cell].top()]; }
    bool isFree(QPoint cell) const { return m_box.contains(cell) && m_fixed[cell] == 0; }
    /// 1 where a cell of the box can be walked on.
    Raster<quint8> walkable() const;
    /// For cheapestLinks(), by the positions of the style's body.
    Raster<TunnelCost> tunnelCosts() const;

    /// Opens the positions of a tunnel, and returns the box around all that may have changed.
    QRect dig(const std::vector<QPoint>& tunnel);
    /// Makes room for the body on a cell, where that takes the least digging.
    void digOut(QPoint cell);
    /// Puts wall in the empty cells around this one.
    void line(QPoint cell);
    /// Fills the area of free, walkable cells that `cell` is in with what borders it. Returns false
    /// if nothing does.
    bool fillPocket(QPoint cell);

private:
    TunnelCost tunnelCostAt(QPoint cell) const;
    TunnelCost tunnelCostsIn(QPoint position) const;
    bool isBridged(Cell cell) const { return m_spanned != 0 && cell.ground == m_spanned; }
    /// At the edge of the map or of fixed empty cells, where no wall could close a tunnel off.
    bool isExposed(QPoint cell) const;
    void open(QPoint cell, TerrainId ground);

    const Legend& m_legend;
    Raster<Cell>& m_cells;
    const Raster<quint8>& m_fixed;
    TunnelStyle m_style;
    QRect m_box;
    std::array<bool, 256> m_walkable;
    /// The ground that the bridge spans.
    TerrainId m_spanned = 0;
    SmoothNoise m_hardness;
};

} // namespace mapwright
