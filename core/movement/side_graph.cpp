#include "core/movement/side_graph.h"

#include "core/model/world_geometry.h"
#include "core/movement/fall_probe.h"
#include "core/movement/nav_grid.h"

namespace mapwright {

namespace {

/// A piece never spans a multiple of this column. Shorter pieces give shorter routes, but cost more
/// flights.
constexpr int pieceColumns = 8;

/// Returns the first and last column of a foothold's piece. A Marked foothold is its own piece.
std::pair<int, int> pieceOf(const NavGrid& grid, QPoint position)
{
    const auto isInPiece = [&](int column) {
        return column >= 0 && column / pieceColumns == position.x() / pieceColumns &&
               grid.has({column, position.y()}, NavGrid::Foothold);
    };
    std::pair piece(position.x(), position.x());
    if (!isInPiece(position.x()))
        return piece;
    while (isInPiece(piece.first - 1))
        --piece.first;
    while (isInPiece(piece.second + 1))
        ++piece.second;
    return piece;
}

auto orderOf(const SideGraph::Place& place)
{
    return std::tuple(place.air, place.at.y(), place.at.x());
}

SideGraph::AirState entryState(const NavGrid& grid, QPoint position, int side, Phase phase,
                               quint8 spent)
{
    const int x = grid.sideTerrain().entryX(position, side);
    return {
        {{x, position.y(), grid.arcs().onEntry(phase), 0, quint8(spent & grid.arcs().extraMoves())},
         x}};
}

Flight::PassageTest passageTestOf(const NavGrid& grid)
{
    return [&grid](QPoint from, QPoint to) {
        const std::optional<NavGrid::Move> move = grid.enter(from, to);
        if (!move)
            return Flight::Passage::Refused;
        return grid.has(to, NavGrid::Plain) && move->touches.empty() ? Flight::Passage::Free
                                                                     : Flight::Passage::Stops;
    };
}

/// Returns true if the ExtraMoveBits include all those of one of the sets.
bool includesAnyOf(quint8 moves, const std::bitset<8>& sets)
{
    for (quint8 set = 0; set <= moves; ++set) {
        if (sets.test(set) && (set & ~moves) == 0)
            return true;
    }
    return false;
}

} // namespace

class SideGraph::Builder {
public:
    Builder(SideGraph& graph, const NavGrid& grid, const StopToken& stop)
        : m_graph(graph), m_grid(grid), m_stop(stop), m_terrain(grid.sideTerrain()),
          m_flight(flightIn(grid)),
          m_probe(m_terrain, grid.arcs(), 0xff, passageTestOf(grid),
                  [&grid](QPoint position, int side) { return grid.isOpenEdge(position, side); })
    {
    }

    void run()
    {
        for (int y = 0; y < m_terrain.bounds().height(); ++y) {
            const std::span<const quint8> bits = m_terrain.row(y);
            for (int x = 0; x < std::ssize(bits); ++x) {
                if ((bits[x] & SideTerrain::holds) != 0 ||
                    ((bits[x] & SideTerrain::Marked) != 0 && m_grid.triggersAt({x, y}).isLanding)) {
                    addLeapsFrom({{x, y}});
                    x = pieceOf(m_grid, {x, y}).second;
                }
            }
        }
        for (const Gateways::OpenEdge& edge : m_grid.openEdges())
            forEachCell(edge.cells, [&](QPoint cell) {
                addEntries(m_grid.positionAtEdge(cell, edge.side), edge.side);
            });
        addLeapsFromAir(1);
        // The flights of these states are parts of earlier ones, so they pass nothing new.
        const int firstOfPasses = m_graph.airCount() + 1;
        for (auto& [leap, poses] : m_uncertainPasses) {
            leap.to = placeOf({poses});
            m_graph.m_passers.insert(poses.pose.position(), leap.to);
            m_graph.m_leaps.push_back(std::move(leap));
        }
        m_notesPasses = false;
        addLeapsFromAir(firstOfPasses);
        std::ranges::stable_sort(m_graph.m_leaps, {},
                                 [](const Leap& leap) { return orderOf(leap.from); });
    }

private:
    /// A way from the source to one piece, with one set of moves that need items.
    struct Landing {
        QPoint piece;
        quint8 needs = 0;
        /// Lower is better: more than a toehold, then few extra moves, then a short way.
        std::tuple<bool, quint8, int> rank;
        int node = 0;
        int x = 0;
    };

