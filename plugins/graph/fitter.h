#pragma once

#include "router.h"
#include "shape_picker.h"
#include "site.h"

namespace mapwright::graph {

/// Turns a sketch into a layout. It starts with a small stand-in for each room, and routes all
/// corridors. Then the rooms take their shapes one by one, each as close to its neighbours as it
/// can. A move is kept only if all corridors can be routed, so the layout always has the graph.
class Fitter {
public:
    Fitter(const Task& task, const TakenCells& space, ShapePicker& picker, Random& random);

    /// Places the stand-ins and their corridors. Returns the rooms at which that failed.
    std::vector<int> start(std::vector<QPoint> sketch);
    /// Starts from a whole layout instead, which needs only polish().
    void adopt(const Layout& layout);
    /// Gives each room its shape, from the middle outwards.
    void shapeRooms();
    /// Moves the rooms that have long corridors, or are not what they should be.
    void polish();

    const Board& board() const { return m_board; }

private:
    bool placeStandIn(int room);
    /// Returns the next room to shape, or -1 if there is none.
    int nextRoom(QPoint middle) const;
    void shapeRoom(int room);
    Site siteOf(int room, QPoint target, double pull) const;
    Site::Way wayOf(int room, int connection, QPoint target) const;
    /// Moves the room to the best place that is found, if that costs less than `toBeat`.
    void improve(int room, const Site& site, double toBeat);
    /// Returns what the move adds to the cost of the corridors, or nothing if they cannot be
    /// routed.
    std::optional<double> tryMove(int room, const PlacedRoom& placed);
    double costOf(int connection, const Corridor& corridor) const;

    const Task& m_task;
    const TakenCells& m_space;
    ShapePicker& m_picker;
    std::vector<QPoint> m_sketch;
    Board m_board;
    Router m_router;
    std::vector<int> m_wantedLengths;
    std::vector<bool> m_isShaped;
};

} // namespace mapwright::graph
