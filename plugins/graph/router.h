#pragma once

#include "board.h"
#include <tuple>

namespace mapwright::graph {

/// Finds corridors. One may push others out of its way, which are then routed again.
class Router {
public:
    struct Effort {
        /// How many corridors may be pushed away in all.
        int rips = 0;
        /// How many positions a search may visit, besides some for each step between its rooms.
        int visits = 0;
        /// If true, corridors keep to the straight line between their rooms.
        bool followsLines = false;
    };

    explicit Router(Board& board);

    /// Routes the connections in this order. Returns the one that failed, and then leaves some
    /// without a corridor.
    std::optional<int> route(std::vector<int> connections, const Effort& effort);
    /// Returns the ports of a room that a connection may use, in the level's coordinates.
    std::vector<Port> portsFor(int connection, int room) const;

private:
    /// A position, reached along one axis.
    struct State {
        /// The other members are valid if this is the number of the current search.
        int search = 0;
        int cost = 0;
        int previous = -1;
    };

    struct Open {
        int estimate = 0;
        int cost = 0;
        int state = 0;

        /// A total order, so that all heaps give the same result.
        bool operator<(const Open& other) const
        {
            return std::tie(other.estimate, cost, state) <
                   std::tie(estimate, other.cost, other.state);
        }
    };

    /// What one search aims at.
    struct Goal {
        std::vector<Port> ports;
        /// The bounds of the positions outside the ports.
        QRect bounds;
        /// The straight line to keep to, if `direction` is not null.
        QPoint origin;
        QPoint direction;
    };

    std::optional<Corridor> doorway(int connection, const std::vector<Port>& from,
                                    const std::vector<Port>& to) const;
    std::optional<Corridor> search(int connection, const Effort& effort);
    std::optional<Corridor> searchFrom(const std::vector<Port>& starts, int maxVisits);
    void reach(QPoint position, QPoint step, int cost, int previous);
    Corridor corridorTo(int state, const std::vector<Port>& starts, const Port& end) const;
    std::vector<int> pushAside(const Corridor& corridor);
    int stateOf(QPoint position, QPoint step) const;
    QPoint positionOf(int state) const;

    Board& m_board;
    int m_width;
    QRect m_bounds;
    std::vector<State> m_states;
    std::vector<Open> m_open;
    int m_search = 0;
    Goal m_goal;
    /// How often corridors have fought over each position in this call of route().
    Raster<quint8> m_disputes;
    std::vector<QPoint> m_disputed;
};

} // namespace mapwright::graph