    int numberOf(const AirState& state)
    {
        int& number = m_graph.m_airNumbers[state];
        if (number == 0) {
            m_graph.m_airStates.push_back(state);
            number = m_graph.airCount();
        }
        return number;
    }

    Place placeOf(const AirState& state) { return {state.position(), numberOf(state)}; }

    void addEntries(QPoint position, int side)
    {
        if (!m_terrain.fits(position))
            return;
        for (const Phase phase : m_grid.arcs().entryPhases()) {
            for (quint8 spent = 0; spent <= (DoubleJumpBit | DashBit); ++spent)
                numberOf(entryState(m_grid, position, side, phase, spent));
        }
    }

    void addLeapsFromAir(int first)
    {
        for (int air = first; air <= m_graph.airCount(); ++air) {
            if (const AirState& state = m_graph.airState(air); state.side < 0)
                addLeapsFrom({state.position(), air});
        }
    }

    void addLeapsFrom(const Place& place)
    {
        m_stop.check();
        m_graph.m_isComplete =
            std::ssize(m_graph.m_leaps) <= limits::sideLeaps + m_grid.cellCount() / 4;
        if (!m_graph.m_isComplete)
            return;
        m_source = place;
        m_firstLeap = m_graph.m_leaps.size();
        m_landings.clear();
        m_flight.run(m_graph.sourceOf(m_grid, place));
        m_canDie = m_flight.canDie();
        for (const Flight::Outcome& outcome : m_flight.outcomes())
            addOutcome(outcome);
        addBestLandings();
        if (m_canDie)
            m_graph.m_deadlyPlaces.push_back(place);
        if (!m_notesPasses)
            return;
        for (const QPoint position : m_flight.passed()) {
            auto& places = m_probe.isRisky(position) ? m_graph.m_fallers : m_graph.m_passers;
            if (const auto newest = places.constFind(position);
                newest == places.cend() || *newest != place)
                places.insert(position, place);
        }
        for (const std::vector<FallProbe::Pass>& passes : m_probe.passesOf(m_flight))
            addRiskyPasses(passes);
    }

    /// Notes how the player survives the passes of one position. Where that depends on items or on
    /// another level, the pass becomes an air state, and the proof decides.
    void addRiskyPasses(const std::vector<FallProbe::Pass>& passes)
    {
        const QPoint position = passes.front().poses.pose.position();
        if (passes.front().node == 0 && passes.front().poses == m_flight.nodes()[0].range) {
            m_graph.m_passers.insert(position, m_source);
            return;
        }
        const std::size_t first = m_uncertainPasses.size();
        // The sets of moves with items by which the player is known to pass and land.
        std::bitset<8> survived;
        for (const auto& [poses, node] : passes) {
            const quint8 needs = m_flight.nodes()[node].used & m_grid.arcs().movesWithItems();
            if (includesAnyOf(needs, survived))
                continue;
            const FallProbe::Fate fate = m_probe.fateOf(poses);
            if (needs == 0 && fate.landings.test(0)) {
                m_uncertainPasses.resize(first);
                m_graph.m_passers.insert(position, m_source);
                return;
            }
            bool isNew = fate.goesOn;
            for (std::size_t moves = 0; moves < survived.size(); ++moves) {
                if (fate.landings.test(moves) && !includesAnyOf(quint8(moves | needs), survived)) {
                    survived.set(moves | needs);
                    isNew = true;
                }
            }
            if (isNew)
                m_uncertainPasses.emplace_back(leapTo({}, node, poses.nearest(middleOfSource())),
                                               poses);
        }
    }

