#pragma once

#include "core/generate/generator.h"

namespace mapwright {

/// The cells of a shaping step in side view. The generator must have the parameters().
///
/// A *place* is the cell of the character's feet, or the left one of these.
class MAPWRIGHT_EXPORT SideSite {
public:
    /// Returns `margin`, `wall` and `floor`.
    static QList<Parameter> parameters();

    /// Throws GenerationError if the project lacks a terrain that is needed.
    explicit SideSite(Generation& generation);

    Generation& generation() const { return m_generation; }
    const QRect& bounds() const { return m_kinds.bounds(); }
    /// Returns the rules that the level must be playable with: those with the margin taken off the
    /// jump, and then the level's own if they differ.
    const QList<Movement>& movements() const { return m_movements; }
    /// Returns the cells that the character covers at a place.
    QRect bodyAt(QPoint place) const;

    /// Outside the bounds there is air.
    SideKind at(QPoint cell) const { return m_kinds.valueOr(cell, SideKind::Air); }
    Raster<SideKind> kindsIn(const QRect& window) const;
    bool isFree(QPoint cell) const { return m_held.valueOr(cell, 1) == 0; }

    /// These leave alone the cells that are not free. A cell of a prefab gets the step's wall and
    /// floor in place of the project's.
    void fill(const QRect& cells, SideKind kind);
    void put(QPoint cell, SideKind kind) { fill({cell, cell}, kind); }
    void put(QPoint cell, Cell ofPrefab);
    /// Keeps these cells as they are from now on.
    void hold(const QRect& cells);
    /// Holds the cells of a prop that blocks, and makes them solid. Ignores any other object.
    void addObstacle(const MapObject& object);

private:
    void write(QPoint at, Cell cell);

    Generation& m_generation;
    QList<Movement> m_movements;
    /// By SideKind.
    std::array<Cell, 6> m_cells;
    std::array<SideKind, 256> m_kindOf{};
    Raster<SideKind> m_kinds;
    Raster<quint8> m_held;
};

} // namespace mapwright
