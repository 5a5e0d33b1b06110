#include "annexes.h"

#include "router.h"
#include <algorithm>
#include <map>
#include <numeric>

namespace mapwright::graph {

std::vector<int> attachAnnex(Task& task, const PlacedRoom& annex, int room)
{
    std::vector<int> added;
    std::map<int, int> connectionOfSide;
    Shape shape = *annex.shape;
    for (Port& port : shape.ports) {
        const auto [side, isNew] =
            connectionOfSide.emplace(port.connection, int(task.connections.size()));
        port.connection = side->second;
        if (isNew) {
            added.push_back(side->second);
            task.connections.emplace_back(int(task.rooms.size()), room);
        }
    }
    task.rooms.push_back(
        {.pin = PlacedRoom{std::make_shared<const Shape>(std::move(shape)), annex.origin}});
    return added;
}

std::vector<PlacedRoom> joinAnnexes(Task task, const std::vector<PlacedRoom>& annexes,
                                    Layout& layout)
{
    if (annexes.empty())
        return {};
    const int rooms = int(task.rooms.size());
    std::vector<std::vector<int>> ways;
    ways.reserve(annexes.size());
    for (const PlacedRoom& annex : annexes)
        ways.push_back(attachAnnex(task, annex, 0));
    Board board(task);
    for (int room = 0; room < std::ssize(task.rooms); ++room)
        board.setRoom(room, room < rooms ? layout.rooms[room] : *task.rooms[room].pin);
    for (int connection = 0; connection < std::ssize(layout.corridors); ++connection)
        board.setCorridor(connection, layout.corridors[connection]);

    Router router(board);
    const auto joinTo = [&](int room, const std::vector<int>& connections) {
        for (const int connection : connections)
            task.connections[connection].second = room;
        board.begin();
        const bool hasFailed =
            router.route(connections, {.rips = 4, .visits = 5000 * task.width}).has_value();
        if (hasFailed)
            board.rollBack();
        return !hasFailed;
    };
    std::vector<PlacedRoom> unjoined;
    std::vector<int> nearest(rooms);
    std::iota(nearest.begin(), nearest.end(), 0);
    for (std::size_t annex = 0; annex < annexes.size(); ++annex) {
        std::ranges::stable_sort(nearest, {}, [&](int room) {
            return gapBetween(annexes[annex].rect(), layout.rooms[room].rect());
        });
        if (std::ranges::none_of(nearest, [&](int room) { return joinTo(room, ways[annex]); }))
            unjoined.push_back(annexes[annex]);
    }
    layout.corridors.clear();
    for (int connection = 0; connection < std::ssize(task.connections); ++connection) {
        if (board.corridor(connection))
            layout.corridors.push_back(*board.corridor(connection));
    }
    return unjoined;
}

} // namespace mapwright::graph
