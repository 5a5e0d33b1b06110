#include "core/analysis/findings.h"

#include <numeric>

namespace mapwright {

namespace {

/// Returns the index of each problem's root cause. A problem without a cause is its own root.
std::vector<int> firstCauses(const Findings& findings)
{
    const QList<Problem>& problems = findings.report.problems;
    std::vector<int> roots(problems.size());
    std::iota(roots.begin(), roots.end(), 0);
    const auto rootOf = [&](int index) {
        while (roots[index] != index)
            index = roots[index];
        return index;
    };
    const bool hasNoFloor = findings.report.walkableCells == 0;
    for (int index = 0; index < problems.size(); ++index) {
        const bool isError = problems[index].isError();
        // NoFloor is always the first problem in the list.
        const int cause = hasNoFloor && isError ? 0 : findings.causes.value(index, index);
        // If the causes form a cycle, its last member becomes the root.
        roots[index] = rootOf(cause);
    }
    for (int index = 0; index < problems.size(); ++index)
        roots[index] = rootOf(index);
    return roots;
}

} // namespace

void groupByCause(Findings& findings)
{
    QList<Problem>& problems = findings.report.problems;
    const std::vector<int> roots = firstCauses(findings);
    std::vector<bool> preventsGoal(roots.size());
    for (int index = 0; index < problems.size(); ++index) {
        problems[index].isConsequence = roots[index] != index;
        if (problems[index].preventsGoal)
            preventsGoal[roots[index]] = true;
    }
    const auto placeOf = [&](int index) {
        const int root = roots[index];
        return std::tuple(!preventsGoal[root], root, root != index,
                          !problems.at(index).preventsGoal, index);
    };
    std::vector<int> order(roots.size());
    std::iota(order.begin(), order.end(), 0);
    if (std::ranges::is_sorted(order, {}, placeOf))
        return;
    std::ranges::sort(order, {}, placeOf);
    QList<Problem> sorted;
    sorted.reserve(problems.size());
    for (const int index : order)
        sorted.append(std::move(problems[index]));
    problems = std::move(sorted);
}

} // namespace mapwright
