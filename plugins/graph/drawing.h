#pragma once

#include "core/generate/toolkit/prefab_painter.h"
#include "dungeon.h"
#include "locked_areas.h"
#include "spots.h"

namespace mapwright::graph {

/// Turns a layout into the generation's cells and objects.
class Drawing {
public:
    Drawing(Generation& generation, const Catalogue& catalogue, const Dungeon& dungeon,
            const LockedAreas& locked);

    /// Draws the terrain alone, in place of what was drawn before.
    void drawTerrain(const Layout& layout);
    /// Adds each room's object and contents. Throws RoomGraphError if these do not fit.
    void furnishRooms(const Layout& layout);
    /// Adds the lock and the one-way passage of a connection of the graph, if it has them.
    void addGates(int connection, const Corridor& corridor);

private:
    void drawPlainRoom(const QRect& rect);
    void drawCorridor(const Corridor& corridor);
    void openDoor(const Port& port, Cell door);
    void buildWalls(const QRect& bounds);
    PrefabPose poseOf(const Shape& shape) const;
    QPoint prefabOrigin(const PlacedRoom& placed) const;
    /// Adds the prefab's own contents, and takes from `missing` what these include.
    Spots furnishPrefab(const PlacedRoom& placed, PrefabPainter::Endpoints& missing);
    Spots spotsOfPlainRoom(const QRect& rect) const;
    QList<MapObject> contentsOf(int room, PrefabPainter::Endpoints endpoints) const;
    void furnish(int room, const PlacedRoom& placed);
    /// Adds what a locked room lacks, if some of its cells are free.
    void refurnishLockedRoom(int room);
    MapObject roomObject(int room, const PlacedRoom& placed) const;

    Generation& m_generation;
    const Legend& m_legend;
    const Catalogue& m_catalogue;
    const Dungeon& m_dungeon;
    const LockedAreas& m_locked;
    PrefabPainter m_painter;
    int m_width;
    std::array<bool, 256> m_crossable;
    QRect m_drawn;
};

} // namespace mapwright::graph
