#include "core/analysis/door_sides.h"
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

void findBypassedDoors(Findings& findings, WithoutItem& without)
{
    const Reachability& reach = *findings.report.reachability;
    for (const NavGrid::Entity& door :
         findings.navGrid().entitiesWith(EntityType::Role::LockedDoor)) {
        const auto isBypassed = [&](const QString& item) {
            const QList<QPoint> sides = item.startsWith(ItemRules::negation)
                                            ? QList<QPoint>()
                                            : sidesOfDoor(findings.report, door, item);
            return sides.size() > findings.navGrid().body().width &&
                   std::ranges::all_of(
                       sides, [&](QPoint at) { return without(item)[reach.nodeAt(at)] != 0; });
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
    for (const NavGrid::Entity& entity : findings.navGrid().actors()) {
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
