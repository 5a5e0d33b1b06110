#include "router.h"

#include "core/grid/steps.h"
#include <algorithm>
#include <cstdlib>

namespace mapwright::graph {

namespace {

constexpr int stepCost = 4;
constexpr int bendCost = 10;
/// For each position that is too near another corridor.
constexpr int crowdCost = 36;
constexpr int disputeCost = 14;

bool areParallel(QPoint a, QPoint b)
{
    return (a.x() == 0) == (b.x() == 0);
}

} // namespace

Router::Router(Board& board)
    : m_board(board), m_width(board.task().width), m_bounds(board.task().taken.bounds()),
      m_states(std::size_t{2} * m_bounds.width() * m_bounds.height()), m_disputes(m_bounds)
{
}

std::optional<int> Router::route(std::vector<int> connections, const Effort& effort)
{
    for (const QPoint position : std::exchange(m_disputed, {}))
        m_disputes[position] = 0;
    const std::size_t limit = connections.size() + effort.rips;
    for (std::size_t next = 0; next < connections.size(); ++next) {
        const int connection = connections[next];
        std::optional<Corridor> corridor = search(connection, effort);
        if (!corridor)
            return connection;
        const std::vector<int> pushed = pushAside(*corridor);
        connections.insert(connections.end(), pushed.begin(), pushed.end());
        if (connections.size() > limit)
            return connection;
        m_board.setCorridor(connection, std::move(corridor));
    }
    return std::nullopt;
}

std::vector<Port> Router::portsFor(int connection, int room) const
{
    const PlacedRoom& placed = m_board.room(room);
    const std::vector<Port>& all = placed.shape->ports;
    const int wanted =
        std::ranges::find(all, connection, &Port::connection) != all.end() ? connection : -1;
    const auto isPassageInUse = [&](const Port& port) {
        return port.passage >= 0 && std::ranges::any_of(m_board.waysOf(room), [&](int way) {
                   const std::optional<Corridor>& other = m_board.corridor(way);
                   return way != connection && other &&
                          (other->from.passage == port.passage ||
                           other->to.passage == port.passage);
               });
    };
    std::vector<Port> ports;
    ports.reserve(all.size());
    for (const Port& port : all) {
        if (port.connection == wanted && !isPassageInUse(port))
            ports.push_back(port.moved(placed.origin));
    }
    return ports;
}

/// Returns two doors that touch each other, and no door of another connection.
std::optional<Corridor> Router::doorway(int connection, const std::vector<Port>& from,
                                        const std::vector<Port>& to) const
{
    const auto isFree = [&](const Port& port) {
        const QRect around = grown(port.cells(m_width), 1);
        return std::ranges::none_of(
            m_board.waysOf(m_board.task().connections[connection].first), [&](int way) {
                const std::optional<Corridor>& other = m_board.corridor(way);
                return other && (overlap(around, other->from.cells(m_width)) ||
                                 overlap(around, other->to.cells(m_width)));
            });
    };
    std::optional<Corridor> best;
    for (const Port& a : from) {
        // Two locked rooms may have a single free cell between them.
        const auto b = std::ranges::find_if(to, [&](const Port& port) {
            return port.facing == -a.facing &&
                   (port.cell == a.cell + a.facing || port.cell == a.cell);
        });
        if (b != to.end() && isFree(a) &&
            (!best || a.cost + b->cost < best->from.cost + best->to.cost))
            best = Corridor{a, *b, {}};
    }
    return best;
}

std::optional<Corridor> Router::search(int connection, const Effort& effort)
{
    constexpr int visitsPerStep = 60;
    m_board.task().poll();
    const auto [from, to] = m_board.task().connections[connection];
    const QRect fromRect = m_board.room(from).rect();
    const QRect toRect = m_board.room(to).rect();
    const int gap = gapBetween(fromRect, toRect);
    std::vector<Port> starts = portsFor(connection, from);
    m_goal = {portsFor(connection, to),
              {},
              fromRect.center(),
              effort.followsLines ? toRect.center() - fromRect.center() : QPoint()};
    if (auto direct = gap == 0 ? doorway(connection, starts, m_goal.ports) : std::nullopt)
        return direct;

    const auto isShut = [&](const Port& port) { return m_board.isBlocked(port.outside(m_width)); };
    std::erase_if(starts, isShut);
    std::erase_if(m_goal.ports, isShut);
    for (const Port& port : m_goal.ports)
        m_goal.bounds |= QRect(port.outside(m_width), QSize(1, 1));
    return m_goal.ports.empty() ? std::nullopt
                                : searchFrom(starts, effort.visits + visitsPerStep * gap);
}

std::optional<Corridor> Router::searchFrom(const std::vector<Port>& starts, int maxVisits)
{
    ++m_search;
    m_open.clear();
    for (const Port& port : starts)
        reach(port.outside(m_width), port.facing, port.cost, -1);

    const Port* end = nullptr;
    Open best{std::numeric_limits<int>::max()};
    for (int visits = 0;
         !m_open.empty() && visits < maxVisits && m_open.front().estimate < best.estimate;
         ++visits) {
        std::pop_heap(m_open.begin(), m_open.end());
        const Open next = m_open.back();
        m_open.pop_back();
        if (next.cost != m_states[next.state].cost)
            continue;
        const QPoint position = positionOf(next.state);
        const QPoint axis = next.state % 2 == 0 ? QPoint(1, 0) : QPoint(0, 1);
        const auto costTowards = [&](QPoint step) {
            return next.cost + (areParallel(step, axis) ? 0 : bendCost);
        };
        for (const Port& port :
             std::span(m_goal.ports)
                 .first(overlap(m_goal.bounds, {position, position}) ? m_goal.ports.size() : 0)) {
            if (port.outside(m_width) == position &&
                costTowards(port.facing) + port.cost < best.estimate) {
                best = {costTowards(port.facing) + port.cost, 0, next.state};
                end = &port;
            }
        }
        for (const QPoint step : sideSteps)
            reach(position + step, step, costTowards(step), next.state);
    }
    return end ? std::optional(corridorTo(best.state, starts, *end)) : std::nullopt;
}

void Router::reach(QPoint position, QPoint step, int cost, int previous)
{
    if (m_board.isBlocked(position))
        return;
    cost += stepCost + m_disputes[position] * disputeCost +
            (m_board.isCrowded(position) ? crowdCost : 0);
    if (const QPoint line = m_goal.direction; !line.isNull()) {
        const QPoint offset = position - m_goal.origin;
        cost += std::min(stepCost * 2, std::abs(offset.x() * line.y() - offset.y() * line.x()) /
                                           line.manhattanLength());
    }
    const int index = stateOf(position, step);
    State& state = m_states[index];
    if (state.search == m_search && state.cost <= cost)
        return;
    state = {m_search, cost, previous};
    const int across =
        std::max({0, m_goal.bounds.left() - position.x(), position.x() - m_goal.bounds.right()});
    const int down =
        std::max({0, m_goal.bounds.top() - position.y(), position.y() - m_goal.bounds.bottom()});
    const bool mustBend = (step.x() == 0 ? across : down) > 0;
    m_open.push_back({cost + (across + down) * stepCost + (mustBend ? bendCost : 0), cost, index});
    std::push_heap(m_open.begin(), m_open.end());
}

Corridor Router::corridorTo(int state, const std::vector<Port>& starts, const Port& end) const
{
    const QSize body(m_width, m_width);
    Corridor corridor{{},
                      end,
                      {QRect(positionOf(state), body)},
                      m_width,
                      int((state % 2 == 0) != (end.facing.x() != 0))};
    for (int previous = m_states[state].previous; previous >= 0;
         previous = m_states[state].previous) {
        const QRect cells(positionOf(previous), body);
        corridor.parts.back() |= cells;
        if (previous % 2 != state % 2) {
            corridor.parts.push_back(cells);
            ++corridor.bends;
        }
        ++corridor.length;
        state = previous;
    }
    corridor.from = *std::ranges::find_if(starts, [&](const Port& port) {
        return stateOf(port.outside(m_width), port.facing) == state;
    });
    return corridor;
}

/// Removes the corridors that would open into this one, and returns their connections.
std::vector<int> Router::pushAside(const Corridor& corridor)
{
    std::vector<int> pushed;
    for (const QRect& part : corridor.parts) {
        const std::size_t known = m_disputed.size();
        forEachCell(part.adjusted(0, 0, 1 - m_width, 1 - m_width), [&](QPoint position) {
            if (m_board.isCrowded(position)) {
                m_disputes[position] = quint8(std::min(m_disputes[position] + 1, 255));
                m_disputed.push_back(position);
            }
        });
        for (const int other :
             m_disputed.size() > known ? m_board.corridorsIn(grown(part, 1)) : std::vector<int>()) {
            m_board.setCorridor(other, std::nullopt);
            pushed.push_back(other);
        }
    }
    return pushed;
}

int Router::stateOf(QPoint position, QPoint step) const
{
    const QPoint local = position - m_bounds.topLeft();
    return 2 * (local.y() * m_bounds.width() + local.x()) + int(step.x() == 0);
}

QPoint Router::positionOf(int state) const
{
    return m_bounds.topLeft() + QPoint(state / 2 % m_bounds.width(), state / 2 / m_bounds.width());
}

} // namespace mapwright::graph
