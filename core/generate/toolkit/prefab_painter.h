#pragma once

#include "core/generate/generator.h"
#include "core/generate/toolkit/prefab_pose.h"
#include <array>

namespace mapwright {

/// Draws placed prefabs into a generation. The generator must have the terrain parameters `wall`,
/// `floor` and `door`, which replace the terrains with those roles. `origin` is where the prefab's
/// top left cell goes.
class MAPWRIGHT_EXPORT PrefabPainter {
public:
    /// Whether a room holds the level's start, and an exit.
    struct Endpoints {
        bool start = false;
        bool exit = false;
    };

    explicit PrefabPainter(Generation& generation);

    /// Draws the terrain, with every socket closed.
    void drawCells(const PrefabPose& pose, QPoint origin);
    /// Adds the tiles and the entities. Without `endpoints.start`, the prefab's starts are left
    /// out. With it, the first is kept, or else one is added at freeCell(). `endpoints.exit` works
    /// likewise, and keeps all exits.
    void addContent(const PrefabPose& pose, QPoint origin, Endpoints endpoints);
    /// Returns the walkable cell of the prefab that is nearest to its middle and has no entity or
    /// socket, and is not in `taken`. Both are in the prefab's coordinates.
    std::optional<QPoint> freeCell(const Prefab& prefab, QRegion taken = {}) const;
    /// Returns the object of type `room` for the prefab, with its depth and tags.
    static MapObject roomObject(const PrefabPose& pose, QPoint origin, int depth);

    void fill(const QRect& cells, Cell cell);
    Cell wall() const { return m_wall; }
    Cell floor() const { return m_floor; }
    Cell door() const { return m_door; }
    /// Returns the cells of each blocking prop that has been added.
    const QList<QRect>& obstacles() const { return m_obstacles; }

private:
    Cell inOwnTerrains(Cell cell) const;

    Generation& m_generation;
    const Legend& m_legend;
    /// The terrain to draw, indexed by the terrain id in the prefab.
    std::array<TerrainId, 256> m_replacements{};
    Cell m_floor;
    Cell m_wall;
    Cell m_door;
    QList<QRect> m_obstacles;
};

} // namespace mapwright
