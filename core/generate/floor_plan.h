#pragma once

#include "core/grid/regions.h"
#include "core/model/legend.h"
#include "core/model/level.h"
#include "core/movement/body.h"
#include <QSet>

namespace mapwright {

/// What the search for passages needs to know about a level. Positions are those of the body's top
/// left cell.
class FloorPlan {
public:
    enum Trait : quint8 {
        /// It can be walked on, at least with the right item.
        Floor = 1,
        /// A locked door, a one-way passage, or terrain that needs an item.
        Gate = 2,
        /// Stairs, a teleporter or an exit, which the player cannot walk over.
        Warp = 4,
        /// A passage may change the cell, and remove a prop from it.
        Free = 8,
        /// Painted or locked.
        ByHand = 16,
        /// Floor that the designer has marked as intentionally cut off.
        Sealed = 32,
    };

    /// A zone of floor between gates, and the room or the corridor within it.
    struct Part {
        int zone = -1;
        int room = 0;

        bool isNull() const { return zone < 0; }
        bool operator==(const Part&) const = default;
    };

    /// `generated` holds the cells that the recipe shapes.
    FloorPlan(const Legend& legend, const Level& level, const MapContent& base,
              const HandWork& handWork, const QRegion& generated);

    const Body& body() const { return m_body; }
    const QRect& bounds() const { return m_traits.bounds(); }
    Cell cellAt(QPoint cell) const { return m_cells[cell]; }
    const QList<MapObject>& entities() const { return m_entities; }
    bool hasRooms() const { return m_hasRooms; }
    bool hasFloor() const { return m_mainSpace >= 0; }

    /// Returns false outside the level.
    bool has(QPoint cell, quint8 traits) const { return (m_traits.valueOr(cell, 0) & traits) != 0; }
    /// Returns true for the floor around the start, or else the largest, with all doors open.
    bool isMainFloor(QPoint cell) const { return m_main >= 0 && m_regions.at(cell) == m_main; }
    /// Returns true if the character can walk or teleport there from the main floor.
    bool isJoined(QPoint position) const { return m_joinedSpaces.contains(m_spaces.at(position)); }
    /// Returns a null part for a gate, a warp, a cell that is not floor, and a niche behind a gate
    /// that only just holds the character.
    Part partAt(QPoint cell) const;
    /// Returns the zone in which the player arrives by the start or the first stairs, or -1.
    int entryZone() const;

private:
    void markTerrain(const Legend& legend, const HandWork& handWork, const QRegion& generated);
    void markEntity(const EntityType& type, const MapObject& entity, const HandWork& handWork);
    void findMainFloor(const Legend& legend);
    void findParts(const MapContent& base);
    /// Returns the space in which the character can stand on the cell, or -1.
    int spaceOver(QPoint cell) const;

    Body m_body;
    Raster<Cell> m_cells;
    Raster<quint8> m_traits;
    QList<MapObject> m_entities;
    std::optional<QPoint> m_entry;
    Regions m_regions;
    int m_main = -1;
    /// The areas of positions.
    Regions m_spaces;
    int m_mainSpace = -1;
    QSet<int> m_joinedSpaces;
    Regions m_zones;
    Regions m_corridors;
    /// The number of each cell's room from 1, or 0.
    Raster<int> m_rooms;
    bool m_hasRooms = false;
};

/// Returns, by terrain id, whether a terrain can be crossed, at least with the right item.
std::array<bool, 256> crossableTable(const Legend& legend);

} // namespace mapwright
