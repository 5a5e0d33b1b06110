#include "core/analysis/structure.h"

#include "core/grid/squares.h"
#include "core/movement/surface.h"

#include <bit>
#include <set>

namespace mapwright {

namespace {

/// Bit i of a *ring* describes the neighbour at ringSteps[i].
constexpr quint8 ringSides = 0x55;

/// Returns the opposite of the floor's connectivity: obstacles connect diagonally only if floor
/// does not.
Connectivity obstacleConnectivity(const NavGrid& navGrid)
{
    return navGrid.connectivity() == Connectivity::Eight ? Connectivity::Four : Connectivity::Eight;
}

/// Returns 1 where the character does not fit, with an added one-cell border of 1s.
Raster<quint8> paddedObstacles(const NavGrid& navGrid)
{
    const Raster<quint8> traits = navGrid.readTraits();
    Raster<quint8> obstacles(traits.size() + QSize(2, 2), 1);
    for (int y = 0; y < traits.height(); ++y)
        std::ranges::transform(traits.row(y), &obstacles[{1, y + 1}],
                               [](quint8 cell) { return (cell & NavGrid::Fits) == 0; });
    return obstacles;
}

/// Calls `visit(position, ring)` for each free position, with a bit for each obstacle around it.
template <typename Visit>
void forEachRing(const Raster<quint8>& obstacles, const StopToken& stop, const Visit& visit)
{
    for (int y = 1; y + 1 < obstacles.height(); ++y) {
        stop.check();
        const quint8* above = obstacles.row(y - 1).data();
        const quint8* row = obstacles.row(y).data();
        const quint8* below = obstacles.row(y + 1).data();
        for (int x = 1, end = obstacles.width() - 1; x < end; ++x) {
            if (row[x] == 0)
                visit(QPoint(x - 1, y - 1),
                      quint8(above[x] | above[x + 1] << 1 | row[x + 1] << 2 | below[x + 1] << 3 |
                             below[x] << 4 | below[x - 1] << 5 | row[x - 1] << 6 |
                             above[x - 1] << 7));
        }
    }
}

/// Returns the first bit of each arc of obstacles that separates two exits from the ring's centre.
quint8 separatingArcs(quint8 ring, bool joinsCorners)
{
    const quint8 before = std::rotl(ring, 1);
    const quint8 after = std::rotr(ring, 1);
    // Ignore a corner if its two adjacent sides already determine the connectivity.
    const quint8 arcs =
        joinsCorners ? ring & (ringSides | before | after) : ring | (before & after & ~ringSides);
    return arcs & ~std::rotl(arcs, 1);
}

} // namespace

std::vector<QPoint> deadEnds(const NavGrid& navGrid, const StopToken& stop)
{
    const quint8 neighbours = navGrid.connectivity() == Connectivity::Eight ? 0xff : ringSides;
    std::vector<QPoint> found;
    forEachRing(paddedObstacles(navGrid), stop, [&](QPoint at, quint8 ring) {
        if (std::has_single_bit(quint8(~ring & neighbours)))
            found.push_back(at);
    });
    return found;
}

// On a plane, blocking a position splits its area exactly when this closes a loop of obstacles,
// that is, when two of the arcs around the position are already connected. So no graph of cells is
// needed.
std::vector<QPoint> chokePoints(const NavGrid& navGrid, const StopToken& stop)
{
    const bool joinsCorners = navGrid.connectivity() == Connectivity::Eight;
    const Raster<quint8> cells = paddedObstacles(navGrid);
    const Regions obstacles(cells, obstacleConnectivity(navGrid));
    std::vector<QPoint> found;
    forEachRing(cells, stop, [&](QPoint at, quint8 ring) {
        quint8 arcs = separatingArcs(ring, joinsCorners);
        if (arcs == 0 || std::has_single_bit(arcs))
            return;
        QVarLengthArray<int, 4> seen;
        for (; arcs != 0; arcs &= arcs - 1) {
            const int obstacle =
                obstacles.at(at + QPoint(1, 1) + ringSteps[std::countr_zero(arcs)]);
            if (seen.contains(obstacle)) {
                found.push_back(at);
                return;
            }
            seen.append(obstacle);
        }
    });
    return found;
}

int loopCount(const NavGrid& navGrid)
{
    // Count all obstacles except the one that includes the border.
    return Regions(paddedObstacles(navGrid), obstacleConnectivity(navGrid)).count() - 1;
}

Regions findRooms(const NavGrid& navGrid)
{
    const int side = navGrid.body().width + 2;
    return Regions(cellsOfSquares(squaresWithin(navGrid.readTraits(), NavGrid::Floor, side), side));
}

RoomAdjacency roomGraph(const NavGrid& navGrid, const StopToken& stop)
{
    RoomAdjacency graph{findRooms(navGrid)};
    const Regions& rooms = graph.rooms;
    for (int number = 0; const Regions::Region& room : rooms.all())
        graph.centres.append(rooms.at(room.bounds.center()) == number++ ? room.bounds.center()
                                                                        : room.anchor);
    Raster<quint8> floor = navGrid.readTraits();
    for (int y = 0; y < floor.height(); ++y) {
        for (const Regions::Run& run : rooms.row(y))
            std::fill_n(&floor[{run.left, y}], run.end - run.left, 0);
    }
    const bool joinsCorners = navGrid.connectivity() == Connectivity::Eight;
    const Regions passages(floor, navGrid.connectivity(), NavGrid::Floor);
    const int slack = joinsCorners ? 1 : 0;
    std::set<std::pair<int, int>> contacts;
    for (int y = 0; y < floor.height(); ++y) {
        stop.check();
        for (const Regions::Run& run : passages.row(y)) {
            for (const auto touched : {rooms.row(y - 1, run.left - slack, run.end - 1 + slack),
                                       rooms.row(y, run.left - 1, run.end),
                                       rooms.row(y + 1, run.left - slack, run.end - 1 + slack)}) {
                for (const Regions::Run& room : touched)
                    contacts.emplace(run.region, room.region);
            }
        }
    }
    std::vector<int> roomsTouched(passages.count());
    for (const auto& [passage, room] : contacts)
        ++roomsTouched[passage];
    for (const auto& [passage, room] : contacts) {
        if (roomsTouched[passage] > 1)
            graph.links.append({graph.centres[room], passages.all()[passage].anchor});
    }
    return graph;
}

} // namespace mapwright
