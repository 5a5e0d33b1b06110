#pragma once

#include "fields.h"

#include <functional>

namespace mapwright::noise {

/// The heights of the land and the flow of water over it. Every depression is filled, so that water
/// runs downhill from any cell to the sea or the edge of the map.
class HeightMap {
public:
    /// Fixed cells with the `water` terrain are sea. Heights near fixed cells are adjusted to match
    /// them. Water does not flow over fixed cells.
    HeightMap(Generation& generation, TerrainId water);

    const Field& heights() const { return m_heights; }
    /// Returns true if the cell is free and above sea level.
    bool isLand(QPoint cell) const { return m_fixed[cell] == 0 && m_heights[cell] >= m_seaLevel; }
    /// Returns a river's cells from `spring` down to the last one on land, or an empty list if
    /// water cannot drain from there. The river ends next to the first lower cell for which `isWet`
    /// is true.
    std::vector<QPoint> courseFrom(QPoint spring, const std::function<bool(QPoint)>& isWet) const;

private:
    void meetFixedCells(Generation& generation, TerrainId water);
    void drain(Generation& generation);
    /// Returns a pseudo-random number below `count` that is always the same for the cell.
    int randomAt(QPoint cell, int count) const;
    /// Returns a random lower neighbour, weighted by the height difference, or nullopt.
    std::optional<QPoint> below(QPoint cell) const;

    const Raster<quint8>& m_fixed;
    Field m_heights;
    int m_seaLevel = 0;
    /// A mask that is 1 where water can drain.
    Raster<quint8> m_drains;
    quint64 m_seed;
};

} // namespace mapwright::noise
