#pragma once

#include "drawing.h"
#include "search.h"

namespace mapwright::graph {

/// One run of the generator.
class GraphRun {
public:
    GraphRun(Generation& generation, QVariantMap parameters);

    void run();

private:
    /// Throws if the graph cannot be laid out with any seed.
    void requireSoundGraph();
    /// Chooses the dungeon, and sets up the task of laying it out.
    void plan(int rooms);

    void pinLockedRooms();
    /// Makes dead ends of the annexes that belong to certain `rooms`: see takeInKeptItems().
    void pinAnnexes(const std::vector<int>& rooms);
    QRect window() const;
    [[noreturn]] void fail(const Attempt& attempt) const;
    /// Returns the layout with corridors to the loose annexes. If some are shut in, it looks for
    /// another layout, and changes `found`.
    Layout joinedLayout(Found& found);
    void draw(Found found);

    Generation& m_generation;
    QVariantMap m_parameters;
    RoomGraph m_drawn;
    Catalogue m_catalogue;
    LockedAreas m_locked;
    Dungeon m_dungeon;
    Task m_task;
    /// The graph's index of each of the task's connections, as far as it has one.
    std::vector<int> m_sources;
    /// The annexes that are not in the task.
    std::vector<PlacedRoom> m_looseAnnexes;
    int m_polls = 0;
};

} // namespace mapwright::graph
