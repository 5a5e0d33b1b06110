#include "schedule.h"

#include "rooms_generator.h"
#include <algorithm>
#include <cmath>
#include <utility>

namespace mapwright::rooms {

namespace {

/// Returns how many rooms to place before the prefabs that are required by minimum counts.
///
/// Required prefabs are placed as late as possible, so that the stairs are not always next to the
/// main room. If space or sockets run out before then, trial runs find an earlier time that works.
int findDueTime(Generation& generation, const Catalogue& catalogue)
{
    const int count = generation.integer("count");
    const int required = PrefabPicker(catalogue).totalRequired();
    if (required == 0 || isSelectionReroll(generation))
        return count;

    int bestTime = count;
    std::pair bestShortfall(required + 1, 0);
    double done = 0;
    const auto tryTime = [&](int dueAt) {
        Growth growth(generation, catalogue, {dueAt});
        const double from = std::exchange(done, (done + 0.5) / 2);
        growToTheEnd(generation, growth, from, done);
        const std::pair shortfall(growth.picker().totalRequired(),
                                  count - growth.layout().roomCount);
        if (shortfall < bestShortfall) {
            bestShortfall = shortfall;
            bestTime = dueAt;
        }
        return growth.layout().roomCount;
    };
    for (int dueAt = std::max(1, count - required); dueAt > 0 && bestShortfall.first > 0;)
        dueAt = std::min(dueAt, tryTime(dueAt)) * 2 / 3;
    // A prefab that fits nowhere should not use up the attempts of every socket.
    if (bestShortfall.first > 0)
        tryTime(count);
    return bestTime;
}

/// The number of layouts that are tried before the rules are given up.
constexpr int maxRounds = 100;
/// The number of layouts that meet the rules, among which the one with the most rooms is taken.
constexpr int maxGoodRounds = 8;

Schedule firstScheduleWithRules(Generation& generation, const Catalogue& catalogue)
{
    Schedule schedule{
        std::max(1, generation.integer("count") - PrefabPicker(catalogue).totalRequired())};
    Random random = generation.random();
    for (const Entry& entry : catalogue) {
        // Shallow sockets are used up early.
        const qint64 depth = entry.prefab->rule.maxDepth.value_or(0);
        const qint64 dueAt = depth > 0 ? 1 + random.below(depth * depth) : schedule.dueAt;
        schedule.ruledDueAt[&entry] = int(std::min<qint64>(dueAt, schedule.dueAt));
    }
    return schedule;
}

/// Returns a prefab with a rule that is below its minimum count, or null. A farthest room comes
/// last, because it waits for the others.
const Entry* firstMissingByRule(const Catalogue& catalogue, const PrefabPicker& picker)
{
    const Entry* missing = nullptr;
    for (const Entry& entry : catalogue) {
        if (hasRule(*entry.prefab) && picker.required(entry) > 0 &&
            (!missing || missing->prefab->rule.isFarthest))
            missing = &entry;
    }
    return missing;
}

[[noreturn]] void throwUnmetRule(const Catalogue& catalogue, const Entry& entry, QSize size)
{
    const auto joinsIt = [&](const Entry& other) {
        return &other != &entry && std::ranges::any_of(other.poses, [&](const Pose& pose) {
            return std::ranges::any_of(pose.prefab.sockets,
                                       [&](const Socket& socket) { return entry.canJoin(socket); });
        });
    };
    const QString cause =
        std::ranges::none_of(catalogue, joinsIt)
            ? RoomsGenerator::tr("no other prefab has a socket that matches one of its own")
            : RoomsGenerator::tr("none of %1 layouts within %2×%3 cells had a free socket there "
                                 "with space for it")
                  .arg(maxRounds)
                  .arg(size.width())
                  .arg(size.height());
    throw GenerationError(
        RoomsGenerator::tr("the prefab \"%1\" must lie %2, but %3")
            .arg(displayName(entry.prefab->name), describe(entry.prefab->rule), cause));
}

/// Each round that misses a prefab makes it due earlier in the next.
Schedule findScheduleWithRules(Generation& generation, const Catalogue& catalogue)
{
    const int count = generation.integer("count");
    Schedule schedule = firstScheduleWithRules(generation, catalogue);
    std::optional<std::pair<std::pair<int, int>, Schedule>> best;
    const Entry* blamed = nullptr;
    double done = 0;
    for (int goodRounds = 0; schedule.round < maxRounds && goodRounds < maxGoodRounds;
         ++schedule.round) {
        Growth growth(generation, catalogue, schedule);
        const double from = std::exchange(done, (done * 3 + 0.5) / 4);
        growToTheEnd(generation, growth, from, done);
        const PrefabPicker& picker = growth.picker();
        const int placed = growth.layout().roomCount;
        const std::pair shortfall(picker.totalRequired(), count - placed);
        if (shortfall == std::pair(0, 0))
            return schedule;
        if (picker.requiredByRule() == 0) {
            ++goodRounds;
            if (!best || shortfall < best->first)
                best = {shortfall, schedule};
        }
        const auto hasten = [placed](int& dueAt) {
            dueAt = std::max(1, std::min(dueAt, placed) * 3 / 4);
        };
        if (picker.totalRequired() > picker.requiredByRule())
            hasten(schedule.dueAt);
        if (const Entry* missing = firstMissingByRule(catalogue, picker)) {
            blamed = missing;
            hasten(schedule.ruledDueAt[missing]);
        }
    }
    if (!best)
        throwUnmetRule(catalogue, *blamed, generation.cells().size());
    return best->second;
}

} // namespace

void growToTheEnd(Generation& generation, Growth& growth, double from, double to)
{
    const double count = generation.integer("count");
    while (!growth.isDone()) {
        growth.attempt();
        generation.progress(std::lerp(from, to, growth.layout().roomCount / count));
    }
}

Schedule findSchedule(Generation& generation, const Catalogue& catalogue)
{
    return PrefabPicker(catalogue).requiredByRule() > 0
               ? findScheduleWithRules(generation, catalogue)
               : Schedule{findDueTime(generation, catalogue)};
}

} // namespace mapwright::rooms
