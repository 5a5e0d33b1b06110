#include "height_map.h"

#include "core/generate/toolkit/level_queries.h"
#include "core/generate/toolkit/loop_progress.h"
#include "core/generate/toolkit/partial_run.h"
#include "core/grid/bucket_queue.h"
#include "core/grid/mask.h"
#include "core/grid/smooth_noise.h"

namespace mapwright::noise {

namespace {

bool holdsWater(Cell cell, TerrainId water)
{
    return cell.ground == water || cell.feature == water;
}

/// Returns the percentage of sea. A rerolled selection gets the same percentage as its
/// surroundings, so that an inland selection stays inland.
Share seaShare(Generation& generation, TerrainId water)
{
    const std::span<const Cell> cells = generation.cells().values();
    const qint64 known = std::ranges::count_if(cells, [](Cell cell) { return !cell.isEmpty(); });
    if (known == 0 || !isPartial(generation))
        return generation.share("sea");
    const qint64 wet =
        std::ranges::count_if(cells, [&](Cell cell) { return holdsWater(cell, water); });
    const qint64 percent = wet * 100 / known;
    return Share(double(percent));
}

} // namespace

HeightMap::HeightMap(Generation& generation, TerrainId water)
    : m_fixed(generation.fixed()),
      m_heights(fractalField(generation,
                             {generation.integer("scale"), generation.share("roughness")}, 0, 0.4)),
      m_drains(m_heights.bounds()), m_seed(generation.random().next())
{
    sinkEdges(m_heights, generation.fullBounds(), generation.share("coast"));
    m_seaLevel = levelAbove({m_heights.values().begin(), m_heights.values().end()},
                            seaShare(generation, water));
    if (isAnyMarked(m_fixed.values()))
        meetFixedCells(generation, water);
    drain(generation);
}

void HeightMap::meetFixedCells(Generation& generation, TerrainId water)
{
    constexpr int reach = 7;
    constexpr int clearance = SmoothNoise::range / 32;
    const Raster<Cell>& cells = generation.cells();
    // For each cell: the height change of the nearest fixed cell, and the distance to that cell.
    Field lifts(m_heights.bounds());
    Raster<quint8> distances(m_heights.bounds(), reach);
    std::vector<QPoint> front;
    forEachMarked(m_fixed, m_fixed.bounds(), [&](QPoint cell) {
        if (cells[cell].isEmpty())
            return;
        const int height = m_heights[cell];
        const bool isWater = holdsWater(cells[cell], water);
        lifts[cell] = (isWater ? std::min(height, m_seaLevel - clearance)
                               : std::max(height, m_seaLevel + 2 * clearance)) -
                      height;
        distances[cell] = 0;
        front.push_back(cell);
    });
    spread(m_heights.bounds(), front, [&](QPoint from, QPoint to) {
        if (distances[from] + 1 >= distances[to])
            return false;
        distances[to] = quint8(distances[from] + 1);
        lifts[to] = lifts[from];
        return true;
    });
    forEachCell(m_heights.bounds(), [&](QPoint cell) {
        m_heights[cell] += lifts[cell] * std::min(reach - distances[cell], reach - 1) / (reach - 1);
    });
}

void HeightMap::drain(Generation& generation)
{
    const QRect inner = m_heights.bounds().adjusted(1, 1, -1, -1);
    BucketQueue queue;
    forEachCell(m_heights.bounds(), [&](QPoint cell) {
        const bool isSea = m_heights[cell] < m_seaLevel;
        if (isSea ? m_fixed[cell] == 0 || !generation.cells()[cell].isEmpty()
                  : m_fixed[cell] == 0 && !inner.contains(cell)) {
            m_drains[cell] = 1;
            queue.push(isSea ? 0 : m_heights[cell], cell);
        }
    });
    LoopProgress progress(generation, std::ssize(m_heights.values()), 0.4, 0.6);
    queue.drain([&](int height, QPoint cell) {
        progress.step();
        for (const QPoint step : sideSteps) {
            const QPoint above = cell + step;
            if (m_drains.valueOr(above, 1) != 0 || m_fixed[above] != 0)
                continue;
            // An uneven slope across a filled depression makes rivers curve there.
            constexpr int unevenness = 16;
            m_heights[above] = std::max(m_heights[above], height + 1 + randomAt(above, unevenness));
            m_drains[above] = 1;
            queue.push(m_heights[above], above);
        }
    });
}

int HeightMap::randomAt(QPoint cell, int count) const
{
    return int(Random::hash(m_seed, quint64(cell.y()) << 32 | quint64(cell.x())) % quint64(count));
}

std::optional<QPoint> HeightMap::below(QPoint cell) const
{
    // Always taking the steepest side would make rivers too straight.
    std::array<int, 4> drops{};
    for (int side = 0; side < 4; ++side) {
        const QPoint next = cell + sideSteps[side];
        if (m_drains.valueOr(next, 0) != 0)
            drops[side] = std::max(0, m_heights[cell] - m_heights[next]);
    }
    std::partial_sum(drops.begin(), drops.end(), drops.begin());
    if (drops.back() == 0)
        return std::nullopt;
    return cell +
           sideSteps[std::ranges::upper_bound(drops, randomAt(cell, drops.back())) - drops.begin()];
}

std::vector<QPoint> HeightMap::courseFrom(QPoint spring,
                                          const std::function<bool(QPoint)>& isWet) const
{
    std::vector<QPoint> course;
    if (m_drains[spring] == 0)
        return course;
    for (std::optional<QPoint> cell = spring; cell && isLand(*cell) && !isWet(*cell);
         cell = below(*cell)) {
        course.push_back(*cell);
        const auto isMouth = [&](QPoint step) {
            return m_heights.contains(*cell + step) && isWet(*cell + step) &&
                   m_heights[*cell + step] < m_heights[*cell];
        };
        if (std::ranges::any_of(sideSteps, isMouth))
            break;
    }
    return course;
}

} // namespace mapwright::noise
