#pragma once

#include "fields.h"

#include <functional>

namespace mapwright::noise {

/// The heights of the land, and the way that water takes over it. Every hollow is filled up to
/// its brim, so that water runs downhill from anywhere to the sea or the edge of the map.
class HeightMap {
public:
    /// Fixed cells with a `water` terrain are sea. Near fixed cells the ground rises or sinks to
    /// meet them, and no water runs over them.
    HeightMap(Generation& generation, TerrainId water);

    const Field& heights() const { return m_heights; }
    /// Whether the cell is free and above the sea.
    bool isLand(QPoint cell) const { return m_fixed[cell] == 0 && m_heights[cell] >= m_seaLevel; }
    /// The cells from `spring` down to the last one on land; none if water has no way from there.
    /// It ends beside the first lower cell for which `isWet` holds.
    std::vector<QPoint> courseFrom(QPoint spring, const std::function<bool(QPoint)>& isWet) const;

private:
    void meetFixedCells(Generation& generation, TerrainId water);
    void drain(Generation& generation);
    /// A number below `count` that is always the same for the cell.
    int lotAt(QPoint cell, int count) const;
    /// A lower neighbour, the more likely the lower it is.
    std::optional<QPoint> below(QPoint cell) const;

    const Raster<quint8>& m_fixed;
    Field m_heights;
    int m_seaLevel = 0;
    /// 1 where water has a way out.
    Raster<quint8> m_drains;
    quint64 m_seed;
};

} // namespace mapwright::noise
