#include "corridors.h"

namespace mapwright::bsp {

namespace {

/// Transposes `rect` if the street is horizontal, because the code below assumes a vertical street.
/// A second call restores the rectangle.
QRect upright(const QRect& rect, const Division& division)
{
    return division.isUpright ? rect : QRect(rect.topLeft().transposed(), rect.size().transposed());
}

/// Returns the plots next to the street that have a room, transposed by upright().
std::vector<Plot> plotsAlong(const Division& division, const Plan& plan, int first, int end)
{
    const QRect reach = upright(division.street, division).adjusted(-1, 0, 1, 0);
    std::vector<Plot> found;
    for (const Plot& plot : std::span(plan.plots).subspan(first, end - first)) {
        const QRect bounds = upright(plot.bounds, division);
        if (!plot.room.isEmpty() && bounds.intersects(reach))
            found.push_back({bounds, upright(plot.room, division)});
    }
    return found;
}

/// Returns the rows where a corridor may leave the room. The whole map uses one lattice, so two
/// corridors either merge or have a wall between them.
std::vector<int> exitRows(const QRect& room, int width)
{
    std::vector<int> rows;
    for (int row = room.top() + 1; row + width <= room.bottom(); ++row) {
        if (row % (width + 1) == 0)
            rows.push_back(row);
    }
    // This happens only on a map that is too narrow for a whole room.
    if (rows.empty())
        rows.push_back(room.top());
    return rows;
}

Corridor corridorBetween(const QRect& left, const QRect& right, const QRect& street, Random& random)
{
    const int width = street.width();
    const std::vector<int> leftRows = exitRows(left, width);
    const std::vector<int> rightRows = exitRows(right, width);
    std::vector<int> shared;
    std::ranges::set_intersection(leftRows, rightRows, std::back_inserter(shared));
    const int from = random.pick(shared.empty() ? leftRows : shared);
    const int to = shared.empty() ? random.pick(rightRows) : from;
    const int bend = std::abs(to - from);
    return {{QRect(left.right() + 1, from, street.left() - left.right() - 1, width),
             QRect(street.left(), std::min(from, to), width, bend + width),
             QRect(street.right() + 1, to, right.left() - street.right() - 1, width)},
            {QRect(left.right() + 1, from, 1, width), QRect(right.left() - 1, to, 1, width)},
            bend};
}

} // namespace

std::vector<Corridor> corridorsAcross(const Division& division, const Plan& plan,
                                      const WallCarver& carver, Random& random)
{
    const QRect street = upright(division.street, division);
    const std::vector<Plot> rights = plotsAlong(division, plan, division.middle, division.end);
    std::vector<Corridor> found;
    for (const Plot& left : plotsAlong(division, plan, division.first, division.middle)) {
        for (const Plot& right : rights) {
            if (left.bounds.bottom() < right.bounds.top() ||
                right.bounds.bottom() < left.bounds.top())
                continue;
            Corridor corridor = corridorBetween(left.room, right.room, street, random);
            for (QRect& leg : corridor.legs)
                leg = upright(leg, division);
            for (QRect& doorway : corridor.doorways)
                doorway = upright(doorway, division);
            if (std::ranges::all_of(corridor.legs,
                                    [&](const QRect& leg) { return carver.canDig(leg); }))
                found.push_back(corridor);
        }
    }
    random.shuffle(found, std::ssize(found));
    if (!found.empty())
        std::swap(found.front(), *std::ranges::min_element(found, {}, &Corridor::bend));
    return found;
}

} // namespace mapwright::bsp
