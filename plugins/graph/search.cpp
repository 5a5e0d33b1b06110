#include "search.h"

#include "core/base/limits.h"
#include <algorithm>
#include <cmath>
#include <tuple>

namespace mapwright::graph {

namespace {

/// Returns the size with this area, in round numbers and a little wider than it is tall.
QSize sizeWithArea(double area, QSize atLeast)
{
    constexpr int unit = 4;
    const auto side = [](double cells) {
        return std::min(limits::levelSide, (int(cells) / unit + 1) * unit);
    };
    return QSize(side(std::sqrt(area) * 1.08), side(std::sqrt(area) / 1.08)).expandedTo(atLeast);
}

bool hasSpaceFor(const Task& task, Random& random)
{
    constexpr int maxFailures = 2;
    int successes = 0;
    int failures = 0;
    // One success counts only if nothing has failed.
    while (successes <= std::min(failures, 1) && failures <= maxFailures) {
        const Attempt attempt = attemptLayout(task, failures, random);
        ++(attempt.layout ? successes : failures);
    }
    return failures <= maxFailures;
}

} // namespace

Found findLayout(const Task& task, int attempts, Random& random)
{
    // Some graphs have no layout with short corridors, so each success lowers the bar.
    constexpr double goodCost = 2.5;
    constexpr int maxSuccesses = 3;
    constexpr int maxSuccessesForWishes = 10;
    const auto rank = [](const Attempt& attempt) {
        return std::tuple(!attempt.layout, attempt.unmetWishes, attempt.cost);
    };
    Found best;
    for (int number = 0, successes = 0; number < attempts; ++number) {
        const quint64 seed = random.next();
        Random own(seed);
        // After a success, there is no need to try harder.
        const int effort =
            best.attempt.layout && best.attempt.unmetWishes == 0 ? best.number : number;
        Attempt attempt = attemptLayout(task, effort, own);
        successes += int(attempt.layout.has_value());
        if (number == 0 || rank(attempt) < rank(best.attempt))
            best = {std::move(attempt), effort, seed};
        const bool isGood =
            best.attempt.cost <= goodCost * task.width * successes || successes >= maxSuccesses;
        if (best.attempt.layout &&
            (best.attempt.unmetWishes == 0 ? isGood : successes >= maxSuccessesForWishes))
            break;
    }
    return best;
}

QSize usualSizeFor(const Task& task)
{
    constexpr double slack = 1.6;
    int largest = 0;
    for (const RoomNeeds& room : task.rooms) {
        const bool isPrefab = room.demand != RoomNeeds::Demand::None && !room.designs.empty();
        const QSize size = isPrefab ? room.designs.front()->shapes.front()->size : room.plainSize;
        largest = std::max({largest, size.width(), size.height()});
    }
    const int margin = 4 * task.width + 6;
    const double side = std::sqrt(expectedArea(task) * slack) + margin;
    return sizeWithArea(side * side, QSize(1, 1) * (largest + 2 * margin));
}

QSize triedSizeFor(Task task)
{
    constexpr int maxGrowths = 8;
    constexpr double growth = 1.4;
    QSize size = usualSizeFor(task);
    Random random(0);
    for (int growths = 0; growths < maxGrowths; ++growths) {
        task.taken = Raster<quint8>(size);
        if (hasSpaceFor(task, random))
            break;
        size = sizeWithArea(growth * size.width() * size.height(), size);
    }
    return size;
}

} // namespace mapwright::graph
