#include "core/generate/toolkit/side_path.h"

#include "core/grid/steps.h"

#include <queue>

namespace mapwright {

namespace {

class SidePathSearch {
public:
    SidePathSearch(SideSite& site, const QRect& window, const SidePathEnds& ends)
        : m_site(site), m_window(window & site.bounds()), m_ends(ends),
          m_swims(site.movements().first().side.swimItem.isEmpty())
    {
    }

    /// Returns the places from the path's end back to its beginning, or none.
    std::vector<QPoint> find() const
    {
        Raster<int> costs(m_window, std::numeric_limits<int>::max());
        Raster<qint8> arrivals(m_window, -1);
        using Entry = std::tuple<int, int, int>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        for (const QPoint place : m_ends.from) {
            costs[place] = 0;
            open.emplace(0, place.y(), place.x());
        }
        while (!open.empty()) {
            const auto [cost, y, x] = open.top();
            open.pop();
            const QPoint place(x, y);
            if (cost > costs[place])
                continue;
            if (cost > 0 && leadsToEnd(place)) {
                std::vector<QPoint> path{place};
                while (arrivals[path.back()] >= 0)
                    path.push_back(path.back() - sideSteps[quint8(arrivals[path.back()])]);
                return path;
            }
            for (qint8 side = 0; side < 4; ++side) {
                const QPoint next = place + sideSteps[quint8(side)];
                const int step =
                    m_window.contains(m_site.bodyAt(next)) ? costOfStep(place, next) : impossible;
                if (step < impossible && cost + step < costs[next] &&
                    cost + step <= m_ends.maxCost) {
                    costs[next] = cost + step;
                    arrivals[next] = side;
                    open.emplace(cost + step, next.y(), next.x());
                }
            }
        }
        return {};
    }

    bool build(const std::vector<QPoint>& path)
    {
        // Decided before anything is dug, so that a shaft is not lined with platforms.
        std::vector<std::pair<QPoint, SideKind>> dug;
        const auto dig = [&](QPoint cell) {
            if (isObstacle(cell) && m_site.isFree(cell))
                dug.emplace_back(cell, carriesSomething(cell) ? SideKind::Platform : SideKind::Air);
        };
        for (const QPoint place : path) {
            forEachCell(m_site.bodyAt(place), dig);
            // A tunnel of one row would look like a crack.
            if (const QPoint above = place - down;
                isRock(place) && isRock(above) && isRock(above - down) &&
                m_window.contains(above) && !isBesideWater(above))
                dig(above);
        }
        for (const auto& [cell, kind] : dug)
            put(cell, kind);
        for (std::size_t step = 1; step < path.size(); ++step) {
            if (needsLadder(path[step - 1], path[step]))
                put(lowerOf(path[step - 1], path[step]), SideKind::Ladder);
        }
        for (const QPoint place : path) {
            if (!isHeld(place) && (place != path.front() || !fallsToEnd(place)))
                put(place + down, SideKind::Platform);
        }
        return m_hasChanged;
    }

private:
    static constexpr int impossible = 1 << 20;
    static constexpr int rockCost = 8;
    static constexpr int ladderCost = 2;
    static constexpr int platformCost = 2;
    static constexpr int leakCost = 20;
    static constexpr QPoint down{0, 1};

    static QPoint lowerOf(QPoint a, QPoint b) { return a.y() > b.y() ? a : b; }

    bool isRock(QPoint cell) const { return m_site.at(cell) == SideKind::Solid; }
    bool isWater(QPoint cell) const { return m_site.at(cell) == SideKind::Water; }
    bool isObstacle(QPoint cell) const
    {
        return isRock(cell) || m_site.at(cell) == SideKind::Deadly || (isWater(cell) && !m_swims);
    }
    bool isBesideWater(QPoint cell) const
    {
        return isWater(cell - down) || isWater(cell + QPoint(1, 0)) || isWater(cell - QPoint(1, 0));
    }
    bool carriesSomething(QPoint cell) const
    {
        return isRock(cell) && m_site.bounds().contains(cell - down) && !isRock(cell - down);
    }

    /// Returns true if the character does not fall from a place, once there is room for it.
    bool isHeld(QPoint place) const
    {
        using enum SideKind;
        for (QPoint feet = place; feet.x() <= m_site.bodyAt(place).right(); ++feet.rx()) {
            const SideKind below = m_window.contains(feet + down) ? m_site.at(feet + down) : Air;
            if (below == Solid || below == Platform || below == Ladder ||
                m_site.at(feet) == Ladder || (isWater(feet) && m_swims))
                return true;
        }
        return false;
    }

    bool needsLadder(QPoint from, QPoint to) const
    {
        return from.y() != to.y() && m_site.at(lowerOf(from, to)) != SideKind::Ladder &&
               !(m_swims && isWater(from) && isWater(to));
    }

    bool fallsToEnd(QPoint place) const
    {
        while (!isHeld(place)) {
            place += down;
            bool isClear = m_window.contains(place);
            forEachCell(QRect(place, m_site.bodyAt(place).bottomRight()),
                        [&](QPoint feet) { isClear = isClear && !isObstacle(feet); });
            if (!isClear)
                return false;
        }
        return m_ends.isEnd(place);
    }

    bool leadsToEnd(QPoint place) const { return m_ends.isEnd(place) || fallsToEnd(place); }

    int costOfStep(QPoint from, QPoint to) const
    {
        int cost = 1;
        const auto pay = [&](QPoint cell, int price) {
            cost += m_site.isFree(cell) && m_window.contains(cell) ? price : impossible;
        };
        const QRect before = m_site.bodyAt(from);
        forEachCell(m_site.bodyAt(to), [&](QPoint cell) {
            if (isObstacle(cell) && !before.contains(cell))
                pay(cell, rockCost + (isBesideWater(cell) ? leakCost : 0));
        });
        if (needsLadder(from, to))
            pay(lowerOf(from, to), ladderCost);
        else if (from.y() == to.y() && !isHeld(to) && !fallsToEnd(to))
            pay(to + down, platformCost);
        return cost;
    }

    void put(QPoint cell, SideKind kind)
    {
        const SideKind before = m_site.at(cell);
        m_site.put(cell, kind);
        m_hasChanged = m_hasChanged || m_site.at(cell) != before;
    }

    SideSite& m_site;
    QRect m_window;
    const SidePathEnds& m_ends;
    bool m_swims;
    bool m_hasChanged = false;
};

} // namespace

bool digPath(SideSite& site, const QRect& window, const SidePathEnds& ends)
{
    SidePathSearch search(site, window, ends);
    return search.build(search.find());
}

} // namespace mapwright