    /// Adds the best leap to each piece, and the best with other items unless they include its own.
    void addBestLandings()
    {
        std::ranges::sort(m_landings, {}, [](const Landing& landing) {
            return std::tuple(landing.piece.y(), landing.piece.x(), landing.needs, landing.rank,
                              landing.node);
        });
        const Landing* last = nullptr;
        QVarLengthArray<quint8, 8> taken;
        for (const Landing& landing : m_landings) {
            if (!last || last->piece != landing.piece)
                taken.clear();
            last = &landing;
            if (std::ranges::none_of(taken,
                                     [&](quint8 needs) { return (needs & ~landing.needs) == 0; })) {
                taken.append(landing.needs);
                addLeap({m_terrain.footholdAt(landing.x, landing.piece.y())}, landing.node,
                        landing.x);
            }
        }
    }

    int middleOfSource() const
    {
        const PoseRange& source = m_flight.nodes()[0].range;
        return (source.pose.x + source.lastX) / 2;
    }

    void addOutcome(const Flight::Outcome& outcome)
    {
        const PoseRange& range = m_flight.nodes()[outcome.node].range;
        const int x = range.nearest(middleOfSource());
        if (outcome.kind == Flight::Outcome::Lands) {
            addLandings(outcome.node);
        } else if (outcome.kind == Flight::Outcome::Leaves) {
            addWaysOut(outcome.node, outcome.side);
        } else if (outcome.kind == Flight::Outcome::Pauses) {
            addLeap(placeOf({range}), outcome.node, x);
        } else {
            const QPoint to = range.pose.position();
            const NavGrid::Move move = m_grid.enter(outcome.from, to).value_or(NavGrid::Move());
            const bool rests = move.teleporter >= 0 ||
                               (range.pose.phase.kind == Phase::Stand && m_terrain.isFoothold(to));
            addLeap(rests ? Place{to} : placeOf({range}), outcome.node, x, move);
        }
    }

    /// Returns true if plain steps lead straight from the source to the piece.
    bool isWalkedTo(int row, std::pair<int, int> piece) const
    {
        if (m_source.air != 0 || std::abs(row - m_source.at.y()) > 1)
            return false;
        const int column = std::clamp(m_source.at.x(), piece.first, piece.second);
        for (QPoint at = m_source.at; m_grid.has(at, NavGrid::Foothold);
             at.rx() += column > at.x() ? 1 : -1) {
            if (at.x() == column)
                return m_grid.has({column, row}, NavGrid::Foothold);
        }
        return false;
    }

    void addLandings(int node)
    {
        const PoseRange& range = m_flight.nodes()[node].range;
        const quint8 used = m_flight.nodes()[node].used;
        const int row = range.pose.row;
        const int lastColumn = m_terrain.footholdAt(range.lastX, row).x();
        for (int column = m_terrain.footholdAt(range.pose.x, row).x(); column <= lastColumn;) {
            const std::pair<int, int> piece = pieceOf(m_grid, {column, row});
            column = piece.second + 1;
            if (isWalkedTo(row, piece))
                continue;
            const PoseRange middles = PoseRange::standing({piece.first, row}, piece.second);
            const int x =
                range.nearest(std::clamp(middleOfSource(), SideTerrain::middleOf(piece.first),
                                         SideTerrain::middleOf(piece.second)));
            // A walk is never a mere toehold, or the route would hop off every key and door.
            const bool isToehold = middles.nearest(x) != x && m_flight.nodes()[node].parent != 0;
            const Landing landing{{piece.first, row},
                                  quint8(used & m_grid.arcs().movesWithItems()),
                                  {isToehold, used, std::abs(x - middleOfSource()) / unitsPerCell},
                                  node,
                                  x};
            m_landings.push_back(landing);
        }
    }

