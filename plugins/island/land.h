#pragma once

#include "core/generate/generator.h"

namespace mapwright::island {

/// The island during generation. Each change is also written to the generation's cells. Lists of
/// cells are in reading order and never contain a fixed cell.
class Land {
public:
    using Cells = std::vector<QPoint>;

    /// Starts with land everywhere, except for fixed cells that are water or empty.
    explicit Land(Generation& generation);

    /// Returns the plain land cells that have at least one side that is not land.
    Cells coast() const { return plainCells(false); }
    /// Returns the plain land cells that have land on all four sides.
    Cells plainInland() const { return plainCells(true); }
    /// Returns the cells outside an oval that fills the map. Bays cut into the oval by up to
    /// `bayDepth` of its radius. Cells near locked land are excluded, so that it keeps a shore.
    Cells outsideOval(quint64 seed, Share bayDepth) const;

    void flood(const Cells& cells);
    void cover(const Cells& cells, TerrainId terrain);
    void placeSettlements(const Cells& cells, const QString& entityType);

private:
    enum class Use : quint8 { Sea, Plain, Taken };

    Cells plainCells(bool wantsInland) const;
    /// Returns a mask that is 1 within a few cells of locked land.
    Raster<quint8> aroundLockedLand(quint64 seed) const;

    Generation& m_generation;
    Cell m_land;
    Cell m_water;
    /// The use of each cell, with a border of sea around the map.
    Raster<Use> m_uses;
};

} // namespace mapwright::island
