#include "core/repair/fix_evaluation.h"

#include "core/analysis/reachability.h"

namespace mapwright {

namespace {

/// Returns sets of the items that a player may hold: none, each alone, and all but each.
QList<Reachability::ItemTest> sampleHoldings(const QStringList& locks)
{
    QList<Reachability::ItemTest> holdings{Reachability::noItem};
    for (const QString& lock : locks) {
        holdings.append([lock](const QString& item) { return item != lock; });
        if (locks.size() > 2)
            holdings.append([lock](const QString& item) { return item == lock; });
    }
    return holdings;
}

bool isOnLock(const NavGrid& navGrid, QPoint position)
{
    return navGrid.terrainNeeds().kindAt(position) != 0 ||
           std::ranges::any_of(navGrid.triggersAt(position).sites,
                               [&](int site) { return navGrid.sites()[site].rules.canBlock(); });
}

} // namespace

bool opensPathAroundDoor(const Report& before, const Report& after)
{
    return holdingsThatGainPath(before, after).has_value();
}

std::optional<Reachability::ItemTest> holdingsThatGainPath(const Report& before,
                                                           const Report& after)
{
    if (!before.reachability || !after.reachability || !before.navGrid->hasLocks())
        return std::nullopt;
    const Reachability& old = *before.reachability;
    for (const Reachability::ItemTest& holds : sampleHoldings(old.locks())) {
        const Reachability::States was = old.explore(holds, Reachability::noItem);
        const Reachability::States now = after.reachability->explore(holds, Reachability::noItem);
        for (int node = 0; node < old.nodeCount(); ++node) {
            if (old.unlocked()[node] == 0 || was[node] != 0 || old.sizeOf(node) == 0)
                continue;
            const QPoint at = old.anchorOf(node);
            const bool hasDoorMoved =
                isOnLock(*before.navGrid, at) && !isOnLock(*after.navGrid, at);
            if (const int same = after.reachability->nodeAt(at);
                same >= 0 && now[same] != 0 && !hasDoorMoved)
                return holds;
        }
    }
    return std::nullopt;
}

std::pair<qint64, qint64> countBadPositions(const Report& report)
{
    if (!report.reachability)
        return {report.walkableCells, 0};
    const Reachability& reach = *report.reachability;
    std::pair<qint64, qint64> badPositions;
    for (int node = 0; node < reach.nodeCount(); ++node) {
        const bool isZone = node < reach.zones().count();
        // A working teleporter does not count as unreachable, although the character never stands
        // on it.
        if (reach.reached()[node] == 0 &&
            (isZone || !reach.touches(reach.reached(), reach.anchorOf(node))))
            badPositions.first += reach.sizeOf(node);
        if (reach.trapOf(node) >= 0)
            badPositions.second += reach.sizeOf(node);
    }
    return badPositions;
}

bool listsProblem(const Report& report, const Problem& problem)
{
    return std::ranges::any_of(report.problems, [&](const Problem& other) {
        return other.cell == problem.cell && other.kind == problem.kind;
    });
}

std::pair<bool, qint64> entranceRank(const Report& after, const QList<QPoint>& entities)
{
    if (!after.reachability)
        return {};
    const Reachability& reach = *after.reachability;
    qint64 exposure = 0;
    const QList<Reachability::ItemTest> holdings = sampleHoldings(reach.locks())
                                                   << Reachability::anyItem;
    for (const Reachability::ItemTest& holds : holdings) {
        const Reachability::States states = reach.explore(holds, Reachability::noItem);
        for (const QPoint cell : entities) {
            if (reach.touches(states, cell))
                exposure +=
                    after.navGrid->has(cell, NavGrid::Goal) ? holdings.size() * entities.size() : 1;
        }
    }
    return {!std::ranges::all_of(entities,
                                 [&](QPoint cell) { return reach.touches(reach.reached(), cell); }),
            exposure};
}

} // namespace mapwright
