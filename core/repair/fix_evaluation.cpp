#include "core/repair/fix_evaluation.h"

#include "core/analysis/reachability.h"

namespace mapwright {

bool opensPathAroundDoor(const Report& before, const Report& after)
{
    if (!before.reachability || !after.reachability)
        return false;
    const Reachability& old = *before.reachability;
    const Keys colours = before.navGrid->doorColours();
    for (Keys held = 0; held < colours; ++held) {
        if ((held & ~colours) != 0)
            continue;
        const Reachability::States was = old.explore(held, false);
        const Reachability::States now = after.reachability->explore(held, false);
        for (int node = 0; node < old.nodeCount(); ++node) {
            if (old.unlocked()[node] == 0 || was[node] != 0 || old.sizeOf(node) == 0)
                continue;
            const QPoint at = old.anchorOf(node);
            const bool hasDoorMoved = before.navGrid->triggersAt(at).doors != 0 &&
                                      after.navGrid->triggersAt(at).doors == 0;
            if (const int same = after.reachability->nodeAt(at);
                same >= 0 && now[same] != 0 && !hasDoorMoved)
                return true;
        }
    }
    return false;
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
    for (Keys held = 0; held < keySetCount; ++held) {
        const Reachability::States states = reach.explore(held, false);
        for (const QPoint cell : entities) {
            if (reach.touches(states, cell))
                exposure +=
                    after.navGrid->has(cell, NavGrid::Goal) ? keySetCount * entities.size() : 1;
        }
    }
    return {!std::ranges::all_of(entities,
                                 [&](QPoint cell) { return reach.touches(reach.reached(), cell); }),
            exposure};
}

} // namespace mapwright
