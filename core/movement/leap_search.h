#pragma once

#include "core/movement/bit_array_map.h"
#include "core/movement/cell_search.h"

#include <queue>

namespace mapwright {

/// Dijkstra's algorithm over spots and inventories, for games with a level in side view. Their
/// moves differ in length, and an item can be met in too many air states to search from each, so
/// CellSearch does not suit them. Of equally short ways it prefers that with the shorter leaps.
class LeapSearch {
public:
    /// The arguments must outlive this object.
    LeapSearch(const NavWorld& world, const StepCosts& costs, const StopToken& stop);

    /// Visits the spots from the start on, once for each inventory, until `visit` returns false.
    /// Returns true if it did. Gives up after limits::routeStates states.
    bool runFromStart(bool stopsAtExits, const CellSearch::Visit& visit);
    /// Works like the above, but only by moves that leave the inventory as it is, and with no
    /// limit.
    bool runWith(const Spot& source, const Inventory& inventory, const CellSearch::Visit& visit);
    /// Returns the moves to the spot at which the last run ended.
    QList<RouteMove> moves() const;

private:
    using State = std::pair<Spot, int>;
    struct Label {
        State state;
        RouteMove step;
        int previous = -1;
    };
    /// The cost, the effort and the index of a label.
    using Entry = std::tuple<qint64, qint64, int>;

    bool run(const Spot& source, const Inventory& inventory, const CellSearch::Visit& visit);
    void expand(const Entry& entry);
    int numberOf(const Inventory& inventory);

    const NavWorld& m_world;
    const StepCosts& m_costs;
    const StopToken& m_stop;
    bool m_stopsAtExits = true;
    bool m_keepsInventory = false;
    std::vector<Inventory> m_inventories;
    BitArrayMap<int> m_inventoryNumbers;
    std::vector<Label> m_labels;
    QHash<State, Entry> m_best;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_queue;
    int m_last = 0;
};

} // namespace mapwright
