#pragma once

#include "core/generate/generator.h"
#include "core/repair/climb_search.h"

namespace mapwright::climbing {

/// The look of platforms and ladders: where they are best put, and how the single cells of a climb
/// become whole ones.
class Scaffold {
public:
    /// The arguments must outlive this object.
    Scaffold(Generation& generation, LeapTable& table, const QList<MapObject>& entities);

    int priceOf(QPoint cell, ClimbSearch::Piece piece) const;
    void build(const ClimbSearch::Climb& climb);
    /// Builds what the character needs to pass a gate both ways: a floor, or a ladder through it.
    void equip(const QRect& gate);
    int cellsBuilt() const { return m_cellsBuilt; }

private:
    SideKind kindAt(QPoint cell) const { return m_table.cells().valueOr(cell, SideKind::Solid); }
    bool isFirm(QPoint cell) const;
    bool isShaft(QPoint cell) const;
    bool mayBuild(Perch piece) const;
    bool prefersLadders(QPoint cell) const;
    bool isRoomy(QPoint cell) const;
    /// Returns the number of cells that a platform needs to get from `cell` to something firm, or
    /// nothing if that is more than `most`.
    std::optional<int> gapFrom(QPoint cell, int direction, int most) const;
    bool put(Perch piece);
    void extend(QPoint cell, int direction, int cells);
    void widen(QPoint cell);
    void finishLadder(QPoint top, QPoint next);

    Generation& m_generation;
    LeapTable& m_table;
    TerrainId m_platform;
    TerrainId m_ladder;
    int m_width;
    Share m_ladders;
    quint64 m_seed;
    Raster<quint8> m_hasEntity;
    int m_cellsBuilt = 0;
};

} // namespace mapwright::climbing
