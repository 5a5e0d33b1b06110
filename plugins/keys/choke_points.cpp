#include "choke_points.h"

#include "core/generate/toolkit/level_queries.h"

namespace mapwright::keys {

namespace {

/// The first and last index of the path cells that a region touches.
struct IndexRange {
    int first = std::numeric_limits<int>::max();
    int last = -1;

    void add(int index)
    {
        first = std::min(first, index);
        last = std::max(last, index);
    }
};

/// Finds the detours around a path. The open cells outside the path form regions. A region that
/// touches the path twice bypasses all path cells in between. There are no other detours, because a
/// shortest path never touches itself.
class Detours {
public:
    Detours(const std::vector<QPoint>& path, const Raster<quint8>& open,
            const std::vector<QPoint>& portals)
        : m_marks(open.bounds(), closed), m_reach(path.size()), m_sizes(path.size(), 1)
    {
        std::ranges::transform(open.values(), m_marks.values().begin(),
                               [](quint8 isOpen) { return isOpen != 0 ? unseen : closed; });
        for (int index = 0; index < std::ssize(path); ++index)
            m_marks[path[index]] = index;
        explore(portals);
        for (const QPoint cell : path) {
            for (const QPoint step : sideSteps) {
                if (m_marks.valueOr(cell + step, closed) == unseen)
                    explore({cell + step});
            }
        }
    }

    /// Returns the highest path index that a detour from `index` leads to.
    int reachFrom(int index) const { return m_reach[index]; }
    /// Returns 1 for the path cell, plus the sizes of the regions that first touch the path there.
    qint64 sizeAt(int index) const { return m_sizes[index]; }

private:
    static constexpr int closed = -1;
    static constexpr int unseen = -2;

    void explore(std::vector<QPoint> seeds)
    {
        IndexRange range;
        qint64 size = 0;
        const auto enter = [&](QPoint /*from*/, QPoint cell) {
            int& mark = m_marks[cell];
            if (mark >= 0)
                range.add(mark);
            if (mark != unseen)
                return false;
            mark = closed;
            ++size;
            return true;
        };
        std::erase_if(seeds, [&](QPoint cell) { return !enter(cell, cell); });
        spread(m_marks.bounds(), std::move(seeds), enter);
        if (range.last < 0)
            return;
        m_reach[range.first] = std::max(m_reach[range.first], range.last);
        m_sizes[range.first] += size;
    }

    /// The path index for a cell of the path, otherwise `closed` or `unseen`.
    Raster<int> m_marks;
    std::vector<int> m_reach;
    std::vector<qint64> m_sizes;
};

} // namespace

std::vector<QPoint> pathTo(QPoint goal, const Raster<int>& distances)
{
    std::vector<QPoint> path(distances[goal] + 1, goal);
    for (int index = distances[goal] - 1; index >= 0; --index) {
        const QPoint next = path[index + 1];
        path[index] = next + *std::ranges::find_if(sideSteps, [&](QPoint step) {
                          return distances.valueOr(next + step, unreached) == index;
                      });
    }
    return path;
}

std::vector<ChokePoint> chokePointsAlong(const std::vector<QPoint>& path,
                                         const Raster<quint8>& open,
                                         const std::vector<QPoint>& portals)
{
    const Detours detours(path, open, portals);
    std::vector<ChokePoint> chokePoints;
    int reach = 0;
    qint64 cellsBefore = 0;
    for (int index = 1; index + 1 < std::ssize(path); ++index) {
        reach = std::max(reach, detours.reachFrom(index - 1));
        cellsBefore += detours.sizeAt(index - 1);
        const QPoint cell = path[index];
        const QPoint across = (cell - path[index - 1]).transposed();
        const bool isWalled =
            open.valueOr(cell + across, 0) == 0 && open.valueOr(cell - across, 0) == 0;
        if (reach <= index && isWalled)
            chokePoints.push_back({cell, path[index - 1], cellsBefore});
    }
    return chokePoints;
}

} // namespace mapwright::keys
