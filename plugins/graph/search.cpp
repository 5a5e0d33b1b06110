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

/// Above this cost of an attempt, halls may be better.
double poorCost(const Task& task)
{
    return 15.0 * task.width;
}

/// Returns the cost of a layout, if attempts succeed often enough.
std::optional<double> trialCost(const Task& task, Random& random)
{
    constexpr int maxFailures = 2;
    for (int successes = 0, failures = 0; failures <= maxFailures;) {
        const Attempt attempt = attemptLayout(task, failures, random);
        ++(attempt.layout ? successes : failures);
        // One success is enough only if nothing has failed.
        if (successes > std::min(failures, 1))
            return attempt.cost;
    }
    return std::nullopt;
}

/// Returns a size that is enough for most attempts with halls.
QSize hallsSizeFor(const Task& task, Random& random)
{
    constexpr int samples = 3;
    QSize size;
    for (int sample = 0; sample < samples; ++sample)
        size = size.expandedTo(sizeOfHalls(task, random));
    return (size + QSize(4, 4) * task.width).boundedTo({limits::levelSide, limits::levelSide});
}

} // namespace

Attempt Method::attempt(const Task& task, const StageObserver& observe) const
{
    Random random(seed);
    return usesHalls ? attemptHalls(task, random, observe)
                     : attemptLayout(task, number, random, observe);
}

Found findLayout(const Task& task, int attempts, Random& random)
{
    // Some graphs have no layout with short corridors, so each success lowers the bar.
    constexpr double goodCost = 2.5;
    constexpr int maxSuccesses = 2;
    constexpr int maxSuccessesForWishes = 8;
    const bool hasPins =
        std::ranges::any_of(task.rooms, [](const RoomNeeds& room) { return room.pin.has_value(); });
    const auto rank = [](const Attempt& attempt) {
        return std::tuple(!attempt.layout, attempt.unmetWishes, attempt.cost);
    };
    Found best;
    int successes = 0;
    const auto attemptWith = [&](bool usesHalls, int number) {
        const Method method{usesHalls, number, random.next()};
        Attempt attempt = method.attempt(task);
        successes += int(attempt.layout.has_value());
        if (rank(attempt) < rank(best.attempt) ||
            (!best.attempt.layout && !attempt.culprits.empty()))
            best = {std::move(attempt), method};
    };
    for (int number = 0; number < attempts; ++number) {
        // After a success, there is no need to try harder.
        attemptWith(false, best.attempt.layout && best.attempt.unmetWishes == 0 ? best.method.number
                                                                                : number);
        if (!hasPins && (best.attempt.layout ? best.attempt.cost > poorCost(task) : number >= 3))
            attemptWith(true, number);
        const bool isGood = best.attempt.cost <= goodCost * task.width || successes >= maxSuccesses;
        if (best.attempt.layout &&
            (best.attempt.unmetWishes == 0 ? isGood : successes >= maxSuccessesForWishes))
            break;
    }
    return best;
}

QSize usualSizeFor(const Task& task)
{
    // A large graph has large faces, which stay empty.
    const double slack = 1.6 + std::max(0, int(task.rooms.size()) - 100) / 200.0;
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
    constexpr double growth = 1.5;
    const QSize usual = usualSizeFor(task);
    Random random(0);
    for (const QSize size : {usual, sizeWithArea(growth * usual.width() * usual.height(), usual)}) {
        task.taken = Raster<quint8>(size);
        if (const std::optional<double> cost = trialCost(task, random))
            return *cost > 2 * poorCost(task) ? size.expandedTo(hallsSizeFor(task, random)) : size;
    }
    return usual.expandedTo(hallsSizeFor(task, random));
}

} // namespace mapwright::graph
