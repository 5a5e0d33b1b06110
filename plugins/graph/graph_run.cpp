#include "graph_run.h"

#include "annexes.h"
#include "core/generate/toolkit/level_queries.h"
#include "core/generate/toolkit/room_graph_problems.h"
#include "graph_generator.h"
#include "item_entities.h"
#include "kept_items.h"
#include "stray_ways.h"
#include <algorithm>

namespace mapwright::graph {

namespace {

/// Each attempt at a large graph takes seconds, so none is made if even its smallest rooms, with
/// shared walls, would cover more than the free cells.
void requireSpaceForLargeGraph(const Task& task, double freeCells)
{
    constexpr std::size_t largeGraph = 50;
    double needed = 0;
    for (const RoomNeeds& room : task.rooms) {
        int cells = (room.plainSize.width() - 1) * (room.plainSize.height() - 1);
        for (const Design* design : room.designs) {
            // A prefab may fill only a part of its rectangle.
            const QSize size = design->shapes.front()->size;
            cells = std::min(cells, size.width() * size.height() / 2);
        }
        needed += room.pin ? 0 : cells;
    }
    if (task.rooms.size() <= largeGraph || needed <= freeCells)
        return;
    const QSize size = usualSizeFor(task);
    throw RoomGraphError(
        GraphGenerator::tr("the level has too few free cells. The graph needs about %1×%2 cells.")
            .arg(size.width())
            .arg(size.height()),
        {});
}

} // namespace

GraphRun::GraphRun(Generation& generation, QVariantMap parameters)
    : m_generation(generation), m_parameters(std::move(parameters)),
      m_drawn(parseRoomGraph(generation.choice("graph"))),
      m_catalogue(generation.prefabs(), generation.legend(), passageWidth(generation)),
      m_locked(LockedAreas::of(generation, m_drawn))
{
}

void GraphRun::run()
{
    requireSoundGraph();
    constexpr int attemptsAtDrawn = 60;
    constexpr int attemptsAtInvented = 6;
    const bool isInvented = m_drawn.rooms.isEmpty();
    const int wanted = m_generation.integer("count");
    int rooms = wanted;
    Found found;
    for (int round = 0; !found.attempt.layout; ++round) {
        plan(rooms);
        // Where space is short, an invented graph shrinks until it fits.
        const double free = double(std::ranges::count(m_task.taken.values(), 0));
        if (const double need = expectedArea(m_task);
            isInvented && rooms > 2 && need > 1.3 * free) {
            rooms = std::clamp(int(rooms * 1.3 * free / need), 2, rooms - 1);
            continue;
        }
        if (!isInvented)
            requireSpaceForLargeGraph(m_task, free);
        found = findLayout(m_task, isInvented && rooms > 2 ? attemptsAtInvented : attemptsAtDrawn,
                           m_generation.random());
        if (!found.attempt.layout && (!isInvented || rooms == 2))
            fail(found.attempt);
        if (!found.attempt.layout && round >= 2)
            rooms = std::max(2, rooms * 4 / 5);
    }
    if (isInvented && rooms < wanted)
        m_generation.warn(GraphGenerator::tr("Placed %1 of %n room(s): there is no space for more.",
                                             nullptr, int(wanted))
                              .arg(rooms));
    for (const QString& warning : std::as_const(m_dungeon.warnings))
        m_generation.warn(warning);
    draw(std::move(found));
}

void GraphRun::requireSoundGraph()
{
    QStringList messages;
    QStringList names;
    for (const RoomGraphProblem& problem : findRoomGraphProblems(
             m_drawn, m_generation.legend(), m_generation.prefabs(), m_generation.movement())) {
        if (!problem.preventsLayout) {
            m_generation.warn(problem.message);
            continue;
        }
        messages.append(problem.message);
        for (const int room : problem.rooms)
            names.append(m_drawn.rooms[room].name);
    }
    names.removeDuplicates();
    constexpr int maxMessages = 5;
    if (!messages.isEmpty())
        throw RoomGraphError(messages.mid(0, maxMessages).join(u' '), names);
}

void GraphRun::plan(int rooms)
{
    m_dungeon = Dungeon::of(m_drawn, rooms, m_parameters, m_generation.legend(), m_catalogue,
                            m_locked.reservedItems, m_generation.random());
    // A locked room of an earlier invention keeps its name.
    for (RoomGraph::Room& room : m_dungeon.graph.rooms) {
        while (m_drawn.rooms.isEmpty() && m_locked.rooms.contains(room.name))
            room.name += u'+';
    }
    const std::vector<int> roomsOfAnnexes =
        takeInKeptItems(m_locked, m_generation.legend(), m_drawn.rooms.isEmpty(), m_dungeon);
    m_task = m_dungeon.task(m_catalogue, m_parameters, passageWidth(m_generation));
    pinLockedRooms();
    pinAnnexes(roomsOfAnnexes);
    m_task.taken = m_locked.takenCells(m_generation, window());
    m_task.poll = [this] {
        // The number of attempts is not known, so the progress only approaches the end.
        constexpr int pollsPerReport = 32;
        constexpr double pollsPerRoom = 30;
        if (m_polls++ % pollsPerReport == 0)
            m_generation.progress(m_polls / (m_polls + pollsPerRoom * double(m_task.rooms.size())));
    };
}

void GraphRun::pinLockedRooms()
{
    const std::vector<std::pair<int, int>> all = std::exchange(m_task.connections, {});
    m_sources.clear();
    m_task.ties.clear();
    for (int index = 0; index < std::ssize(all); ++index) {
        if (m_locked.keptConnections.contains(index)) {
            m_task.ties.push_back(all[index]);
        } else {
            m_task.connections.push_back(all[index]);
            m_sources.push_back(index);
        }
    }
    const std::vector<std::vector<int>> ways = m_task.waysOfRooms();
    for (const auto& [room, placed] : std::as_const(m_locked.pins).asKeyValueRange()) {
        Shape shape = *placed.shape;
        std::erase_if(shape.ports, [&](const Port& port) {
            return port.connection >= 0 && !std::ranges::binary_search(m_sources, port.connection);
        });
        for (Port& port : shape.ports)
            port.connection =
                port.connection < 0
                    ? -1
                    : int(std::ranges::find(m_sources, port.connection) - m_sources.begin());
        const QString name = m_drawn.rooms[room].name;
        QSet<int> passages;
        std::size_t openings = 0;
        for (const Port& port : shape.ports) {
            openings += std::size_t(port.passage < 0 || !passages.contains(port.passage));
            passages.insert(port.passage);
        }
        if (openings < ways[room].size())
            throw RoomGraphError(
                GraphGenerator::tr("the room \"%1\" is locked, and has too few openings for its "
                                   "connections. Unlock it, or a part of its wall.")
                    .arg(name),
                {name});
        m_task.rooms[room].pin =
            PlacedRoom{std::make_shared<const Shape>(std::move(shape)), placed.origin};
    }
}

void GraphRun::pinAnnexes(const std::vector<int>& rooms)
{
    m_looseAnnexes.clear();
    for (std::size_t index = 0; index < rooms.size(); ++index) {
        const LockedAreas::Annex& annex = m_locked.annexes[index];
        const int room = rooms[index] < 0 ? m_dungeon.ends.first : rooms[index];
        // The sides of a one-way passage need several doors in one room, which must be planned.
        const std::vector<Port>& ports = annex.placed.shape->ports;
        const bool hasSides =
            m_drawn.rooms.isEmpty() && std::ranges::count(ports, ports.front().connection,
                                                          &Port::connection) < std::ssize(ports);
        if ((rooms[index] < 0 && !hasSides) || m_task.rooms[room].pin) {
            m_looseAnnexes.push_back(annex.placed);
            continue;
        }
        attachAnnex(m_task, annex.placed, room);
        RoomNeeds& needs = m_task.rooms[room];
        const std::size_t doors = m_task.waysOfRooms()[room].size();
        std::erase_if(needs.designs, [&](const Design* design) {
            return design->shapes.front()->ports.size() < doors;
        });
    }
}

/// Returns the part of the level to work in, so that a huge level costs no more than a large one.
QRect GraphRun::window() const
{
    constexpr int timesUsual = 8;
    const Raster<quint8>& fixed = m_generation.fixed();
    QRect around({}, usualSizeFor(m_task) * timesUsual);
    around.moveCenter(fixed.bounds().center());
    const bool isAllFree =
        std::ranges::all_of(fixed.values(), [](quint8 holds) { return holds == 0; });
    return isAllFree ? around & fixed.bounds() : fixed.bounds();
}

void GraphRun::fail(const Attempt& attempt) const
{
    const RoomGraph& graph = m_dungeon.graph;
    QStringList names;
    for (const int room : attempt.culprits) {
        if (room < graph.rooms.size())
            names.append(graph.rooms[room].name);
    }
    const QString quoted = u'"' + names.mid(0, 8).join("\", \"") + u'"';
    const QSize size = triedSizeFor(m_dungeon.task(m_catalogue, m_parameters, m_task.width));
    const QSize present = m_generation.cells().size();
    QString advice = GraphGenerator::tr(
        "Make the level larger, or give these rooms fewer connections or other prefabs.");
    if (present.expandedTo(size) != present)
        advice = GraphGenerator::tr("The graph needs about %1×%2 cells.")
                     .arg(size.width())
                     .arg(size.height());
    else if (const auto locked = std::ranges::find_if(
                 attempt.culprits, [this](int room) { return m_locked.pins.contains(room); });
             locked != attempt.culprits.end())
        advice =
            GraphGenerator::tr("The room \"%1\" is locked, which fixes where its doors can be. "
                               "Unlock it, or a part of its wall.")
                .arg(graph.rooms[*locked].name);
    else if (std::ranges::count(m_task.taken.values(), 1) > 0)
        advice = GraphGenerator::tr("Make the level larger, or lock less of it.");
    throw RoomGraphError(
        GraphGenerator::tr("no space was found for these rooms and their connections: %1. %2")
            .arg(quoted, advice),
        names);
}

Layout GraphRun::joinedLayout(Found& found)
{
    constexpr int maxRetries = 8;
    constexpr int attemptsPerRetry = 4;
    Layout best = *found.attempt.layout;
    std::vector<PlacedRoom> unjoined = joinAnnexes(m_task, m_looseAnnexes, best);
    for (int retry = 0; retry < maxRetries && !unjoined.empty(); ++retry) {
        const Found other = findLayout(m_task, attemptsPerRetry, m_generation.random());
        if (!other.attempt.layout)
            continue;
        Layout layout = *other.attempt.layout;
        if (auto rest = joinAnnexes(m_task, m_looseAnnexes, layout);
            rest.size() < unjoined.size()) {
            found = other;
            best = std::move(layout);
            unjoined = std::move(rest);
        }
    }
    for (const PlacedRoom& annex : unjoined)
        m_generation.warn(GraphGenerator::tr("No corridor could be led to this locked area."),
                          annex.rect().center());
    for (const QPoint cell : std::as_const(m_locked.sealedCells))
        m_generation.warn(
            GraphGenerator::tr("This locked floor has no opening that a corridor could "
                               "join. Lock the whole room, or unlock it."),
            cell);
    return best;
}

void GraphRun::draw(Found found)
{
    const Layout layout = joinedLayout(found);
    Drawing drawing(m_generation, m_catalogue, m_dungeon, m_locked);
    if (m_generation.wantsFrames()) {
        QStringList captions{
            found.method.usesHalls
                ? GraphGenerator::tr(
                      "A hall for each room, and a straight corridor for each connection")
                : GraphGenerator::tr(
                      "A small stand-in for each room, and a corridor for each connection"),
            GraphGenerator::tr("The rooms take their shapes, and move up to their neighbours")};
        found.method.attempt(m_task, [&](const Layout& stage) {
            drawing.drawTerrain(stage);
            m_generation.addFrame(captions.takeFirst());
        });
    }
    drawing.drawTerrain(layout);
    for (const QPoint cell : findStrayWays(m_generation, m_dungeon.graph, layout, m_locked))
        m_generation.warn(
            GraphGenerator::tr("This locked passage joins rooms in a way that the graph does not "
                               "have. Unlock it, or lock whole rooms."),
            cell);
    drawing.furnishRooms(layout);
    for (std::size_t connection = 0; connection < m_sources.size(); ++connection)
        drawing.addGates(m_sources[connection], layout.corridors[connection]);
    if (m_dungeon.hasExit)
        m_generation.promise(Generation::Promise::Exit);
    m_generation.addFrame(
        GraphGenerator::tr("Long corridors are shortened, and %n room(s) are furnished", nullptr,
                           int(m_dungeon.graph.rooms.size())));
}

} // namespace mapwright::graph
