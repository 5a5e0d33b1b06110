#pragma once

#include "core/generate/toolkit/prefab_painter.h"
#include "layout.h"

namespace mapwright::rooms {

/// Turns a growing layout into the generation's cells and objects.
class Drawing {
public:
    Drawing(Generation& generation, const Catalogue& catalogue);

    /// Draws the pieces and joins added since the last call, and returns their bounding box.
    QRect drawNewParts(const Layout& layout);
    /// Adds an object of type `room` for each room of a finished layout.
    void addRoomObjects(const Layout& layout);
    /// Returns the cells of each blocking prop that has been drawn.
    const QList<QRect>& obstacles() const { return m_painter.obstacles(); }

private:
    Generation& m_generation;
    PrefabPainter m_painter;
    /// If true, the farthest room has an exit, and the other rooms lose theirs.
    bool m_isExitInFarthest = false;
    std::size_t m_piecesDrawn = 0;
    std::size_t m_joinsDrawn = 0;
};

} // namespace mapwright::rooms
