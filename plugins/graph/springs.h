#pragma once

#include "taken_cells.h"
#include <QPointF>
#include <optional>
#include <utility>
#include <vector>

namespace mapwright::graph {

/// Moves the rooms of a drawing until connected ones are close, and none overlaps another or a
/// connection. No room passes through a connection, so no crossing arises.
class Springs {
public:
    struct Body {
        QPointF at;
        /// Half the side of the square that it needs.
        double radius = 0;
        /// Where it must end up.
        std::optional<QPointF> pin;
        QPointF velocity;
    };

    struct Forces {
        /// If set, rooms are squares that line up in rows, and keep to the free cells.
        const TakenCells* space = nullptr;
        /// Rooms are drawn towards this point.
        QPointF centre;
        double gravity = 0;
        bool allowsCrossings = false;
    };

    /// `lane` is the space between a room and a connection that passes it.
    Springs(std::vector<Body>& bodies, std::vector<std::pair<int, int>> edges, double lane);

    /// Returns the longest distance that a room moved.
    double step(const Forces& forces);

private:
    /// A room that is near a connection.
    struct Contact {
        int body = 0;
        int edge = 0;
        /// The direction from the connection to the room.
        QPointF normal;
        /// How far each may move towards the other.
        double slack = 0;
    };

    void push(int body, QPointF by, double weight);
    void pullNeighbours(bool areSquares);
    void separateBodies(bool areSquares);
    void clearEdges();
    void clearEdge(int body, int edge);
    void keepToSpace(int body, const TakenCells& space);
    void preventCrossings();

    std::vector<Body>& m_bodies;
    std::vector<std::pair<int, int>> m_edges;
    double m_lane;
    std::vector<QPointF> m_pushes;
    std::vector<double> m_weights;
    std::vector<Contact> m_contacts;
    /// The bodies from left to right.
    std::vector<int> m_sorted;
    double m_maxRadius = 0;
};

} // namespace mapwright::graph
