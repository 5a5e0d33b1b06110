#pragma once

#include "core/analysis/game_graph.h"
#include <memory>

namespace mapwright {

/// A set of settings of the first switches of a game: bit n stands for the setting in which the
/// switches that are on spell the number n. So one word holds all settings of six levers.
using Settings = quint64;

/// Floods a GameGraph for all settings of its first switches at once, while the rest of the
/// inventory stays the same.
class SwitchFlood {
public:
    /// What an edge does to the rest of an inventory.
    enum class Effect : quint8 { Unknown, Blocked, None, Gain, Change };
    /// The settings with which the player is at each of some nodes.
    using Places = std::vector<std::pair<int, Settings>>;
    using EdgeTest = std::function<bool(int edge)>;

    /// `graph` must outlive this object. If `stopsAtExits`, no edge leads on from an exit.
    SwitchFlood(const GameGraph& graph, bool stopsAtExits);
    ~SwitchFlood();
    Q_DISABLE_COPY_MOVE(SwitchFlood)

    /// Returns the number of switches that Settings cover.
    int switchCount() const { return m_switchCount; }
    /// Returns the first index of the edges from a node, and the index after the last.
    std::pair<int, int> edgesFrom(int node) const;
    /// Returns the settings after following an edge, of those among `before` that allow it.
    Settings follow(int edge, Settings before) const
    {
        return flipped(before & m_allowed[edge], m_flips[edge]);
    }
    /// Returns the settings that follow() turns into `after`.
    Settings goBack(int edge, Settings after) const
    {
        return flipped(after, m_flips[edge]) & m_allowed[edge];
    }
    Effect effectOf(int edge, const Inventory& inventory) const;
    /// Returns the rest of the inventory after an edge that is not blocked.
    Inventory after(int edge, const Inventory& inventory) const;

    /// Returns the places from which the player can get to `node` with `setting` and back, by the
    /// edges that pass the test. `excluded` gives the settings to leave out at a node.
    Places roundTrips(int node, Settings setting, const EdgeTest& isOpen,
                      const std::function<Settings(int node)>& excluded);

private:
    struct Graph;

    static Settings flipped(Settings settings, int switches);

    const GameGraph& m_game;

    int m_switchCount;
    std::unique_ptr<Graph> m_graph;
    /// For each edge, the settings that allow it, and a bit for each switch that it toggles.
    std::vector<Settings> m_allowed;
    std::vector<int> m_flips;
    /// For each node. All 0 between calls.
    std::vector<Settings> m_leadsBack;
    std::vector<Settings> m_isReached;
};

} // namespace mapwright
