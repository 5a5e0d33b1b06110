#include "door_planner.h"

#include "core/generate/toolkit/level_queries.h"
#include "core/generate/toolkit/surroundings.h"
#include <functional>

namespace mapwright::keys {

namespace {

qint64 reachedCount(const Raster<int>& distances)
{
    return std::ranges::count_if(distances.values(),
                                 [](int distance) { return distance != unreached; });
}

/// Returns a mask of the cells whose terrain needs an item.
Raster<quint8> itemTerrainMask(Generation& generation)
{
    std::array<bool, 256> needsItem{};
    for (const Terrain& terrain : generation.legend().terrains)
        needsItem[terrain.id] = ItemRules::in(terrain.fields).canBlock();
    Raster<quint8> mask(generation.cells().bounds());
    std::ranges::transform(generation.cells().values(), mask.values().begin(),
                           [&](Cell cell) { return needsItem[cell.top()]; });
    return mask;
}

Raster<quint8> crossableMask(Generation& generation)
{
    Raster<quint8> mask = walkableMask(generation);
    const Raster<quint8> needsItem = itemTerrainMask(generation);
    std::ranges::transform(mask.values(), needsItem.values(), mask.values().begin(),
                           std::bit_or<quint8>());
    return mask;
}

} // namespace

DoorPlanner::DoorPlanner(Generation& generation, QPoint start, const std::vector<QPoint>& before)
    : m_generation(generation), m_body(bodyOf(generation)), m_walkable(crossableMask(generation)),
      m_positions(generation.movementModel().centredPositions(m_walkable)),
      m_start(m_body.standOn(start, m_positions).value_or(start)), m_open(m_positions),
      m_isTaken(itemTerrainMask(generation))
{
    findBarriers();
    findGoal();
    if (const std::optional<SideGround> ground = sideGroundOf(generation)) {
        const Raster<int> distances = ground->expectedDistancesFrom(start);
        m_footing = Raster<quint8>(m_open.bounds());
        forEachCell(m_open.bounds(), [&](QPoint at) {
            if (const QPoint cell = cellOfKey(at); ground->isGround(cell) && m_isTaken[cell] == 0)
                m_footing[at] = distances[cell] == unreached ? 1 : 2;
        });
    }
    // A portal to the start is a way around every door that would lie between them.
    std::vector<QPoint> outside = positionsAtOpenings(generation);
    for (const QPoint cell : before)
        outside.push_back(m_body.standOn(cell, m_positions).value_or(m_start));
    if (!outside.empty())
        m_portals.push_back(m_start);
    m_portals.insert(m_portals.end(), outside.begin(), outside.end());
}

QPoint DoorPlanner::cellOfKey(QPoint position) const
{
    return m_generation.movement().isSideView() ? QPoint(position.x(), m_body.at(position).bottom())
                                                : position;
}

void DoorPlanner::findBarriers()
{
    using enum EntityType::Role;
    const auto addTo = [this](std::vector<QPoint>& positions, const QRect& cells) {
        forEachCell(m_body.positionsOver(cells) & m_open.bounds(),
                    [&](QPoint position) { positions.push_back(position); });
    };
    forEachCell(m_isTaken.bounds(), [&](QPoint cell) {
        if (m_isTaken[cell] != 0)
            addTo(m_barriers, {cell, cell});
    });
    for (const MapObject& object : m_generation.objects()) {
        if (!object.isEntity())
            continue;
        const EntityType* type = m_generation.legend().entityType(object.type);
        const EntityType::Role role = type ? type->role : None;
        const QRect cells = cellsOf(m_generation, object);
        forEachCell(cells, [this](QPoint cell) { m_isTaken[cell] = 1; });
        const bool isWayIn = role == Stairs && m_body.at(m_start).intersects(cells);
        if ((role != None && role != Start && role != Key && !isWayIn) ||
            (type && type->itemRules(object.properties).canBlock()))
            addTo(m_barriers, cells);
        if (role == Teleporter)
            addTo(m_portals, cells);
    }
}

void DoorPlanner::findGoal()
{
    using enum EntityType::Role;
    const Raster<int> distances = fourWayDistances({m_start}, m_open);
    const qint64 farthest =
        std::ranges::max_element(distances.values()) - distances.values().begin();
    std::optional<QPoint> stairs;
    for (const MapObject& object : m_generation.objects()) {
        if (object.isEntity() && m_generation.legend().roleOf(object.type) == Stairs &&
            !m_body.at(m_start).contains(object.cell()))
            stairs = object.cell();
    }
    const std::optional<QPoint> exit = cellWithRole(m_generation, Exit);
    const std::optional<QPoint> end = exit ? exit : stairs;
    m_goal = end ? m_body.standOn(*end, m_positions).value_or(*end)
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

QList<QRect> DoorPlanner::planSeries(int count, bool changesTerrain)
{
    m_avoidsPaint = changesTerrain;
    QList<QRect> doors;
    for (int left = count; left > 0; --left) {
        m_generation.progress(double(count - left) / count);
        const std::optional<ChokePoint> chokePoint = pickChokePoint(left, std::nullopt);
        if (!chokePoint)
            break;
        doors.prepend(doorAt(*chokePoint));
        m_open = withDoorClosed(doors.first());
        forEachCell(doors.first(), [this](QPoint cell) { m_isTaken[cell] = 1; });
        m_goals = {chokePoint->front};
        m_hasSeries = true;
    }
    return doors;
}

std::optional<QPoint> DoorPlanner::cellBefore(const QList<QRect>& series, qsizetype index)
{
    const auto openBefore = [&](qsizetype closed) {
        Raster<quint8> open = m_open;
        for (const QRect& door : series.first(closed)) {
            forEachCell(m_body.positionsOver(door) & open.bounds(),
                        [&](QPoint at) { open[at] = m_positions[at]; });
        }
        return open;
    };
    const Raster<quint8> open = openBefore(index);
    Raster<int> safe = safeDistances(open);
    const std::vector<QPoint> path = pathTowards(series[index].topLeft(), safe);
    if (index > 0) {
        const Raster<int> earlier = safeDistances(openBefore(index - 1));
        const QRect door = m_body.positionsOver(series[index - 1]);
        forEachCell(safe.bounds(), [&](QPoint at) {
            if (earlier[at] != unreached || door.contains(at))
                safe[at] = unreached;
        });
    }
    return takeKeyCell(safe, path, open);
}

std::optional<QPoint> DoorPlanner::keyFor(QPoint door, bool needsNoDoor)
{
    const Raster<quint8>& open = needsNoDoor ? m_open : m_positions;
    const Raster<int> safe = safeDistances(open);
    return takeKeyCell(safe, pathTowards(door, safe), open);
}

std::vector<QPoint> DoorPlanner::pathTowards(QPoint door, const Raster<int>& safe) const
{
    QPoint front = m_start;
    forEachCell(safe.bounds(), [&](QPoint at) {
        if (safe[at] != unreached &&
            (at - door).manhattanLength() < (front - door).manhattanLength())
            front = at;
    });
    return pathTo(front, safe);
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
    forEachCell(door, [&](QPoint cell) {
        canHold =
            canHold && isUnoccupied(cell) && (!m_avoidsPaint || m_generation.fixed()[cell] == 0);
    });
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
            const bool isApart =
                distances[chokePoint.cell] >= spacing &&
                distances[goal] - distances[chokePoint.cell] >=
                    (m_keys.empty() && !m_hasSeries ? m_body.width : spacing + m_body.width - 1);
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
    const auto rankOf = [&](QPoint at) { return std::pair(m_footing.valueOr(at, 0), detours[at]); };
    std::optional<QPoint> best;
    forEachCell(m_open.bounds(), [&](QPoint cell) {
        if (safe[cell] != unreached && isUnoccupied(cell) &&
            (!best || rankOf(cell) > rankOf(*best)))
            best = cell;
    });
    if (best) {
        m_isTaken[*best] = 1;
        m_keys.push_back(*best);
    }
    return best;
}

} // namespace mapwright::keys
