#include "halls.h"

#include "sweep.h"
#include <algorithm>

namespace mapwright::graph {

namespace {

/// Finds values that keep given minimum distances from each other.
class Spacing {
public:
    explicit Spacing(std::size_t values) : m_values(values) {}

    void keepApart(int lower, int higher, int distance)
    {
        m_rules.push_back({lower, higher, distance});
    }

    /// Returns the mean of the values when pushed to either side, which keeps the distances too.
    std::vector<int> solve() const
    {
        std::vector<int> low(m_values);
        std::vector<int> high(m_values);
        for (bool hasChanged = true; std::exchange(hasChanged, false);) {
            for (const auto& [lower, higher, distance] : m_rules) {
                hasChanged = hasChanged || low[higher] < low[lower] + distance ||
                             high[lower] > high[higher] - distance;
                low[higher] = std::max(low[higher], low[lower] + distance);
                high[lower] = std::min(high[lower], high[higher] - distance);
            }
        }
        const int span = std::ranges::max(low);
        for (std::size_t index = 0; index < m_values; ++index)
            low[index] = (low[index] + high[index] + span) / 2;
        return low;
    }

private:
    struct Rule {
        int lower = 0;
        int higher = 0;
        int distance = 0;
    };

    std::size_t m_values;
    std::vector<Rule> m_rules;
};

/// Returns the column of each connection, and sets the columns of the rooms.
std::vector<int> placeColumns(const Task& task, const std::vector<SweepStep>& steps,
                              std::vector<QRect>& rooms)
{
    const int width = task.width;
    const int connections = int(task.connections.size());
    // After the connections come each room's first column, and the column behind its last.
    Spacing spacing(connections + 2 * rooms.size());
    for (const SweepStep& step : steps) {
        const int begin = connections + 2 * step.room;
        spacing.keepApart(begin, begin + 1, rooms[step.room].width());
        if (step.left >= 0)
            spacing.keepApart(step.left, begin, width);
        if (step.right >= 0)
            spacing.keepApart(begin + 1, step.right, 0);
        for (const std::vector<int>* doors : {&step.above, &step.below}) {
            for (std::size_t door = 0; door < doors->size(); ++door) {
                spacing.keepApart(door == 0 ? begin : (*doors)[door - 1], (*doors)[door],
                                  door == 0 ? cornerCells : width + 1);
                spacing.keepApart((*doors)[door], begin + 1, width + cornerCells);
            }
        }
    }
    std::vector<int> columns = spacing.solve();
    const std::vector<std::vector<int>> ways = task.waysOfRooms();
    for (int room = 0; room < std::ssize(rooms); ++room) {
        const int begin = columns[connections + 2 * room];
        const int end = columns[connections + 2 * room + 1];
        int left = end;
        int right = begin;
        for (const int way : ways[room]) {
            left = std::min(left, columns[way] - cornerCells);
            right = std::max(right, columns[way] + width + cornerCells);
        }
        rooms[room].setWidth(std::max(rooms[room].width(), right - left));
        rooms[room].moveLeft(
            std::clamp((left + right - rooms[room].width()) / 2, begin, end - rooms[room].width()));
    }
    return columns;
}

/// Stacks the rooms, and then lets them reach down towards their neighbours.
void placeRows(const std::vector<SweepStep>& steps, std::vector<QRect>& rooms)
{
    constexpr int maxStretch = 6;
    const auto shareColumns = [](const QRect& a, const QRect& b) {
        return a.left() <= b.right() && b.left() <= a.right();
    };
    for (std::size_t index = 0; index < steps.size(); ++index) {
        QRect& room = rooms[steps[index].room];
        for (const SweepStep& earlier : std::span(steps).first(index)) {
            if (shareColumns(room, rooms[earlier.room]))
                room.moveTop(std::max(room.top(), rooms[earlier.room].bottom() + 1));
        }
    }
    for (std::size_t index = steps.size(); index-- > 0;) {
        const SweepStep& step = steps[index];
        QRect& room = rooms[step.room];
        int gap = step.below.empty() ? 0 : std::numeric_limits<int>::max();
        for (const SweepStep& later : std::span(steps).subspan(index + 1)) {
            if (shareColumns(room, rooms[later.room]))
                gap = std::min(gap, rooms[later.room].top() - room.bottom() - 1);
        }
        const int stretch = step.above.empty() ? 0 : std::min(gap, maxStretch);
        room.setBottom(room.bottom() + stretch);
        if (step.below.size() > step.above.size())
            room.translate(0, gap - stretch);
    }
}

} // namespace

Layout layOutHalls(const Task& task, const std::vector<QSize>& sizes, Random& random)
{
    const std::vector<SweepStep> steps = sweep(task, embed(task, 1, random), random);
    std::vector<QRect> rooms;
    rooms.reserve(sizes.size());
    for (const QSize size : sizes)
        rooms.emplace_back(QPoint(), size);
    const std::vector<int> columns = placeColumns(task, steps, rooms);
    placeRows(steps, rooms);

    Layout layout;
    for (const QRect& room : rooms)
        layout.rooms.push_back({plainShape(room.size(), task.width), room.topLeft()});
    for (int index = 0; index < std::ssize(task.connections); ++index) {
        const auto [from, to] = task.connections[index];
        const auto portOf = [&](const QRect& own, const QRect& other) {
            return own.top() < other.top() ? Port{{columns[index], own.bottom()}, {0, 1}}
                                           : Port{{columns[index], own.top()}, {0, -1}};
        };
        Corridor corridor{portOf(rooms[from], rooms[to]),
                          portOf(rooms[to], rooms[from]),
                          {},
                          gapBetween(rooms[from], rooms[to])};
        if (corridor.length > 0)
            corridor.parts.emplace_back(columns[index],
                                        std::min(corridor.from.cell.y(), corridor.to.cell.y()) + 1,
                                        task.width, corridor.length);
        layout.corridors.push_back(corridor);
    }
    const QPoint corner = boundsOf(layout).topLeft();
    return movedHalls(std::move(layout), false, -corner, task.width);
}

QRect boundsOf(const Layout& layout)
{
    QRect bounds;
    for (const PlacedRoom& room : layout.rooms)
        bounds |= room.rect();
    return bounds;
}

Layout movedHalls(Layout layout, bool isTransposed, QPoint offset, int width)
{
    const auto turned = [&](QPoint point) { return isTransposed ? point.transposed() : point; };
    for (PlacedRoom& room : layout.rooms)
        room = {isTransposed ? plainShape(room.shape->size.transposed(), width) : room.shape,
                turned(room.origin) + offset};
    for (Corridor& corridor : layout.corridors) {
        for (Port* port : {&corridor.from, &corridor.to})
            *port = {turned(port->cell) + offset, turned(port->facing)};
        for (QRect& part : corridor.parts)
            part = QRect(turned(part.topLeft()), turned(part.bottomRight())).translated(offset);
    }
    return layout;
}

} // namespace mapwright::graph
