#include "choke_points.h"

#include "core/generate/toolkit/level_queries.h"

namespace mapwright::keys {

namespace {

/// The first and last index of the way's cells that something lies beside.
struct Stretch {
    int first = std::numeric_limits<int>::max();
    int last = -1;

    void add(int index)
    {
        first = std::min(first, index);
        last = std::max(last, index);
    }
};

/// The open cells off the way fall into pieces. One that touches the way twice leads around all
/// that lies between, and nothing else does, since a shortest way never touches itself.
class Detours {
public:
    Detours(const std::vector<QPoint>& way, const Raster<quint8>& open,
            const std::vector<QPoint>& portals)
        : m_marks(open.bounds(), closed), m_reach(way.size()), m_sizes(way.size(), 1)
    {
        std::ranges::transform(open.values(), m_marks.values().begin(),
                               [](quint8 isOpen) { return isOpen != 0 ? unseen : closed; });
        for (int index = 0; index < std::ssize(way); ++index)
            m_marks[way[index]] = index;
        explore(portals);
        for (const QPoint cell : way) {
            for (const QPoint step : sideSteps) {
                if (m_marks.valueOr(cell + step, closed) == unseen)
                    explore({cell + step});
            }
        }
    }

    /// The farthest index that a detour from this one leads to.
    int reachFrom(int index) const { return m_reach[index]; }
    /// The cell itself, and the pieces that begin there.
    qint64 sizeAt(int index) const { return m_sizes[index]; }

private:
    static constexpr int closed = -1;
    static constexpr int unseen = -2;

    void explore(std::vector<QPoint> seeds)
    {
        Stretch stretch;
        qint64 size = 0;
        const auto enter = [&](QPoint /*from*/, QPoint cell) {
            int& mark = m_marks[cell];
            if (mark >= 0)
                stretch.add(mark);
            if (mark != unseen)
                return false;
            mark = closed;
            ++size;
            return true;
        };
        std::erase_if(seeds, [&](QPoint cell) { return !enter(cell, cell); });
        spread(m_marks.bounds(), std::move(seeds), enter);
        if (stretch.last < 0)
            return;
        m_reach[stretch.first] = std::max(m_reach[stretch.first], stretch.last);
        m_sizes[stretch.first] += size;
    }

    /// The index for a cell of the way.
    Raster<int> m_marks;
    std::vector<int> m_reach;
    std::vector<qint64> m_sizes;
};

} // namespace

std::vector<QPoint> wayTo(QPoint goal, const Raster<int>& distances)
{
    std::vector<QPoint> way(distances[goal] + 1, goal);
    for (int index = distances[goal] - 1; index >= 0; --index) {
        const QPoint next = way[index + 1];
        way[index] = next + *std::ranges::find_if(sideSteps, [&](QPoint step) {
                         return distances.valueOr(next + step, unreached) == index;
                     });
    }
    return way;
}

std::vector<ChokePoint> chokesAlong(const std::vector<QPoint>& way, const Raster<quint8>& open,
                                    const std::vector<QPoint>& portals)
{
    const Detours detours(way, open, portals);
    std::vector<ChokePoint> chokes;
    int reach = 0;
    qint64 cellsBefore = 0;
    for (int index = 1; index + 1 < std::ssize(way); ++index) {
        reach = std::max(reach, detours.reachFrom(index - 1));
        cellsBefore += detours.sizeAt(index - 1);
        const QPoint cell = way[index];
        const QPoint across = (cell - way[index - 1]).transposed();
        const bool isWalled =
            open.valueOr(cell + across, 0) == 0 && open.valueOr(cell - across, 0) == 0;
        if (reach <= index && isWalled)
            chokes.push_back({cell, way[index - 1], cellsBefore});
    }
    return chokes;
}

} // namespace mapwright::keys
