#pragma once

#include "core/generate/generator.h"

namespace mapwright::island {

/// The island while it is being made. It draws each change into the generation's cells.
/// Lists of cells are in reading order and never hold a fixed one.
class Land {
public:
    using Cells = std::vector<QPoint>;

    /// All land, but for fixed cells that are water or empty.
    explicit Land(Generation& generation);

    /// Land with at least one side that is not land.
    Cells coast() const { return plainCells(false); }
    /// Land with land on all four sides, and nothing on it yet.
    Cells plainInland() const { return plainCells(true); }
    /// The cells outside an oval that fills the map, less bays that take up to `bayDepth` of its
    /// radius. Locked land keeps a shore around it.
    Cells outsideOval(quint64 seed, Share bayDepth) const;

    void flood(const Cells& cells);
    void cover(const Cells& cells, TerrainId terrain);
    void placeSettlements(const Cells& cells, const QString& entityType);

private:
    enum class Use : quint8 { Sea, Plain, Taken };

    Cells plainCells(bool wantsInland) const;
    /// 1 within a few cells of locked land.
    Raster<quint8> aroundLockedLand(quint64 seed) const;

    Generation& m_generation;
    Cell m_land;
    Cell m_water;
    /// With a rim of sea around the map.
    Raster<Use> m_uses;
};

} // namespace mapwright::island
