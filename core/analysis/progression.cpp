#include "core/analysis/progression.h"

#include "core/analysis/reachability.h"
#include <ranges>

namespace mapwright {

namespace {

using Task = Progression::Task;

/// What the player can do in a game: a value for each site, and one more for the exit.
std::vector<bool> findDoable(const GameGraph& graph, const StopToken& stop)
{
    std::vector<bool> isDone(graph.logic->sites().size() + 1);
    isDone.back() = graph.isExit[graph.start];
    const std::vector<bool> isFollowed = findFollowedEdges(graph, stop);
    for (std::size_t index = 0; index < graph.edges.size(); ++index) {
        if (!isFollowed[index])
            continue;
        for (const Touch& touch : graph.edges[index].touches)
            isDone[touch.site] = true;
        if (graph.isExit[graph.edges[index].to])
            isDone.back() = true;
    }
    return isDone;
}

/// Returns the game in which a lock never opens, or an item or a lever is not there.
GameGraph withoutSite(GameGraph graph, int site)
{
    const auto isSite = [site](const Touch& touch) { return touch.site == site; };
    if (graph.logic->sites()[site].rules.canBlock())
        std::erase_if(graph.edges, [&](const AreaEdge& edge) {
            return std::ranges::any_of(edge.touches, isSite);
        });
    for (AreaEdge& edge : graph.edges)
        std::erase_if(edge.touches, isSite);
    return graph;
}

Task taskAt(const NavWorld& world, const ItemLogic& logic, int site)
{
    const int part = logic.partOf(site);
    const ItemRules& rules = logic.sites()[site].rules;
    Task task{rules.toggles.isEmpty() ? Task::Kind::Take : Task::Kind::Switch,
              world.grid(part).levelId()};
    const NavGrid::Entity* entity = world.grid(part).entityOfSite(site - logic.firstSiteOf(part));
    if (entity) {
        task.cell = entity->cell;
        task.type = entity->type;
    }
    if (rules.canBlock())
        task.kind = entity ? Task::Kind::Open : Task::Kind::Cross;
    for (const QString& item : rules.needs + rules.usesUp + rules.gives + rules.toggles)
        task.items.append(ItemLogic::plainName(item));
    return task;
}

/// Returns true if the first site gives or toggles something that the second asks for.
bool supplies(const ItemLogic::Site& giver, const ItemLogic::Site& lock)
{
    const auto isSupplied = [&](const ItemLogic::Need& need) {
        return !need.isNegated && std::ranges::count(giver.gives, need.item) +
                                          std::ranges::count(giver.toggles, need.item) >
                                      0;
    };
    return std::ranges::any_of(lock.needs, isSupplied) ||
           std::ranges::any_of(lock.usesUp, isSupplied);
}

/// Returns the sites worth showing: locks, and what opens or closes them.
std::vector<int> sitesOfTasks(const ItemLogic& logic, const std::vector<bool>& isDoable)
{
    std::vector<bool> isAskedFor(logic.items().size());
    for (const ItemLogic::Site& site : logic.sites()) {
        for (const QString& need : site.rules.needs + site.rules.usesUp)
            isAskedFor[std::ranges::find(logic.items(), itemOfNeed(need), &ItemLogic::Item::name) -
                       logic.items().begin()] = true;
    }
    const auto matters = [&](int item) { return bool(isAskedFor[item]); };
    std::vector<int> sites;
    for (int index = 0; const ItemLogic::Site& site : logic.sites()) {
        if (isDoable[index] && (site.rules.canBlock() || std::ranges::any_of(site.gives, matters) ||
                                std::ranges::any_of(site.toggles, matters)))
            sites.push_back(index);
        ++index;
    }
    return sites;
}

/// For each pair of tasks, whether the first comes before the second. It is transitive.
class TaskOrder {
public:
    explicit TaskOrder(int count) : m_isBefore(QSize(count, count)) {}

    bool isBefore(int first, int second) const { return m_isBefore[{first, second}] != 0; }

    /// Returns false, and changes nothing, if this would close a cycle.
    bool add(int first, int second)
    {
        if (first == second || isBefore(second, first))
            return false;
        if (isBefore(first, second))
            return true;
        forEachCell(m_isBefore.bounds(), [&](QPoint pair) {
            if ((pair.x() == first || isBefore(pair.x(), first)) &&
                (pair.y() == second || isBefore(second, pair.y())))
                m_isBefore[pair] = 1;
        });
        return true;
    }

