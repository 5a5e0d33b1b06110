#pragma once

#include "core/generate/generator.h"
#include "core/generate/toolkit/room_graph.h"
#include <QHash>
#include <QRegion>
#include <array>
#include <vector>

namespace mapwright::graph {

/// The floor that a step cannot change, and the free cells that complete partly locked rooms and
/// passages.
class LockedFloor {
public:
    LockedFloor(Generation& generation, const RoomGraph& graph);

    /// Returns the objects of the rooms from a graph that stay where they are.
    const std::vector<const MapObject*>& rooms() const { return m_rooms; }
    const QRegion& completion() const { return m_completion; }
    /// Returns the cells in a fixed order.
    const std::vector<QPoint>& cells() const { return m_cells; }
    bool contains(QPoint cell) const { return m_parts.contains(cell); }

    /// The floor is divided into parts. Returns the number of a cell's part, or -1 if it has none.
    int partAt(QPoint cell) const { return m_parts.value(cell, -1); }
    void setPart(QPoint cell, int part) { m_parts[cell] = part; }

    /// Returns the locked door or one-way passage in a cell, or null.
    const MapObject* gateAt(QPoint cell) const { return m_gates.value(cell); }
    /// Returns the direction of the one-way passage in a cell, or a null point.
    QPoint arrowAt(QPoint cell) const;
    ItemRules rulesOf(const MapObject& gate) const;
    /// Returns true if a door in these free cells opens onto that part alone, but for what lies
    /// straight ahead.
    bool isOpening(const QRect& door, QPoint facing, int part) const;

private:
    void add(QPoint cell);

    bool leadsStraightOut(QPoint cell, QPoint facing) const;
    bool stays(const MapObject& room, const RoomGraph& graph) const;

    Generation& m_generation;
    std::array<bool, 256> m_crossable;
    std::vector<const MapObject*> m_rooms;
    QRegion m_completion;
    std::vector<QPoint> m_cells;
    QHash<QPoint, int> m_parts;
    QHash<QPoint, const MapObject*> m_gates;
};

} // namespace mapwright::graph
