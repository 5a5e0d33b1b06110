#include "core/analysis/regions.h"

// Boost 1.74's disjoint sets need the property maps first.
#include <boost/property_map/property_map.hpp>

#include <boost/pending/disjoint_sets.hpp>

#include <algorithm>

namespace mapwright {

Regions::Regions(const Raster<quint8>& walkable)
{
    findRuns(walkable);
    joinRuns();
}

void Regions::findRuns(const Raster<quint8>& walkable)
{
    for (int y = 0; y < walkable.height(); ++y) {
        m_rowStarts.push_back(int(m_runs.size()));
        const auto cells = walkable.row(y);
        for (auto first = std::ranges::find(cells, 1); first != cells.end();) {
            const auto end = std::find(first, cells.end(), 0);
            m_runs.push_back({int(first - cells.begin()), int(end - cells.begin())});
            first = std::find(end, cells.end(), 1);
        }
    }
    m_rowStarts.push_back(int(m_runs.size()));
}

// The graph has a vertex per run and an edge where runs of neighbouring rows overlap. Its edges go
// straight into Boost.Graph's incremental components, so it is never stored.
void Regions::joinRuns()
{
    const int runCount = int(m_runs.size());
    const int height = int(m_rowStarts.size()) - 1;
    std::vector<int> ranks(runCount);
    std::vector<int> parents(runCount);
    boost::disjoint_sets<int*, int*> components(ranks.data(), parents.data());
    for (int run = 0; run < runCount; ++run)
        components.make_set(run);

    for (int y = 1; y < height; ++y) {
        int above = m_rowStarts[y - 1];
        int below = m_rowStarts[y];
        while (above < m_rowStarts[y] && below < m_rowStarts[y + 1]) {
            if (m_runs[above].left < m_runs[below].end && m_runs[below].left < m_runs[above].end)
                components.union_set(above, below);
            ++(m_runs[above].end < m_runs[below].end ? above : below);
        }
    }

    std::vector<int> numbers(runCount, -1);
    std::vector<int> longestRuns;
    for (int y = 0; y < height; ++y) {
        for (int index = m_rowStarts[y]; index < m_rowStarts[y + 1]; ++index) {
            int& number = numbers[components.find_set(index)];
            if (number < 0) {
                number = count();
                m_regions.emplace_back();
                longestRuns.push_back(0);
            }
            Run& run = m_runs[index];
            run.region = number;
            const int length = run.end - run.left;
            Region& region = m_regions[number];
            region.cellCount += length;
            region.bounds |= QRect(run.left, y, length, 1);
            if (length > longestRuns[number]) {
                longestRuns[number] = length;
                region.anchor = {run.left + length / 2, y};
            }
        }
    }
}

std::span<const Regions::Run> Regions::row(int y) const
{
    if (y < 0 || y + 1 >= std::ssize(m_rowStarts))
        return {};
    return {m_runs.begin() + m_rowStarts[y], m_runs.begin() + m_rowStarts[y + 1]};
}

int Regions::at(QPoint cell) const
{
    const auto runs = row(cell.y());
    const auto run = std::ranges::upper_bound(runs, cell.x(), {}, &Run::end);
    return run != runs.end() && run->left <= cell.x() ? run->region : -1;
}

} // namespace mapwright