    void addWaysOut(int node, int side)
    {
        const PoseRange& range = m_flight.nodes()[node].range;
        const std::optional<Phase> phase =
            side == 0 ? m_terrain.throughTop(range.pose.phase) : range.pose.phase;
        const int row = std::clamp(range.pose.row, 0, m_terrain.bounds().bottom());
        for (int column = range.pose.position().x(); phase && column * unitsPerCell <= range.lastX;
             ++column) {
            const int middle = SideTerrain::middleOf(column);
            if (m_grid.isOpenEdge({column, row}, side))
                addLeap(placeOf({{{middle, row, *phase, 0, range.pose.spent}, middle}, side}), node,
                        range.nearest(middle));
            else if (side == 2 &&
                     (m_flight.nodes()[node].used & m_grid.arcs().movesWithItems()) == 0)
                m_canDie = true;
        }
    }

    Leap leapTo(const Place& to, int node, int x, const NavGrid::Move& move = {}) const
    {
        Leap leap{m_source,        to,   m_grid.touchesOfMoves(m_flight.nodes()[node].used),
                  move.teleporter, node, x};
        std::ranges::copy(move.touches, std::back_inserter(leap.touches));
        if (m_source.air == 0 && m_terrain.isFoothold(m_source.at))
            leap.from.at = m_terrain.footholdAt(m_flight.takeOffFor(node, x), m_source.at.y());
        return leap;
    }

    void addLeap(const Place& to, int node, int x, const NavGrid::Move& move = {})
    {
        Leap leap = leapTo(to, node, x, move);
        const auto isSame = [&](const Leap& other) {
            return other.to == leap.to && other.teleporter == leap.teleporter &&
                   other.touches == leap.touches;
        };
        // Only the moves onto a teleporter come in numbers that are worth comparing.
        const bool isNew =
            leap.teleporter < 0
                ? to != m_source || !leap.touches.empty()
                : std::ranges::none_of(std::span(m_graph.m_leaps).subspan(m_firstLeap), isSame);
        if (isNew)
            m_graph.m_leaps.push_back(std::move(leap));
    }

    SideGraph& m_graph;
    const NavGrid& m_grid;
    const StopToken& m_stop;
    const SideTerrain& m_terrain;
    Flight m_flight;
    FallProbe m_probe;
    /// The leaps into risky positions, with the poses of the air states that they will end in.
    std::vector<std::pair<Leap, PoseRange>> m_uncertainPasses;
    bool m_notesPasses = true;

    // These belong to the flight that ran last.
    Place m_source;
    std::size_t m_firstLeap = 0;
    std::vector<Landing> m_landings;
    bool m_canDie = false;
};

SideGraph::SideGraph(const NavGrid& grid, const StopToken& stop)
{
    Builder(*this, grid, stop).run();
}

std::span<const SideGraph::Leap> SideGraph::leapsFrom(const Place& place) const
{
    return std::ranges::equal_range(m_leaps, orderOf(place), {},
                                    [](const Leap& leap) { return orderOf(leap.from); });
}

int SideGraph::entryAt(const NavGrid& grid, QPoint position, int side, Phase phase,
                       quint8 spent) const
{
    return m_airNumbers.value(entryState(grid, position, side, phase, spent));
}

Flight SideGraph::flightIn(const NavGrid& grid)
{
    return {grid.sideTerrain(), grid.arcs(), passageTestOf(grid)};
}

PoseRange SideGraph::sourceOf(const NavGrid& grid, const Place& place) const
{
    if (place.air != 0)
        return airState(place.air).poses;
    if (!grid.sideTerrain().isFoothold(place.at)) {
        const Pose pose = restingPose(grid.sideTerrain(), place.at);
        return {pose, pose.x};
    }
    const auto [first, last] = pieceOf(grid, place.at);
    return PoseRange::standing({first, place.at.y()}, last);
}

} // namespace mapwright
