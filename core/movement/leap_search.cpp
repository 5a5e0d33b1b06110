#include "core/movement/leap_search.h"

namespace mapwright {

LeapSearch::LeapSearch(const NavWorld& world, const StepCosts& costs, const StopToken& stop)
    : m_world(world), m_costs(costs), m_stop(stop)
{
}

bool LeapSearch::runFromStart(bool stopsAtExits, const CellSearch::Visit& visit)
{
    m_stopsAtExits = stopsAtExits;
    m_keepsInventory = false;
    return m_world.start && run(*m_world.start, m_world.inventoryAt(*m_world.start), visit);
}

bool LeapSearch::runWith(const Spot& source, const Inventory& inventory,
                         const CellSearch::Visit& visit)
{
    m_stopsAtExits = m_keepsInventory = true;
    return run(source, inventory, visit);
}

QList<RouteMove> LeapSearch::moves() const
{
    QList<RouteMove> moves;
    for (int index = m_last; index > 0; index = m_labels[index].previous)
        moves.append(m_labels[index].step);
    std::ranges::reverse(moves);
    return moves;
}

bool LeapSearch::run(const Spot& source, const Inventory& inventory, const CellSearch::Visit& visit)
{
    m_labels = {{{source, numberOf(inventory)}}};
    m_best = {{m_labels[0].state, {}}};
    m_queue = {};
    m_queue.emplace();
    while (!m_queue.empty() && (m_keepsInventory || m_best.size() < limits::routeStates)) {
        const Entry entry = m_queue.top();
        m_queue.pop();
        m_last = std::get<2>(entry);
        const State state = m_labels[m_last].state;
        if (m_best.value(state) != entry)
            continue;
        if (!visit(state.first, std::get<0>(entry)))
            return true;
        if (!m_stopsAtExits || !m_world.isGoal(state.first))
            expand(entry);
    }
    return false;
}

void LeapSearch::expand(const Entry& entry)
{
    m_stop.check();
    const auto [cost, effort, index] = entry;
    const auto [spot, held] = m_labels[index].state;
    for (const RouteMove& step : m_world.stepsFrom(spot)) {
        const std::optional<NavWorld::Move> move = m_world.step(spot, step);
        if (!move)
            continue;
        State state(move->to, held);
        if (!move->touches.empty()) {
            const std::optional<Inventory> after =
                m_world.logic->after(m_inventories[held], move->touches);
            state.second = after ? numberOf(*after) : -1;
        }
        if (state.second < 0 || (m_keepsInventory && state.second != held))
            continue;
        const int span = step.leap < 0 ? 0 : step.length();
        const Entry next(cost + costOfStep(m_costs, step, move->to), effort + qint64{span} * span,
                         int(m_labels.size()));
        const qsizetype known = m_best.size();
        if (Entry& best = m_best[state]; m_best.size() > known || next < best) {
            best = next;
            m_labels.push_back({state, step, index});
            m_queue.push(next);
        }
    }
}

int LeapSearch::numberOf(const Inventory& inventory)
{
    const auto [found, isNew] =
        m_inventoryNumbers.try_emplace(inventory, int(m_inventories.size()));
    if (isNew)
        m_inventories.push_back(inventory);
    return found->second;
}

} // namespace mapwright
