#include "core/analysis/walk.h"

#include <queue>

namespace mapwright {

Walk::Walk(const Raster<quint8>& walkable, const Legend& legend,
           const QList<const MapObject*>& entities, QPoint start)
    : m_spots(walkable.bounds())
{
    std::ranges::transform(walkable.values(), m_spots.values().begin(),
                           [](quint8 isWalkable) { return Spot{isWalkable}; });
    bool hasExit = false;
    quint8 doorColours = 0;
    for (const MapObject* entity : entities) {
        const EntityType* type = legend.entityType(entity->type);
        if (!type || !m_spots.contains(entity->cell()))
            continue;
        Spot& spot = m_spots[entity->cell()];
        if (type->role == EntityType::Role::Exit) {
            spot.isExit = 1;
            hasExit = true;
        } else if (type->role == EntityType::Role::Key) {
            spot.keys |= 1 << type->keyColour;
        } else if (type->role == EntityType::Role::LockedDoor) {
            spot.doors |= 1 << type->keyColour;
            doorColours |= spot.doors;
        }
    }
    // A key that opens nothing would only multiply the states.
    for (Spot& spot : m_spots.values())
        spot.keys &= doorColours;
    m_hasDoors = doorColours != 0;
    if (hasExit || m_hasDoors)
        search(start, hasExit);
}

void Walk::search(QPoint start, bool seeksExit)
{
    const State first{start, quint8(m_spots[start].keys)};
    arrivalAt(first).isReached = 1;
    for (std::queue<State> queue({first}); !queue.empty(); queue.pop()) {
        const State state = queue.front();
        if (seeksExit && m_spots[state.cell].isExit) {
            traceRoute(first, state);
            seeksExit = false;
            if (!m_hasDoors)
                return;
        }
        for (std::size_t step = 0; step < sideSteps.size(); ++step) {
            const QPoint cell = state.cell + sideSteps[step];
            const Spot spot = m_spots.valueOr(cell, {});
            if (!spot.isWalkable || (spot.doors & ~state.keys) != 0)
                continue;
            const State next{cell, quint8(state.keys | spot.keys)};
            if (Arrival& arrival = arrivalAt(next); !arrival.isReached) {
                arrival = {1, quint8(step), state.keys};
                queue.push(next);
            }
        }
    }
}

Walk::Arrival& Walk::arrivalAt(State state)
{
    Raster<Arrival>& arrivals = m_arrivals[state.keys];
    if (arrivals.values().empty())
        arrivals = Raster<Arrival>(m_spots.bounds());
    return arrivals[state.cell];
}

void Walk::traceRoute(State from, State to)
{
    m_route = {to.cell};
    while (to.cell != from.cell || to.keys != from.keys) {
        const Arrival arrival = arrivalAt(to);
        to = {to.cell - sideSteps[arrival.step], arrival.keysBefore};
        m_route.append(to.cell);
    }
    std::ranges::reverse(m_route);
}

bool Walk::isLockedOut(QPoint cell) const
{
    return m_hasDoors && std::ranges::none_of(m_arrivals, [&](const Raster<Arrival>& arrivals) {
               return arrivals.valueOr(cell, {}).isReached;
           });
}

} // namespace mapwright
