#pragma once

#include "core/generate/generator.h"
#include "core/repair/leap_table.h"

namespace mapwright {

/// A generation's cells as they are in side view, at the time when this object is made.
class MAPWRIGHT_EXPORT SideGround {
public:
    /// Locked doors and one-way passages are open, or else solid.
    enum class Gates { Open, Solid };

    explicit SideGround(Generation& generation, Gates gates = Gates::Open);

    const Raster<SideKind>& cells() const { return m_cells; }
    const SideTerrain& terrain() const { return m_terrain; }
    /// Returns a position at which the character has its feet on a cell, if possible a foothold.
    std::optional<QPoint> positionOn(QPoint cell) const;
    /// Returns true for a cell of air on top of solid ground or a platform, with room for the
    /// character.
    bool isGround(QPoint cell) const;
    /// Returns a mask of the cells that are neither solid nor deadly.
    Raster<quint8> openCells() const;
    /// Returns the leaps of a character that has only the moves that need no item.
    std::unique_ptr<LeapTable> leapTable(const Movement& movement,
                                         const QList<QPoint>& watched = {}) const;
    /// Returns for each cell about how many cells the character, with all its moves, travels from
    /// `cell` until it has its feet there, or `unreached`.
    Raster<int> distancesFrom(QPoint cell) const;
    /// Works like distancesFrom(), for a character that can fly.
    Raster<int> openDistancesFrom(QPoint cell) const;
    /// Returns distancesFrom() if the level can be played from `cell` already: an exit or half of
    /// the ground is in reach. Otherwise a later step must make it climbable, and this returns
    /// openDistancesFrom().
    Raster<int> expectedDistancesFrom(QPoint cell) const;

private:
    Raster<int> byFeet(const Raster<int>& ofPositions) const;

    Generation& m_generation;
    Raster<SideKind> m_cells;
    SideTerrain m_terrain;
};

/// Returns the ground of a level in side view, and nothing for one that is seen from above.
inline std::optional<SideGround> sideGroundOf(Generation& generation)
{
    return generation.movement().isSideView() ? std::optional(SideGround(generation))
                                              : std::nullopt;
}

/// Returns true for a locked door or a one-way passage.
MAPWRIGHT_EXPORT bool isGate(const Legend& legend, const MapObject& object);

} // namespace mapwright
