#pragma once

#include "core/generate/generator.h"
#include "layout.h"

namespace mapwright::rooms {

/// Turns a growing layout into the generation's cells and objects.
class Drawing {
public:
    explicit Drawing(Generation& generation);

    /// Draws the pieces and joins added since the last call, and returns their bounding box.
    QRect drawNewParts(const Layout& layout);
    /// Adds an object of type `room` for each room of a finished layout.
    void addRoomObjects(const Layout& layout);
    /// Returns the cells of each blocking prop that has been drawn.
    const QList<QRect>& obstacles() const { return m_obstacles; }

private:
    void drawPiece(const Piece& piece);
    void addEntities(const Piece& piece);
    void fill(const QRect& rect, Cell cell);
    /// Returns a prefab's cell with the built-in wall, floor and door replaced by the step's
    /// terrains.
    Cell inOwnTerrains(Cell cell) const;

    Generation& m_generation;
    const Legend& m_legend;
    /// The terrain to draw, indexed by the terrain id in the prefab.
    std::array<TerrainId, 256> m_replacements{};
    Cell m_floor;
    Cell m_wall;
    Cell m_door;
    QList<QRect> m_obstacles;
    std::size_t m_piecesDrawn = 0;
    std::size_t m_joinsDrawn = 0;
};

} // namespace mapwright::rooms
