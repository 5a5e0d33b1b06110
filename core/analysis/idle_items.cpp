#include "core/analysis/findings.h"
#include "core/base/tr.h"
#include <map>

namespace mapwright {

namespace {

/// What the player reaches without ever having one item. The estimate is generous with all others.
class WithoutItem {
public:
    explicit WithoutItem(const Reachability& reach) : m_reach(reach) {}

    const Reachability::States& operator()(const QString& item)
    {
        Reachability::States& states = m_states[item];
        if (states.empty())
            states = m_reach.explore(Reachability::noItem,
                                     [&](const QString& other) { return other != item; });
        return states;
    }

private:
    const Reachability& m_reach;
    std::map<QString, Reachability::States> m_states;
};

/// Returns the nodes beside a door, without those of other doors for the same item.
QList<int> nodesBeside(const Findings& findings, const NavGrid::Entity& door, const QString& item)
{
    const NavGrid& navGrid = findings.navGrid();
    const Reachability& reach = *findings.report.reachability;
    const auto isDoor = [&](int site) {
        return reach.locksOf(*navGrid.entityOfSite(site)).contains(item);
    };
    const auto isStoodOn = [&](QPoint at) {
        return navGrid.isSideView() ? navGrid.sideTerrain().isFoothold(at)
                                    : navGrid.has(at, NavGrid::Fits);
    };
    QList<int> nodes;
    forEachCell(navGrid.positionsOver(door.cells), [&](QPoint at) {
        for (const QPoint step : neighbourSteps(navGrid.connectivity())) {
            // Getting on top of a door is no way past it.
            if (navGrid.isSideView() && step.y() < 0)
                continue;
            if (navGrid.has(at, NavGrid::Fits) && isStoodOn(at + step) &&
                std::ranges::none_of(navGrid.triggersAt(at + step).sites, isDoor))
                nodes.append(reach.nodeAt(at + step));
        }
    });
    return nodes;
}

void findBypassedDoors(Findings& findings, WithoutItem& without)
{
    const Reachability& reach = *findings.report.reachability;
    for (const NavGrid::Entity& door :
         findings.navGrid().entitiesWith(EntityType::Role::LockedDoor)) {
        const auto isBypassed = [&](const QString& item) {
            const QList<int> sides = item.startsWith(ItemRules::negation)
                                         ? QList<int>()
                                         : nodesBeside(findings, door, item);
            return sides.size() > findings.navGrid().body().width &&
                   std::ranges::all_of(sides, [&](int node) { return without(item)[node] != 0; });
        };
        if (const QStringList locks = reach.locksOf(door);
            !door.isLinked && !locks.isEmpty() && std::ranges::all_of(locks, isBypassed))
            findings.add(
                {ProblemKind::BypassedDoor,
                 Tr::tr("%1 can be bypassed: the player gets to both its sides without opening it.")
                     .arg(labelOfEntity(findings.legend, findings.level, door)),
                 door.cell});
    }
}

void findUnneededItems(Findings& findings)
{
    const Reachability& reach = *findings.report.reachability;
    QSet<QString> accounted;
    for (const ItemLogic::Site& site : reach.proof().graph.logic->sites()) {
        for (const QString& need : site.rules.needs + site.rules.usesUp)
            accounted.insert(itemOfNeed(need));
    }
    for (const NavGrid::Entity& entity : findings.navGrid().entities()) {
        if (entity.role != EntityType::Role::Key && entity.role != EntityType::Role::Lever)
            continue;
        const QStringList items = reach.keysOf(entity);
        if (items.isEmpty() || std::ranges::any_of(items, [&](const QString& item) {
                return accounted.contains(item);
            }))
            continue;
        accounted.insert(items.first());
        findings.add({ProblemKind::UnneededItem,
                      Tr::tr("%1 is never needed: nothing in the game asks for it.")
                          .arg(labelOfEntity(findings.legend, findings.level, entity)),
                      entity.cell});
    }
}

} // namespace

void findIdleItems(Findings& findings)
{
    if (!findings.report.reachability || findings.navGrid().isStartAssumed())
        return;
    WithoutItem without(*findings.report.reachability);
    findBypassedDoors(findings, without);
    findUnneededItems(findings);
}

} // namespace mapwright
