#include "core/movement/side_reach.h"

#include "core/movement/fall_probe.h"

namespace mapwright {

namespace {

/// Returns the Watched positions that the last run of a flight can pass and then land, some perhaps
/// twice.
std::vector<QPoint> passedAndSurvived(const Flight& flight, FallProbe& probe)
{
    std::vector<QPoint> positions = flight.passed();
    std::erase_if(positions, [&](QPoint position) { return probe.isRisky(position); });
    for (const std::vector<FallProbe::Pass>& passes : probe.passesOf(flight)) {
        if (std::ranges::any_of(passes, [&](const FallProbe::Pass& pass) {
                return probe.fateOf(pass.poses).landings.any();
            }))
            positions.push_back(passes.front().poses.pose.position());
    }
    return positions;
}

} // namespace

SideReach::SideReach(Raster<SideKind> cells, const Movement& movement, const QList<QPoint>& watched,
                     AirTouches counted)
    : m_body{movement.width, 0, movement.side.characterHeight}, m_runAt(cells.bounds(), -1)
{
    const QPoint origin = cells.bounds().topLeft();
    const QPoint toPlace = origin + QPoint(0, m_body.height - 1);
    cells.moveTo({});
    if (!movement.side.swimItem.isEmpty())
        std::ranges::replace(cells.values(), SideKind::Water, SideKind::Deadly);
    SideTerrain terrain(cells, movement);

    forEachCell(terrain.bounds(), [&](QPoint position) {
        if (!terrain.isFoothold(position))
            return;
        const QPoint place = position + toPlace;
        if (runAt(place - QPoint(1, 0)) < 0)
            m_runs.emplace_back(place, place);
        m_runs.back().setRight(place.x());
        m_runAt[place] = int(m_runs.size()) - 1;
    });
    for (const QPoint cell : watched) {
        forEachCell(m_body.positionsOver({cell - origin, cell - origin}) & terrain.bounds(),
                    [&](QPoint position) {
                        if (!terrain.isFoothold(position))
                            terrain.add(position, SideTerrain::Watched);
                    });
    }

    m_next.resize(m_runs.size());
    m_previous.resize(m_runs.size());
    const JumpArcs arcs(movement);
    Flight flight(terrain, arcs);
    std::optional<FallProbe> probe;
    if (counted == AirTouches::Survived)
        probe.emplace(terrain, arcs, 0);
    for (int run = 0; run < std::ssize(m_runs); ++run) {
        const QRect positions = m_runs[run].translated(-toPlace);
        flight.run(PoseRange::standing(positions.topLeft(), positions.right()), 0);
        for (const Flight::Outcome& outcome : flight.outcomes()) {
            if (outcome.kind != Flight::Outcome::Lands)
                continue;
            const Pose& pose = flight.nodes()[outcome.node].range.pose;
            const int next = runAt(terrain.footholdAt(pose.x, pose.row) + toPlace);
            if (next >= 0 && (m_previous[next].empty() || m_previous[next].back() != run)) {
                m_next[run].push_back(next);
                m_previous[next].push_back(run);
            }
        }
        for (const QPoint position : probe ? passedAndSurvived(flight, *probe) : flight.passed())
            m_passers.insert(position + toPlace, run);
    }
}

bool SideReach::touches(const Runs& runs, QPoint cell) const
{
    bool isTouched = false;
    forEachCell(m_body.positionsOver({cell, cell}).translated(0, m_body.height - 1),
                [&](QPoint place) {
                    const auto [first, last] = m_passers.equal_range(place);
                    isTouched = isTouched || contains(runs, place) ||
                                std::any_of(first, last, [&](int run) { return runs[run]; });
                });
    return isTouched;
}

SideReach::Runs SideReach::mainArea() const
{
    Runs best(m_runs.size());
    Runs isSeen(m_runs.size());
    int bestSize = 0;
    for (int run = 0; run < std::ssize(m_runs); ++run) {
        if (isSeen[run])
            continue;
        Runs area = reachedFrom(run);
        const Runs leadsBack = leadingTo(run);
        int size = 0;
        for (std::size_t other = 0; other < area.size(); ++other) {
            area[other] = area[other] && leadsBack[other];
            isSeen[other] = isSeen[other] || area[other];
            size += area[other] ? m_runs[other].width() : 0;
        }
        if (size > bestSize) {
            bestSize = size;
            best = area;
        }
    }
    return best;
}

SideReach::Runs SideReach::flood(int run, const Links& links) const
{
    Runs found(m_runs.size());
    std::vector<int> open(run < 0 ? 0 : 1, run);
    while (!open.empty()) {
        const int next = open.back();
        open.pop_back();
        if (!found[next])
            open.insert(open.end(), links[next].begin(), links[next].end());
        found[next] = true;
    }
    return found;
}

Movement withWeakerJump(Movement movement, int cells)
{
    for (int* size : {&movement.side.jumpHeight, &movement.side.jumpLength})
        *size = std::max(*size - cells, std::min(*size, 1));
    return movement;
}

} // namespace mapwright
