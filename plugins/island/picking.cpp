#include "picking.h"

#include "core/grid/smooth_noise.h"

#include <algorithm>

namespace mapwright::island {

namespace {

/// Returns the candidates with the lowest scores. A score blends smooth noise and a random value.
std::vector<QPoint> pickInClusters(const std::vector<QPoint>& candidates, qint64 count,
                                   Random& random, Clustering clustering)
{
    const SmoothNoise noise(random.next(), clustering.size);
    std::vector<std::pair<int, int>> scored;
    scored.reserve(candidates.size());
    for (const QPoint cell : candidates) {
        const qint64 chance = random.below(SmoothNoise::range);
        const qint64 score = chance + clustering.strength.of(noise.at(cell) - chance);
        scored.emplace_back(int(score), int(scored.size()));
    }
    // The order after nth_element differs between libraries, so use only the nth value.
    std::vector<std::pair<int, int>> divided = scored;
    std::ranges::nth_element(divided, divided.begin() + (count - 1));
    std::vector<QPoint> picked;
    for (const auto& each : scored) {
        if (each <= divided[count - 1])
            picked.push_back(candidates[each.second]);
    }
    return picked;
}

} // namespace

std::vector<QPoint> pick(std::vector<QPoint> candidates, qint64 count, Random& random,
                         Clustering clustering)
{
    if (count > 0 && clustering.strength.of(Share::whole) > 0)
        return pickInClusters(candidates, count, random, clustering);
    random.shuffle(candidates, count);
    candidates.resize(count);
    return candidates;
}

} // namespace mapwright::island
