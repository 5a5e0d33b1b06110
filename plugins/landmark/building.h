#pragma once

#include "core/generate/generator.h"
#include "core/movement/body.h"

namespace mapwright::landmark {

/// The cells that a landmark takes. Its door faces south.
class Building {
public:
    enum class Kind {
        /// Only the entity.
        Bare,
        /// Walls, with the entity in their doorway.
        Open,
        /// Walls, with the entity behind a door.
        Shut,
    };

    /// `width` is the character's, and `cell` is the entity's.
    Building(Kind kind, int width, QPoint cell);

    const QRect& bounds() const { return m_bounds; }
    /// Returns the floor within the walls, including the door.
    const QRect& inside() const { return m_inside; }
    QRect door() const { return {m_inside.bottomLeft(), m_inside.bottomRight()}; }
    /// Returns the cells on which the character stands before it.
    QRect front() const;

    /// Returns true if the character can still walk between all places around the building, and
    /// from there to its front.
    bool leavesWaysOpen(const Generation& generation, const Raster<quint8>& walkable) const;

private:
    int m_width;
    QRect m_inside;
    QRect m_bounds;
};

} // namespace mapwright::landmark
