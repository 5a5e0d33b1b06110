#include "core/generate/toolkit/partial_run.h"

namespace mapwright {

namespace {

bool isOutside(quint8 hold)
{
    return (hold & Generation::Outside) != 0;
}

} // namespace

bool isPartial(const Generation& generation)
{
    // Cells outside a selection also have the Locked bit; cells outside a step's area do not.
    const auto isMerelyOutside = [](quint8 hold) {
        return isOutside(hold) && (hold & Generation::Locked) == 0;
    };
    const std::span<const quint8> holds = generation.fixed().values();
    return std::ranges::any_of(holds, isOutside) && std::ranges::none_of(holds, isMerelyOutside);
}

int countForRun(const Generation& generation, int count)
{
    if (!isPartial(generation))
        return count;
    const std::span<const quint8> holds = generation.fixed().values();
    const qint64 covered = std::ssize(holds) - std::ranges::count_if(holds, isOutside);
    const qint64 area = qint64(generation.fullBounds().width()) * generation.fullBounds().height();
    return int((count * covered + area / 2) / area);
}

} // namespace mapwright
