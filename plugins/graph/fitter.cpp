#include "fitter.h"

#include <algorithm>
#include <numeric>

namespace mapwright::graph {

namespace {

QRect centredOn(QPoint middle, QSize size)
{
    return {middle - QPoint((size.width() - 1) / 2, (size.height() - 1) / 2), size};
}

} // namespace

Fitter::Fitter(const Task& task, const TakenCells& space, ShapePicker& picker, Random& random)
    : m_task(task), m_space(space), m_picker(picker), m_board(task), m_router(m_board),
      m_wantedLengths(task.connections.size()), m_isShaped(task.rooms.size())
{
    for (int& length : m_wantedLengths)
        length = random.below(100) < task.corridors ? task.width + 2 + int(random.below(3)) : 0;
}

void Fitter::adopt(const Layout& layout)
{
    for (int room = 0; room < std::ssize(layout.rooms); ++room) {
        m_board.setRoom(room, layout.rooms[room]);
        m_sketch.push_back(layout.rooms[room].rect().center());
        m_isShaped[room] = true;
    }
    for (int connection = 0; connection < std::ssize(layout.corridors); ++connection)
        m_board.setCorridor(connection, layout.corridors[connection]);
}

std::vector<int> Fitter::start(std::vector<QPoint> sketch)
{
    m_sketch = std::move(sketch);
    for (int room = 0; room < std::ssize(m_task.rooms); ++room) {
        if (!placeStandIn(room))
            return {room};
    }
    std::vector<int> order(m_task.connections.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int connection) {
        const auto [from, to] = m_task.connections[connection];
        return (m_sketch[from] - m_sketch[to]).manhattanLength();
    });
    const std::optional<int> failed = m_router.route(
        order,
        {.rips = 30 + int(order.size()), .visits = 30'000 * m_task.width, .followsLines = true});
    if (!failed)
        return {};
    return {m_task.connections[*failed].first, m_task.connections[*failed].second};
}

bool Fitter::placeStandIn(int room)
{
    if (const std::optional<PlacedRoom>& pin = m_task.rooms[room].pin) {
        m_board.setRoom(room, *pin);
        m_isShaped[room] = true;
        return true;
    }
    const int side = plainSideFor(int(m_board.waysOf(room).size()), m_task.width);
    const auto isFree = [&](const QRect& rect) {
        bool free = m_space.in(rect) == 0;
        for (int other = 0; other < room && free; ++other)
            free = m_task.rooms[other].pin ||
                   !overlap(grown(rect, m_task.width), m_board.room(other).rect());
        return free;
    };
    const QRect ideal = centredOn(m_sketch[room], {side, side});
    for (int distance = 0; distance <= 4 * side; ++distance) {
        for (int x = -distance; x <= distance; ++x) {
            for (const int y : {distance - std::abs(x), std::abs(x) - distance}) {
                if (isFree(ideal.translated(x, y))) {
                    m_board.setRoom(room, {plainShape(ideal.size(), m_task.width),
                                           ideal.topLeft() + QPoint(x, y)});
                    return true;
                }
            }
        }
    }
    return false;
}

void Fitter::shapeRooms()
{
    const QPoint middle =
        std::accumulate(m_sketch.begin(), m_sketch.end(), QPoint()) / double(m_sketch.size());
    for (int room = nextRoom(middle); room >= 0; room = nextRoom(middle))
        shapeRoom(room);
}

int Fitter::nextRoom(QPoint middle) const
{
    int best = -1;
    std::pair bestRank(true, 0);
    for (int room = 0; room < std::ssize(m_sketch); ++room) {
        if (m_isShaped[room])
            continue;
        const QPoint offset = m_sketch[room] - middle;
        const std::pair rank(
            std::ranges::none_of(m_board.waysOf(room),
                                 [&](int way) { return m_isShaped[m_task.otherEnd(way, room)]; }),
            QPoint::dotProduct(offset, offset));
        if (best < 0 || rank < bestRank) {
            best = room;
            bestRank = rank;
        }
    }
    return best;
}

void Fitter::shapeRoom(int room)
{
    // The room follows its neighbours part of the way from their places in the sketch.
    QPointF drift;
    double weights = 0.3;
    for (const int way : m_board.waysOf(room)) {
        if (const int other = m_task.otherEnd(way, room); m_isShaped[other]) {
            drift += m_board.room(other).rect().center() - m_sketch[other];
            weights += 1;
        }
    }
    m_isShaped[room] = true;
    improve(room, siteOf(room, m_sketch[room] + (drift / weights).toPoint(), 0.4), 1e6);
    m_picker.take(room, m_board.room(room).shape);
}

void Fitter::polish()
{
    constexpr double goodEnough = 4;
    constexpr std::size_t maxWays = 8;
    for (int room = 0; room < std::ssize(m_sketch); ++room) {
        const PlacedRoom& placed = m_board.room(room);
        double cost = m_picker.costOf(room, *placed.shape);
        for (const int way : m_board.waysOf(room))
            cost += costOf(way, *m_board.corridor(way));
        // Moving a hub takes long, and rarely helps.
        const bool isHub =
            m_board.waysOf(room).size() > maxWays && m_picker.allows(room, *placed.shape);
        if (cost > goodEnough && !m_task.rooms[room].pin && !isHub) {
            improve(room, siteOf(room, placed.rect().center(), 0.02), cost - 1);
            m_picker.take(room, m_board.room(room).shape);
        }
    }
}

Site Fitter::siteOf(int room, QPoint target, double pull) const
{
    const QRect present = m_board.room(room).rect();
    const QSize size = m_picker.sizeOf(room).expandedTo(m_task.rooms[room].plainSize);
    Site site{.space = &m_space,
              .width = m_task.width,
              .target = target,
              .pull = pull,
              .present = present.center()};
    int reach = std::max(size.width(), size.height());
    for (const Design* design : m_task.rooms[room].designs)
        reach = std::max(
            {reach, design->shapes.front()->size.width(), design->shapes.front()->size.height()});
    site.window = grown(QRect(target, target) | QRect(site.present, site.present), reach + 8);
    for (const int way : m_board.waysOf(room))
        site.ways.push_back(wayOf(room, way, target));
    std::ranges::stable_partition(site.ways,
                                  [](const Site::Way& way) { return !way.ports.empty(); });

    for (int other = 0; other < std::ssize(m_sketch); ++other) {
        const QRect rect = m_board.room(other).rect();
        if (other == room || m_task.rooms[other].pin ||
            !overlap(grown(site.window, m_task.width), rect))
            continue;
        site.rooms.push_back(rect);
        if (!m_isShaped[other])
            site.claims.push_back(
                {centredOn(rect.center(), m_picker.sizeOf(other)),
                 m_task.rooms[other].demand == RoomNeeds::Demand::None ? 0.15 : 1});
    }
    for (const int connection : m_board.corridorsIn(site.window)) {
        const auto [from, to] = m_task.connections[connection];
        if (from == room || to == room)
            continue;
        for (const QRect& part : m_board.corridor(connection)->parts)
            site.corridors.push_back(
                {part, (m_isShaped[from] && m_isShaped[to] ? 1 : 0.4) / m_task.width});
    }
    return site;
}

Site::Way Fitter::wayOf(int room, int connection, QPoint target) const
{
    constexpr std::size_t maxPorts = 5;
    const int other = m_task.otherEnd(connection, room);
    if (!m_isShaped[other])
        return {
            {}, centredOn(target + m_sketch[other] - m_sketch[room], m_picker.sizeOf(other)), 0};

    const int width = m_task.width;
    const QRect own = m_board.room(room).rect();
    std::vector<Port> ports = m_router.portsFor(connection, other);
    std::erase_if(ports, [&](const Port& port) {
        const QRect outside(port.outside(width), QSize(width, width));
        const auto isInUse = [&](int way) {
            const Corridor& corridor = *m_board.corridor(way);
            const Port& used = m_task.connections[way].first == other ? corridor.from : corridor.to;
            const int end = m_task.otherEnd(way, other);
            return end != room && m_isShaped[end] &&
                   (used.cell - port.cell).manhattanLength() <= width;
        };
        return (m_board.isBlocked(outside.topLeft()) && !overlap(outside, own)) ||
               std::ranges::any_of(m_board.waysOf(other), isInUse);
    });
    std::ranges::stable_sort(ports, {}, [&](const Port& port) {
        return (port.cell - target).manhattanLength() + port.cost;
    });
    ports.resize(std::min(ports.size(), maxPorts));
    return {ports, m_board.room(other).rect(), m_wantedLengths[connection]};
}

void Fitter::improve(int room, const Site& site, double toBeat)
{
    constexpr int triesPerOption = 4;
    constexpr double tolerance = 1.5;
    std::optional<Board::Change> best;
    for (const ShapePicker::Option& option : m_picker.optionsFor(room)) {
        if (option.cost + tolerance >= toBeat)
            continue;
        const bool isVital = m_task.rooms[room].demand != RoomNeeds::Demand::None;
        std::vector<QPoint> tried;
        for (const Site::Candidate& candidate :
             site.candidates(option.shapes, toBeat - option.cost - tolerance)) {
            if (option.cost + candidate.cost + tolerance >= toBeat ||
                std::ssize(tried) >= triesPerOption * (isVital ? 4 : 1))
                break;
            // Places that are nearly the same tend to fail for the same reason.
            const QPoint middle = candidate.placed.rect().center();
            if (std::ranges::count_if(tried, [&](QPoint other) {
                    return (other - middle).manhattanLength() <= 3;
                }) >= 2)
                continue;
            tried.push_back(middle);
            m_board.begin();
            const std::optional<double> corridors = tryMove(room, candidate.placed);
            Board::Change change = m_board.rollBack();
            if (corridors && option.cost + candidate.fixedCost + *corridors < toBeat) {
                toBeat = option.cost + candidate.fixedCost + *corridors;
                best = std::move(change);
            }
        }
    }
    if (best)
        m_board.apply(*best);
}

std::optional<double> Fitter::tryMove(int room, const PlacedRoom& placed)
{
    const std::vector<int>& own = m_board.waysOf(room);
    std::vector<int> lost = own;
    for (const int way : own)
        m_board.setCorridor(way, std::nullopt);
    m_board.setRoom(room, placed);
    std::ranges::stable_sort(lost, {}, [&](int way) {
        const int other = m_task.otherEnd(way, room);
        return std::pair(!m_isShaped[other], gapBetween(placed.rect(), m_board.room(other).rect()));
    });
    for (const int covered : m_board.corridorsIn(placed.rect())) {
        m_board.setCorridor(covered, std::nullopt);
        lost.push_back(covered);
    }
    if (m_router.route(lost, {.rips = 2 + int(own.size()), .visits = 1000 * m_task.width}))
        return std::nullopt;

    double cost = 0;
    for (const auto& [connection, old] : m_board.before().corridors) {
        const bool isOwn = std::ranges::find(own, connection) != own.end();
        cost += costOf(connection, *m_board.corridor(connection)) -
                (isOwn ? 0 : costOf(connection, *old));
    }
    return cost;
}

double Fitter::costOf(int connection, const Corridor& corridor) const
{
    const auto [from, to] = m_task.connections[connection];
    if (m_isShaped[from] && m_isShaped[to])
        return costOfCorridor(corridor.length, corridor.bends, m_wantedLengths[connection]) +
               double(corridor.from.cost + corridor.to.cost) / Port::costOfCell;
    // The corridor of a stand-in will change, but a detour shows that something is in the way.
    constexpr int allowance = 6;
    return 0.3 * std::max(0, corridor.length - allowance -
                                 gapBetween(m_board.room(from).rect(), m_board.room(to).rect()));
}

} // namespace mapwright::graph
