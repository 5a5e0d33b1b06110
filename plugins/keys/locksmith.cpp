#include "plugins/keys/locksmith.h"

#include "plugins/common/distances.h"

namespace mapwright::keys {

using common::unreached;

namespace {

qint64 reachedCount(const Raster<int>& distances)
{
    return std::ranges::count_if(distances.values(),
                                 [](int distance) { return distance != unreached; });
}

} // namespace

Locksmith::Locksmith(Generation& generation, QPoint start)
    : m_generation(generation), m_start(start), m_open(common::walkableMask(generation)),
      m_isTaken(m_open.bounds())
{
    using enum EntityType::Role;
    for (const MapObject& object : generation.objects()) {
        if (!object.isEntity())
            continue;
        const EntityType::Role role = generation.legend().roleOf(object.type);
        m_isTaken[object.cell()] = 1;
        if (role != None && role != Start && role != Key)
            m_barriers.push_back(object.cell());
        if (role == Teleporter)
            m_portals.push_back(object.cell());
    }

    const Raster<int> distances = common::distancesFrom({start}, m_open);
    const qint64 farthest =
        std::ranges::max_element(distances.values()) - distances.values().begin();
    const QPoint goal =
        common::cellWithRole(generation, Exit)
            .value_or(QPoint(int(farthest % m_open.width()), int(farthest / m_open.width())));
    if (distances[goal] != unreached)
        m_goals = {goal};
}

std::optional<Lock> Locksmith::next(int left)
{
    const std::optional<Choke> choke = pickChoke(left);
    if (!choke)
        return std::nullopt;
    m_open[choke->cell] = 0;
    const std::optional<QPoint> key = pickKeyCell(*choke);
    if (!key)
        return std::nullopt;
    m_isTaken[*key] = 1;
    m_keys.push_back(*key);
    m_goals = {*key, choke->front};
    return Lock{choke->cell, *key};
}

Raster<int> Locksmith::safeDistances() const
{
    Raster<quint8> safe = m_open;
    for (const QPoint barrier : m_barriers)
        safe[barrier] = 0;
    return common::distancesFrom({m_start}, safe);
}

bool Locksmith::isVacant(QPoint cell) const
{
    return m_isTaken[cell] == 0 && m_generation.takesObject(cell);
}

std::optional<Choke> Locksmith::pickChoke(int left)
{
    const Raster<int> distances = common::distancesFrom({m_start}, m_open);
    const Raster<int> safe = safeDistances();
    const qint64 total = reachedCount(distances);
    // So that each door opens about as much of the level as the others.
    const qint64 ideal = total * left / (left + 1);
    const TerrainId doorway = m_generation.terrain("doorway");
    const int spacing = m_generation.integer("spacing");

    std::optional<Choke> best;
    qint64 bestFault = 0;
    for (const QPoint goal : m_goals) {
        for (const Choke& choke : chokesAlong(wayTo(goal, distances), m_open, m_portals)) {
            const bool isApart =
                distances[choke.cell] >= spacing &&
                distances[goal] - distances[choke.cell] >= (m_keys.empty() ? 1 : spacing);
            if (!isApart || !isVacant(choke.cell) || safe[choke.cell] == unreached)
                continue;
            const bool isInDoorway = m_generation.cells()[choke.cell].top() == doorway;
            // Too little before a door leaves no space for the others, which is worse than too
            // much.
            const qint64 miss = choke.cellsBefore - ideal;
            const qint64 fault = (miss < 0 ? -2 * miss : miss) + (isInDoorway ? 0 : total / 8 + 1) +
                                 m_generation.random().below(total / 16 + 1);
            if (!best || fault < bestFault) {
                best = choke;
                bestFault = fault;
            }
        }
    }
    return best;
}

std::optional<QPoint> Locksmith::pickKeyCell(const Choke& choke)
{
    // As far as can be off the way to its door, and from the other keys.
    const Raster<int> safe = safeDistances();
    std::vector<QPoint> trodden = wayTo(choke.front, safe);
    for (const QPoint key : m_keys) {
        if (safe[key] != unreached)
            trodden.push_back(key);
    }
    const Raster<int> detours = common::distancesFrom(trodden, m_open);
    std::optional<QPoint> best;
    forEachCell(m_open.bounds(), [&](QPoint cell) {
        if (safe[cell] != unreached && isVacant(cell) && (!best || detours[cell] > detours[*best]))
            best = cell;
    });
    return best;
}

} // namespace mapwright::keys