    bool isDirectlyBefore(int first, int second) const
    {
        return isBefore(first, second) &&
               std::ranges::none_of(std::views::iota(0, m_isBefore.width()), [&](int between) {
                   return isBefore(first, between) && isBefore(between, second);
               });
    }

private:
    Raster<quint8> m_isBefore;
};

/// Adds an arrow from each task that could open a lock, if none of them has to.
void addChoices(Progression& progression, const ItemLogic& logic, const std::vector<int>& sites,
                TaskOrder& order)
{
    const TaskOrder forced = order;
    for (int lock = 1; lock <= std::ssize(sites); ++lock) {
        QList<int> givers;
        for (int giver = 1; giver <= std::ssize(sites); ++giver) {
            if (supplies(logic.sites()[sites[giver - 1]], logic.sites()[sites[lock - 1]]))
                givers.append(giver);
        }
        const bool isUsedUp = !logic.sites()[sites[lock - 1]].usesUp.empty();
        if (!isUsedUp &&
            std::ranges::any_of(givers, [&](int giver) { return forced.isBefore(giver, lock); }))
            continue;
        // A key that an earlier door cannot do without is not left for this one.
        const auto isSpent = [&](int giver) { return forced.isBefore(giver, lock); };
        if (std::ranges::any_of(givers,
                                [&](int giver) { return forced.isDirectlyBefore(giver, lock); }))
            continue;
        for (const int giver : std::as_const(givers)) {
            if (!isSpent(giver) && order.add(giver, lock))
                progression.arrows.append({giver, lock, true});
        }
    }
}

void addRanks(Progression& progression)
{
    for (bool hasChanged = true; std::exchange(hasChanged, false);) {
        for (const Progression::Arrow& arrow : std::as_const(progression.arrows)) {
            const int rank = progression.tasks[arrow.from].rank + 1;
            hasChanged |= rank > progression.tasks[arrow.to].rank;
            progression.tasks[arrow.to].rank = std::max(progression.tasks[arrow.to].rank, rank);
        }
    }
}

Task endTask(const NavWorld& world, int part, EntityType::Role role)
{
    Task task{role == EntityType::Role::Start ? Task::Kind::Start : Task::Kind::Exit,
              world.grid(part).levelId()};
    if (const NavGrid::Entity* entity =
            findBy(world.grid(part).actors(), &NavGrid::Entity::role, role)) {
        task.cell = entity->cell;
        task.type = entity->type;
    }
    return task;
}

} // namespace

Progression progressionOf(const Report& report, const StopToken& stop)
{
    if (!report.reachability || report.navGrid->isStartAssumed())
        return {};
    if (!report.reachability->proof().isComplete)
        return {.isTooLarge = true};
    const NavWorld& world = *report.navWorld;
    const GameGraph& graph = report.reachability->proof().graph;
    const ItemLogic& logic = *graph.logic;
    const std::vector<bool> isDoable = findDoable(graph, stop);
    const std::vector<int> sites = sitesOfTasks(logic, isDoable);
    if (std::ssize(sites) > Progression::maxTasks)
        return {.isTooLarge = true};

    Progression progression{{endTask(world, world.startPart, EntityType::Role::Start)}};
    for (const int site : sites)
        progression.tasks.append(taskAt(world, logic, site));
    if (isDoable.back())
        progression.tasks.append(endTask(world, world.exitPart, EntityType::Role::Exit));
    const int count = int(progression.tasks.size());
    TaskOrder order(count);
    for (int task = 1; task < count; ++task)
        order.add(0, task);
    for (int task = 1; task <= std::ssize(sites); ++task) {
        const std::vector<bool> without = findDoable(withoutSite(graph, sites[task - 1]), stop);
        progression.tasks[task].isRequired = !without.back();
        for (int other = 1; other < count; ++other) {
            if (!(other <= std::ssize(sites) ? without[sites[other - 1]] : without.back()))
                order.add(task, other);
        }
    }
    forEachCell(QRect(0, 0, count, count), [&](QPoint pair) {
        if (order.isDirectlyBefore(pair.x(), pair.y()))
            progression.arrows.append({pair.x(), pair.y()});
    });
    addChoices(progression, logic, sites, order);
    addRanks(progression);
    return progression;
}

} // namespace mapwright
