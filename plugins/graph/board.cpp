#include "board.h"

#include <algorithm>

namespace mapwright::graph {

Board::Board(const Task& task)
    : m_task(task), m_ways(task.waysOfRooms()), m_rooms(task.rooms.size()),
      m_corridors(task.connections.size()),
      // A corridor needs a wall between itself and the edge.
      m_blocked(task.taken.bounds().adjusted(1, 1, -task.width, -task.width)),
      m_crowded(m_blocked.bounds())
{
    forEachCell(task.taken.bounds(), [&](QPoint cell) {
        if (task.taken[cell] != 0)
            forEachCell(QRect(cell - QPoint(task.width - 1, task.width - 1), cell) &
                            m_blocked.bounds(),
                        [&](QPoint position) { m_blocked[position] = 1; });
    });
}

std::vector<int> Board::corridorsIn(const QRect& cells) const
{
    std::vector<int> found;
    for (int index = 0; index < std::ssize(m_corridors); ++index) {
        if (m_corridors[index] &&
            std::ranges::any_of(m_corridors[index]->parts,
                                [&](const QRect& part) { return overlap(part, cells); }))
            found.push_back(index);
    }
    return found;
}

void Board::setRoom(int index, const PlacedRoom& placed)
{
    if (std::exchange(m_before.room, index) != index)
        m_before.placed = m_rooms[index];
    if (m_rooms[index].shape)
        count(m_blocked, m_rooms[index].rect(), -1);
    m_rooms[index] = placed;
    // The cells of a pinned room are taken already, and need not fill its rectangle.
    if (placed.shape && !m_task.rooms[index].pin)
        count(m_blocked, placed.rect(), 1);
}

void Board::setCorridor(int index, std::optional<Corridor> corridor)
{
    const auto stamp = [&](int change) {
        if (m_corridors[index]) {
            for (const QRect& part : m_corridors[index]->parts)
                count(m_crowded, grown(part, 1), change);
        }
    };
    stamp(-1);
    std::swap(m_corridors[index], corridor);
    stamp(1);
    if (std::ranges::none_of(m_before.corridors,
                             [&](const auto& known) { return known.first == index; }))
        m_before.corridors.emplace_back(index, std::move(corridor));
}

Board::Change Board::rollBack()
{
    apply(std::exchange(m_before, {}));
    return std::exchange(m_before, {});
}

void Board::apply(const Change& change)
{
    if (change.room >= 0)
        setRoom(change.room, change.placed);
    for (const auto& [index, corridor] : change.corridors)
        setCorridor(index, corridor);
}

Layout Board::layout() const
{
    Layout layout{m_rooms, {}};
    for (const std::optional<Corridor>& corridor : m_corridors)
        layout.corridors.push_back(*corridor);
    return layout;
}

void Board::count(Raster<quint8>& positions, const QRect& cells, int change) const
{
    const QRect over =
        cells.adjusted(1 - m_task.width, 1 - m_task.width, 0, 0) & positions.bounds();
    forEachCell(over, [&](QPoint position) { positions[position] += change; });
}

} // namespace mapwright::graph
