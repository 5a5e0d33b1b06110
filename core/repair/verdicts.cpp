#include "core/repair/verdicts.h"

#include "core/analysis/reach.h"

namespace mapwright {

bool opensWayAroundDoor(const Report& before, const Report& after)
{
    if (!before.reach || !after.reach)
        return false;
    const Reach& old = *before.reach;
    const Keys colours = before.board->doorColours();
    for (Keys held = 0; held < colours; ++held) {
        if ((held & ~colours) != 0)
            continue;
        const Reach::States was = old.explore(held, false);
        const Reach::States now = after.reach->explore(held, false);
        for (int node = 0; node < old.nodeCount(); ++node) {
            if (old.unlocked()[node] == 0 || was[node] != 0 || old.sizeOf(node) == 0)
                continue;
            const QPoint at = old.anchorOf(node);
            const bool hasDoorMoved =
                before.board->fixturesAt(at).doors != 0 && after.board->fixturesAt(at).doors == 0;
            if (const int same = after.reach->nodeAt(at);
                same >= 0 && now[same] != 0 && !hasDoorMoved)
                return true;
        }
    }
    return false;
}

std::pair<qint64, qint64> shortfallOf(const Report& report)
{
    if (!report.reach)
        return {report.walkableCells, 0};
    const Reach& reach = *report.reach;
    std::pair<qint64, qint64> shortfall;
    for (int node = 0; node < reach.nodeCount(); ++node) {
        const bool isZone = node < reach.zones().count();
        // Nobody need stand on a teleporter that works.
        if (reach.reached()[node] == 0 &&
            (isZone || !reach.touches(reach.reached(), reach.anchorOf(node))))
            shortfall.first += reach.sizeOf(node);
        if (reach.trapOf(node) >= 0)
            shortfall.second += reach.sizeOf(node);
    }
    return shortfall;
}

bool listsProblem(const Report& report, const Problem& problem)
{
    return std::ranges::any_of(report.problems, [&](const Problem& other) {
        return other.cell == problem.cell && other.kind == problem.kind;
    });
}

std::pair<bool, qint64> entranceRank(const Report& after, const QList<QPoint>& pieces)
{
    if (!after.reach)
        return {};
    const Reach& reach = *after.reach;
    qint64 exposure = 0;
    for (Keys held = 0; held < keySetCount; ++held) {
        const Reach::States states = reach.explore(held, false);
        for (const QPoint cell : pieces) {
            if (reach.touches(states, cell))
                exposure += after.board->has(cell, Board::Goal) ? keySetCount * pieces.size() : 1;
        }
    }
    return {!std::ranges::all_of(pieces,
                                 [&](QPoint cell) { return reach.touches(reach.reached(), cell); }),
            exposure};
}

} // namespace mapwright
