#include "door_planner.h"

#include "core/generate/toolkit/level_queries.h"

namespace mapwright::keys {

namespace {

qint64 reachedCount(const Raster<int>& distances)
{
    return std::ranges::count_if(distances.values(),
                                 [](int distance) { return distance != unreached; });
}

} // namespace

DoorPlanner::DoorPlanner(Generation& generation, QPoint start)
    : m_generation(generation), m_body(bodyOf(generation)), m_walkable(walkableMask(generation)),
      m_positions(generation.movementModel().centredPositions(m_walkable)),
      m_start(m_body.standOn(start, m_positions).value_or(start)), m_open(m_positions),
      m_isTaken(m_open.bounds())
{
    using enum EntityType::Role;
    for (const MapObject& object : generation.objects()) {
        if (!object.isEntity())
            continue;
        const EntityType::Role role = generation.legend().roleOf(object.type);
        const QRect cells = cellsOf(generation, object);
        forEachCell(cells, [this](QPoint cell) { m_isTaken[cell] = 1; });
        forEachCell(m_body.positionsOver(cells) & m_open.bounds(), [&](QPoint position) {
            if (role != None && role != Start && role != Key)
                m_barriers.push_back(position);
            if (role == Teleporter)
                m_portals.push_back(position);
        });
    }

    const Raster<int> distances = fourWayDistances({m_start}, m_open);
    const qint64 farthest =
        std::ranges::max_element(distances.values()) - distances.values().begin();
    const std::optional<QPoint> exit = cellWithRole(generation, Exit);
    m_goal = exit ? m_body.standOn(*exit, m_positions).value_or(*exit)
                  : QPoint(int(farthest % m_open.width()), int(farthest / m_open.width()));
    if (distances[m_goal] != unreached)
        m_goals = {m_goal};
}

bool DoorPlanner::blocksGoal(const QList<QRect>& doors) const
{
    Raster<quint8> open = m_positions;
    for (const QRect& door : doors)
        forEachCell(m_body.positionsOver(door) & open.bounds(), [&](QPoint at) { open[at] = 0; });
    return fourWayDistances({m_start}, open)[m_goal] == unreached;
}

std::optional<Lock> DoorPlanner::next(int left, std::optional<QPoint> key)
{
    const std::optional<QPoint> keyPosition =
        key ? m_body.standOn(*key, m_positions) : std::nullopt;
    if (key && !keyPosition)
        return std::nullopt;
    const std::optional<ChokePoint> chokePoint = pickChokePoint(left, keyPosition);
    if (!chokePoint)
        return std::nullopt;
    const QRect door = doorAt(*chokePoint);
    m_open = withDoorClosed(door);
    forEachCell(door, [this](QPoint cell) { m_isTaken[cell] = 1; });
    if (!key) {
        const Raster<int> safe = safeDistances(m_open);
        key = takeKeyCell(safe, pathTo(chokePoint->front, safe), m_open);
    }
    if (!key)
        return std::nullopt;
    m_goals = {keyPosition.value_or(*key), chokePoint->front};
    return Lock{door, *key};
}

std::optional<QPoint> DoorPlanner::keyFor(QPoint door)
{
    const Raster<int> safe = safeDistances(m_positions);
    // The path to the door ends at the reachable position that is nearest to the door.
    QPoint front = m_start;
    forEachCell(safe.bounds(), [&](QPoint at) {
        if (safe[at] != unreached &&
            (at - door).manhattanLength() < (front - door).manhattanLength())
            front = at;
    });
    return takeKeyCell(safe, pathTo(front, safe), m_positions);
}

Raster<int> DoorPlanner::safeDistances(Raster<quint8> open) const
{
    for (const QPoint barrier : m_barriers)
        open[barrier] = 0;
    return fourWayDistances({m_start}, open);
}

bool DoorPlanner::isUnoccupied(QPoint cell) const
{
    return m_isTaken[cell] == 0 && m_generation.takesObject(cell);
}

QRect DoorPlanner::doorAt(const ChokePoint& chokePoint) const
{
    return (QRegion(m_body.at(chokePoint.cell)) - m_body.at(chokePoint.front)).boundingRect();
}

bool DoorPlanner::canHoldDoor(const ChokePoint& chokePoint) const
{
    const QRect door = doorAt(chokePoint);
    const QPoint across = chokePoint.cell.x() == chokePoint.front.x() ? QPoint(1, 0) : QPoint(0, 1);
    bool canHold = m_walkable.valueOr(door.topLeft() - across, 0) == 0 &&
                   m_walkable.valueOr(door.bottomRight() + across, 0) == 0;
    forEachCell(door, [&](QPoint cell) { canHold = canHold && isUnoccupied(cell); });
    return canHold;
}

Raster<quint8> DoorPlanner::withDoorClosed(const QRect& door) const
{
    Raster<quint8> open = m_open;
    forEachCell(m_body.positionsOver(door) & open.bounds(), [&](QPoint at) { open[at] = 0; });
    return open;
}

bool DoorPlanner::separates(const QRect& door, QPoint goal, std::optional<QPoint> key) const
{
    if (key && safeDistances(withDoorClosed(door))[*key] == unreached)
        return false;
    // Only a character that cuts corners can bypass a choke point.
    const MovementModel& model = m_generation.movementModel();
    return model.floorConnectivity() != Connectivity::Eight ||
           model.distancesFrom({m_start}, withDoorClosed(door))[goal] == unreached;
}

std::optional<ChokePoint> DoorPlanner::pickChokePoint(int left, std::optional<QPoint> key)
{
    const Raster<int> distances = fourWayDistances({m_start}, m_open);
    const Raster<int> safe = safeDistances(m_open);
    const qint64 total = reachedCount(distances);
    // Each door should open about the same fraction of the level.
    const qint64 ideal = total * left / (left + 1);
    const TerrainId doorway = m_generation.terrain("doorway");
    const int spacing = m_generation.integer("spacing");

    std::optional<ChokePoint> best;
    qint64 bestPenalty = 0;
    for (const QPoint goal : m_goals) {
        if (distances[goal] == unreached)
            continue;
        for (const ChokePoint& chokePoint :
             chokePointsAlong(pathTo(goal, distances), m_open, m_portals)) {
            const bool isApart = distances[chokePoint.cell] >= spacing &&
                                 distances[goal] - distances[chokePoint.cell] >=
                                     (m_keys.empty() ? m_body.width : spacing + m_body.width - 1);
            if (!isApart || !canHoldDoor(chokePoint) || safe[chokePoint.cell] == unreached)
                continue;
            const bool isInDoorway =
                m_generation.cells()[doorAt(chokePoint).topLeft()].top() == doorway;
            // Too few cells before a door leave no space for the other doors, which is worse than
            // too many.
            const qint64 deviation = chokePoint.cellsBefore - ideal;
            const qint64 penalty = (deviation < 0 ? -2 * deviation : deviation) +
                                   (isInDoorway ? 0 : total / 8 + 1) +
                                   m_generation.random().below(total / 16 + 1);
            if ((!best || penalty < bestPenalty) && separates(doorAt(chokePoint), goal, key)) {
                best = chokePoint;
                bestPenalty = penalty;
            }
        }
    }
    return best;
}

std::optional<QPoint> DoorPlanner::takeKeyCell(const Raster<int>& safe,
                                               std::vector<QPoint> walkedCells,
                                               const Raster<quint8>& open)
{
    for (const QPoint key : m_keys) {
        if (safe[key] != unreached)
            walkedCells.push_back(key);
    }
    const Raster<int> detours = fourWayDistances(walkedCells, open);
    std::optional<QPoint> best;
    forEachCell(m_open.bounds(), [&](QPoint cell) {
        if (safe[cell] != unreached && isUnoccupied(cell) &&
            (!best || detours[cell] > detours[*best]))
            best = cell;
    });
    if (best) {
        m_isTaken[*best] = 1;
        m_keys.push_back(*best);
    }
    return best;
}

} // namespace mapwright::keys
