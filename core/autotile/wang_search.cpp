#include "core/autotile/wang_search.h"

#include <numeric>

namespace mapwright {

int WangSearch::addPoint(const Colours& allowed, quint8 preferred)
{
    m_points.push_back({allowed, preferred});
    return int(m_points.size()) - 1;
}

void WangSearch::addTile(const WangId& colours, const Points& points)
{
    for (const int point : points) {
        if (point >= 0)
            m_points[point].tiles.push_back(int(m_tiles.size()));
    }
    m_tiles.push_back({colours, points});
}

/// The point must have a colour left.
quint8 WangSearch::bestColourOf(int point) const
{
    const Point& state = m_points[point];
    quint8 colour = state.allowed[state.preferred] ? state.preferred : 1;
    while (!state.allowed[colour])
        ++colour;
    return colour;
}

/// Returns false if the point has no colour left.
bool WangSearch::narrow(int point, const Colours& allowed)
{
    Point& state = m_points[point];
    if (const Colours left = state.allowed & allowed; left != state.allowed) {
        m_trail.emplace_back(point, std::exchange(state.allowed, left));
        m_pending.insert(m_pending.end(), state.tiles.begin(), state.tiles.end());
    }
    return state.allowed.any();
}

/// Removes the colours that no tile of the set has there. Returns false if none fits.
bool WangSearch::narrowPointsOf(const Tile& tile)
{
    constexpr int positions = std::tuple_size_v<WangId>;
    std::array<Colours, positions> possible;
    for (const WangId& id : std::as_const(m_ids)) {
        bool fits = true;
        for (int position = 0; position < positions && fits; ++position) {
            const int point = tile.points[position];
            fits = point < 0 ? id[position] == tile.colours[position]
                             : m_points[point].allowed.test(id[position]);
        }
        for (int position = 0; position < positions && fits; ++position)
            possible[position].set(id[position]);
    }
    for (int position = 0; position < positions; ++position) {
        if (tile.points[position] >= 0 && !narrow(tile.points[position], possible[position]))
            return false;
    }
    return true;
}

bool WangSearch::propagate()
{
    while (!m_pending.empty()) {
        const int tile = m_pending.back();
        m_pending.pop_back();
        if (!narrowPointsOf(m_tiles[tile]))
            return false;
    }
    return true;
}

void WangSearch::rollBack(std::size_t trailSize)
{
    m_pending.clear();
    for (; m_trail.size() > trailSize; m_trail.pop_back())
        m_points[m_trail.back().first].allowed = m_trail.back().second;
}

std::optional<std::vector<quint8>> WangSearch::run()
{
    m_pending.resize(m_tiles.size());
    std::iota(m_pending.begin(), m_pending.end(), 0);
    bool isConsistent = propagate();

    // These have an entry for each point that has been decided.
    std::vector<quint8> colours;
    std::vector<std::size_t> trailSizes;
    int retreatsLeft = 2000;
    while (!isConsistent || colours.size() < m_points.size()) {
        if (isConsistent) {
            const int point = int(colours.size());
            colours.push_back(bestColourOf(point));
            trailSizes.push_back(m_trail.size());
            isConsistent = narrow(point, Colours().set(colours.back())) && propagate();
            continue;
        }
        if (colours.empty() || --retreatsLeft < 0)
            return std::nullopt;
        rollBack(trailSizes.back());
        isConsistent =
            narrow(int(colours.size()) - 1, ~Colours().set(colours.back())) && propagate();
        colours.pop_back();
        trailSizes.pop_back();
    }
    return colours;
}

} // namespace mapwright
