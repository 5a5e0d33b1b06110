#include "core/movement/fall_probe.h"

#include <map>

namespace mapwright {

namespace {

/// Returns true if a character that falls straight down from `x` lands, and meets nothing.
bool landsPlainly(const SideTerrain& terrain, int x, int row)
{
    const int first = SideTerrain::columnOf(std::max(x - SideTerrain::overhang, 0));
    const int last = SideTerrain::columnOf(std::min(x + SideTerrain::overhang, terrain.lastX()));
    for (; row <= terrain.bounds().bottom(); ++row) {
        const quint8 around = terrain.at({first, row}) | terrain.at({last, row});
        if ((around & (SideTerrain::obstacles | SideTerrain::Marked)) != 0)
            return false;
        if ((terrain.coverAt(x, row) & SideTerrain::holds) != 0)
            return true;
    }
    return false;
}

bool isSafeToDropFrom(const SideTerrain& terrain, QPoint position)
{
    const int first = position.x() * unitsPerCell;
    return std::ranges::all_of(
        std::array{SideTerrain::middleOf(position.x()), first, first + unitsPerCell - 1},
        [&](int x) {
            const bool hasRoom = (terrain.coverAt(x, position.y()) & SideTerrain::obstacles) == 0;
            return !hasRoom || landsPlainly(terrain, x, position.y());
        });
}

} // namespace

FallProbe::FallProbe(const SideTerrain& terrain, const JumpArcs& arcs, quint8 extraMoves,
                     Flight::PassageTest passage, EdgeTest isOpenEdge)
    : m_arcs(arcs), m_extraMoves(extraMoves), m_isOpenEdge(std::move(isOpenEdge)),
      m_riskyColumns(terrain.bounds().height())
{
    std::vector<QPoint> watched;
    bool isAnyRisky = false;
    for (int y = 0; y < terrain.bounds().height(); ++y) {
        for (int x = 0; const quint8 bits : terrain.row(y)) {
            const QPoint position(x++, y);
            if ((bits & SideTerrain::Watched) == 0)
                continue;
            watched.push_back(position);
            if ((bits & SideTerrain::Marked) == 0 && !isSafeToDropFrom(terrain, position)) {
                m_riskyColumns[y].push_back(position.x());
                isAnyRisky = true;
            }
        }
    }
    if (!isAnyRisky)
        return;
    SideTerrain& unwatched = m_terrain.emplace(terrain);
    for (const QPoint position : watched)
        unwatched.remove(position, SideTerrain::Watched);
    m_flight.emplace(unwatched, arcs, std::move(passage));
}

bool FallProbe::isRisky(QPoint position) const
{
    return std::ranges::binary_search(m_riskyColumns[position.y()], position.x());
}

std::vector<std::vector<FallProbe::Pass>> FallProbe::passesOf(const Flight& flight) const
{
    if (!m_flight)
        return {};
    std::map<std::pair<int, int>, std::vector<Pass>> byPosition;
    // Whether such a move is allowed depends on the items, so its poses begin a flight of their
    // own.
    const auto isEntry = [&](int node) {
        return std::ranges::any_of(flight.outcomes(), [node](const Flight::Outcome& outcome) {
            return outcome.node == node && outcome.kind == Flight::Outcome::Enters;
        });
    };
    for (int node = 0; node < std::ssize(flight.nodes()); ++node) {
        const PoseRange& range = flight.nodes()[node].range;
        const int row = range.pose.row;
        if (row < 0 || row >= std::ssize(m_riskyColumns) || m_riskyColumns[row].empty())
            continue;
        const std::vector<int>& columns = m_riskyColumns[row];
        for (auto column = std::ranges::lower_bound(columns, range.pose.position().x());
             column != columns.end() && *column * unitsPerCell <= range.lastX && !isEntry(node);
             ++column) {
            const int first = *column * unitsPerCell;
            byPosition[{row, *column}].push_back(
                {range.between(range.nearest(first), range.nearest(first + unitsPerCell - 1)),
                 node});
        }
    }
    std::vector<std::vector<Pass>> passes;
    passes.reserve(byPosition.size());
    for (auto& entry : byPosition)
        passes.push_back(std::move(entry.second));
    return passes;
}

bool FallProbe::leavesByOpenEdge(const PoseRange& range, int side) const
{
    const int row = std::clamp(range.pose.row, 0, int(m_riskyColumns.size()) - 1);
    for (int column = range.pose.position().x();
         m_isOpenEdge && column * unitsPerCell <= range.lastX; ++column) {
        if (m_isOpenEdge({column, row}, side))
            return true;
    }
    return false;
}

FallProbe::Fate FallProbe::fateOf(const PoseRange& poses)
{
    const QPoint key(poses.pose.x, poses.pose.row);
    for (const auto& [known, fate] : std::as_const(m_fates[key])) {
        if (known == poses)
            return fate;
    }
    if (!m_flight)
        return {};
    Fate fate;
    std::vector<std::pair<PoseRange, quint8>> falls;
    m_flight->run(poses, m_extraMoves);
    for (const Flight::Outcome& outcome : m_flight->outcomes()) {
        const Flight::Node& node = m_flight->nodes()[outcome.node];
        const quint8 needs = node.used & m_arcs.movesWithItems();
        if (outcome.kind == Flight::Outcome::Lands)
            fate.landings.set(needs);
        else if (outcome.kind == Flight::Outcome::Leaves)
            fate.goesOn = fate.goesOn || leavesByOpenEdge(node.range, outcome.side);
        else if (outcome.kind == Flight::Outcome::Pauses &&
                 node.range.pose.phase.kind == Phase::Fall)
            falls.emplace_back(node.range, needs);
        else
            fate.goesOn = true;
    }
    for (const auto& [range, needs] : falls) {
        if (fate.landings.test(0))
            break;
        const Fate below = fateOf(range);
        fate.goesOn = fate.goesOn || below.goesOn;
        for (std::size_t moves = 0; moves < below.landings.size(); ++moves) {
            if (below.landings.test(moves))
                fate.landings.set(moves | needs);
        }
    }
    m_fates[key].emplace_back(poses, fate);
    return fate;
}

} // namespace mapwright
