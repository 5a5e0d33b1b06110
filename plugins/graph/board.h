#pragma once

#include "task.h"

namespace mapwright::graph {

/// The rooms and corridors that are placed so far. A *position* is the top left cell of the
/// character, so a corridor is a line of positions.
class Board {
public:
    /// Some corridors, and the room, as they were before a change or as they are to be.
    struct Change {
        int room = -1;
        PlacedRoom placed;
        std::vector<std::pair<int, std::optional<Corridor>>> corridors;
    };

    explicit Board(const Task& task);

    const Task& task() const { return m_task; }
    /// The shape is null until the room is placed.
    const PlacedRoom& room(int index) const { return m_rooms[index]; }
    const std::optional<Corridor>& corridor(int index) const { return m_corridors[index]; }
    const std::vector<int>& waysOf(int room) const { return m_ways[room]; }

    /// Returns true if no corridor can be at a position, whatever other corridors there are.
    bool isBlocked(QPoint position) const { return m_blocked.valueOr(position, 1) != 0; }
    /// Returns true if a corridor at this unblocked position would open into another.
    bool isCrowded(QPoint position) const { return m_crowded[position] != 0; }
    /// Returns the connections whose corridors have floor in `cells`.
    std::vector<int> corridorsIn(const QRect& cells) const;

    void setRoom(int index, const PlacedRoom& placed);
    void setCorridor(int index, std::optional<Corridor> corridor);

    /// Starts to record what changes, which may include one room.
    void begin() { m_before = {}; }
    /// Returns what has changed since begin(), as it was before.
    const Change& before() const { return m_before; }
    /// Takes back what has changed since begin(), and returns a change that makes it again.
    Change rollBack();
    void apply(const Change& change);

    /// All rooms and corridors must be placed.
    Layout layout() const;

private:
    void count(Raster<quint8>& positions, const QRect& cells, int change) const;

    const Task& m_task;
    std::vector<std::vector<int>> m_ways;
    std::vector<PlacedRoom> m_rooms;
    std::vector<std::optional<Corridor>> m_corridors;
    /// For each position, the number of things in the way.
    Raster<quint8> m_blocked;
    Raster<quint8> m_crowded;
    Change m_before;
};

} // namespace mapwright::graph
