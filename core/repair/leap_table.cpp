#include "core/repair/leap_table.h"

#include <algorithm>

namespace mapwright {

namespace {

void keepEachOnce(std::vector<QPoint>& positions)
{
    std::ranges::sort(positions, {}, [](QPoint at) { return std::pair(at.y(), at.x()); });
    positions.erase(std::ranges::unique(positions).begin(), positions.end());
}

void mergeRows(std::vector<QRect>& rows)
{
    std::ranges::sort(rows, {}, [](const QRect& row) { return std::pair(row.y(), row.x()); });
    std::vector<QRect> merged;
    for (const QRect& row : rows) {
        if (!merged.empty() && merged.back().y() == row.y() && row.x() <= merged.back().right() + 1)
            merged.back().setRight(std::max(merged.back().right(), row.right()));
        else
            merged.push_back(row);
    }
    rows = std::move(merged);
}

} // namespace

LeapTable::LeapTable(Raster<SideKind> cells, SideTerrain terrain, const Movement& movement,
                     Permissions permissions)
    : m_cells(std::move(cells)), m_terrain(std::move(terrain)), m_arcs(movement),
      m_permissions(std::move(permissions)),
      m_flight(
          m_terrain, m_arcs,
          !m_permissions.passage ? Flight::PassageTest() : [this](QPoint from, QPoint to) {
              const Flight::Passage passage = m_permissions.passage(from, to);
              if (passage != Flight::Passage::Refused && isMarked(to))
                  m_entered.push_back(to);
              return passage;
          })
{
}

QRect LeapTable::positionsOn(QPoint cell) const
{
    const Body body = m_terrain.body();
    QRect positions;
    bool hasMark = false;
    for (QPoint at = cell - QPoint(body.width - 1, body.height); at.x() <= cell.x(); ++at.rx()) {
        if (m_terrain.fits(at)) {
            positions |= QRect(at, at);
            hasMark = hasMark || isMarked(at);
        }
    }
    // A flight cannot begin on both sides of a door.
    return hasMark && positions.width() > 1 ? QRect() : positions;
}

bool LeapTable::mayStep(QPoint from, QPoint to) const
{
    return m_terrain.fits(to) && ((!isMarked(from) && !isMarked(to)) ||
                                  m_permissions.passage(from, to) == Flight::Passage::Free);
}

PoseRange LeapTable::sourceOf(Perch perch) const
{
    if (perch.kind == Perch::Position) {
        const Pose pose = restingPose(m_terrain, perch.at);
        return {pose, pose.x};
    }
    const QRect positions = positionsOn(perch.at);
    const auto reachBeyond = [&](QPoint end, int direction) {
        const QPoint next = end + QPoint(direction, 0);
        if (!m_terrain.fits(next))
            return 0;
        return SideTerrain::overhang * (isMarked(end) || isMarked(next) ? 1 : 2);
    };
    const PoseRange middles = PoseRange::standing(positions.topLeft(), positions.right());
    return middles.between(middles.pose.x - reachBeyond(positions.topLeft(), -1),
                           middles.lastX + reachBeyond(positions.topRight(), 1));
}

void LeapTable::addFalls(const PoseRange& range, Leaps& leaps) const
{
    const int row = range.pose.row;
    const auto columnUnder = [&](int x, int direction) {
        const QPoint own(SideTerrain::columnOf(x), row);
        const QPoint overhung(SideTerrain::columnOf(std::clamp(
                                  x + direction * SideTerrain::overhang, 0, m_terrain.lastX())),
                              row);
        return isMarked(own) || isMarked(overhung) ? own : overhung;
    };
    leaps.falls.emplace_back(columnUnder(range.pose.x, -1), columnUnder(range.lastX, 1));
}

void LeapTable::fly(const PoseRange& source, Leaps& leaps, std::vector<PoseRange>& pauses)
{
    m_flight.run(source, m_permissions.extraMoves);
    std::vector<bool> isOutcome(m_flight.nodes().size());
    for (const Flight::Outcome& outcome : m_flight.outcomes()) {
        const PoseRange& range = m_flight.nodes()[outcome.node].range;
        isOutcome[outcome.node] = true;
        if (outcome.kind == Flight::Outcome::Lands) {
            forEachCell(QRect(m_terrain.footholdAt(range.pose.x, range.pose.row),
                              m_terrain.footholdAt(range.lastX, range.pose.row)),
                        [&](QPoint at) { leaps.landings.push_back(at); });
        } else if (outcome.kind == Flight::Outcome::Enters) {
            if (const auto landing =
                    m_permissions.landingAfter(outcome.from, range.pose.position()))
                leaps.landings.push_back(*landing);
        } else if (outcome.kind == Flight::Outcome::Pauses &&
                   std::ranges::find(pauses, range) == pauses.end()) {
            pauses.push_back(range);
        }
    }
    for (std::size_t index = 0; const Flight::Node& node : m_flight.nodes()) {
        const Pose& pose = node.range.pose;
        if (!isOutcome[index++] && pose.ticks == 0 && pose.phase.kind != Phase::Rise &&
            pose.phase.kind != Phase::Stand)
            addFalls(node.range, leaps);
    }
    std::ranges::copy(m_flight.passed(), std::back_inserter(leaps.passed));
}

const LeapTable::Leaps& LeapTable::leapsFrom(Perch perch)
{
    const qint64 index = qint64(perch.at.y()) * m_cells.width() + perch.at.x();
    const auto [found, isNew] = m_leaps.try_emplace(2 * index + int(perch.kind != Perch::Position));
    Leaps& leaps = found->second;
    if (!isNew || (perch.kind != Perch::Position && positionsOn(perch.at).isEmpty()))
        return leaps;

    std::vector<PoseRange> sources{sourceOf(perch)};
    for (std::size_t next = 0; next < sources.size(); ++next)
        fly(PoseRange(sources[next]), leaps, sources);
    std::ranges::copy(std::exchange(m_entered, {}), std::back_inserter(leaps.passed));
    keepEachOnce(leaps.landings);
    keepEachOnce(leaps.passed);
    mergeRows(leaps.falls);
    return leaps;
}

void LeapTable::build(Perch piece)
{
    const bool isLadder = piece.kind == Perch::Ladder;
    m_cells[piece.at] = isLadder ? SideKind::Ladder : SideKind::Platform;
    m_terrain.addLedge(piece.at);
    const Body body = m_terrain.body();
    const QRect inside(piece.at - QPoint(body.width - 1, body.height - 1), QSize(body.width, 1));
    forEachCell(isLadder ? inside : QRect(), [&](QPoint at) {
        if (m_terrain.fits(at))
            m_terrain.add(at, SideTerrain::Ladder);
    });
}

} // namespace mapwright
