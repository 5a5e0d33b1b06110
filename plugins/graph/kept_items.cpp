#include "kept_items.h"

#include <algorithm>

namespace mapwright::graph {

namespace {

/// Removes the item from the first room, from `first` on, that has it. Returns that room, or -1.
int takeFromRoom(RoomGraph& graph, const QString& item, int first)
{
    for (int room = first; room < graph.rooms.size(); ++room) {
        if (graph.rooms[room].gives.removeOne(item) || graph.rooms[room].toggles.removeOne(item))
            return room;
    }
    return -1;
}

/// A key in the first room can never be missing when it is needed.
void addKeysToStrayLocks(const LockedAreas& locked, const Legend& legend, Dungeon& dungeon)
{
    RoomGraph::Room& first = dungeon.graph.rooms[dungeon.ends.first];
    for (const ItemRules& lock : locked.strayLocks) {
        first.gives += lock.usesUp;
        for (const QString& item : lock.needs) {
            const bool isLever = item.startsWith(ItemRules::leverItem);
            const auto hasIt = [&](const RoomGraph::Room& room) {
                return room.gives.contains(item) || room.toggles.contains(item);
            };
            if ((isLever || legend.keyGiving(item)) &&
                std::ranges::none_of(std::as_const(dungeon.graph.rooms), hasIt))
                (isLever ? first.toggles : first.gives).append(item);
        }
    }
}

} // namespace

std::vector<int> takeInKeptItems(const LockedAreas& locked, const Legend& legend, bool isInvented,
                                 Dungeon& dungeon)
{
    addKeysToStrayLocks(locked, legend, dungeon);
    std::vector<int> rooms;
    for (const LockedAreas::Annex& annex : locked.annexes) {
        const bool isLast = annex.hasExit && !annex.hasStart;
        int& room = rooms.emplace_back(annex.hasStart ? dungeon.ends.first
                                       : isLast       ? dungeon.ends.last
                                                      : -1);
        // The player gets to the rooms of an invented graph in their order.
        for (const QString& item : isInvented ? annex.items : QStringList()) {
            const int holder = takeFromRoom(dungeon.graph, item, isLast ? room : 0);
            if (holder >= 0 && (room < 0 || holder < room))
                room = holder;
        }
    }
    return rooms;
}

} // namespace mapwright::graph
